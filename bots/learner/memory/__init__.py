"""What is remembered about a learner, and their right to see and erase it."""
