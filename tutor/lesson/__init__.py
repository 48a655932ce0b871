"""One open scene: its state, and the rules that decide what happens next."""
