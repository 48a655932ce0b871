from dataclasses import replace

import pytest

from bots.base.settings import Settings
from tutor.tutor import Tutor


@pytest.fixture
def with_model(services, model_engines, model_api):
    model_api.agree_with_everything()
    return replace(services, tutor=Tutor(model_engines))


@pytest.fixture
def limited(with_model):
    return lambda **limits: replace(
        with_model, settings=Settings(**{f"scenetalk_{name}": limit for name, limit in limits.items()})
    )
