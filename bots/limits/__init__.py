"""What one learner, and all of them together, may cost."""
