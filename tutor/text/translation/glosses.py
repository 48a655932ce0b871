"""The words of a Chinese message whose English is known, in the sense that they have there. All of this blocks."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from tutor.text.dictionary import segment, senses_of, simplified
from tutor.text.figures import in_words
from tutor.text.multilingual import multilingual_encoder
from tutor.text.translation.phrases import Clause, clauses, listed_senses, listed_words, phrase, sentence
from tutor.text.usage import content_words
from tutor.text.words import has_chinese

MAX_GLOSSES = 8
MAX_CHARACTERS = 200

_LONGEST_PHRASE = 6
_MOST_SENSES = 12

# Set by hand. `pytest tests/tutor/understanding/test_chinese.py` runs the cases that they must pass.
# Cosines. A sense must be near its word, and near what that word adds to the sentence.
_LIKE_THE_WORD, _ADDED = 0.7, 0.15
_ALSO_LIKE_THE_WORD, _ALSO_ADDED = 0.45, 0.12
_BEHIND_THE_BEST = 0.25
_OWN_NAME = re.compile(r"(?:(?<=我叫)|(?<=我姓)|(?<=名字[是叫])).+")
_DENIALS = frozenset("不没别")
_GRAMMAR = frozenset("我你您他她它的了吗呢吧不没别很太好也都还就在有是要想能会去来给把被和对这那个些点过得真挺再又里请")


def known_words(chinese: str, taught: Mapping[str, str]) -> dict[str, str]:
    """From Chinese to English, in the message's order. `taught` is the scene's vocabulary."""
    found = (gloss for clause in clauses(chinese[:MAX_CHARACTERS]) for gloss in _glosses(clause, taught))
    return dict(islice(found, MAX_GLOSSES))


def rough_glosses(chinese: str) -> list[str]:
    """A likely sense for every word that has one. They are good enough to search by, and never to be shown."""
    words = (word for word in segment(simplified(chinese), listed_words()) if word not in _GRAMMAR)
    return [sense for word in words for sense in (listed_senses(word) or senses_of(word))[:1]]


def usual_senses(word: str) -> list[str]:
    """Of a word on its own. The dictionary does not order senses by use, so the encoder weeds out the rare ones."""
    if listed := listed_senses(word):
        return listed
    encode = multilingual_encoder().encode
    alone = encode(word)
    likeness = {sense: float(encode(sense) @ alone) for sense in senses_of(word)[:_MOST_SENSES]}
    return [sense for sense in likeness if likeness[sense] >= max(likeness.values()) - _BEHIND_THE_BEST]


def _glosses(clause: Clause, taught: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    text = _OWN_NAME.sub("", clause.text)
    if text not in taught and not phrase(text) and (whole := sentence(clause)):
        yield text, whole
        return
    words, at = segment(text, listed_words().union(taught)), 0
    while at < len(words):
        stretches = ("".join(words[at:end]) for end in range(at + 1, min(at + _LONGEST_PHRASE, len(words)) + 1))
        known = [(size, each, _listed(each, taught)) for size, each in enumerate(stretches, 1)]
        size, stretch, english = next((each for each in reversed(known) if each[2]), known[0])
        if len(stretch) > 1 and not english:
            english = _sense_in(text, stretch) or ""
        if english and has_chinese(stretch) and (len(stretch) > 1 or _stands_alone(words, at)):
            yield stretch, english
        at += size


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
    if len(beside) == 2 and beside[0][-1] == beside[1][0]:
        return False  # it asks: 吵不吵
    if words[at] in _DENIALS and listed_words().intersection(words[at + 1 : at + 2]):
        return True  # or the next word's gloss would say the opposite
    return all(len(word) > 1 or word in _GRAMMAR or word.isnumeric() or word in listed_words() for word in beside)


def _sense_in(clause: str, word: str) -> str | None:
    """The dictionary's sense that the encoder hears in this clause, and a second if it hears that too."""
    if not (senses := senses_of(word)[:_MOST_SENSES]):
        return None
    encode = multilingual_encoder().encode
    alone, added = encode(word), encode(clause) - encode(clause.replace(word, ""))
    heard = [(float(vector @ added), float(vector @ alone), sense) for sense in senses for vector in [encode(sense)]]
    (adds, likeness, best), *others = sorted(heard, reverse=True)
    is_sure = (adds >= _ADDED and likeness >= _LIKE_THE_WORD) or (not others and (adds >= _ALSO_ADDED or len(word) > 2))
    if not is_sure or not content_words(best):
        return None
    close = [sense for adds, likeness, sense in others if adds >= _ALSO_ADDED and likeness >= _ALSO_LIKE_THE_WORD]
    return _either([best, *close[:1]])
