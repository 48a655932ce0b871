"""When a class gets which scene."""
