from dataclasses import replace

import pytest

from tests.support.listening import RecordedSpeech, recorded_course


@pytest.fixture
def services(services):
    return replace(services, speech=RecordedSpeech())


@pytest.fixture
async def recorded(services):
    return await recorded_course(services)
