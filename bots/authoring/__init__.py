"""Scenes that teachers and learners write or ask for."""
