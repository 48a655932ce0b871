"""Whether a reply answers a question, or is only on its topic. It needs no examples, so it can judge part of a goal."""

import re
from functools import cache
from pathlib import Path

import numpy as np

from scenarios.schema import Task
from tutor.text.cross_encoder import shared_cross_encoder
from tutor.text.encoder import Vectors
from tutor.text.lexicon import group, parts
from tutor.text.words import has_chinese, has_mask, plain, words
from tutor.understanding import commitment, details, wording
from tutor.understanding.logistic import Features
from tutor.understanding.read_back import COLOURS
from tutor.understanding.wording import Kind

PROBE = Path(__file__).with_name("answers.npy")
"""A bias, then a slope for each of the cross-encoder's states. `python -m benchmarks.fit.judge` refits it."""

_SUREST = 4.0
_OF_A_DETAIL = group("cost costs price worth name size colour color age time")
_SIGNS_ASKED_BY: dict[str, set[object]] = {
    "name": {Kind.NAME, "i'm"},
    "why|reason": {Kind.REASON},
    "apologi[sz]e|sorry": {Kind.APOLOGY},
    "where": {"from", "in", "at", "on", "to", "near"},
    "colou?r": set(COLOURS.split()),
    "address": {"road", "street", "lane", "avenue", "live"},
}


def answers(question: str, reply: str) -> float:
    """As log-odds. The question may be a goal, a line of the role's, or both."""
    return float(_probe()[0] + _probe()[1:] @ states(question, reply))


def states(question: str, reply: str) -> Vectors:
    return shared_cross_encoder().encode((question, _as_sentence(reply)))


def part_features(text: str, part: str, readings: dict[str, float], task: Task, odds: float) -> Features:
    """`readings` say how well the text answers each part, and `odds` how well the whole goal."""
    examples, others = [each.en for each in task.examples], [other for other in readings if other != part]
    other_signs = _signs_asked_by(" ".join(others))
    told = commitment.without_evasions(text)
    signs, held = _signs_asked_by(part) - other_signs, _signs_in(told)
    spare = set(wording.content_words(details.without(told))) - other_signs
    names_a_thing = any("NOUN" in parts(word) and "ADJ" not in parts(word) for word in spare - _OF_A_DETAIL)
    is_named = names_a_thing and part.startswith("Say what") and not other_signs.isdisjoint(held)  # "a blue coat"
    shown, has_sign = sum(bool(signs & _signs_in(each)) for each in examples) / len(examples), bool(signs & held)
    length = len(wording.content_words(text)) / max(1, min(len(wording.content_words(each)) for each in examples))
    return {
        "answers": readings[part],
        "behind_other": max(0.0, max(readings[other] for other in others) - readings[part]) * (not is_named),
        "whole": float(np.clip(odds, -_SUREST, _SUREST)),
        "sign": shown * has_sign,
        "no_sign": shown**2 * (not has_sign),
        "only_other_sign": float(not has_sign and bool(held & other_signs)),
        "thing_beside": float(is_named),
        "nothing_spare": (not has_sign) * float(not spare),
        "length": min(length, 1.0),
        "clauses": float(len(wording.clauses(text)) > 1),
    }


def _signs_asked_by(goal: str) -> set[object]:
    """What would show on the surface of an answer: a kind of detail, a courtesy, a question, a word of the goal's."""
    named = {
        each for asks, signs in _SIGNS_ASKED_BY.items() if re.search(rf"(?i)\b(?:{asks})\b", goal) for each in signs
    }
    asked = {"?"} if goal.startswith("Ask") else details.asked_for(goal)
    return {*named, *asked, *wording.courtesies(goal), *wording.content_words(goal)[1:]}


def _signs_in(text: str) -> set[object]:
    tidy = wording.tidy(text)
    asks = ["?"] if wording.questions(tidy) else []
    return {*wording.kinds(tidy), *details.given(text), *asks, *wording.courtesies(tidy), *words(tidy)}


def _as_sentence(text: str) -> str:
    """With a capital and a last mark, so that care over those is not taken for a sign of anything."""
    text = (wording.tidy(text) if has_mask(text) or has_chinese(text) else plain(text)).strip()
    mark = "" if text.endswith((".", "?", "!")) else "?" if wording.is_question(text) else "."
    return f"{text[:1].upper()}{text[1:]}{mark}"


@cache
def _probe() -> Vectors:
    probe: Vectors = np.load(PROBE)
    return probe
