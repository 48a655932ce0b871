"""Assessing a `read`, an `answer` or an `ask`. A reading is compared with its text by code, on either engine."""

import asyncio
from itertools import groupby

from scenarios.schema import Scene, StageKind, Task
from tutor.engines.fallback import Cast
from tutor.engines.offline.engine import OfflineEngine
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Intent, mend
from tutor.lesson.plain_intents import screen
from tutor.lesson.reading import Reading
from tutor.lesson.requests import Repertoire
from tutor.lesson.state import Lesson
from tutor.text.clauses import Clause, clauses, joined
from tutor.text.usage import fills, is_one_of, likeness
from tutor.text.words import has_chinese, plain, sentences, words
from tutor.understanding.read_aloud import reading_of

_ALL_BUT = 0.75
_LONGEST_COMMAND = 2


async def is_good_try(offline: OfflineEngine | None, scene: Scene, lesson: Lesson, said: Say) -> bool:
    """Whether it does what a drill asks, and so is no request, even if it is "Could you say that again?".

    Without `offline`, only the set words do, and any others are left for a model to read.
    """
    is_alone = apart(scene, lesson, said) is None and not _asks_more(lesson.task(scene), said.text)
    return is_alone and await _does_the_task(offline, scene, lesson, said)


def _asks_more(task: Task, text: str) -> bool:
    """After its first sentence, it has a question that the task does not call for."""
    most = max((each.en.count("?") for each in task.examples), default=0)
    return len(sentences(text)) > 1 and plain(text).count("?") > most


async def _does_the_task(offline: OfflineEngine | None, scene: Scene, lesson: Lesson, said: Say) -> bool:
    kind = scene.kind_of(lesson.step)
    if kind is StageKind.READ:
        return await _reading(scene, lesson, said) is not None
    if not kind.is_drill or has_chinese(said.text):
        return False
    stage = scene.stage(lesson.step)
    if offline is None:
        return is_one_of(said.text, (each.en for each in stage.examples))
    has_set_answer = bool(kind is StageKind.ASK or stage.points or stage.passage)
    return has_set_answer and await offline.is_right(Situation(scene, lesson, "en", Tally()), said.text)


async def good_try(cast: Cast, situation: Situation, said: Say) -> Assessment | None:
    """The set words count by themselves, and whatever comes with them may be for the tutor."""
    if parts := apart(situation.scene, situation.lesson, said):
        answer, rest = map(said.only, parts)
        remark = await cast.ask(lambda engine: engine.assess(situation, rest, None)) if cast.model else Assessment()
        if remark.intent is Intent.DISTRESS:
            return remark
        wish = remark.wish or remark.aside
        aside = wish if wish and wish.is_sure and said.repertoire.allows_aside(wish.call) else None
        is_reading = situation.scene.kind_of(situation.lesson.step) is StageKind.READ
        if (wish or is_reading) and (found := await _as_a_try(cast, situation, answer.but(repertoire=Repertoire()))):
            return found.but(aside=aside, answered=answer.text)
    return await _as_a_try(cast, situation, said)


def apart(scene: Scene, lesson: Lesson, said: Say) -> tuple[str, str] | None:
    """What a typed message has of the words that a `read` or an `ask` sets, and what else, if it has both."""
    kind = scene.kind_of(lesson.step)
    if said.spoken or kind not in (StageKind.READ, StageKind.ASK):
        return None
    stage = scene.stage(lesson.step)
    wordings = [stage.passage_text] if kind is StageKind.READ else [each.en for each in stage.examples]
    known = set(words(" ".join(wordings)))
    own: list[Clause] = []
    rest: list[Clause] = []
    for _, run in groupby(clauses(said.text), lambda each: (each.sentence, has_chinese(each.text))):
        parts = list(run)
        used = words(joined(parts))
        is_set = not has_chinese(joined(parts)) and 2 * sum(word in known for word in used) > len(used)
        (own if is_set else rest).extend(parts)
    has_more = any(has_chinese(each.text) or not each.is_courtesy for each in rest)
    is_answer = own and (kind is StageKind.READ or is_one_of(joined(own), wordings) or fills(joined(own), stage.frame))
    return (joined(own), joined(rest)) if is_answer and has_more else None


async def _as_a_try(cast: Cast, situation: Situation, said: Say) -> Assessment | None:
    scene, lesson = situation.scene, situation.lesson
    if scene.kind_of(lesson.step) is StageKind.READ:
        reading = await _reading(scene, lesson, said)
        return Assessment(reading=reading, checked=False) if reading else None
    if cast.model and _may_be_a_try(situation, said.text):
        found = await cast.ask(lambda engine: engine.assess(situation, said, None))
        if cast.model or found.met:
            return found
    elif await _does_the_task(None if cast.model else cast.offline, scene, lesson, said):
        return await cast.ask(lambda engine: engine.assess(situation, said, None))
    return None


def _may_be_a_try(situation: Situation, text: str) -> bool:
    """Then no phrasing of a request may take it from the model, as "Can you say it again?" may be what was set."""
    screened = screen(text, situation.last_line.en, situation.task)
    is_english = len(words(text)) > _LONGEST_COMMAND and not has_chinese(text)
    return is_english and screened not in (Intent.HELP, Intent.OFF_TOPIC)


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
