"""Assessing a `read`, an `answer` or an `ask`. A reading is compared with its text by code, on either engine."""

import asyncio

from scenarios.schema import Scene, StageKind, Task
from tutor.engines.fallback import Cast
from tutor.engines.offline.engine import OfflineEngine
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, mend
from tutor.lesson.reading import Reading
from tutor.lesson.state import Lesson
from tutor.text.usage import likeness
from tutor.text.words import has_chinese
from tutor.understanding.read_aloud import reading_of

_ALL_BUT = 0.75


async def is_good_try(offline: OfflineEngine, scene: Scene, lesson: Lesson, said: Say) -> bool:
    """Whether it does what a drill asks, and so is no request, even if it is "Could you say that again?"."""
    kind = scene.kind_of(lesson.step)
    if kind is StageKind.READ:
        return await _reading(scene, lesson, said) is not None
    if not kind.is_drill or has_chinese(said.text):
        return False
    stage = scene.stage(lesson.step)
    has_set_answer = bool(kind is StageKind.ASK or stage.points or stage.passage)
    return has_set_answer and await offline.is_right(Situation(scene, lesson, "en", Tally()), said.text)


async def good_try(cast: Cast, situation: Situation, said: Say) -> Assessment | None:
    scene, lesson = situation.scene, situation.lesson
    if scene.kind_of(lesson.step) is StageKind.READ:
        reading = await _reading(scene, lesson, said)
        return Assessment(reading=reading, checked=False) if reading else None
    if await is_good_try(cast.offline, scene, lesson, said):
        return await cast.ask(lambda engine: engine.assess(situation, said, None))
    return None


def as_marked(situation: Situation, said: Say, found: Assessment) -> Assessment:
    """Meaning comes before form, so only a right answer is corrected, and a reading never is."""
    is_met = found.met and situation.scene.kind_of(situation.lesson.step) is not StageKind.READ
    found = found.but(met=is_met, departure=None, also_met=(), missing=None)
    is_corrected = is_met and not _seems_misheard(situation.task, said, found)
    return found if is_corrected else found.but(mistakes=(), more_natural=None, checked=False)


def _seems_misheard(task: Task, said: Say, found: Assessment) -> bool:
    """The transcript is all but an example, and the mend brings it no nearer."""

    def nearness(text: str) -> float:
        return max(likeness(text, each.en) for each in task.examples)

    if not (said.spoken and found.mistakes):
        return False
    return nearness(said.text) >= max(_ALL_BUT, nearness(mend(said.text, found.mistakes)))


async def _reading(scene: Scene, lesson: Lesson, said: Say) -> Reading | None:
    seconds = (said.timing.seconds if said.timing else 0) if said.spoken else None
    passage = scene.stage(lesson.step).passage_text
    return await asyncio.to_thread(reading_of, passage, said.text, seconds=seconds, so_far=lesson.attempt.reading)
