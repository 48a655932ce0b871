from dataclasses import replace

import pytest

from tests.commands.test_voice import ScriptedSpeech
from tests.support.cards import Deck
from tests.support.people import Learner


@pytest.fixture
def learner(services):
    return Learner(replace(services, speech=ScriptedSpeech()))


@pytest.fixture
def deck(services):
    return Deck(services)
