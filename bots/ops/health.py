"""`/healthz` says that the process is alive, and `/readyz` whether it can do its job now, and what is wrong."""

import asyncio
from dataclasses import dataclass

from aiohttp import web

from bots.operating.watching import Watch
from storage.db.database import Database
from storage.db.failures import DATABASE_ERRORS, NO_ANSWER

DATABASE_SECONDS = 2


@dataclass
class Health:
    """A trouble that leaves some people served is named, but takes no traffic away."""

    database: Database
    watch: Watch | None = None
    loading: bool = False
    stopping: bool = False

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/healthz", self._alive), web.get("/readyz", self._ready)]

    async def _alive(self, request: web.Request) -> web.Response:
        return web.Response(text="ok")

    async def _ready(self, request: web.Request) -> web.Response:
        states = {
            NO_ANSWER: not await self._database_answers(),
            "the local models are loading": self.loading,
            "stopping": self.stopping,
        }
        here, elsewhere = (self.watch.here, self.watch.elsewhere) if self.watch else ([], [])
        if states[NO_ANSWER]:  # every duty fails for that one reason
            here = [each for each in here if each.cause != NO_ANSWER]
        obstacles = [state for state, holds in states.items() if holds] + [str(each) for each in here if each.grave]
        lesser = [str(each) for each in here if not each.grave] + [f"in another process, {each}" for each in elsewhere]
        lines = dict.fromkeys([*(obstacles or ["ready, but:" if lesser else "ok"]), *lesser])
        return web.Response(text="\n".join(lines), status=503 if obstacles else 200)

    async def _database_answers(self) -> bool:
        try:
            await asyncio.wait_for(self.database.pool.execute("SELECT"), DATABASE_SECONDS)
        except DATABASE_ERRORS:
            return False
        return True
