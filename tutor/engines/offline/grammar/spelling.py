"""Words that are not English, and the English words near them."""

import re
from collections.abc import Collection, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from tutor.engines.offline.grammar import lexicon
from tutor.engines.offline.grammar.edits import Edit, change
from tutor.engines.offline.grammar.sentence import Sentence

_SUGGESTIBLE = 25_000
_SUGGESTIONS = 5
_AMERICAN = (
    (r"(?<=\w\w)our", "or"), (r"(?<=[tb])re(s?)$", r"er\1"), (r"([iy])s(e|ing|ation)", r"\1z\2"),
    (r"ll(ed|ing|er|or)", r"l\1"), ("(?<=[fc])ence", "ense"), ("ogue", "og"), ("[ao]e(?=[a-z]{2}|a)", "e"), ("gramme", "gram"),
    ("que", "ck"), ("ellery", "elry"), ("^cosy", "cozy"),
    (r"(fulfi|enro|insta|ski)l", r"\1ll"), ("mould", "mold"), ("yogh", "yog"), ("^scep", "skep"),
)  # fmt: skip
_PINYIN = re.compile(
    r"(?:(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])(?:iang|uang|iong|ang|eng|ing|ong|iao|ian|uai|uan|ai|ei|ao|ou|an|en|in|un"
    r"|ia|ie|iu|ua|uo|ui|ue|[aeiou])){1,4}"
)
_CHAT = re.compile(
    r"[^aeiouy]+|.*(.)\1\1.*|(?:[ah]*ha|he|hi)+h?|lol|lmao|omg|asap|imo|yea|yep|yup|nope|nah|okey|oki|yay|aw+|um+|uh+"
    r"|ah+|oh+|e+m+|sorta|outta|cos|nite|thanx|sry|rly|prolly|veggies?|combo|decaf|wifi|covid|wechat|alipay"
)
_REGULAR_ENDINGS = (("ed", "VBD", "irregular_verb"), ("d", "VBD", "irregular_verb"), ("s", "NNS", "irregular_plural"))


class Speller:
    def __init__(self, printed_words: Collection[str]) -> None:
        counts = SpellChecker().word_frequency.dictionary
        self._known = {*counts, *(word for word in printed_words if len(word) > 4 and word.islower())}
        self._common = [word for word, _ in counts.most_common(_SUGGESTIBLE) if word.isalpha()]

    def propose(self, sentence: Sentence, names: Collection[str]) -> Iterator[Edit]:
        for i, word in enumerate(sentence.keys):
            if sentence.words[i].fixed or not word.isalpha() or word in names or self._is_word(word):
                continue
            irregular = list(_irregular(word, i))
            yield from irregular
            if not irregular:
                yield from self._neighbours(word, i)

    def _is_word(self, word: str) -> bool:
        if len(word) < 3 or word in self._known or lexicon.parts(word) or _CHAT.fullmatch(word):
            return True
        return any(re.sub(british, american, word) in self._known for british, american in _AMERICAN)

    def _neighbours(self, word: str, i: int) -> Iterator[Edit]:
        reach = 1 if len(word) < 5 else 2
        near = process.extract(word, self._common, scorer=OSA.distance, score_cutoff=reach, limit=_SUGGESTIONS)
        for other, distance, _ in near:
            # A word that could be pinyin, or is further off, is more often a name, and needs more evidence.
            doubtful = distance > 1 or _PINYIN.fullmatch(word)
            yield from change("distant_spelling" if doubtful else "spelling", i, other)
        for cut in range(1, len(word) - 1):
            if word[:cut] in lexicon.FUNCTION_WORDS and word[cut:] in self._common:
                yield from change("distant_spelling", i, f"{word[:cut]} {word[cut:]}")


def _irregular(word: str, i: int) -> Iterator[Edit]:
    """A regular ending on an irregular word: "buyed", "childs"."""
    for ending, tag, kind in _REGULAR_ENDINGS:
        stem = word.removesuffix(ending)
        right = lexicon.form(stem, tag) if stem != word else None
        if right and not right.endswith(ending[-1] if tag == "NNS" else "ed") and stem not in lexicon.UNCOUNTABLE:
            yield from change(kind, i, right, lexicon.form(stem, "VBN") if tag == "VBD" else None)
