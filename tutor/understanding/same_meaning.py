"""Whether a message says what a task's examples say.

To an encoder, "a room for two nights" and "a room for six nights" are the same. So the examples are compared with one
another to find what any right answer must have, and the message is searched for that, and for what contradicts it.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import product

from rapidfuzz.distance import OSA

from scenarios.schema import Task
from tutor.lesson.assessment import Failure
from tutor.text.encoder import nearest, shared_encoder
from tutor.text.lexicon import parts
from tutor.text.opposites import are_opposed
from tutor.text.usage import is_one_of, likeness
from tutor.understanding import commitment, wording
from tutor.understanding.gist import Act, Gist, is_number, is_sought

_SYNONYM = 0.75
_SAME_TOPIC = 0.45
_COPY = 0.85
_MOST_EXTRA_TERMS = 3


def shortfall(task: Task, text: str, given: str = "") -> Failure | None:
    """None if it says the same. What is in `given`, such as the question that it answers, need not be said again."""
    examples = [each.en for each in task.examples]
    if is_one_of(text, examples):
        return None
    if is_one_of(text, task.wrong) or likeness(text, task.goal.en) > max(_COPY, *(likeness(text, e) for e in examples)):
        return Failure.MISUNDERSTOOD
    text = commitment.last_word(text) or text
    said, models, cue = Gist.of(text), [Gist.of(each) for each in examples], Gist.of(task.goal.en)
    known = {term for gist in (*models, cue, Gist.of(given)) for term in gist.terms}
    foreign = {term for term in said.terms if not _is_among(term, known)}
    if _contradicts(said, foreign, models, map(Gist.of, task.wrong)):
        return Failure.MISUNDERSTOOD
    needs = [each for each in _needs(models, cue) if each.isdisjoint(Gist.of(given).terms)]
    if not all(_is_met(each, said.terms, foreign) for each in needs):
        return Failure.MISUNDERSTOOD if foreign else Failure.INCOMPLETE
    encoder = shared_encoder()
    is_near = nearest(encoder.table(map(wording.tidy, examples)), encoder.encode(wording.tidy(text))) >= _SAME_TOPIC
    return None if is_near and len(foreign) <= _MOST_EXTRA_TERMS else Failure.MISUNDERSTOOD


def _needs(models: list[Gist], cue: Gist) -> list[set[str]]:
    """For each term that most examples have, or the cue and one of them: it, and what the others have instead."""
    counts = Counter(term for model in models for term in model.terms)
    usual = {term for term, count in counts.items() if 2 * count > len(models) or term in cue.terms}
    needs = []
    for term in usual:
        instead = [model.terms.keys() - usual for model in models if term not in model.terms]
        if all(instead):  # or else an example does without it
            needs.append({term}.union(*instead))
    return needs or ([set(counts)] if all(model.terms for model in models) else [])


def _is_met(need: set[str], terms: Collection[str], foreign: set[str]) -> bool:
    if any(_is_among(term, need) for term in terms):
        return True
    ours, theirs = ([each for each in side if not (is_number(each) or is_sought(each))] for side in (need, foreign))
    return nearest(shared_encoder().table(ours), shared_encoder().table(theirs)) >= _SYNONYM


def _is_among(term: str, terms: Collection[str]) -> bool:
    """As it stands, or as a slip of the finger that makes no other word."""
    is_slip = len(term) > 3 and not (parts(term) or shared_encoder().knows(term))
    return term in terms or (is_slip and any(OSA.distance(term, each) <= 1 + (len(each) > 6) for each in terms))


def _contradicts(said: Gist, foreign: set[str], models: list[Gist], wrong: Iterable[Gist]) -> bool:
    ours = {term for model in models for term in model.terms}
    return (
        all(said.denies != model.denies for model in models)
        or not _suits(said.act, {model.act for model in models})
        or any(map(is_number, foreign))
        or any(are_opposed(*pair) for pair in product(foreign, ours - said.terms.keys()))
        or any(_is_turned(term, markers, models) for term, markers in said.terms.items())
        or any((own := each.terms.keys() - ours) and own <= foreign for each in wrong)
    )


def _suits(act: Act, usual: set[Act]) -> bool:
    if act is Act.TELLS:
        return not usual.isdisjoint({Act.TELLS, Act.NAMES})
    if act is Act.ASKS:
        return usual != {Act.TELLS}
    return act is not Act.OFFERS or act in usual


def _is_turned(term: str, markers: frozenset[str], models: list[Gist]) -> bool:
    """As "from London" is, beside "to London"."""
    usual = {marker for model in models for marker in model.terms.get(term, ())}
    return any(are_opposed(*pair) for pair in product(markers - usual, usual - markers))
