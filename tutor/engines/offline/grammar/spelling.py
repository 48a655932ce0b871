"""Words that are not English, and the English words near them."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.engines.offline.grammar.edits import Edit, change
from tutor.resources.word_tables import WordTable
from tutor.text import lexicon
from tutor.text.sentence import Sentence

_EVERYDAY, _FAMILIAR, _SUGGESTIBLE = 3_000, 10_000, 30_000
"""Ranks in the list of words by frequency."""
_SUGGESTIONS = 5
_ABBREVIATION = 3
"""Letters in a word that may well be one."""
_SHORT_NAME = 5
"""Letters in a name that is bound to be close to some word."""
_LONG_WORD = 7
"""Letters in a word that is hardly ever close to a familiar one by chance."""
_SMALL_WORDS = sorted(lexicon.FUNCTION_WORDS)
_RUDE = re.compile(
    r".*(fuck|shit|bitch|nigg).*|(dick|prick|cock|cunt|ass|asshole|piss|slut|whore|fag|faggot|tit|rape)s?"
)
# British spellings, and how to make them American, which is what the word list holds.
_AMERICAN = (
    (r"(?<=\w\w)our", "or"), (r"(?<=[tb])re(s?)$", r"er\1"), (r"([iy])s(e|ing|ation)", r"\1z\2"),
    (r"ll(ed|ing|er|or)", r"l\1"), ("(?<=[fc])ence", "ense"), ("ogue", "og"), ("[ao]e(?=[a-z]{2}|a)", "e"),
    ("gramme", "gram"), ("que", "ck"), ("ellery", "elry"), ("^cosy", "cozy"), ("^scep", "skep"),
    (r"(fulfi|enro|insta|ski)l", r"\1ll"), ("mould", "mold"), ("yogh", "yog"), ("^pyj", "paj"), ("nium$", "num"),
)  # fmt: skip
_PINYIN = re.compile(
    r"(?:(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])(?:iang|uang|iong|ang|eng|ing|ong|iao|ian|uai|uan|ai|ei|ao|ou|an|en|in|un"
    r"|ia|ie|iu|ua|uo|ui|ue|[aeiou])){1,3}"
)
_CHAT = re.compile(
    r"[^aeiouy]+|.*(.)\1\1.*|(?:[ah]*ha|he|hi)+h?|lol|lmao|omg|asap|imo|yea|yep|yup|nope|nah|okey|oki|yay|aw+|um+|uh+"
    r"|ah+|oh+|e+m+|sorta|outta|cos|nite|thanx|sry|rly|prolly|veggies?|combo|decaf|wifi|covid|wechat|alipay"
)
# Borrowed or clipped, and too new or too rare for the word list to vouch for.
_MENU_WORDS = lexicon.group(
    "latte lattes mocha mochas matcha chai americano americanos cortado cortados macchiato macchiatos grande venti "
    "trenta doppio ristretto lungo breve affogato frappe frappes lait caf oolong rooibos yerba boba taro stevia agave "
    "nitro nonfat choc acai panini ramen udon miso pho naan tikka korma pesto penne aioli mayo guac slaw poke"
)
_REGULAR_ENDINGS = (("ed", "VBD", "irregular_verb"), ("d", "VBD", "irregular_verb"), ("s", "NNS", "irregular_plural"))


def _counts() -> dict[str, int]:
    from spellchecker import SpellChecker

    return dict(SpellChecker().word_frequency.dictionary)


class Speller:
    def __init__(self, printed_words: Callable[[], Collection[str]]) -> None:
        def known() -> dict[str, int]:
            return {word: 0 for word in printed_words() if len(word) > 4 and word.islower()} | _counts()

        def by_frequency() -> dict[str, list[str]]:
            counts = _counts()
            return {"words": sorted(counts, key=counts.__getitem__, reverse=True)[: 2 * _SUGGESTIBLE]}

        self._known = WordTable("spellings-1", "pyspellchecker", known)
        ranked = (
            word
            for word in WordTable("commonest-1", "pyspellchecker", by_frequency)["words"]
            if not _RUDE.fullmatch(word)
        )
        self._common = [word for word in islice(ranked, _SUGGESTIBLE) if not word.endswith("'s")]
        self._everyday = self._common[:_EVERYDAY]
        self._familiar = set(self._common[:_FAMILIAR])

    def propose(self, sentence: Sentence, names: Collection[str]) -> Iterator[Edit]:
        for i, word in enumerate(sentence.keys):
            if not word.isalpha() or word in self._everyday or word in names or _is_exempt(sentence, i):
                continue
            if any(each in self._known for each in {re.sub(*respelling, word) for respelling in _AMERICAN} - {word}):
                continue
            yield from self._neighbours(sentence, i, names)

    def _neighbours(self, sentence: Sentence, i: int, names: Collection[str]) -> Iterator[Edit]:
        word = sentence[i]
        if word in self._familiar or lexicon.parts(word):
            return  # the model often prefers a neighbour of a real word, and cannot know which was meant
        if _PINYIN.fullmatch(word):
            # "Shoping" is good pinyin too, but few long Chinese words come so close to an everyday English one.
            if len(word) > 5 and word not in self._known and sentence.words[i].typed.islower():
                near = _near(word, self._everyday, 1)
                yield from change("distant_spelling", i, *(other for other in near if other[0] == word[0]))
        elif len(word) <= _ABBREVIATION:
            # "Teh" is a slip, but "med" and "reg" are meant.
            slips = _near(word, _SMALL_WORDS, 1)
            yield from change("rare_word" if word in self._known or len(word) < 3 else "spelling", i, *slips)
        elif word in self._known:
            # A rare word one letter away from an everyday one may be a slip of the finger.
            yield from change("rare_word", i, *_near(word, self._everyday, 1))
        else:
            yield from list(_irregular(word, i)) or self._respell(sentence, i, names)

    def _respell(self, sentence: Sentence, i: int, names: Collection[str]) -> Iterator[Edit]:
        word = sentence[i]
        close = _near(word, self._common, 1) or _near(word, self._common, 2 if len(word) > 7 else 0)
        if word[-1] in "ao" and any(other.startswith(word[:-1]) for other in close):
            return  # it ends as Spanish and Italian words do: "carta" is no slip for "cart"
        # A short brand name is one letter from some rare word or other.
        likely = [other for other in close if len(word) > 5 or other in self._familiar]
        # A word spelt by ear, as "nightime" is, has only a double letter wrong.
        by_ear = [other for other in likely if _undoubled(other) == _undoubled(word)]
        close = [other for other in close if other in names] or likely
        if by_ear:  # or else it has lost a letter: "relly" may be "rely" or "really"
            close = [other for other in close if other in (*by_ear, *names) or len(other) > len(word)]
        familiar = [other for other in close if other in self._familiar]
        sure = by_ear or (familiar if len(familiar) == 1 and len(word) >= _LONG_WORD else [])
        for other in close:
            # With a capital, or with nothing close, it is more often a name, and needs more evidence.
            kind = "sure_spelling" if other in sure else "spelling"
            yield from change("distant_spelling" if sentence.words[i].typed.istitle() else kind, i, other)
        # Alone, a word that is so far from any of ours is likelier to be foreign: "gracias".
        if len(word) > 4 and not close and (sentence[i - 1].isalpha() or sentence[i + 1].isalpha()):
            yield from change("distant_spelling", i, *_near(word, self._common, 2))
        for cut in range(1, len(word) - 1):
            halves = word[:cut], word[cut:]
            if lexicon.FUNCTION_WORDS.intersection(halves) and self._familiar.issuperset(halves):
                yield from change("distant_spelling", i, " ".join(halves))


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word)


def _near(word: str, words: list[str], reach: int) -> list[str]:
    found = process.extract(word, words, scorer=OSA.distance, score_cutoff=reach, limit=_SUGGESTIONS)
    return [other for other, _, _ in found if other[0] == word[0] or OSA.distance(word, other) == 1]


def _is_exempt(sentence: Sentence, i: int) -> bool:
    """A name, a letter, an acronym, a word from a menu, or a noise of chat."""
    word = sentence[i]
    introduced = {"name", "name's", "surname", "called", "mr.", "ms.", "mrs.", "dr."} & set(sentence.keys[:i][-3:])
    typed = sentence.words[i].typed
    may_be_one = typed.istitle() and (len(word) <= _SHORT_NAME or len(sentence) == 1)  # even as the first word
    is_a_name = sentence.words[i].fixed or typed.isupper() or introduced or may_be_one
    return bool(is_a_name or len(word) < 2 or word in _MENU_WORDS or _CHAT.fullmatch(word))


def _irregular(word: str, i: int) -> Iterator[Edit]:
    """A regular ending on an irregular word: "buyed", "childs"."""
    for ending, tag, kind in _REGULAR_ENDINGS:
        stem = word.removesuffix(ending)
        right = lexicon.form(stem, tag) if stem != word else None
        if right and not right.endswith(ending[-1] if tag == "NNS" else "ed") and stem not in lexicon.UNCOUNTABLE:
            yield from change(kind, i, right, lexicon.form(stem, "VBN") if tag == "VBD" else None)
