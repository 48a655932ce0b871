"""Understands a learner's message with a small local model. `docs/models.md` gives the method and its limits."""

from tutor.understanding.judge import Judge

__all__ = ["Judge"]
