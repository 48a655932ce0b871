"""Writing scenes: what would make one play badly, and drafting one with a model."""
