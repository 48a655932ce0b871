"""What a learner can ask for, and the router that tells a command from an answer."""
