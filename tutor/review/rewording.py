"""Marks a sentence that is mended in the learner's own way: by the model, or else by the small local ones."""

import asyncio
import re
from functools import partial

import structlog

from scenarios.terms import ErrorType
from tutor.engines.fallback import Cast, Engines
from tutor.engines.offline.grammar import GrammarChecker
from tutor.engines.protocol import EngineError, Tally
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Mistake
from tutor.lesson.policy.fairness import fair_mistakes
from tutor.lesson.state import Correction
from tutor.resources.queues import time_limit
from tutor.review.cards import Phrase
from tutor.review.marks import Mark, holds, mark_sentence, normal
from tutor.review.meaning import change_of_meaning
from tutor.text.language_model import AS_SPEECH, LanguageModel
from tutor.text.sentence import read
from tutor.text.usage import fills, is_one_of
from tutor.understanding.same_meaning import Meaning, shortfall

# Chosen by hand on the answers that `python -m benchmarks.review --tuning` marks.
# In natural logarithms of likelihood, against the card's own answer.
_PER_EXTRA_TOKEN = 1.5
_NATURAL_WITHIN = 4.8
_FAULTY_BEYOND = 7.0
_CLEARLY_BETTER = 2.0

_MAX_EXTRA_WORDS = 15

log = structlog.get_logger()


async def mark_any_wording(engines: Engines, correction: Correction, answer: str) -> Mark:
    if mark := mark_sentence(correction, answer):
        return mark
    if engines.model:
        from tutor.review.model_marks import mark_rewording  # the model's client is slow to import

        try:
            async with time_limit(engines.deadline):
                return await mark_rewording(engines.model.judge, correction, answer)
        except (EngineError, TimeoutError) as error:
            log.warning("a drill answer is marked offline", reason=str(error) or "the model timed out")
    return await engines.offline.consult_grammar(partial(mark_offline, correction, answer)) or Mark.UNSURE


async def mark_phrase(engines: Engines, phrase: Phrase, answer: str) -> Mark:
    """Another wording is right only if it means the same and no error is found in it."""
    if is_one_of(answer, phrase.examples):
        return Mark.RIGHT if is_one_of(answer, [phrase.text]) else Mark.ALSO_RIGHT
    failure = await asyncio.to_thread(shortfall, Meaning(phrase.cue.en, phrase.examples), answer)
    if failure and not fills(answer, phrase.frame):
        return Mark.WRONG
    tally = Tally()
    found = await Cast(engines, tally).ask(lambda engine: engine.proofread(answer, tally))
    if fair_mistakes(Say(text=answer), found.mistakes):
        return Mark.WRONG
    return Mark.UNSURE if found.seems_faulty else Mark.ALSO_RIGHT


def mark_offline(correction: Correction, answer: str, checker: GrammarChecker) -> Mark:
    """The checker misses many errors, so finding none is not enough: the answer must also read as well as ours."""
    mended = correction.mended
    if len(answer.split()) > len(mended.split()) + _MAX_EXTRA_WORDS:
        return Mark.OTHER_MEANING
    is_fixed = _is_fixed_in_place(correction, answer)
    if changed := change_of_meaning(mended, answer, checker.model, strictly=not is_fixed):
        return changed
    found = checker.check(answer, names=[mended])
    faults = {each.wrong.lower() for each in found if not _is_our_choice(each, mended)}
    if faults and faults - {each.wrong.lower() for each in checker.check(mended)}:  # those in ours too are let pass
        return Mark.NEW_MISTAKE if is_fixed else Mark.WRONG
    (ours, our_length), (theirs, their_length) = (_likelihood(checker.model, text) for text in (mended, answer))
    # Where they have changed the words beside a fault, that may be another mend, so ours has to be the clearly better.
    margin = -_CLEARLY_BETTER if _keeps_a_fault(correction, answer) else _CLEARLY_BETTER
    if any(_likelihood(checker.model, fixed)[0] > theirs + margin for fixed in _refixed(correction, answer)):
        return Mark.WRONG
    shortfall = ours - theirs - _PER_EXTRA_TOKEN * max(their_length - our_length, 0)
    has_fixes = all(holds(normal(answer), normal(each.right)) for each in correction.mistakes)
    if shortfall >= _NATURAL_WITHIN and is_fixed:
        return Mark.RIGHT  # which vouches only for the card's own answer
    if shortfall >= _NATURAL_WITHIN:  # whoever has made the fix is not told to make it
        return Mark.WRONG if shortfall > _FAULTY_BEYOND and not has_fixes else Mark.UNSURE
    if correction.is_whole or checker.is_sound(answer):
        return Mark.ALSO_RIGHT
    # Reading as well as a half-mended sentence proves nothing, so only the card's own fixes count.
    return Mark.RIGHT if has_fixes else Mark.UNSURE


def _is_fixed_in_place(correction: Correction, answer: str) -> bool:
    return all(_stands_as_in(correction.mended, each.right, answer) for each in correction.mistakes)


def _keeps_a_fault(correction: Correction, answer: str) -> bool:
    return any(_stands_as_in(correction.said, each.wrong, answer) for each in correction.mistakes)


def _stands_as_in(sentence: str, part: str, answer: str) -> bool:
    """Whether the answer has this part between the same two words as the sentence, however the rest is put."""
    found = re.search(rf"(?:\S+ )?\b{re.escape(normal(part))}\b(?: \S+)?", normal(sentence)) if part else None
    return found is not None and holds(normal(answer), found[0])


def _is_our_choice(mistake: Mistake, mended: str) -> bool:
    """A word that the card's own answer uses is not held against the learner."""
    return mistake.type is ErrorType.WORD_CHOICE and holds(normal(mended), normal(mistake.wrong))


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
