"""Errors that their words alone prove, such as “discuss about”. No model is asked, so a pattern must never be right.

The YAML files here list them by kind, a pattern a line: `words before {wrong>right} words after`.

    a|b     either word                  do+     any form of the verb
    a?      may be left out              !a|b    any other word, or none
    .       punctuation, or the edge     #       a number above one
    VBG     a word with that tag         OBJECT  a word of that class, in `classes.yaml`

In `right`, `2` repeats the second wrong word, `2:VBG` inflects it, and `make+` takes the first one's form.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from typing import Any, NamedTuple

import yaml

from tutor.engines.offline.grammar.edits import KINDS, Edit, Kind, span
from tutor.text import lexicon
from tutor.text.lexicon import form, group, lemma, tags
from tutor.text.number_words import number_words
from tutor.text.sentence import Sentence, governor, is_finite
from tutor.text.words import words

_FILES = ("calques", "collocations", "nouns", "prepositions", "verbs")
_PATTERN = re.compile(r"(.*)\{(.*)>(.*)\}(.*)")
_NUMBERS = frozenset(number_words(*range(2, 100)))
_OF_THE_PAST = group("yesterday ago last")


class _Slot(NamedTuple):
    labels: frozenset[str]
    is_wanted: bool

    def admits(self, word: str) -> bool:
        return self.labels.isdisjoint(_labels(word)) != self.is_wanted


class Pattern(NamedTuple):
    name: str
    kind: Kind
    unless: frozenset[str]
    """With one of these in the sentence, the words may be right. A content word counts anywhere in the context."""
    slots: tuple[_Slot, ...]
    wrong: range
    """Which of the slots are replaced."""
    right: tuple[str, ...]


def misuse(sentence: Sentence, context: str = "") -> tuple[Edit, Kind] | None:
    """The mend of the first pattern that the sentence has. `context` is all that was said around it."""
    for i, word in enumerate(sentence.keys):
        for pattern in (each for label in sorted(_labels(word)) for each in patterns().get(label, ())):
            first = i - pattern.wrong.start
            if not all(slot.admits(sentence[place]) for place, slot in enumerate(pattern.slots, first)):
                continue
            around = {*sentence.keys, *(set(words(context)) - lexicon.FUNCTION_WORDS)}
            is_excused = any(pattern.unless & _labels(each) for each in around)
            edit = _edit(sentence, pattern, i)
            if not is_excused and span(sentence, edit) and not _lacks_an_ending(sentence, edit.start):
                return edit, pattern.kind
    return None


def _edit(sentence: Sentence, pattern: Pattern, start: int) -> Edit:
    stop = start + len(pattern.wrong)
    right = [_filled(sentence, start, each) for each in pattern.right]
    if start == stop or not right:  # a mistake quotes whole words on both sides
        start, right = start - 1, [sentence[start - 1], *right]
    return Edit(pattern.name, start, stop, " ".join(right))


def _filled(sentence: Sentence, start: int, written: str) -> str:
    if written.endswith("+"):
        possible = tags(sentence[start])
        past = ("VBN", "VBD") if governor(sentence, start) in lexicon.HAVE | lexicon.BE else ("VBD", "VBN")
        tag = next((each for each in ("VB", "VBZ", "VBG", *past) if each in possible), "VB")
        return form(written[:-1], tag) or written[:-1]
    number, _, tag = written.partition(":")
    if not number.isdigit():
        return written
    word = sentence[start + int(number) - 1]
    return (tag and form(word, tag)) or word


def _lacks_an_ending(sentence: Sentence, i: int) -> bool:
    """As in “he make homework”, where mending the phrase alone would teach “he do”."""
    if "VB" not in tags(sentence[i]) or sentence[i] in lexicon.MODALS or not is_finite(sentence, i):
        return False
    subject = sentence[sentence.previous(i)]
    is_singular = subject in lexicon.THIRD_PERSON or (lexicon.parts(subject) and not lexicon.is_plural(subject))
    is_bare = "VBD" not in tags(sentence[i]) and sentence[i] not in ("was", "were")
    return is_bare and bool(is_singular or _OF_THE_PAST.intersection(sentence.keys))


@lru_cache(maxsize=4096)
def _labels(word: str) -> frozenset[str]:
    """All that a pattern may call this word."""
    if not any(letter.isalnum() for letter in word):
        return frozenset(".")
    found = {word} if word in lexicon.FUNCTION_WORDS else {word, *tags(word)}
    if verb := lemma(word, "VERB"):
        found.add(f"{verb}+")
    if word in _NUMBERS or (word.isdigit() and word != "1"):
        found.add("#")
    return frozenset(found)


@cache
def patterns() -> dict[str, list[Pattern]]:
    """By each label that the first wrong word may have, or the word after a gap. The first call blocks."""
    classes = {name: group(members) for name, members in _load("classes").items()}
    found = defaultdict(list)
    for name, fields in (entry for file in _FILES for entry in _load(file).items()):
        lines, unless = fields.pop("mends").splitlines(), _slot(fields.pop("unless", ""), classes).labels
        kind = Kind.model_validate({"severity": "slip", **fields}) if fields else KINDS[name]
        for before, wrong, right, after in (_PATTERN.findall(line)[0] for line in lines):
            for left, rest in product(_spelled_out(before), _spelled_out(after)):
                slots = tuple(_slot(each, classes) for each in (*left, *wrong.split(), *rest))
                replaced = range(len(left), len(left) + len(wrong.split()))
                for label in slots[replaced.start].labels:
                    found[label].append(Pattern(name, kind, unless, slots, replaced, tuple(right.split())))
    return dict(found)


def _load(name: str) -> Any:
    return yaml.load((files(__name__) / f"{name}.yaml").read_text("utf-8"), yaml.CSafeLoader)


def _spelled_out(written: str) -> Iterator[list[str]]:
    """With and without each word that may be left out."""
    options = ((each[:-1], "") if each.endswith("?") else (each,) for each in written.split())
    return (list(filter(None, chosen)) for chosen in product(*options))


def _slot(written: str, classes: dict[str, frozenset[str]]) -> _Slot:
    names = written.removeprefix("!").split("|")
    return _Slot(frozenset(label for name in names for label in classes.get(name, [name])), not written.startswith("!"))
