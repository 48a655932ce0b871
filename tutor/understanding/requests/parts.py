"""A message cut into its parts, each with what it is: an answer, a request, or mere filler. It blocks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from operator import itemgetter

import numpy as np

from tutor.lesson.requests import Place, Repertoire
from tutor.text.multilingual import Vectors
from tutor.text.words import sentences
from tutor.understanding.requests.tagger import SHARPNESS, Setting, Tokens, tagger

ANSWER, FILLER, TOPIC = "a", "_", "topic"
REPLIES = ("yes", "no", "pick")
"""To the tutor's own question."""

_SETTINGS = {Place.TALK: Setting.TALK, Place.OUTSIDE: Setting.OUTSIDE}
_TOKEN_WEIGHT = 0.3
"""Neighbouring tokens say much the same, so each counts for less than its own odds."""
_COST_OF_A_CUT = 2.5
_PLAIN_ALONE, _DROWNED = 0.85, 0.6
_AROUND_AN_ARGUMENT = " \"'“”‘’「」,，。?？!！"


@dataclass(frozen=True)
class Part:
    text: str
    """With the punctuation and space that follow it, so that a message is its parts end to end."""
    tags: Mapping[str, float]
    """The chance of each. A tag is a kind, with any detail after a colon, as in `ask:meaning`."""
    arguments: tuple[str, ...] = ()

    @cached_property
    def chances(self) -> dict[str, float]:
        """Of each kind that it may be, the likeliest first. A kind is a request's call, or a constant above."""
        summed: dict[str, float] = defaultdict(float)
        for tag, chance in self.tags.items():
            summed[_kind_of(tag)] += chance
        return dict(sorted(summed.items(), key=itemgetter(1), reverse=True))

    @property
    def kind(self) -> str:
        return next(iter(self.chances))

    @property
    def chance(self) -> float:
        return self.chances[self.kind]

    @property
    def tag(self) -> str:
        """The likeliest of its kind."""
        return max((each for each in self.tags if _kind_of(each) == self.kind), key=self.tags.__getitem__)

    @property
    def detail(self) -> str:
        return self.tag.partition(":")[2]

    def chance_of(self, kind: str, detail: str = "") -> float:
        return self.tags.get(f"{kind}:{detail}", 0) if detail else self.chances.get(kind, 0)

    def weighing(self, kind: str, factor: float) -> "Part":
        """With the odds of that kind multiplied."""
        weights = {tag: chance * (factor if _kind_of(tag) == kind else 1) for tag, chance in self.tags.items()}
        total = sum(weights.values())
        return replace(self, tags={tag: weight / total for tag, weight in weights.items()})


def _kind_of(tag: str) -> str:
    return tag.partition(":")[0]


def parts_of(text: str, repertoire: Repertoire) -> list[Part]:
    return [each for part in _tagged(text, repertoire) for each in _without_a_lost_request(part, repertoire)]


def _without_a_lost_request(part: Part, repertoire: Repertoire) -> list[Part]:
    """A short request is easily drowned by what is around it, so the last sentence and any question are read alone."""
    later = sentences(part.text)[1:]
    for sentence in dict.fromkeys([*later[-1:], *(each for each in later if each.endswith("?"))]):
        start = part.text.rindex(sentence)
        end = _past_spaces(part.text, start + len(sentence))
        alone, *more = _tagged(part.text[start:end], repertoire)
        is_plain = not more and alone.kind not in (ANSWER, FILLER, *REPLIES) and alone.chance >= _PLAIN_ALONE
        if is_plain and part.chances[alone.kind] < _DROWNED:
            after = parts_of(part.text[end:], repertoire) if part.text[end:] else []
            return [*parts_of(part.text[:start], repertoire), alone, *after]
    return [part]


def _tagged(text: str, repertoire: Repertoire) -> list[Part]:
    is_asked = repertoire.proposed and repertoire.place is not Place.OUTSIDE
    setting = Setting.QUESTION if is_asked else _SETTINGS.get(repertoire.place, Setting.TASK)
    tokens, directions = tagger().tokens(text, setting), _directions(repertoire, setting)
    if not tokens.spans:
        return [Part(text, {ANSWER: 1})]
    logits = SHARPNESS * tokens.directions @ np.array([*directions.values()]).T
    firsts = _firsts(text, tokens, logits)
    cuts = [0, *(_past_spaces(text, tokens.spans[at][0]) for at in firsts), len(text)]
    parts: list[Part] = []
    for (first, last), (start, end) in zip(pairwise([0, *firsts, len(logits)]), pairwise(cuts), strict=True):
        tags = dict(zip(directions, _softmax(logits[first:last].mean(axis=0)), strict=True))
        part = Part(text[start:end], tags, tuple(_arguments(text, tokens, range(first, last))))
        if parts and not any(map(str.isalnum, part.text)):
            parts[-1] = replace(parts[-1], text=parts[-1].text + part.text)
        else:
            parts.append(part)
    return parts


def _firsts(text: str, tokens: Tokens, logits: Vectors) -> list[int]:
    """The tokens that begin a later part, on the likeliest path (Viterbi) on which each part keeps to one tag."""
    evidence = _TOKEN_WEIGHT * (logits - logits.max(axis=1, keepdims=True))
    paths: list[list[int]] = [[]] * logits.shape[1]
    totals = evidence[0]
    for at in range(1, len(logits)):
        if not _is_inside_a_word(text, tokens.spans[at][0]):
            anew, path = totals.max() + tokens.beginnings[at] - _COST_OF_A_CUT, [*paths[totals.argmax()], at]
            paths = [path if is_better else each for each, is_better in zip(paths, anew > totals, strict=True)]
            totals = np.maximum(totals, anew)
        totals = totals + evidence[at]
    return paths[totals.argmax()]


def _directions(repertoire: Repertoire, setting: Setting) -> dict[str, Vectors]:
    """Of each tag that this person can mean."""
    theirs = {each.call: each for each in repertoire.requests if repertoire.has_class or not each.members}
    known = {*theirs, ANSWER, FILLER, TOPIC, *REPLIES}
    fitted = {tag: direction for tag, direction in tagger().directions.items() if _kind_of(tag) in known}
    new = theirs.keys() - set(map(_kind_of, fitted))
    return fitted | {call: tagger().direction_of(theirs[call].say, setting) for call in sorted(new)}


def _softmax(logits: Vectors) -> list[float]:
    weights = np.exp(logits - logits.max())
    chances: list[float] = (weights / weights.sum()).tolist()
    return chances


def _arguments(text: str, tokens: Tokens, places: range) -> Iterator[str]:
    for is_argument, run in groupby(places, tokens.is_argument.__getitem__):
        first, *_, last = 2 * list(run)
        start, end = tokens.spans[first][0], tokens.spans[last][1]
        while _is_inside_a_word(text, start):
            start -= 1
        while _is_inside_a_word(text, end):
            end += 1
        if is_argument and (argument := text[start:end].strip(_AROUND_AN_ARGUMENT)):
            yield argument


def _is_inside_a_word(text: str, at: int) -> bool:
    """Of those that are written with spaces."""
    pair = text[max(at - 1, 0) : at + 1]
    return len(pair) == 2 and pair.isascii() and pair.replace("'", "a").isalpha() and at > 0


def _past_spaces(text: str, at: int) -> int:
    return len(text) - len(text[at:].lstrip())
