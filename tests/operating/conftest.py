import socket

import pytest

from bots.pipeline import turn
from tests.support.bakery import ANSWERS


@pytest.fixture
def dead_address():
    """A port of our own that refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
async def let_down(learner, monkeypatch):
    """A learner whose first answer was set aside, by a fault that has since been mended."""

    async def broken(chat, features):
        raise ValueError(chat.incoming.text)

    await learner.says("/scene bakery")
    with monkeypatch.context() as patch:
        patch.setattr(turn, "route", broken)
        await learner.sends(ANSWERS[0])
        for _ in range(turn.MAX_ATTEMPTS):
            await learner.waits(seconds=30)
    return learner
