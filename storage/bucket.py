"""Recordings' audio in an S3-compatible bucket.

Audio is always written to Postgres first, and moved from there. So a bucket that is down delays and loses nothing, and
a restored backup finds its way to whichever store is set.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime, timedelta
from urllib.parse import urlsplit

import structlog

from storage.classroom.recordings import OPEN
from storage.db.connections import connect_blocking
from storage.db.database import Database, Queries

_FOLDER = "scenetalk-recordings"
_ONLY_IN_THE_BUCKET = "FROM recordings JOIN bucket_objects ON recording_id = id WHERE audio IS NULL"
_BATCH = 200
_PATIENCE = timedelta(seconds=20)

log = structlog.get_logger()


class BucketError(OSError):
    """The bucket cannot be reached, refuses, or is needed and not set."""


class Bucket:
    def __init__(self, url: str, region: str, key_id: str, secret: str) -> None:
        """The bucket is named by the address's path, or else by the start of its host. Only these keys are tried."""
        from obstore.store import S3Store  # most servers have no bucket

        address = urlsplit(url)
        name = address.path.strip("/")
        self._store = S3Store(
            name or address.netloc.partition(".")[0],
            endpoint=f"{address.scheme}://{address.netloc}",
            virtual_hosted_style_request=not name,
            region=region,
            access_key_id=key_id,
            secret_access_key=secret,
            client_options={"allow_http": address.scheme == "http", "timeout": _PATIENCE},
            retry_config={"max_retries": 1, "retry_timeout": _PATIENCE},
        )

    async def put(self, key: str, content: bytes) -> None:
        with _as_bucket_errors():
            await self._store.put_async(f"{_FOLDER}/{key}", content, use_multipart=False)

    async def get(self, key: str) -> bytes | None:
        with _as_bucket_errors(), suppress(FileNotFoundError):
            return bytes(await (await self._store.get_async(f"{_FOLDER}/{key}")).bytes_async())
        return None

    async def delete(self, key: str) -> None:
        with _as_bucket_errors():
            await self._store.delete_async(f"{_FOLDER}/{key}")

    async def expired(self, today: date) -> list[str]:
        """A key begins with its last day, so even an object that no row knows of is found in time."""
        with _as_bucket_errors():
            days = (await self._store.list_with_delimiter_async(_FOLDER))["common_prefixes"]
            past = [day for day in days if day < f"{_FOLDER}/{today}"]
            found = [each for day in past for each in await self._store.list(day).collect_async()]
        return [each["path"].removeprefix(f"{_FOLDER}/") for each in found]


async def audio_of(db: Queries, bucket: Bucket | None, recording_id: int, now: datetime) -> bytes | None:
    """From whichever store has it. The caller has checked who is asking."""
    query = f"SELECT audio, key FROM {OPEN} LEFT JOIN bucket_objects ON recording_id = id WHERE id = $2"
    audio, key = await db.fetchrow(query, now, recording_id) or (None, None)
    return await _required(bucket).get(key) if key and not audio else audio


def _required(bucket: Bucket | None) -> Bucket:
    if bucket is None:
        raise BucketError("some recordings are in a bucket, but SCENETALK_BUCKET_URL is not set")
    return bucket


async def move_in(database: Database, bucket: Bucket) -> None:
    """A key is stored before its object, and locked while that is written, so that no erasure can miss one."""
    await database.pool.execute(
        """
        INSERT INTO bucket_objects
        SELECT (expires_at AT TIME ZONE 'UTC')::date || '/' || gen_random_uuid() || '.mp3', id FROM recordings
        WHERE audio IS NOT NULL FOR KEY SHARE SKIP LOCKED ON CONFLICT DO NOTHING
        """
    )
    waiting = """
        SELECT id, key, audio FROM recordings r JOIN bucket_objects ON recording_id = id WHERE audio IS NOT NULL
        LIMIT 1 FOR NO KEY UPDATE OF r SKIP LOCKED
    """
    while True:
        async with database.transaction() as db:
            if not (row := await db.fetchrow(waiting)):
                return
            await bucket.put(row["key"], row["audio"])
            await db.execute("UPDATE recordings SET audio = NULL WHERE id = $1", row["id"])


async def clear_out(db: Queries, bucket: Bucket, today: date) -> None:
    """Deletes the objects of recordings that have gone."""
    while rows := await db.fetch("SELECT key FROM bucket_objects WHERE recording_id IS NULL LIMIT $1", _BATCH):
        for (key,) in rows:
            await bucket.delete(key)
            await db.execute("DELETE FROM bucket_objects WHERE key = $1", key)
    for key in await bucket.expired(today):
        await bucket.delete(key)


async def objects_in_use(db: Queries) -> int:
    return int(await db.fetchval(f"SELECT count(*) {_ONLY_IN_THE_BUCKET}"))


def as_sql(url: str, bucket: Bucket | None, schema: str) -> Iterator[bytes]:
    """For the end of a backup: statements that put the bucket's audio back into its rows."""
    with connect_blocking(url) as db:
        has_table = db.execute("SELECT WHERE to_regclass('bucket_objects') IS NOT NULL").rowcount
        rows = db.execute(f"SELECT id, key {_ONLY_IN_THE_BUCKET}").fetchall() if has_table else []
    if not (rows and bucket):
        if rows:
            log.warning("the backup lacks the audio in the bucket, as SCENETALK_BUCKET_URL is not set", count=len(rows))
        return
    asyncio.run(bucket.expired(date.min))  # which fails for a misspelt bucket, where `get` would only find nothing
    for recording_id, key in rows:
        if audio := asyncio.run(bucket.get(key)):
            value = f"decode('{audio.hex()}', 'hex')"
            yield f"UPDATE {schema}.recordings SET audio = {value} WHERE id = {recording_id};\n".encode()


@contextmanager
def _as_bucket_errors() -> Iterator[None]:
    from obstore.exceptions import BaseError

    try:
        yield
    except (BaseError, FileNotFoundError) as error:
        raise BucketError(str(error).partition("\n")[0].partition(": <?xml")[0]) from None
