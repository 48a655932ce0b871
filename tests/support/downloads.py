"""Fetches and prepares all that the tests use, so that none of them waits for a download: `make models`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from bots.base.logs import configure_logging
from bots.base.settings import Settings
from bots.ops.parts import download
from tutor.speech.whisper import FittedWhisper
from tutor.speech.whisper_weights import converted

if __name__ == "__main__":
    configure_logging()
    with TemporaryDirectory() as home:
        download(Settings.model_construct(scenetalk_home=Path(home)), postgres=True)  # never a developer's settings
    FittedWhisper("tiny")
    converted("tiny")
