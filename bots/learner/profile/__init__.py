"""A learner's level, weak points and progress."""
