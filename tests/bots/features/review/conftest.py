from dataclasses import replace

import pytest

from tests.support.people import Learner
from tests.support.scripted_speech import ScriptedSpeech


@pytest.fixture
def learner(services):
    return Learner(replace(services, speech=ScriptedSpeech()))
