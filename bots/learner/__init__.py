"""What lasts from one scene to the next."""
