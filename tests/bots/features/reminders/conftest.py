from tests.bots.features.review.conftest import learner

__all__ = ["learner"]
