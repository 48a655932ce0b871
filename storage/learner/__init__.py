"""What belongs to one learner."""
