"""LangGraph's checkpoints, in the tables and the format of its Postgres checkpointer, but written by a turn's commit.

That checkpointer would commit on a connection of its own, and prune to the latest checkpoint, which need not be `head`.
"""

from collections.abc import Sequence
from secrets import token_hex
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    copy_checkpoint,
)
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from storage.chat.threads import Thread
from storage.db.database import Queries
from storage.learner.learners import CHECKPOINT_TABLES

_PLAIN_VALUES_ONLY = JsonPlusSerializer(allowed_msgpack_modules=None)


class TurnSaver(BaseCheckpointSaver[str]):
    """One turn's checkpointer. It reads a checkpoint once, and holds the new ones until `store`."""

    def __init__(self, db: Queries) -> None:
        super().__init__(serde=_PLAIN_VALUES_ONLY)
        self._db = db
        self._known: dict[str, CheckpointTuple | None] = {}
        self._new: dict[str, CheckpointTuple] = {}

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        """Only by its id, as "the latest" may be one that was undone."""
        place = config["configurable"]
        if (wanted := place.get("checkpoint_id")) and wanted not in self._known:
            self._known[wanted] = await self._read(place["thread_id"], wanted)
        found = self._known[wanted] if wanted else None
        # A run advances the versions of the checkpoint that it is given, and this one may have yet to be stored.
        return found._replace(checkpoint=copy_checkpoint(found.checkpoint)) if found else None

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        made = _placed(config["configurable"]["thread_id"], checkpoint, metadata)
        self._known[checkpoint["id"]] = self._new[checkpoint["id"]] = made
        return made.config

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        """A run that fails is begun again, never resumed, so what its finished steps wrote is not needed."""

    def get_next_version(self, current: str | None, channel: None) -> str:
        """Versions compare as text. The random end keeps apart those of two forks."""
        return f"{int(current.partition('.')[0]) + 1 if current else 1:032}.{token_hex(6)}"

    async def store(self, db: Queries, thread: Thread) -> None:
        """In the turn's commit: adds what has become `head` or `prev`, and deletes the rest."""
        for checkpoint_id in self._new.keys() & {thread.head, thread.prev}:
            await self._write(db, str(thread.id), self._new[checkpoint_id])
        await prune(db, thread)

    async def _read(self, thread: str, checkpoint_id: str) -> CheckpointTuple | None:
        rows = await self._db.fetch(
            """
            SELECT checkpoint::json, metadata::json, channel, b.type, blob FROM checkpoints c
            LEFT JOIN checkpoint_blobs b
                ON b.thread_id = $1 AND b.type <> 'empty' AND version = checkpoint -> 'channel_versions' ->> channel
            WHERE c.thread_id = $1 AND c.checkpoint_ns = '' AND checkpoint_id = $2
            """,
            thread,
            checkpoint_id,
        )
        if not rows:
            return None
        values = {row["channel"]: self.serde.loads_typed((row["type"], row["blob"])) for row in rows if row["channel"]}
        return _placed(thread, rows[0]["checkpoint"] | {"channel_values": values}, rows[0]["metadata"])

    async def _write(self, db: Queries, thread: str, made: CheckpointTuple) -> None:
        checkpoint, values = made.checkpoint, made.checkpoint["channel_values"]
        blobs = [self.serde.dumps_typed(value) for value in values.values()]
        await db.execute(
            """
            WITH blobs AS (
                INSERT INTO checkpoint_blobs (thread_id, channel, version, type, blob)
                SELECT $1, * FROM unnest($5::text[], $6::text[], $7::text[], $8::bytea[]) ON CONFLICT DO NOTHING
            )
            INSERT INTO checkpoints (thread_id, checkpoint_id, checkpoint, metadata) VALUES ($1, $2, $3::json, $4::json)
            """,
            thread,
            checkpoint["id"],
            {**checkpoint, "channel_values": {}},
            made.metadata,
            list(values),
            [checkpoint["channel_versions"][channel] for channel in values],
            [kind for kind, _ in blobs],
            [blob for _, blob in blobs],
        )


def _placed(thread: str, checkpoint: Checkpoint, metadata: CheckpointMetadata) -> CheckpointTuple:
    place = {"thread_id": thread, "checkpoint_ns": "", "checkpoint_id": checkpoint["id"]}
    return CheckpointTuple({"configurable": place}, checkpoint, metadata, pending_writes=[])


async def prune(db: Queries, thread: Thread) -> None:
    """Deletes whatever neither `head` nor `prev` uses."""
    await db.execute(
        """
        WITH old_checkpoints AS (
            DELETE FROM checkpoints WHERE thread_id = $1 AND checkpoint_id <> ALL($2)
        ), old_writes AS (
            DELETE FROM checkpoint_writes WHERE thread_id = $1 AND checkpoint_id <> ALL($2)
        )
        DELETE FROM checkpoint_blobs blob WHERE thread_id = $1 AND NOT EXISTS (
            SELECT FROM checkpoints kept
            WHERE kept.thread_id = $1 AND kept.checkpoint_id = ANY($2)
              AND kept.checkpoint -> 'channel_versions' ->> blob.channel = blob.version
        )
        """,
        str(thread.id),
        [checkpoint for checkpoint in (thread.head, thread.prev) if checkpoint],
    )


async def delete_orphans(db: Queries) -> None:
    """Those of no open scene. LangGraph's tables have no foreign key, and a restored backup may hold any."""
    for table in CHECKPOINT_TABLES:
        await db.execute(
            f"""
            DELETE FROM {table} orphan WHERE NOT starts_with(thread_id, 'parked') AND NOT EXISTS (
                SELECT FROM threads WHERE id::text = orphan.thread_id
                AND (head IS NOT NULL OR id IN (SELECT thread_id FROM inbox WHERE state = 'waiting'))
            )
            """
        )
