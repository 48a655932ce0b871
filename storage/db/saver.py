"""LangGraph's Postgres checkpointer, as one turn uses it."""

from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointTuple, get_checkpoint_id
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from psycopg_pool import AsyncConnectionPool

_PLAIN_VALUES_ONLY = JsonPlusSerializer(allowed_msgpack_modules=None)


class TurnSaver(AsyncPostgresSaver):
    """Each turn gets its own, because a saver takes its calls one at a time.

    A turn asks for its checkpoint to open the scene, again to run the graph, and a third time as "the latest".
    One read answers all three: a checkpoint never changes, and any later one is a fork that did not count.
    """

    def __init__(self, pool: AsyncConnectionPool[Any]) -> None:
        super().__init__(pool, serde=_PLAIN_VALUES_ONLY)
        self._last_read: CheckpointTuple | None = None

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        if not (self._last_read and get_checkpoint_id(config) in (None, self._last_read.checkpoint["id"])):
            self._last_read = await super().aget_tuple(config)
        return self._last_read
