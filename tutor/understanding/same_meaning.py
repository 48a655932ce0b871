"""Whether a message says what a task's examples say.

To an encoder, "a room for two nights" and "a room for six nights" are the same. So the examples are compared with one
another to find what any right answer must have. Rules refuse what plainly contradicts that, and a logistic model weighs
the rest, with an entailment model's view. `python -m benchmarks.fit.meaning` refits it.
"""

import json
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from typing import Self

from rapidfuzz.distance import OSA

from scenarios.schema import Task
from tutor.lesson.assessment import Failure
from tutor.text.encoder import nearest, shared_encoder
from tutor.text.entailment import shared_entailment
from tutor.text.figures import has_figures
from tutor.text.lexicon import ARTICLES, POSSESSIVES, parts
from tutor.text.opposites import are_opposed
from tutor.text.usage import is_one_of, likeness
from tutor.text.words import words
from tutor.understanding import commitment, wording
from tutor.understanding.gist import Act, Gist, are_rivals, is_number, is_sought
from tutor.understanding.logistic import Features, Weights, log_odds

WEIGHTS = Path(__file__).with_name("meaning.json")

_COPY = 0.85
_EXAMPLES_READ = 2
_SHORTEST_REMARK, _UNRELATED = 4, 0.25
_HANGING = ARTICLES | POSSESSIVES | {"of", "for", "with", "and"}


@dataclass(frozen=True)
class Meaning:
    """What is to be said."""

    cue: str
    examples: Sequence[str]
    wrong: Sequence[str] = ()
    given: str = ""
    """What need not be said again, such as the question that is being answered."""

    @classmethod
    def of(cls, task: Task, given: str = "") -> Self:
        return cls(task.goal.en, [each.en for each in task.examples], task.wrong, given)


def shortfall(meaning: Meaning, text: str) -> Failure | None:
    """None if it says the same. It blocks."""
    found = evidence(meaning, text)
    is_met = found if isinstance(found, bool) else log_odds(found, _weights()) > 0
    return None if is_met else Failure.MISUNDERSTOOD


def is_unrelated(meaning: Meaning, text: str) -> bool:
    """Too long for a stab at it, and with neither its words nor its subject. It blocks."""
    comparison, encoder = _Comparison(meaning, text), shared_encoder()
    if len(words(text)) < _SHORTEST_REMARK or comparison.terms != comparison.foreign:
        return False
    return nearest(encoder.table(map(_evened, meaning.examples)), encoder.encode(_evened(text))) < _UNRELATED


def evidence(meaning: Meaning, text: str) -> Features | bool:
    """The verdict, where a rule settles it."""
    if is_one_of(text, meaning.examples):
        return True
    if is_one_of(text, meaning.wrong) or _copies_the_cue(meaning, text) or not words(text):
        return False
    if any(_has_letters_swapped(text, each) for each in meaning.examples):
        return True
    comparison = _Comparison(meaning, commitment.last_word(text) or text)
    return not comparison.is_contradicted() and comparison.by_words() | comparison.by_models()


def _has_letters_swapped(text: str, example: str) -> bool:
    """That slip of the fingers may well make another word: "Where are you form?"."""
    typed, meant = " ".join(words(text)), " ".join(words(example))
    return OSA.distance(typed, meant) == 1 and sorted(typed) == sorted(meant) and not has_figures(text)


def _copies_the_cue(meaning: Meaning, text: str) -> bool:
    as_an_example = max(likeness(text, each) for each in meaning.examples)
    return words(text)[:1] == words(meaning.cue)[:1] and likeness(text, meaning.cue) > max(_COPY, as_an_example)


class _Comparison:
    def __init__(self, meaning: Meaning, text: str) -> None:
        spelt = set(words(" ".join([*meaning.examples, meaning.cue, meaning.given])))
        self.meaning, self.text = meaning, re.sub("[A-Za-z]+", lambda word: _as_one_of(word[0], spelt), text)
        self.said, self.models = Gist.of(self.text), [Gist.of(each) for each in meaning.examples]
        self.cue, self.given = Gist.of(meaning.cue).terms.keys(), Gist.of(meaning.given).terms.keys()
        self.ours = {term for model in self.models for term in model.terms}
        self.terms = set(self.said.terms)
        self.foreign = self.terms - self.ours - self.cue - self.given
        self.unmet = [need for need in self._needs() if need.isdisjoint(self.terms | self.given)]

    def is_contradicted(self) -> bool:
        """It has another number, day or opposite in the place of ours, or all that sets a wrong answer apart."""
        lacking = {term for need in self.unmet for term in need}
        numbers, acts = set(filter(is_number, self.foreign)), {model.act for model in self.models}
        counted = {term for number, term in pairwise(self.said.terms) if number in numbers - {"one"}}
        is_miscounted = bool(numbers) and (any(map(is_number, self.ours)) or not counted.isdisjoint(self.ours))
        # With another subject, "lend" may say the same as "borrow".
        opposable = lacking.intersection(
            t for each in self.models if each.subject == self.said.subject for t in each.terms
        )
        return (
            is_miscounted
            or (not self.foreign and not self.unmet and all(each.denies != self.said.denies for each in self.models))
            or (self.said.act is Act.ASKS and acts == {Act.TELLS})
            or (self.said.act is Act.ASKS and Act.ASKS not in acts and len(self.foreign) > max(1, len(self.terms) / 2))
            or any(all(map(is_number, need - {"one"})) and "one" not in need for need in self.unmet)
            or any(are_rivals(*pair) for pair in product(self.foreign, self.ours - self.terms))
            or any(are_opposed(*pair) for pair in product(self.foreign, opposable))
            or any(self._is_turned(term, markers) for term, markers in self.said.terms.items())
            or any(
                (own := Gist.of(each).terms.keys() - self.ours) and own == self.foreign for each in self.meaning.wrong
            )
        )

    def by_words(self) -> Features:
        said, acts = self.said, {model.act for model in self.models}
        return {
            "swapped": float(bool(self.unmet and self.foreign)),
            "left_out": float(bool(self.unmet) and not self.foreign),
            "reworded": float(bool(self.unmet) and len(self.foreign) > 1),
            "other_question": float(any(map(is_sought, self.foreign))),
            "only_tells": float(said.act is Act.TELLS and acts.isdisjoint({Act.TELLS, Act.NAMES})),
            "asks_instead": float(said.act is Act.ASKS and Act.ASKS not in acts),
            "offers": float(said.act is Act.OFFERS and Act.OFFERS not in acts),
            "hangs": float(words(self.text)[-1] in _HANGING and "?" not in self.text),
        }

    def by_models(self) -> Features:
        encoder, reader = shared_encoder(), shared_entailment()
        said, examples = _evened(self.text), [_evened(each) for each in self.meaning.examples]
        alike = encoder.table(examples) @ encoder.encode(said)
        closest = [examples[at] for at in alike.argsort()[-_EXAMPLES_READ:]]
        onward, back = [reader.weigh(said, each) for each in closest], [reader.weigh(each, said) for each in closest]
        return {
            "alike": float(alike.max()),
            "alike_to_all": float(alike.mean()),
            "says_ours": max(each.follows for each in onward),
            "follows_from_ours": max(each.follows for each in back),
            "both_ways": max(there.follows * here.follows for there, here in zip(onward, back, strict=True)),
            "contradicts": min(each.contradicted for each in onward) + min(each.contradicted for each in back),
        }

    def _needs(self) -> list[set[str]]:
        """For each term that most examples have, or the cue and one of them: it, and what the others have instead."""
        counts = Counter(term for model in self.models for term in model.terms)
        usual = {term for term, count in counts.items() if 2 * count > len(self.models) or term in self.cue}
        needs = []
        for term in sorted(usual):
            instead = [model.terms.keys() - usual for model in self.models if term not in model.terms]
            if all(instead):  # or else an example does without it
                needs.append({term}.union(*instead))
        return needs or ([self.ours] if all(model.terms for model in self.models) else [])

    def _is_turned(self, term: str, markers: frozenset[str]) -> bool:
        """As "from London" is, beside "to London"."""
        usual = {marker for model in self.models for marker in model.terms.get(term, ())}
        return any(are_opposed(*pair) for pair in product(markers - usual, usual - markers))


def _as_one_of(typed: str, known: Collection[str]) -> str:
    """A misspelling that makes no other word is taken for what was meant."""
    word = typed.lower()
    is_slip = len(word) > 3 and not (word in known or parts(word) or shared_encoder().knows(word))
    return next((each for each in sorted(known) if is_slip and OSA.distance(word, each) <= 1 + (len(each) > 6)), typed)


def _evened(text: str) -> str:
    """Transcripts and typists differ in capitals and marks, which must not count."""
    return f"{' '.join('I' if word == 'i' else word for word in words(wording.tidy(text)))}."


@cache
def _weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights
