"""A WeChat official account."""
