"""The terminal of `scenetalk chat`. It is a channel but no platform, since no server receives from it."""
