from dataclasses import replace

import pytest

from tutor.tutor import Tutor


@pytest.fixture
def services(services, model_engines, model_api):
    """With a scripted model, which measures our code and not any model's judgement."""
    model_api.agree_with_everything()
    model_api.recognise("extract", "You note")
    return replace(services, tutor=Tutor(model_engines))
