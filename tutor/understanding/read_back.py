"""Tasks whose answer the role has just given: "It's next to a red school. So what is it next to?"."""

import calendar
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from scenarios.schema import Task
from tutor.text.encoder import Encoder, nearest
from tutor.text.figures import in_words
from tutor.text.lexicon import root
from tutor.text.number_words import number_words
from tutor.text.words import sentences, words
from tutor.understanding import wording
from tutor.understanding.details import NUMBER_WORD

# Set by hand. `python -m benchmarks.fit.judge --errors` lists the misses.
_SAME_THING = 0.55
_MOSTLY = 0.6

_TOLD_TO_REPEAT = re.compile(r"(?i)\b(?:repeat|confirm|check|sum up|summari[sz]e|(?:say|read)(?: \w+){0,2} back)\b")
_TAG = re.compile(r"(?:all|that's) right|^right\b|,? right\?|, right\W*$")
_FIGURE = re.compile(rf"\b{NUMBER_WORD}(?: (?:and |oh )?{NUMBER_WORD})*\b")
_FILLERS = frozenset({"a", "an", "the", "my", "your", "some"})
_LEAD_TO_ANYTHING = frozenset({"i", "we", "you", "and", "then", "so"})
COLOURS = "red blue green yellow black white brown grey gray pink orange purple silver gold"
_VALUES = {word: value for value in (*range(20), *range(20, 101, 10), 1000) for word in number_words(value)} | {"oh": 0}
_SAID_OTHERWISE = {
    r"\bhalf past (\w+)": r"\1 thirty",
    r"\b(?:a )?quarter past (\w+)": r"\1 fifteen",
    r"\bonce(?= (?:a|per|every|daily)\b)": "one time",
    r"\btwice\b": "two times",
    r"\bdouble (\w+)": r"\1 \1",
}
# To an encoder these are near synonyms.
_CONTRASTS = (
    " ".join(calendar.day_name),
    " ".join(calendar.month_name),
    " ".join(number_words(*range(1, 21), form="ordinal")),
    COLOURS,
    "left right",
    "north south east west",
    "up down",
    "before after",
    "with without",
    "hot warm cold",
    "big small",
    "morning afternoon night",
    "am pm",
    "minute hour day week month year",
    "bus train tram taxi plane car boat",
    "b c d e f",
)


class Facts:
    """What the role states, and the examples say again."""

    def __init__(self, task: Task, encoder: Encoder) -> None:
        self._encoder = encoder
        lines = [wording.tidy(line.en) for line in task.lines.values()]
        self._stated = " ".join(each for line in lines for each in sentences(line) if not each.endswith("?"))
        stated = _roots(_in_one_way(self._stated))
        self._figures = {_digits(figure): figure for figure in _FIGURE.findall(" ".join(stated))}
        self._examples = [self._as_said(example.en) for example in task.examples]
        self._known = {*_roots(" ".join([*lines, task.goal.en])), *(word for said in self._examples for word in said)}
        self._repeated = Counter(word for said in self._examples for word in set(said) & set(stated))
        asked = " ".join([task.goal.en, *(question for line in lines for question in wording.questions(line))])
        self._facts = _content(self._repeated) - set(_roots(asked))
        self._usual = {fact for fact in self._facts if 2 * self._repeated[fact] > len(self._examples)}
        self._sayings = [stated, *self._examples]
        self.are_asked_for = self._are_asked_for(task)

    def _are_asked_for(self, task: Task) -> bool:
        """Where the role lists choices, no one of them is in most of the examples."""
        if " or " in task.goal.en or not self._usual:
            return False
        said = [word for example in self._examples for word in _content(example)]
        is_echo = sum(word in self._repeated for word in said) >= _MOSTLY * len(said)
        return is_echo or _TOLD_TO_REPEAT.search(task.goal.en) is not None

    def are_wrong_in(self, text: str) -> bool:
        """It has none of them, denies them, or has something else in the place of one."""
        said = self._as_said(text)
        denials = {wording.is_negative(" ".join(example)) for example in self._examples}
        return (
            self._facts.isdisjoint(said)
            or wording.is_negative(" ".join(said)) not in denials
            or self._has_other_figure(said)
            or self._has_figure_misplaced(said)
            or self._has_contrast(set(said))
            or self._has_stand_in(said)
        )

    def are_all_in(self, text: str) -> bool:
        """It has every fact that most examples have, and nothing of its own."""
        said = self._as_said(text)
        return self._usual <= set(said) and _content(said) <= self._known and not wording.questions(text)

    def _as_said(self, text: str) -> list[str]:
        """With each figure worded as the role worded it."""
        said = _roots(_in_one_way(_TAG.sub(" ", wording.tidy(in_words(text, like=self._stated)).lower())))
        return _FIGURE.sub(lambda figure: self._figures.get(_digits(figure[0]), figure[0]), " ".join(said)).split()

    def _has_figure_misplaced(self, said: list[str]) -> bool:
        """As in "three drops, two times" for "two drops, three times"."""
        known = {pair for saying in self._sayings for pair in _counted(saying)}
        stated, ours = _counted(self._sayings[0]), _counted(said)
        figures, unsaid = {figure for figure, _ in stated}, {thing for _, thing in stated - ours}
        return any(figure in figures and thing in unsaid for figure, thing in ours - known)

    def _has_other_figure(self, said: list[str]) -> bool:
        known = {figure for saying in self._sayings for figure in _FIGURE.findall(" ".join(saying))}
        figures = set(_FIGURE.findall(" ".join(said)))
        if figures & known:
            figures.discard("one")  # as in "the red one"
        usual = set(filter(_FIGURE.match, self._usual))
        if usual and figures and usual.isdisjoint(said):  # as with the very figure that the role ruled out
            return True
        has_figures = any(map(_FIGURE.match, self._facts))
        return has_figures and not all(re.fullmatch(rf"(?:(?:{'|'.join(known)})\b ?)+", each) for each in figures)

    def _has_contrast(self, said: set[str]) -> bool:
        groups = (group for group in (set(_roots(each)) for each in _CONTRASTS) if not group.isdisjoint(self._repeated))
        return any(group & said and (group & said).isdisjoint(self._repeated) for group in groups)

    def _has_stand_in(self, said: list[str]) -> bool:
        """A new word after the word that led to a fact, as in "at the church" for "at the bank"."""
        omitted = {fact for fact in self._facts - set(said) if self._repeated[fact] > 1}
        lacking = {pair for saying in self._sayings for pair in _pairs(saying) if pair[1] in omitted}
        table = self._encoder.table
        for lead, word in _pairs(said):
            replaced = [fact for before, fact in lacking if before == lead and not _FIGURE.match(fact)]
            is_new = _content([word]) - self._known and not (_FIGURE.match(lead) or _FIGURE.match(word))
            if replaced and is_new and nearest(table(replaced), table([word])) < _SAME_THING:
                return True
        return False


def _in_one_way(text: str) -> str:
    for pattern, usual in _SAID_OTHERWISE.items():
        text = re.sub(pattern, usual, text, flags=re.IGNORECASE)
    return text


def _digits(figure: str) -> str:
    """The same for "four seven two nine", "forty seven twenty nine" and "four thousand seven hundred ..."."""
    numbers: list[int] = []
    room = 0  # what the last number can still take in
    for value in (_VALUES.get(word, 10**6) for word in figure.split() if word != "and"):
        if value >= 100 and numbers:
            numbers[-1] += numbers[-1] % 1000 * (value - 1)
        elif 0 < value < room:
            numbers[-1] += value
        else:
            numbers.append(value)
        room = value if value >= 100 else 10 * (value >= 20)
    return "".join(map(str, numbers)).lstrip("0")


def _counted(said: list[str]) -> set[tuple[str, str]]:
    """Each number with the thing that it counts."""
    pairs = (pair for pair in pairwise(said) if _FIGURE.fullmatch(pair[0]) and not _FIGURE.fullmatch(pair[1]))
    return {pair for pair in pairs if _content(pair[1:])}


def _roots(text: str) -> list[str]:
    return [root(word) if wording.content_words(word) else word for word in words(text)]


def _content(said: Iterable[str]) -> set[str]:
    return set(wording.content_words(" ".join(said)))


def _pairs(said: list[str]) -> Iterator[tuple[str, str]]:
    pairs = pairwise(word for word in said if word not in _FILLERS)
    return (pair for pair in pairs if pair[0] not in _LEAD_TO_ANYTHING)
