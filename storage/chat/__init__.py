"""Where each chat stands."""
