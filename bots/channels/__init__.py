"""One folder for each platform, which only translates to and from neutral messages."""
