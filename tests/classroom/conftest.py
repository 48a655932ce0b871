import pytest

from tests.support.people import Learner


@pytest.fixture
def teacher(services):
    return Learner(services, "teacher")
