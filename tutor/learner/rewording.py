"""Marks a sentence that is mended in the learner's own way: by the model, or else by the small local ones.

The thresholds were chosen on the open half of `benchmarks/data/review_answers.txt`.
"""

import re
from functools import partial

import structlog

from tutor.engines.cast import Engines
from tutor.engines.offline.grammar import GrammarChecker
from tutor.engines.offline.grammar.language_model import AS_SPEECH, LanguageModel
from tutor.engines.offline.grammar.lexicon import SEVERAL
from tutor.engines.offline.grammar.sentence import read
from tutor.engines.offline.judge.encoder import shared_encoder
from tutor.engines.protocol import EngineError
from tutor.learner.marking import Mark, holds, mark_sentence, normal
from tutor.lesson import Correction
from tutor.waiting import time_limit

_LEAST_SIMILARITY = 0.62
# In natural logarithms of likelihood, against the card's own answer.
_PER_EXTRA_TOKEN = 1.5
_NATURAL_WITHIN = 4.8
_FAULTY_BEYOND = 7.0
_CLEARLY_BETTER = 2.0

_MAX_EXTRA_WORDS = 15
_DENIAL = re.compile(r"\b(?:not|no|never|nothing|nobody|none|without|dis(?:like|agree)\w*|unable)\b")

log = structlog.get_logger()


async def mark_any_wording(engines: Engines, correction: Correction, answer: str) -> Mark:
    if mark := mark_sentence(correction, answer):
        return mark
    if engines.model:
        from tutor.engines.model.marking import mark_rewording  # the model's client is slow to import

        try:
            async with time_limit(engines.deadline):
                return await mark_rewording(engines.model.judge, correction, answer)
        except (EngineError, TimeoutError) as error:
            log.warning("a drill answer is marked offline", reason=str(error) or "the model timed out")
    return await engines.offline.consult_grammar(partial(mark_offline, correction, answer)) or Mark.UNSURE


def mark_offline(correction: Correction, answer: str, checker: GrammarChecker) -> Mark:
    """The checker misses many errors, so finding none is not enough: the answer must also read as well as ours."""
    mended = correction.mended
    if len(answer.split()) > len(mended.split()) + _MAX_EXTRA_WORDS or not _means_the_same(mended, answer):
        return Mark.OTHER_MEANING
    faults = {each.wrong.lower() for each in checker.check(answer, names=[mended])}
    if faults and faults - {each.wrong.lower() for each in checker.check(mended)}:  # those in ours too are let pass
        return Mark.WRONG
    (ours, our_length), (theirs, their_length) = (_likelihood(checker.model, text) for text in (mended, answer))
    if any(_likelihood(checker.model, fixed)[0] > theirs - _CLEARLY_BETTER for fixed in _refixed(correction, answer)):
        return Mark.WRONG
    shortfall = ours - theirs - _PER_EXTRA_TOKEN * max(their_length - our_length, 0)
    if shortfall < _NATURAL_WITHIN:
        return Mark.ALSO_RIGHT
    return Mark.WRONG if shortfall > _FAULTY_BEYOND else Mark.UNSURE


def _means_the_same(mended: str, answer: str) -> bool:
    """An encoder hardly notices a denial or a number, so those are compared apart."""
    ours, theirs = normal(mended), normal(answer)
    numbers = {word for word in ours.split() if word.isdecimal() or word in SEVERAL - {"many", "these", "those"}}
    if bool(_DENIAL.search(ours)) != bool(_DENIAL.search(theirs)) or not numbers <= set(theirs.split()):
        return False
    encoder = shared_encoder()
    return float(encoder.encode(mended) @ encoder.encode(answer)) >= _LEAST_SIMILARITY


def _refixed(correction: Correction, answer: str) -> list[str]:
    """The answer with the card's fix made in it, wherever it still has the faulty words and not the right ones."""
    given = normal(answer)
    return [
        re.sub(rf"\b{re.escape(each.wrong)}\b", each.right.replace("\\", ""), answer, count=1, flags=re.IGNORECASE)
        for each in correction.mistakes
        if holds(given, wrong := normal(each.wrong))
        and (holds(wrong, right := normal(each.right)) or not holds(given, right))
    ]


def _likelihood(model: LanguageModel, text: str) -> tuple[float, int]:
    """Of the text as speech, and its length in tokens."""
    tokens = model.encode(AS_SPEECH + " ".join(sentence.reading() for sentence in read(text)))
    return sum(model.log_probabilities([tokens])[0]), len(tokens)
