"""A WeChat Official Account, translated to and from neutral messages."""
