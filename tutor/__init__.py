"""How to teach. Knows no platform and no SQL."""
