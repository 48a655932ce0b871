"""What a short sentence says, whatever its wording: its terms, what it asks, and whether it denies."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from tutor.lesson.policy.fairness import canonical
from tutor.text import lexicon
from tutor.text.lexicon import group
from tutor.text.number_words import number_words
from tutor.text.words import words
from tutor.understanding import wording
from tutor.understanding.details import NUMBER_WORD

# What a question is after becomes one term, however it is put.
_SOUGHT = {
    "PRICE": r"how much(?! (?:time|longer))|how expensive|prices?|costs?",
    "WHEN": r"(?:what|which|the) time|when",
    "WHERE": r"where(?:'s)?|(?:which|the) way(?= to| is|$)|how (?:\w+ ){1,2}(?:get|go|come) to|directions?"
    r"|look(?:ing)? for|find",
    "COUNT": r"how many",
    "LENGTH": r"how (?:long|much (?:time|longer))",
    "WHY": r"why(?! not| don't)|how come",
    "WHO": r"who(?:'s)?",
}
# Any request or report can be built from these.
_FRAME = group(
    """want wish like love need have get give bring take buy order go come do make be tell say ask know show wonder
    possible possibly able kindly excuse let may please some any one thing bit little pair piece cup glass bottle
    o'clock oclock er erm ah hmm eh"""
)
_TELLING = group("before after near under over between without left right today tomorrow yesterday tonight up down")
_MARKERS = lexicon.PREPOSITIONS | {"this"}
_WANTS = re.compile(
    r"\b(?:wants?|wanted|wish|needs?|please|(?:would|\w+'d|will|\w+'ll) \w+|like|take|give|bring|search)\b"
)
_OFFERS = re.compile(r"\b(?:you (?:want|need)|would you like|you(?: would|'d) like)\b")
_SUBJECT = re.compile(r"\b(?:i|we|he|she|it|they|you|there|this|that|is|are)\b")
_DENIAL = re.compile(r"\b(?:not|no|never|nothing|cannot|without|neither)\b|n't\b")
_NO_DENIAL = re.compile(r"^(?:oh |sorry )?no (?=i|it|we|that|th|my)|\bno (?:problem|worries)|\bwhy (?:not|don't)")
_PAST = {"half": "thirty", "quarter": "fifteen"}
_NUMBER = re.compile(NUMBER_WORD)
_ONE_OF_A_KIND = (
    frozenset(number_words(*range(20), *range(20, 101, 10), 1000)),
    frozenset(number_words(*range(1, 21), 30, form="ordinal")) | {"last"},
    group("monday tuesday wednesday thursday friday saturday sunday today tomorrow yesterday"),
    group("january february march april june july august september october november december"),
    group("spring summer autumn winter"),
    group("morning afternoon evening"),
    group("minute hour week month year"),
    group("breakfast lunch dinner"),
    group("small medium large"),
    group("arrive leave"),
    group("red orange yellow green blue purple pink brown black white gray"),
    group("mother father sister brother son daughter wife husband aunt uncle"),
)


class Act(Enum):
    ASKS = auto()
    WANTS = auto()
    OFFERS = auto()
    TELLS = auto()
    NAMES = auto()  # with no verb, as "A window seat" does


@dataclass(frozen=True)
class Gist:
    terms: dict[str, frozenset[str]]
    """In dictionary form and in order, each with the prepositions before it."""
    act: Act
    denies: bool
    subject: str | None

    @classmethod
    def of(cls, text: str) -> Self:
        tidied = wording.tidy(text)
        said = " ".join(words(tidied))
        subject = next((word for word in re.findall("[a-z]+", said) if word in lexicon.OTHER_PERSONS), None)
        return cls(_terms(said), _act(tidied, said), _DENIAL.search(_NO_DENIAL.sub("", said)) is not None, subject)


def is_number(term: str) -> bool:
    return _NUMBER.fullmatch(term) is not None


def are_rivals(term: str, other: str) -> bool:
    """Two numbers, days, colours or the like, which models take for nearly the same."""
    return term != other and any(term in kind and other in kind for kind in _ONE_OF_A_KIND)


def is_sought(term: str) -> bool:
    return term in _SOUGHT


def _terms(said: str) -> dict[str, frozenset[str]]:
    said = re.sub(r"\b(half|quarter) past (\w+)", lambda found: f"{found[2]} {_PAST[found[1]]}", said)
    for term, ways in _SOUGHT.items():
        said = re.sub(rf"\b(?:{ways})\b", term, said)
    content = set(wording.content_words(said)) - lexicon.FUNCTION_WORDS | _TELLING
    terms: dict[str, frozenset[str]] = {}
    markers: set[str] = set()
    for word in said.split():
        term = word if is_sought(word) else lexicon.root(canonical(word.removesuffix("'s")))
        if is_sought(word) or ((word in content or is_number(word)) and term not in _FRAME):
            terms[term], markers = frozenset(markers), set()
        elif word in _MARKERS:
            markers.add(word)
        elif word not in lexicon.ARTICLES | lexicon.POSSESSIVES:
            markers = set()
    return terms


def _act(text: str, said: str) -> Act:
    if _OFFERS.search(said):
        return Act.OFFERS
    if wording.is_request(text):
        return Act.WANTS
    if wording.questions(text) or re.search(rf"\b(?:{_SOUGHT['WHERE']})\b", said):
        return Act.ASKS
    return Act.WANTS if _WANTS.search(said) else Act.TELLS if _SUBJECT.search(said) else Act.NAMES
