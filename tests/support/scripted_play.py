"""A fixture for the folders whose tests begin in mid-scene, with a scripted model."""

from dataclasses import replace

import pytest

from tests.support.people import Learner
from tutor.tutor import Tutor


@pytest.fixture
async def playing(services, model_engines, model_api):
    model_api.agree_with_everything()
    learner = Learner(replace(services, tutor=Tutor(model_engines)))
    await learner.says("/scene bakery")
    model_api.requests.clear()
    return learner
