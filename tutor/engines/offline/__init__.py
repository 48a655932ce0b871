"""The engine that needs no key: authored lines and small local models."""
