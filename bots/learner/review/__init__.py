"""Cards, and the drill that brings them back."""
