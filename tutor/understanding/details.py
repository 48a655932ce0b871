"""The kinds of detail that a text gives or a question asks for. To an encoder, "for six" and "at six" are alike."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import reduce
from typing import Self

from tutor.text.number_words import DIGIT_WORDS, number_words
from tutor.text.words import plain


def _either(*choices: str) -> str:
    return f"(?:{'|'.join(choices)})"


NUMBER_WORD = _either(*number_words(*range(20), *range(20, 101, 10), 1000, 10**6))
_NUMBER = rf"(?:\d+(?:[.,]\d+)*|{NUMBER_WORD}(?:[ -]{NUMBER_WORD})*\b)"
_AMOUNT = rf"(?:{_NUMBER} ?|(?:half(?: an?)?|an?|the whole|(?:a )?few|(?:a )?couple of|several) )(?:more |whole )?"
_ORDINAL = _either(r"\d\d?(?:st|nd|rd|th)", *number_words(*range(1, 32), form="ordinal"))
_HOUR = _either(r"[01]?\d", r"2[0-3]", *number_words(*range(1, 13)))
_MINUTES = _either(r"oh \w+", *number_words(10, 15, 20, 30, 40, 50))
# Not "may", which is more often a verb.
_MONTH = "(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|[eo]m?ber)?"
_DAY_OF_MONTH = rf"(?:{_ORDINAL}|\d\d?(?![\d:]))"
_WEEKDAY = "(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mon|tues?|wed|thur?s?|fri)"
_DAYTIME = "(?:morning|afternoon|evening)"
_DAYS = "(?:days?|nights?|weeks?|fortnight|months?|years?)"
_TIME_UNIT = rf"(?:min(?:ute)?s?|hours?|{_DAYTIME}s?|{_DAYS})"
_CLAUSE_END = r"(?=\s*(?:$|[,.!?](?!\d)|please|then|on\b|in\b|and\b|or\b|if\b|is\b|would\b|for\b|tonight|tomorrow))"


class Detail(Enum):
    """Each takes its words out of the text before the next is looked for, so "at 7 pm" holds no count."""

    DAY = _either(
        r"\d{1,4}[/-]\d\d?[/-]\d{1,4}",
        rf"{_DAY_OF_MONTH} (?:of )?(?:{_MONTH}|may)(?:,? \d{{4}})?",
        rf"(?:{_MONTH}|may) (?:the )?{_DAY_OF_MONTH}(?:,? \d{{4}})?",
        rf"(?:the {_ORDINAL}|\d\d?(?:st|nd|rd|th))(?:{_CLAUSE_END}| of| at)",
        rf"in {_AMOUNT}{_DAYS}|{_AMOUNT}{_DAYS} (?:ago|later|from)|(?:next|last|this|of the|any) {_DAYS}",
        rf"{_WEEKDAY}|{_MONTH}|in may|today|tonight|tomorrow|tmr|yesterday|week(?:end|day)s?|this {_DAYTIME}",
    )
    CONTACT = _either(
        r"\d(?:[ -]?\d){6,}", rf"(?:{_either('oh', 'double', *DIGIT_WORDS)}\b[ ,]*){{6,}}", r"(?<=\[)phone number"
    )
    FREQUENCY = _either(
        rf"(?:once|twice|{_AMOUNT}(?:times|{_TIME_UNIT})) (?:a|per|each|every) {_TIME_UNIT}|{_AMOUNT}times",
        r"once|twice|every ?\w+|daily|weekly|monthly|always|often|usually|sometimes|rarely|never|hardly|whenever",
    )
    MONEY = rf"(?<=[$£€¥]){_NUMBER}|{_AMOUNT}(?:dollars?|pounds?|euros?|yuan|rmb|kuai|bucks|quid|grand|k|cents?)"
    MEASURE = rf"{_AMOUNT}(?:kilo\w*|kg|km|g|grams?|jin|miles?|\w*met(?:re|er)s?|cm|lit(?:re|er)s?|per ?cent)"
    AGE = rf"{_NUMBER}[ -]years?[ -]old|born in {_NUMBER}"
    CLOCK = _either(
        rf"(?:half|quarter|{_NUMBER}) past {_HOUR}|quarter to {_HOUR}",
        rf"{_HOUR}(?:[:.]?[0-5]\d| {_MINUTES})? ?(?:[ap]\.? ?m|o'? ?clock|in the {_DAYTIME}|at night)",
        rf"{_HOUR}(?:[:.][0-5]\d(?:ish)?| {_MINUTES}(?:[ -]five)?)",
        rf"(?:at|after|before|by) {_HOUR}(?:-?ish)?{_CLAUSE_END}",
        rf"in {_AMOUNT}(?:min(?:ute)?s?|hours?)|{_AMOUNT}(?:min(?:ute)?s?|hours?) ago",
        rf"noon|midday|midnight|(?<!good ){_DAYTIME}s?|(?:lunch|dinner) ?time",
    )
    PERIOD = rf"{_AMOUNT}{_TIME_UNIT}|overnight|long time|not long|since|until|till"
    MOMENT = r"now|soon|asap|right away|immediately|early|later|after|before|when"
    COUNT = _either(
        rf"{_NUMBER} (?:of (?:us|them)|people|persons?|\w*men|child\w*|adult|(?:[a-z]+ )?(?!thanks)[a-z]{{2,}}[^\Ws]s)",
        r"(?:just|only) (?:for )?(?:me|myself|us)|me and|and (?:me|i$)|alone|a (?:pair|couple|dozen)",
    )
    NUMBER = rf"(?<!the )(?<!this )(?<!that ){_NUMBER}(?:ish)?|none|(?:don't|not) have any"
    """A bare one, which the question gives its meaning."""


VAGUE = frozenset({Detail.MOMENT, Detail.NUMBER})
"""They turn up in all sorts of sentences."""

_MOST = 0.75
_WHEN = frozenset({Detail.DAY, Detail.CLOCK, Detail.PERIOD, Detail.MOMENT})
_ASKED_BY = {
    r"how often|how many \w+ (?:a|per|each) \w+": {Detail.FREQUENCY, Detail.DAY, Detail.NUMBER},
    rf"how (?:long|many {_TIME_UNIT})": {Detail.PERIOD, Detail.DAY, Detail.NUMBER},
    r"how much time": {*_WHEN, Detail.FREQUENCY},
    r"how many|number of": {Detail.COUNT, Detail.NUMBER},
    r"how old|age": {Detail.AGE, Detail.NUMBER},
    r"how (?:much|far|heavy|tall)|budget|price": {Detail.MONEY, Detail.MEASURE, Detail.NUMBER},
    r"(?:phone|mobile|contact) number": {Detail.CONTACT},
    r"(?:what|which|the) time": {Detail.CLOCK, Detail.MOMENT, Detail.NUMBER},
    r"(?:what|which|the|a) days?|date|birthday": {Detail.DAY},
    r"when|a time|deadline": _WHEN,
}
_PATTERNS = {detail: re.compile(rf"(?<!\w)(?:{detail.value})(?!\w)") for detail in Detail}


def given(text: str) -> frozenset[Detail]:
    said, found = " ".join(plain(text).lower().split()), set()
    for detail, pattern in _PATTERNS.items():
        said, count = pattern.subn("•", said)
        found |= {detail} if count else set()
    return frozenset(found)


def without(text: str) -> str:
    """The text with its details taken out."""
    return reduce(lambda said, pattern: pattern.sub("•", said), _PATTERNS.values(), plain(text).lower())


def asked_for(question: str) -> frozenset[Detail]:
    """The details of which any one would answer it. A goal will do as a question."""
    asked = plain(question).lower()
    return frozenset(next((each for words, each in _ASKED_BY.items() if re.search(rf"\b(?:{words})\b", asked)), ()))


def shown_by(answers: Sequence[str]) -> frozenset[Detail]:
    """Those that most of the answers give, for a question whose words do not tell: "Which room are you in?"."""
    found = Counter(detail for answer in answers for detail in given(answer))
    shown = {detail for detail, count in found.items() if count >= _MOST * len(answers)} - VAGUE
    return frozenset(shown | {Detail.NUMBER} if shown - {Detail.DAY, Detail.CONTACT} else shown)


@dataclass(frozen=True)
class Wanted:
    details: frozenset[Detail]
    share: float
    """Of the good answers, those that give one."""

    @classmethod
    def of(cls, details: frozenset[Detail], answers: Sequence[str]) -> Self:
        return cls(details, sum(bool(details & given(answer)) for answer in answers) / len(answers))
