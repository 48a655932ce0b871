"""Finds the request in a message without a model, by its likeness to example phrasings."""

from collections.abc import Sequence
from functools import lru_cache

from tutor.lesson.requests import WHOLE_MESSAGE, Place, Repertoire, Request, Wish
from tutor.understanding.requests.arguments import argument_in
from tutor.understanding.requests.phrasings import Reading, phrasings_of
from tutor.understanding.requests.vectors import tidy

MOST_CHARACTERS = 240
"""A longer message is no request."""

# Set by hand, on scores that are near 1 for a phrasing itself. `python -m benchmarks.requests` measures them.
POSSIBLE = 0.1
LIKELY = 0.3
IN_A_FORM = 0.4
PLAIN = 0.52
WORTH_ACTING_ON = 0.22
_FAINT = 0.13
_CLEAR_LEAD = 0.08
_ORDINARY_WEIGHT = 0.6
_ANSWER_LEAD = 0.1


def recognise(text: str, repertoire: Repertoire, answers: Sequence[str] = ()) -> Wish | None:
    """`answers` are what is being asked for, if anything. Blocks."""
    if not (repertoire.open and len(text) <= MOST_CHARACTERS and any(map(str.isalpha, text))):
        return None
    phrasings = phrasings_of(repertoire.requests)
    reading = phrasings.read(text)
    scores = {call: _score(reading, call) for call in repertoire.open}
    best, *others = sorted(scores, key=scores.__getitem__, reverse=True)
    others = [call for call in others if not repertoire.open[call].unasked]
    if (score := scores[best]) < POSSIBLE:
        return None
    phrasing, likeness = phrasings.nearest(reading, best)
    if rivals := [phrasings.read_authored(answer) for answer in answers]:
        score -= max(0, max(float(each.meaning @ reading.meaning) for each in rivals) + _ANSWER_LEAD - likeness)
        if any(_score(each, best) >= LIKELY for each in rivals):  # the task practises this very request
            return Wish(call=best, is_sure=False, score=POSSIBLE) if score >= POSSIBLE else None
    if score < _FAINT:
        return None
    if repertoire.open[best].unasked:
        return Wish(call=best, score=score) if score >= WORTH_ACTING_ON else None
    other = next((call for call in others if scores[call] > max(POSSIBLE, scores[best] - _CLEAR_LEAD)), None)
    is_harmless = all(repertoire.open[call].harmless for call in (best, other) if call)
    if is_harmless and score < WORTH_ACTING_ON and repertoire.place is not Place.SCENE:
        return None
    return Wish(
        call=best,
        argument=_argument(text, repertoire.open[best], phrasing),
        is_sure=score >= LIKELY and not other,
        or_call=other,
        is_harmless=is_harmless,
        score=score,
    )


def declared(text: str, repertoire: Repertoire) -> Wish | None:
    """The request of which this is a phrasing, word for word."""
    for request in repertoire.open.values():
        if phrasing := _by_tidy_form(request).get(tidy(text)):
            return Wish(call=request.call, argument=_argument(text, request, phrasing), is_harmless=request.harmless)
    return None


@lru_cache(500)
def _by_tidy_form(request: Request) -> dict[str, str]:
    return {tidy(each): each for each in request.say}


def _score(reading: Reading, call: str) -> float:
    return reading.scores[call] - _ORDINARY_WEIGHT * max(reading.ordinary, 0)


def _argument(text: str, request: Request, nearest_phrasing: str) -> str:
    return argument_in(text, request) if "{" in nearest_phrasing and request.argument != WHOLE_MESSAGE else ""
