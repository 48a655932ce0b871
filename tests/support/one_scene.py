"""The `scenetalk` command, with the bakery as its whole library.

A worker embeds some scenes once it has started, which would double the cost of each that a test starts.
The test of the Procfile runs the real command, with the real library.
"""

import os
from pathlib import Path

from bots.cli import app
from scenarios import catalogue


async def _unscored(*args, **kwargs):
    """For runs of many voice notes, which scoring would slow."""


if __name__ == "__main__":
    catalogue.LIBRARY = Path(__file__).with_name("scenes")
    catalogue.COURSES = catalogue.LIBRARY / "none"
    if os.environ.get("WITHOUT_PRONUNCIATION"):
        from tutor.speech.service import Speech

        Speech.appraise = _unscored
    app(prog_name="scenetalk")
