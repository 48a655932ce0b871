"""Scenes: their format, their checker and the library."""
