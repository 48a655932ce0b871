"""A teacher sends a scene a day to a class."""
