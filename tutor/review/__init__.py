"""Cards, and how an answer to one is marked."""
