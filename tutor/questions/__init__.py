"""Answers to a learner's questions about words and language."""
