"""What is remembered of a learner's own life."""
