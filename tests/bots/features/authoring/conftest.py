from dataclasses import replace

import pytest

from tests.support.authoring import start_class
from tests.support.people import Learner
from tutor.tutor import Tutor


@pytest.fixture
def pupil(services):
    return Learner(services, "pupil")


@pytest.fixture
async def teacher(services, pupil):
    await start_class(teacher := Learner(services, "teacher"), pupil)
    return teacher


@pytest.fixture
def with_model(services, model_engines, model_api):
    return replace(services, tutor=Tutor(model_engines))


@pytest.fixture
def author(with_model):
    return Learner(with_model, "author")
