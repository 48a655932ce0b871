"""What has been learnt of each model server, for all processes."""

from dataclasses import dataclass

import structlog
from pydantic import ValidationError

from storage.db.database import Queries
from storage.db.failures import DATABASE_ERRORS
from tutor.engines.model.habits import Habits

log = structlog.get_logger()


@dataclass(frozen=True)
class StoredHabits:
    """A HabitStore. Whatever is lost here is learnt again."""

    db: Queries

    async def load(self, server: str) -> Habits | None:
        try:
            stored = await self.db.fetchval("SELECT habits FROM model_habits WHERE server = $1", server)
            return Habits.model_validate(stored) if stored else None
        except (*DATABASE_ERRORS, ValidationError) as error:
            log.warning("a server's habits could not be read", error=type(error).__name__)
            return None

    async def save(self, server: str, habits: Habits) -> None:
        query = "INSERT INTO model_habits VALUES ($1, $2) ON CONFLICT (server) DO UPDATE SET habits = $2"
        try:
            await self.db.execute(query, server, habits.model_dump(mode="json"))
        except DATABASE_ERRORS as error:
            log.warning("a server's habits could not be stored", error=type(error).__name__)
