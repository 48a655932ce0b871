"""A short scene of harder and harder questions, and the level that its answers show. Judging them blocks."""

from functools import cache
from pathlib import Path

from scenarios.checker import load_scene
from scenarios.schema import Scene
from scenarios.terms import ErrorType, Level
from tutor.lesson.state import Credit, Lesson
from tutor.profile import PLACEMENT_ID
from tutor.text.grammar_forms import forms_in
from tutor.text.words import words

_WORDS_NEEDED = {Level.A1: 1, Level.A2: 5, Level.B1: 10, Level.B2: 16, Level.C1: 22}
"""Different words, so that padding does not help."""
_WORDS_TO_AN_ERROR = {Level.A1: 0.1, Level.A2: 5, Level.B1: 10, Level.B2: 16, Level.C1: 50}
"""They are asked to say all that they can, so a longer answer may have more errors."""
_MISSES_THAT_END_IT = 2


@cache
def placement_scene() -> Scene:
    return load_scene(Path(__file__).with_suffix(".yaml"))


def is_placement(lesson: Lesson) -> bool:
    return lesson.scene_id == PLACEMENT_ID and lesson.scene_digest == placement_scene().digest


def placed_level(lesson: Lesson) -> Level | None:
    """A1, and a step for each harder question that was answered well. None if it was left too early to tell."""
    passed = _passed(lesson)
    if len(passed) < len(Level) and all(passed.values()):
        return None
    return list(Level)[sum(each for level, each in passed.items() if level is not Level.A1)]


def has_seen_enough(lesson: Lesson) -> bool:
    """A beginner is spared the hardest questions."""
    return list(_passed(lesson).values()).count(False) >= _MISSES_THAT_END_IT


def _passed(lesson: Lesson) -> dict[Level, bool]:
    """For each question that has been dealt with."""
    stages = zip(Level, placement_scene().stages, strict=True)
    return {level: _answers_well(lesson, stage.id, level) for level, stage in stages if stage.id in lesson.outcomes}


def _answers_well(lesson: Lesson, stage: str, level: Level) -> bool:
    """It is the English that is measured, so a try that the judge did not accept counts too."""
    outcome = lesson.outcomes[stage]
    tries = [each.text for each in lesson.worded if each.task_key == stage]
    if outcome.credit in (Credit.SKIPPED, Credit.DROPPED, Credit.COPIED):
        return False
    return any(_is_good_enough(lesson, text, level) for text in (*tries, outcome.answer or ""))


def _is_good_enough(lesson: Lesson, text: str, level: Level) -> bool:
    errors = sum(len(each.mistakes) for each in lesson.corrections if each.said in text)
    if level is Level.A2 and ErrorType.TENSE not in forms_in([text]):
        return False  # that question is there to draw out the past
    length = len(set(words(text)))
    return length >= max(_WORDS_NEEDED[level], errors * _WORDS_TO_AN_ERROR[level])
