"""What each running process finds wrong, for the other processes and for `doctor`."""

from datetime import timedelta

from scenarios.terms import Value
from storage.db.database import Queries

_SILENT_FOR = timedelta(seconds=15)
# A row from the future is a dead process's too, left from before the clock was set back.
_IS_FRESH = "told_at BETWEEN now() - $2::interval AND now() + $2::interval"


class Trouble(Value):
    part: str
    """Where `doctor` lists it: under "database", "running", "model" or a platform's name."""
    what: str
    cause: str = ""
    cause_zh: str = ""
    """For an alert to an operator who reads Chinese."""
    grave: bool = False
    """Its process can answer nobody."""

    def __str__(self) -> str:
        return f"{self.what}: {self.cause}" if self.cause else self.what


async def publish(db: Queries, process: str, troubles: list[Trouble]) -> None:
    """They count until the process publishes others, or falls silent."""
    query = f"DELETE FROM troubles WHERE process = $1 AND $3 OR NOT {_IS_FRESH}"
    await db.execute(query, process, _SILENT_FOR, not troubles)
    if troubles:
        query = """
            INSERT INTO troubles VALUES ($1, $2, now()) ON CONFLICT (process) DO UPDATE SET found = $2, told_at = now()
        """
        await db.execute(query, process, [trouble.model_dump() for trouble in troubles])


async def of_others(db: Queries, process: str = "") -> list[Trouble]:
    rows = await db.fetch(f"SELECT found FROM troubles WHERE process <> $1 AND {_IS_FRESH}", process, _SILENT_FOR)
    return [Trouble(**each) for row in rows for each in row["found"]]
