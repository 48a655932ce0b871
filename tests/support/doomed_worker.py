"""A worker process, on a stopped clock, that gets SIGKILL at a chosen point of sending an invitation."""

import asyncio
import os
import signal
import sys
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

from bots.channels.telegram.channel import TelegramChannel
from bots.chat.feature import Runtime
from bots.features.classroom.invitations import send_due_invitations
from bots.features.classroom.invitations.delivery import post_by_channel
from bots.wiring import FEATURES
from storage.db.database import open_database
from tests.fakes.server import PATIENCE
from tests.fakes.telegram import TOKEN
from tests.support.library import small_catalogue

BEFORE_COMMIT = "storage.classroom.classes.save"
"""The invitation and its posts are written, but not committed."""
BEFORE_POSTING = "bots.features.classroom.invitations.delivery.send"
"""They are committed, and it has claimed a post."""
AFTER_POSTING = "storage.classroom.class_posts.settle"
"""The platform has the post, but that is not recorded."""


async def worker_is_killed(point, school, scenes):
    services = school.services
    arguments = point, services.database.url, school.telegram.url, scenes, services.now().isoformat()
    worker = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, *arguments, cwd=Path(__file__).parents[2]
    )
    assert await asyncio.wait_for(worker.wait(), PATIENCE) == -signal.SIGKILL


async def _work(point, database_url, telegram_url, scenes, now):
    async with open_database(database_url) as database:
        channels = {"telegram": TelegramChannel(TOKEN, telegram_url)}
        services = Runtime(
            database,
            None,
            None,
            small_catalogue(Path(scenes)),
            channels,
            lambda: datetime.fromisoformat(now),
            features=FEATURES,
        )
        with patch(point, lambda *_: os.kill(os.getpid(), signal.SIGKILL)):
            await send_due_invitations(services)
            await post_by_channel(services)


if __name__ == "__main__":
    asyncio.run(_work(*sys.argv[1:]))
