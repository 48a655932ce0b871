"""What the tutor knows of a learner across scenes."""
