"""The store of recordings: how full it is, and whether its bucket works."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack
from uuid import uuid4

from bots.base.checkup import Finding, failed, off, ok, warning
from bots.base.settings import Settings
from bots.chat.services import wall_clock
from bots.ops.parts import build_bucket, configured_database
from storage.bucket import Bucket, BucketError, objects_in_use
from storage.classroom import recordings
from storage.db import inspection
from storage.db.connections import CONNECT_SECONDS, connect
from storage.db.failures import DATABASE_ERRORS

_NEARLY_FULL = 0.8


async def check(settings: Settings) -> AsyncIterator[Finding]:
    if bucket := build_bucket(settings):
        yield await _tried(bucket)
    if not (cap := settings.scenetalk_recordings_mb):
        yield off("No class may keep recordings, as SCENETALK_RECORDINGS_MB is 0.")
        return
    try:
        used, in_bucket = await _kept(settings)
    except DATABASE_ERRORS:
        return  # the database's own check says why
    found = f"Recordings take {used / 10**6:.0f} of {cap} MB, in {'the bucket' if bucket else 'Postgres'}."
    mend = "At the cap the oldest go early. Raise SCENETALK_RECORDINGS_MB, or lower SCENETALK_RECORDINGS_DAYS."
    yield warning(found, mend) if used > _NEARLY_FULL * cap * 10**6 else ok(found)
    if in_bucket and not bucket:
        lost = f"{in_bucket} recordings are in a bucket, where they cannot now be played, backed up or deleted."
        yield failed(lost, "Set SCENETALK_BUCKET_URL and its keys again.")


async def _tried(bucket: Bucket) -> Finding:
    today = wall_clock().date()
    key = f"{today}/check-{uuid4()}"
    try:
        await bucket.put(key, key.encode())
        is_right = await bucket.get(key) == key.encode()
        await bucket.expired(today)
        await bucket.delete(key)
    except BucketError as error:
        mend = "Check the SCENETALK_BUCKET_ settings. The keys must list, read, write and delete."
        return failed(f"The bucket cannot be used: {error}", mend)
    return (
        ok("The bucket can be written, read, listed and deleted from.")
        if is_right
        else failed("The bucket loses data.")
    )


async def _kept(settings: Settings) -> tuple[int, int]:
    """The bytes of all recordings, and how many are in a bucket."""
    with ExitStack() as stack:
        db = await connect(await asyncio.to_thread(stack.enter_context, configured_database(settings)), CONNECT_SECONDS)
        try:
            if await inspection.tables_age(db) != "current":
                return 0, 0
            return await recordings.bytes_kept(db), await objects_in_use(db)
        finally:
            await db.close()
