"""Words for the tutor's messages, the same on every channel."""
