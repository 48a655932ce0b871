"""Learners, and the settings that they have chosen."""

from datetime import date
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from scenarios.schema import Exam
from scenarios.terms import Language, Level, Named, Value
from storage.db.database import Queries
from tutor.lesson.actions import Preferences, Strictness

DEFAULT_ZONE = "Asia/Shanghai"
"""Most learners are in China, whatever language their app is in, and neither platform says where one is."""
LANGUAGE_IN_SQL = "coalesce(choices ->> 'language', client_language, 'en')"
ON_THEIR_PHONE = "(channel, platform_id) = (SELECT channel, platform_id FROM learners WHERE id = $1)"
"""Picks a learner and any children who share their phone."""
WITH_THREADS = "learners l JOIN threads t ON (t.channel, t.address) = (l.channel, l.platform_id)"
"""Each learner with their phone's chat, whoever is playing."""
CHECKPOINT_TABLES = ("checkpoints", "checkpoint_writes", "checkpoint_blobs")


class VoiceReplies(Named):
    ALWAYS = "always"
    NEVER = "never"
    MATCHING = "matching"


class Speed(Named):
    SLOW = "slow"
    USUAL = "usual"
    """Which is slower at the lower levels."""
    FULL = "full"


class Sitting(Value):
    """The real exam that a learner is preparing for."""

    exam: Exam
    day: date


class Choices(Value):
    language: Language | None = None
    level: Level | None = None
    strictness: Strictness = Strictness.NORMAL
    explain_in: Language | None = None
    writes_chinese: bool = False
    """Noticed, and not chosen."""
    voice_replies: VoiceReplies = VoiceReplies.MATCHING
    speed: Speed = Speed.USUAL
    supported: bool = False
    subtitles: bool | None = None
    zone: str | None = None
    course: str | None = None
    sitting: Sitting | None = None


class Learner(Value):
    id: int
    choices: Choices
    client_language: Language | None
    child_name: str | None = None
    """Only where a phone is shared."""

    @property
    def language(self) -> Language:
        return self.choices.language or self.client_language or "en"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.choices.zone or DEFAULT_ZONE)

    @property
    def preferences(self) -> Preferences:
        choices = self.choices
        explain_in = choices.explain_in or ("zh" if choices.writes_chinese and self.language == "zh" else None)
        return Preferences(
            language=self.language, explain_in=explain_in, strictness=choices.strictness, subtitles=choices.subtitles
        )

    def choosing(self, **choices: Any) -> "Learner":
        return self.but(choices=self.choices.but(**choices))


class Whereabouts(NamedTuple):
    channel: str = ""
    address: str = ""
    language: Language = "en"


async def whereabouts(db: Queries, learner_id: int) -> Whereabouts:
    """Blank for someone who has just been erased."""
    row = await db.fetchrow(f"SELECT channel, platform_id, {LANGUAGE_IN_SQL} FROM learners WHERE id = $1", learner_id)
    return Whereabouts(*row or ())


async def change_choices(db: Queries, before: Learner, after: Learner) -> None:
    """Writes only what differs, so that a turn and a background job do not undo each other's changes."""
    old, new = (each.choices.model_dump(mode="json") for each in (before, after))
    changes = {name: value for name, value in new.items() if value != old[name]}
    query = "UPDATE learners SET choices = (choices::jsonb || $2::json::jsonb)::json WHERE id = $1"
    await db.execute(query, after.id, changes)


async def load(db: Queries, learner_id: int) -> Learner:
    query = "SELECT to_json(l) FROM (SELECT id, choices, client_language, child_name FROM learners WHERE id = $1) l"
    return Learner.model_validate(await db.fetchval(query, learner_id))


async def lock(db: Queries, learner_id: int) -> None:
    """Makes the turns, errands and erasure of all on this learner's phone take turns until the transaction ends."""
    await db.execute(f"SELECT FROM learners WHERE {ON_THEIR_PHONE} ORDER BY seat FOR NO KEY UPDATE", learner_id)


async def find_and_lock(db: Queries, channel: str, platform_id: str) -> list[int]:
    query = "SELECT id FROM learners WHERE channel = $1 AND platform_id = $2 ORDER BY seat FOR NO KEY UPDATE"
    return [row["id"] for row in await db.fetch(query, channel, platform_id)]


async def erase(db: Queries, channel: str, platform_id: str) -> None:
    """Deletes all that is kept about a phone. In a transaction; a turn in flight then finds no thread to commit to."""
    # A weak lock, and threads before the learner: a commit that holds its thread may still need to add a result.
    learner_ids = await find_and_lock(db, channel, platform_id)
    for thread in await db.fetch("DELETE FROM threads WHERE learner_id = ANY($1) RETURNING id", learner_ids):
        await _erase_checkpoints(db, str(thread["id"]))
    for learner_id in learner_ids:
        await erase_parked_scene(db, learner_id)
    await db.execute("DELETE FROM learners WHERE id = ANY($1)", learner_ids)


def parked_key(learner_id: int) -> str:
    """Where a child's checkpoints wait while another has the phone."""
    return f"parked {learner_id}"


async def erase_parked_scene(db: Queries, learner_id: int) -> None:
    await _erase_checkpoints(db, parked_key(learner_id))


async def _erase_checkpoints(db: Queries, key: str) -> None:
    """LangGraph's tables have no foreign key to take them along."""
    for table in CHECKPOINT_TABLES:
        await db.execute(f"DELETE FROM {table} WHERE thread_id = $1", key)
