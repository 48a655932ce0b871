"""Learners may be children: what is unfit for a classroom, and who may need more than a lesson."""
