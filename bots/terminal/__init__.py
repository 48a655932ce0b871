"""The terminal as a channel, for trying the tutor and for scripts."""
