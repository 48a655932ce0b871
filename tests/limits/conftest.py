from dataclasses import replace

import pytest

from tutor.tutor import Tutor


@pytest.fixture
def with_model(services, model_engines, model_api):
    model_api.agree_with_everything()
    return replace(services, tutor=Tutor(model_engines))
