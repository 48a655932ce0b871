"""What can be counted in a candidate's answers. None of it is an opinion."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import Any

from scenarios.schema import Scene, StageKind
from scenarios.terms import Value
from tutor.exams.formats import WHOLE
from tutor.lesson.monologue import FILLERS, Monologue
from tutor.lesson.opinion import Criterion
from tutor.lesson.state import Credit, Lesson
from tutor.lesson.timing import Timing
from tutor.text.lexicon import FUNCTION_WORDS, base_forms, root
from tutor.text.usage import quotes
from tutor.text.words import sentences, words

_LINKS = (
    "because", "although", "though", "however", "whereas", "while", "unless", "if", "but", "instead",
    "therefore", "besides", "also", "for example", "for instance", "such as", "on the other hand", "as a result",
    "in addition", "firstly", "finally",
)  # fmt: skip
_SUPPORT = ("because", "since", "so that", "due to", "reason", "that's why", "example", "for instance", "such as")
_CLAUSE_OPENERS = {"because", "although", "though", "whereas", "while", "unless", "if", "when", "which", "who", "where"}
_LESS_COMMON = 5
"""The word list counts A1 as 1, so this is C1. At B2 it has words as plain as "friendly"."""


class Figures(Value):
    """Of a paper or one part, from the answers that count. It holds none of the learner's words, and is stored."""

    words: int = 0
    spoken_words: int = 0
    seconds: int = 0
    pauses: int = 0
    different_words: int = 0
    errors: int = 0
    points: tuple[int, int] = (0, 0)
    """Like the two below: how many, out of how many."""
    right_answers: tuple[int, int] = (0, 0)
    words_read: tuple[int, int] = (0, 0)
    done: float = 0
    """From 0 to 1, how fully the tasks were done."""
    estimates: dict[Criterion, tuple[float, float]] = {}

    @property
    def is_spoken(self) -> bool:
        return self.spoken_words >= 0.8 * self.words > 0

    @property
    def pace(self) -> int | None:
        return Timing(seconds=self.seconds).pace(self.spoken_words)


@dataclass(frozen=True)
class Wording:
    """Quotations, for the report."""

    links: list[str]
    less_common: list[str]
    most_used: tuple[str, int] | None
    fillers: int
    complex_sentences: list[str]
    """Those with a subordinate clause."""
    sound_one: str | None
    """The shortest of them in which no error was found."""
    longest_pause: float


def tasks_in(scene: Scene, lesson: Lesson, part: int = WHOLE) -> list[str]:
    """The keys of those that were tried or skipped, in order."""
    keys = dict.fromkeys((*lesson.outcomes, *lesson.monologues))
    stages = {stage.id for stage in scene.stages if part in (WHOLE, stage.part)}
    return [key for key in keys if key.partition("/")[0] in stages]


def figures_of(scene: Scene, lesson: Lesson, part: int = WHOLE) -> Figures:
    """It blocks, to load the word lists."""
    keys = tasks_in(scene, lesson, part)
    talks = {key: lesson.monologues[key] for key in keys if key in lesson.monologues}
    sound = [each for each in talks.values() if not each.flaw]
    cards = [each for each in talks.values() if each.missed is not None]
    asked = [key for key in keys if key in scene.steps and scene.kind_of(key) in (StageKind.ANSWER, StageKind.ASK)]
    readings = [read for key in keys if key not in talks and (read := lesson.outcomes[key].reading) and not read.typed]
    said = [word for each in sound for word in each.words]
    wrong = (each for each in lesson.corrections if any(each.said in talk.text for talk in sound))
    return Figures(
        words=len(said),
        spoken_words=sum(each.spoken_words for each in sound),
        seconds=round(sum(each.spoken.seconds for each in sound)),
        pauses=sum(len(each.spoken.pauses) for each in sound),
        different_words=len(set(map(root, said))),
        errors=sum(len(each.mistakes) for each in wrong),
        points=(sum(len(each.points) for each in cards), sum(len(each.points + (each.missed or ())) for each in cards)),
        right_answers=(sum(lesson.outcomes[key].credit is Credit.ALONE for key in asked), len(asked)),
        words_read=(sum(round(each.share * each.judged) for each in readings), sum(each.judged for each in readings)),
        done=round(fmean(_done(lesson, key) for key in keys), 2) if keys else 0,
    )


def _done(lesson: Lesson, key: str) -> float:
    if talk := lesson.monologues.get(key):
        return min(talk.fullness, talk.coverage)
    outcome = lesson.outcomes[key]
    return outcome.reading.share if outcome.reading else outcome.credit is Credit.ALONE


def wording_of(scene: Scene, lesson: Lesson) -> Wording:
    """It blocks. A word that the examiner had used first shows no range."""
    sound = [each for each in lesson.monologues.values() if not each.flaw]
    said = [word for each in sound for word in each.words]
    given = {root(word) for text in _given(scene, sound) for word in words(text)}
    mistaken = {word for each in lesson.corrections for mistake in each.mistakes for word in words(mistake.wrong)}
    own = [word for word in said if word.isalpha() and word not in FUNCTION_WORDS and root(word) not in given]
    faulty = {each.said for each in lesson.corrections}
    complex_ones = [sentence for each in sound for sentence in sentences(each.text) if _is_complex(sentence)]
    return Wording(
        links=[link for link in _LINKS if f" {link} " in f" {' '.join(said)} "],
        less_common=[word for word in dict.fromkeys(own) if word not in mistaken and _is_less_common(word, sound)],
        most_used=next(iter(Counter(own).most_common(1)), None),
        fillers=sum(word in FILLERS for each in sound for word in words(each.text)),
        complex_sentences=complex_ones,
        sound_one=min((each for each in complex_ones if each not in faulty), key=len, default=None),
        longest_pause=max((pause for each in sound for pause in each.spoken.pauses), default=0),
    )


def lacks_support(answer: Monologue) -> bool:
    """It gives neither a reason nor an example, and is no question of their own."""
    return not (answer.text.endswith("?") or any(quotes(link, answer.text) for link in _SUPPORT))


def _given(scene: Scene, answers: list[Monologue]) -> list[str]:
    return [*(each.asked for each in answers), *(f"{stage.goal.en} {stage.passage_text}" for stage in scene.stages)]


def _is_complex(sentence: str) -> bool:
    """A sentence that begins with "because" may be that clause alone."""
    first, *rest = words(sentence.replace("because of", "")) or [""]
    return bool(_CLAUSE_OPENERS.intersection(rest[1:-1])) or (
        first in _CLAUSE_OPENERS - {"because"} and "," in sentence
    )


def _is_less_common(word: str, answers: list[Monologue]) -> bool:
    """Not a name, and not a rare form of a common word."""
    forms = {word, root(word), *base_forms(word)}
    levels = [
        level for each in forms for level in _word_levels().get_pos_level_dict_for_word(each, True, True).values()
    ]
    return min(levels, default=0) >= _LESS_COMMON and any(word in each.text for each in answers)


@cache
def _word_levels() -> Any:
    from cefrpy import CEFRAnalyzer  # which reads its data as it is imported

    return CEFRAnalyzer()
