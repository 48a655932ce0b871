from dataclasses import replace

import pytest

from tests.support.people import Learner
from tutor.tutor import Tutor


@pytest.fixture
def with_model(services, model_engines, model_api):
    model_api.agree_with_everything()
    return replace(services, tutor=Tutor(model_engines))


@pytest.fixture
def asker(with_model):
    return Learner(with_model)
