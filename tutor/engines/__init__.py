"""The engines that assess what a learner says and speak for the role."""
