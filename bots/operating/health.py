"""`/healthz` says that the process is alive, and `/readyz` that it can do its job now."""

import asyncio
from dataclasses import dataclass

from aiohttp import web

from storage.database import OUTAGES, Database

DATABASE_SECONDS = 2


@dataclass
class Health:
    """Neither depends on a platform or the model: restarting would not mend those, and turns go on without a model."""

    database: Database
    loading: bool = False
    stopping: bool = False

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/healthz", self._alive), web.get("/readyz", self._ready)]

    async def _alive(self, request: web.Request) -> web.Response:
        return web.Response(text="ok")

    async def _ready(self, request: web.Request) -> web.Response:
        obstacles = {
            "the database does not answer": not await self._database_answers(),
            "the local models are loading": self.loading,
            "stopping": self.stopping,
        }
        found = "; ".join(obstacle for obstacle, holds in obstacles.items() if holds)
        return web.Response(text=found or "ok", status=503 if found else 200)

    async def _database_answers(self) -> bool:
        try:
            await asyncio.wait_for(self.database.pool.execute("SELECT"), DATABASE_SECONDS)
        except OUTAGES:
            return False
        return True
