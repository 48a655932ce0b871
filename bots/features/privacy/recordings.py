"""A learner's recordings, as files for `/export`."""

import asyncio
import io
from collections.abc import AsyncIterator
from zipfile import ZipFile

from bots.base.messages import Document
from bots.chat.services import Services
from storage import bucket
from storage.classroom import recordings

BYTES_IN_A_FILE = 20 * 10**6
"""With one more recording, still well within what Telegram takes."""


async def archives(services: Services, learner_ids: list[int]) -> AsyncIterator[Document]:
    """Each recording is named by its id in the rest of the export. Raises BucketError."""
    db, now = services.database.pool, services.now()
    waiting, number = [each for one in learner_ids for each in await recordings.audible_to(db, one, now)][::-1], 0
    while waiting:
        files: dict[str, bytes] = {}
        while waiting and sum(map(len, files.values())) < BYTES_IN_A_FILE:
            if audio := await bucket.audio_of(db, services.bucket, recording_id := waiting.pop(), now):
                files[f"{recording_id}.mp3"] = audio
        number += 1
        yield Document(filename=f"scenetalk-my-recordings-{number}.zip", content=await asyncio.to_thread(_zip, files))


def _zip(files: dict[str, bytes]) -> bytes:
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, audio in files.items():
            archive.writestr(name, audio)
    return content.getvalue()
