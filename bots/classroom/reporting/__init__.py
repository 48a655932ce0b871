"""Who practised, and who needs help with what."""
