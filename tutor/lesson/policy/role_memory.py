"""What the role remembers: a short window of turns, a digest of those before it, and established facts."""

from textwrap import shorten
from typing import TypeVar

from scenarios.terms import Text
from tutor.lesson.state import Lesson, Utterance
from tutor.text.words import sentences

T = TypeVar("T")

WINDOW = 12
MAX_EARLIER = 16
MAX_ESTABLISHED = 40


def heard(lesson: Lesson, text: str, established: dict[str, str]) -> Lesson:
    facts = list((lesson.established | established).items())
    return _add(lesson, Utterance(speaker="learner", text=text)).but(established=dict(_ends(facts, MAX_ESTABLISHED)))


def spoken(lesson: Lesson, line: Text, *, by_model: bool) -> Lesson:
    return _add(lesson, Utterance(speaker="role", text=line.en)).but(last_line=line, last_line_by_model=by_model)


def _add(lesson: Lesson, utterance: Utterance) -> Lesson:
    window, earlier = [*lesson.window, utterance], list(lesson.earlier)
    while len(window) > WINDOW:
        asked = sentences(window.pop(0).text)[-1] if window[0].speaker == "role" else ""
        if window[0].speaker == "learner":
            earlier.append(f"{shorten(asked, 80)} → {shorten(window.pop(0).text, 160)}".strip())
    return lesson.but(window=tuple(window), earlier=tuple(_ends(earlier, MAX_EARLIER)))


def _ends(items: list[T], most: int) -> list[T]:
    """Forgets from the middle: what came first set the scene up, and what came last is in play."""
    return items if len(items) <= most else items[: most // 2] + items[-(most // 2) :]
