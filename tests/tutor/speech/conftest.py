import pytest

from tests.support.recordings import speak_steadily


@pytest.fixture(autouse=True)
def _steady_voices(monkeypatch):
    """Or whether Whisper understands a reply would be a matter of chance."""
    monkeypatch.setattr("tutor.speech.jobs.speak", speak_steadily)
