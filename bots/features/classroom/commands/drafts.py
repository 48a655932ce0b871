"""Work that a teacher is setting in the chat and has not yet agreed to, and the scenes that it comes to."""

import asyncio
import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from bots.base.times import tidy
from bots.chat.catalogue import class_catalogue
from bots.chat.conversation import Conversation
from bots.features.classroom.commands.calendar import course_and_unit
from bots.features.classroom.commands.instructions import Instructions
from scenarios.catalogue import Catalogue
from scenarios.listing import Listing
from scenarios.schema import Scene
from scenarios.terms import Level, Value, bare
from storage.db.database import Queries
from storage.learner import lookups
from storage.learner.lookups import Lookup
from tutor.authoring import homework
from tutor.authoring.homework import Exercise, Homework
from tutor.exams.formats import FORMATS

LIFE = timedelta(days=1)
IN_HAND, SUGGESTED = "in hand", "suggested"
_LONGEST_NAME = 80
_MOST_OFFERED = 6


class Draft(Value):
    class_ids: tuple[int, ...]
    scene_id: str
    """For the scene that its text makes."""
    text: str = ""
    """Pasted, or the name of a scene or a unit."""
    written: Scene | None = None
    """By a model, in place of a text."""
    exercise: Exercise | None = None
    title: str = ""
    terms: tuple[str, ...] = ()
    """As they were said, in order."""
    corrects: str = ""
    """The code of the piece whose text it replaces."""
    undecided: str = ""
    """A later paste, which may be more of the text or a better one."""
    pasted_at: datetime | None = None
    is_set: bool = False

    def told(self, said: Instructions) -> "Draft":
        return self.but(
            class_ids=said.class_ids or self.class_ids,
            exercise=said.exercise or self.exercise,
            title=said.title or self.title,
            terms=(*self.terms, said.terms) if said.terms else self.terms,
        )


@dataclass(frozen=True)
class Content:
    scenes: list[Scene]
    made: Homework | None = None
    """If it is of pasted text."""
    by_model: bool = False


async def find(chat: Conversation, shelf: str = IN_HAND) -> Draft | None:
    kept = await lookups.find(chat.services.database.pool, _place(chat.learner.id, shelf), chat.services.now())
    return Draft.model_validate(kept) if kept else None


def keep(chat: Conversation, draft: Draft) -> None:
    chat.on_commit(lambda db: store(db, chat.learner.id, draft, chat.services.now()))


async def store(db: Queries, teacher_id: int, draft: Draft, now: datetime, shelf: str = IN_HAND) -> None:
    await lookups.keep(db, _place(teacher_id, shelf), draft.model_dump(mode="json", exclude_defaults=True), now + LIFE)


async def content_of(chat: Conversation, draft: Draft, level: Level) -> Content:
    """Raises NotHomeworkError."""
    if draft.written:
        return Content([draft.written], by_model=True)
    if not draft.exercise and (
        named := scenes_called(draft.text, await class_catalogue(chat.services, draft.class_ids[0]))
    ):
        return Content(named)
    made = await asyncio.to_thread(
        homework.make, draft.text, scene_id=draft.scene_id, level=level, exercise=draft.exercise, title=draft.title
    )
    return Content([made.scene], made)


def scenes_called(name: str, catalogue: Catalogue) -> list[Scene]:
    """A scene or an exam paper, or a unit's phrases, role-plays and check."""
    if not _may_be_a_name(name):
        return []
    if scene := catalogue.find(name):
        return [scene]
    units = [(course, unit) for course in catalogue.courses.values() for unit in course.units]
    called, number = course_and_unit(name, catalogue)
    for course, unit in units:
        is_titled = bare(name) in (bare(unit.title.en), bare(unit.title.say("zh")))
        if is_titled or (course is called and number == course.units.index(unit) + 1):
            return [catalogue.scenes[each] for each in (course.lesson_id(unit), *unit.scenes, course.check_id(unit))]
    return []


async def maybe_meant(chat: Conversation, draft: Draft) -> list[Listing]:
    """The scenes, or an exam's papers, that a few words may have been meant to name."""
    if draft.exercise or not _may_be_a_name(draft.text):
        return []
    catalogue, typed = await class_catalogue(chat.services, draft.class_ids[0]), tidy(draft.text)
    exams = [exam for exam, known in FORMATS.items() if re.search(known.called, typed)]
    papers = [each for each in catalogue.listings.values() if each.exam in exams]
    return papers[:_MOST_OFFERED] or catalogue.near(re.sub(r"\bthe |\bscene\b|场景", "", typed))


def _may_be_a_name(text: str) -> bool:
    return bool(bare(text)) and len(text) <= _LONGEST_NAME and "\n" not in text


def _place(teacher_id: int, shelf: str) -> Lookup:
    return Lookup(("work", shelf), teacher_id)
