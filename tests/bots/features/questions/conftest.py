import pytest

from tests.support.people import Learner


@pytest.fixture
def asker(with_model):
    return Learner(with_model)
