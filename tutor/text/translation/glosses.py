"""The words of a Chinese message whose English is known, in the sense that they have there. All of this blocks."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from tutor.text.dictionary import segment, senses_of, simplified
from tutor.text.figures import in_words
from tutor.text.frequencies import zipf
from tutor.text.multilingual import multilingual_encoder
from tutor.text.sounds import variants
from tutor.text.translation.phrases import Clause, clauses, listed_senses, listed_words, phrase, sentence
from tutor.text.usage import content_words
from tutor.text.words import has_chinese

MAX_GLOSSES = 8
MAX_CHARACTERS = 200

_LONGEST_PHRASE = 6
_MOST_SENSES = 12

# Set by hand. `pytest tests/tutor/understanding/test_chinese.py` runs the cases that they must pass.
# Cosines. A sense must be near its word, and near what that word adds to the sentence.
_LIKE_THE_WORD, _ADDED = 0.7, 0.12
# On the same scale: what a sense gains by being ten times commoner in English, and loses by coming late or being long.
_COMMONER, _LATER, _LONGER = 0.08, 0.07, 0.03
_AS_GOOD, _BEHIND_THE_BEST = 0.04, 0.25
_RARE, _EVERYDAY = 2.5, 5.0
"""Zipf frequencies, beyond which it makes no difference."""
_OWN_NAME = re.compile(r"(?:(?<=我叫)(?<![帮给替为]我叫)|(?<=我姓)|(?<=名字[是叫])).+")
_DENIALS = frozenset({"不", "没", "别", "无", "非", "不太", "不大", "不怎么", "从不", "从没", "并不", "不再", "不够"})
_DEGREES = frozenset("很太真挺")
_GRAMMAR = frozenset("我你您他她它的了吗呢吧不没别很太好也都还就在有是要想能会去来给把被和对这那个些点过得真挺再又里请")


class _Sense(NamedTuple):
    score: float
    likeness: float
    english: str


def known_words(chinese: str, taught: Mapping[str, str]) -> dict[str, str]:
    """From Chinese to English, in the message's order. `taught` is the scene's vocabulary."""
    found = (gloss for clause in clauses(chinese[:MAX_CHARACTERS]) for gloss in _glosses(clause, taught))
    return dict(islice(found, MAX_GLOSSES))


def rough_glosses(chinese: str) -> list[str]:
    """A likely sense for every word that has one. They are good enough to search by, and never to be shown."""
    words = (word for word in segment(simplified(chinese), listed_words()) if word not in _GRAMMAR)
    return [sense for word in words for sense in (listed_senses(word) or senses_of(word))[:1]]


def usual_senses(word: str) -> list[str]:
    """Of a word on its own, as a dictionary lists them: the likeliest first, and without the rare ones."""
    if listed := listed_senses(word):
        return listed
    ranked = _ranked(word)
    return [each.english for each in ranked if each.score >= ranked[0].score - _BEHIND_THE_BEST]


def everyday_senses(word: str) -> list[str]:
    """Those that a learner can be told to say. None, if the dictionary leaves that in doubt."""
    if listed := listed_senses(word):
        return listed
    ranked = _ranked(word)
    if ranked and _is_coined(ranked[0].english):
        return []
    if len(ranked) == 1 and len(ranked[0].english.split()) <= 2:
        return [ranked[0].english]
    best = (each for each in ranked[:2] if each.score >= ranked[0].score - _AS_GOOD)
    return [each.english for each in best if min(each.likeness, ranked[0].likeness) >= _LIKE_THE_WORD]


def _is_coined(sense: str) -> bool:
    """A compound that English lacks only spells out the Chinese, as "pressure-resistant" does."""
    return any(
        "-" in word and not (variants(word) or variants(word.replace("-", ""))) for word in sense.lower().split()
    )


def _ranked(word: str) -> list[_Sense]:
    """The dictionary does not order senses by use, and the encoder alone finds 怪物 as near to freak as to monster."""
    encode = multilingual_encoder().encode
    alone, ranked = encode(word), []
    for place, english in enumerate(senses_of(word)[:_MOST_SENSES], 1):
        likeness, said = float(encode(english) @ alone), english.split()
        rarest = min(_EVERYDAY, *(max(zipf(each), _RARE) for each in said))
        score = likeness + _COMMONER * rarest - _LATER * math.log(place) - _LONGER * len(said)
        ranked.append(_Sense(score, likeness, english))
    return sorted(ranked, reverse=True)


def _glosses(clause: Clause, taught: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    text = _OWN_NAME.sub("", clause.text)
    if text not in taught and not phrase(text) and (whole := sentence(clause)):
        yield text, whole
        return
    words, at = segment(text, listed_words().union(taught)), 0
    denial = ""  # it is shown with the next gloss, which would otherwise say the opposite
    while at < len(words):
        longest = _LONGEST_PHRASE if _may_begin_a_phrase(words, at) else 1
        stretches = ("".join(words[at:end]) for end in range(at + 1, min(at + longest, len(words)) + 1))
        known = [(size, each, _listed(each, taught)) for size, each in enumerate(stretches, 1)]
        size, stretch, english = next((each for each in reversed(known) if each[2]), known[0])
        if stretch[0] == "不" and stretch[1:2] and at and words[at - 1].endswith(stretch[1]):
            english = ""  # it asks: 想不想
        elif stretch in _DENIALS:
            denial, english = stretch if _denies(words, at) else "", ""
        elif len(stretch) > 1 and not english:
            english = _sense_in(text, stretch)
            size += not english and _denies(words, at)  # what it denies cannot be shown without it
        if english and has_chinese(stretch) and (len(stretch) > 1 or _stands_alone(words, at)):
            yield from [(denial, "don't" if denial == "别" else "not")] * bool(denial)
            yield stretch, english
            denial = ""
        at += size


def _denies(words: Sequence[str], at: int) -> bool:
    """In 吵不吵 and 有没有, it asks."""
    asks = 0 < at < len(words) - 1 and words[at - 1][-1] == words[at + 1][0]
    return not asks and words[at] != "有没有" and (words[at] in _DENIALS or words[at][0] in "不没")


def _may_begin_a_phrase(words: Sequence[str], at: int) -> bool:
    """Not where something before it may belong to its first word: 不加冰的可乐 has no iced cola in it."""
    if _denies(words, at):
        return True
    if any(_denies(words, each) for each in range(max(at - 2, 0), at)):
        return False
    before = words[at - 1] if at else ""
    return len(before) != 1 or (before not in _DEGREES and (before in _GRAMMAR or before in listed_words()))


def _listed(chinese: str, taught: Mapping[str, str]) -> str:
    """The scene's word comes first, but the learner may not mean it as the scene does."""
    senses = (taught.get(chinese), *(phrase(chinese) or "").split(" / "))
    return _either(filter(None, senses))


def _either(senses: Iterable[str]) -> str:
    """Without those that only repeat an earlier one, as "a fever" does "fever"."""
    kept: dict[str, str] = {}
    for sense in senses:
        kept.setdefault(re.sub(r"^an? | \(.*\)", "", in_words(sense)), sense)
    return " / ".join(kept.values())


def _stands_alone(words: Sequence[str], at: int) -> bool:
    """Beside a stray character, a lone one is probably half of a name, or of a word that the dictionary lacks."""
    beside = (*words[max(at - 1, 0) : at], *words[at + 1 : at + 2])
    if "".join(words[at + 1 :]).startswith("不"):
        return False  # it may be what is denied: 睡不着
    return all(len(word) > 1 or word in _GRAMMAR or word.isnumeric() or word in listed_words() for word in beside)


def _is_gloss(sense: str, word: str) -> bool:
    """An exclamation, a sentence or a saying is what a word means on some occasion, and seldom inside a clause."""
    return not sense.endswith(("!", "?", ".", "something")) and len(sense.split()) <= 2 * len(word)


def _sense_in(clause: str, word: str) -> str:
    """The everyday sense, if the encoder hears it in this clause. A long word seldom has another."""
    encode = multilingual_encoder().encode
    if not (senses := [each for each in everyday_senses(word) if content_words(each) and _is_gloss(each, word)]):
        return ""
    added = encode(clause) - encode(clause.replace(word, ""))
    return next((each for each in senses if len(word) > 2 or float(encode(each) @ added) >= _ADDED), "")
