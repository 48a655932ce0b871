"""A message as sentences of words, tidied so that chat habits do not look like errors to the language model.

It also says which of a sentence's words are verbs, as far as their neighbours show.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.text import lexicon
from tutor.text.lexicon import group, lemma, parts
from tutor.text.words import MASKS, plain

MAX_WORDS = 40
_LONGEST_WORD = 30
_SOME_NUMBER, _SOME_WORD = "123456", "Something"

_LETTERS = "A-Za-z0-9À-ÖØ-öø-ɏＡ-Ｚａ-ｚ０-９"
_TOKEN = re.compile(
    "|".join(map(re.escape, MASKS))
    + r"|(?i:https?://[!-~]+|\b(?:mrs?|ms|dr|[ap]\.m|e\.g|etc)\.)"
    + rf"|[$£€¥#@]?[{_LETTERS}]+(?:(?:['’‘´`/@_&-]|[.,:](?=\d)|\.(?=com|cn|org))[{_LETTERS}]+)*%?"
    + r"|[\u3400-\u9fff]+|[.!?。！？\n]+|\S"
)
_SHORTHAND = {
    "u": "you", "ur": "your", "r": "are", "pls": "please", "plz": "please", "thx": "thanks", "ty": "thanks",
    "wanna": "want to", "gonna": "going to", "gotta": "have to", "gimme": "give me", "lemme": "let me",
    "dunno": "don't know", "idk": "I don't know", "cuz": "because", "coz": "because", "bc": "because",
    "tmr": "tomorrow", "ppl": "people", "abt": "about", "tho": "though", "thru": "through", "ok": "okay",
    "k": "okay", "btw": "by the way", "rn": "right now", "kinda": "kind of", "ya": "you", "n": "and",
}  # fmt: skip
_CONTRACTIONS = {
    word.replace("'", ""): word
    for word in group(
        "i'm i've don't doesn't didn't can't won't isn't aren't wasn't weren't haven't hasn't hadn't couldn't "
        "wouldn't shouldn't that's what's there's here's where's how's who's he's she's you're they're you've we've "
        "they've you'll they'll it'll that'll you'd they'd o'clock"
    )
}
_OPENING_CONTRACTIONS = {"its": "it's", "id": "i'd", "ill": "i'll", "lets": "let's"}
_CAPITALISED = group(
    "i i'm i've i'd i'll monday tuesday wednesday thursday friday saturday sunday january february april june july "
    "august september october november december english chinese china beijing shanghai london america american"
)
_SIGNS_OF_A_VERB = lexicon.HELPERS | lexicon.OTHER_PERSONS | group("he she me us him them")


@dataclass(frozen=True, slots=True)
class Word:
    start: int
    typed: str
    reading: str
    """What the language model is shown."""
    fixed: bool = False
    """No edit may replace it: a name, a number, shorthand or punctuation."""
    taken: bool = False
    """No mistake may so much as include it: a mask, Chinese, punctuation, or part of another mistake."""

    @property
    def end(self) -> int:
        return self.start + len(self.typed)

    @property
    def is_stand_in(self) -> bool:
        """The model is shown a dummy, so its opinion of the words on either side is worthless."""
        return self.taken and self.reading in (_SOME_NUMBER, _SOME_WORD)


class Sentence:
    """`sentence[i]` is a word in lower case, or "" beyond either end."""

    def __init__(self, words: list[Word], closing: str, *, has_question_mark: bool = False) -> None:
        self.words = words
        self.closing = closing
        self.has_question_mark = has_question_mark
        """Without one, a closing "?" is only a guess from the first word."""
        self.keys = [word.reading.lower() for word in words]

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, index: int) -> str:
        return self.keys[index] if 0 <= index < len(self) else ""

    def with_words(self, words: list[Word]) -> "Sentence":
        return Sentence(words, self.closing, has_question_mark=self.has_question_mark)

    def reading(self, start: int = 0, stop: int = 0, words: str = "") -> str:
        """What the language model is shown, with `words` in the place of those from `start` to `stop`."""
        readings = [word.reading for word in self.words]
        readings[start:stop] = [written(word) for word in words.split()]
        text = re.sub(r" (?=[,;:.)])", "", " ".join(readings))
        return text[:1].upper() + text[1:] + self.closing

    def opens_clause(self, index: int) -> bool:
        before = self[index - 1]
        return not before[:1].isalnum() or before in lexicon.CONJUNCTIONS | lexicon.INTERJECTIONS

    def clause_before(self, index: int) -> list[str]:
        start = next(start for start in range(index, -1, -1) if self.opens_clause(start))
        return self.keys[start:index]

    def previous(self, index: int) -> int:
        """The place of the word before this one, passing over adverbs."""
        return next(place for place in range(index - 1, -2, -1) if self[place] not in lexicon.ADVERBS)

    def helper(self, index: int) -> str:
        """The auxiliary verb at this place, even as the end of a contraction, or ""."""
        word = self[index]
        host, apostrophe, ending = word.partition("'")
        if word in lexicon.HELPERS:
            return word
        contracted = host in lexicon.FUNCTION_WORDS and apostrophe + ending in lexicon.HELPERS
        return apostrophe + ending if contracted else ""


def written(word: str) -> str:
    return word.capitalize() if word in _CAPITALISED else word


def read(text: str) -> Iterator[Sentence]:
    """The sentences of a message. One that runs on past MAX_WORDS is cut."""
    tokens: list[re.Match[str]] = []
    for token in _TOKEN.finditer(text):
        ends = _ends_sentence(token[0])
        if not ends:
            tokens.append(token)
        if tokens and (ends or len(tokens) == MAX_WORDS):
            yield _sentence(tokens, plain(token[0]) if ends else ",")
            tokens = []
    if tokens:
        yield _sentence(tokens, "")


def _ends_sentence(token: str) -> bool:
    emoji = unicodedata.category(token[0]) in ("So", "Sk", "Mn", "Cf")
    return emoji or token[0] in ".!?。！？…~～\n"


def _sentence(tokens: list[re.Match[str]], ending: str) -> Sentence:
    # Where most words have a capital, it does not mark a name.
    long_words = [token[0] for token in tokens[1:] if token[0].isalpha() and len(token[0]) > 1]
    shouted = len(long_words) > 2 and all(word[0].isupper() for word in long_words)
    words: list[Word] = []
    for token in tokens:
        words += _words(token, words[-1].reading.lower() if words else "", shouted)
    keys = [word.reading.lower() for word in words]
    opening = next((key for key in keys if key.isalpha() and key not in lexicon.INTERJECTIONS), "")
    asks = "?" in ending or (not ending and opening in lexicon.QUESTION_WORDS | lexicon.HELPERS)
    return Sentence(words, "?" if asks else "" if ending == "," else ".", has_question_mark="?" in ending)


def _words(token: re.Match[str], previous: str, shouted: bool) -> list[Word]:
    typed = plain(token[0].replace("´", "'").replace("`", "'"))
    word, key = Word(token.start(), token[0], typed, fixed=True), typed.lower()
    if typed in MASKS:
        return [replace(word, reading=_SOME_NUMBER, taken=True)]
    if len(typed) > _LONGEST_WORD or (typed.isalpha() and not re.search("[A-Za-z]", typed)):
        return [replace(word, reading=_SOME_WORD, taken=True)]
    if not any(letter.isalnum() for letter in typed):
        return [replace(word, reading="," if typed in "、-–—" else typed, taken=True)]
    if key in _SHORTHAND and (typed.islower() or len(key) > 1 or key == "u"):
        readings = _SHORTHAND[key].split()
        return [replace(word, reading=reading, taken=len(readings) > 1) for reading in readings]
    if not re.fullmatch("[a-z']+", key):
        return [word]
    if key in _OPENING_CONTRACTIONS and _may_be_contraction(key, previous):
        key = _OPENING_CONTRACTIONS[key]
    key = _CONTRACTIONS.get(key, key)
    ordinary = key in lexicon.FUNCTION_WORDS and key not in ("a", "may", "us", "it", "will")
    if typed.islower() or ordinary or shouted or key.partition("'")[0] == "i" or (not previous and typed != "ID"):
        return [replace(word, reading=written(key), fixed=False)]
    return [word]


def _may_be_contraction(word: str, previous: str) -> bool:
    if word == "its":
        return previous not in lexicon.PREPOSITIONS
    return not previous.isalpha() or previous in lexicon.CONJUNCTIONS | lexicon.INTERJECTIONS | {"think", "then"}


def is_verb(sentence: Sentence, i: int) -> bool:
    """Whether the word can be a main verb where it stands."""
    word, before = sentence[i], sentence[i - 1]
    possible = "VERB" in parts(word) or word == "like" or lemma(word, "VERB") in ("be", "have", "do")
    return (
        possible and before not in lexicon.ARTICLES | lexicon.POSSESSIVES - {"her"} and not is_phrasal_noun(sentence, i)
    )


def is_phrasal_noun(sentence: Sentence, i: int) -> bool:
    """As in "for pick up" and "for dine in", which a hyphen would show to be nouns."""
    ends = not sentence[i + 2][:1].isalnum() or sentence[i + 2] in lexicon.INTERJECTIONS | lexicon.CONJUNCTIONS
    return sentence[i - 1] == "for" and sentence[i + 1] in ("in", "out", "up", "off", "away") and ends


def governor(sentence: Sentence, i: int) -> str:
    """The auxiliary that this verb depends on: just before it, or before the subject in a question."""
    before = sentence.previous(i)
    if sentence.helper(before):
        return sentence.helper(before)
    if sentence[before] in lexicon.SUBJECTS | {"there", "this", "that"}:
        return sentence.helper(before - 1)
    if before == 1 and sentence[0] in lexicon.FINITE_BE and "NOUN" in parts(sentence[before]):
        return sentence[0]
    for start in (before - 1, before - 2):
        if sentence[start] not in lexicon.DETERMINERS or "NOUN" not in parts(sentence[before]):
            continue
        if sentence.opens_clause(start - 1) or lexicon.QUESTION_WORDS & set(sentence.clause_before(start)[:1]):
            return sentence.helper(start - 1)
    return ""


def is_finite(sentence: Sentence, i: int) -> bool:
    """Whether the word can be the verb that agrees with a subject."""
    if sentence[i] in lexicon.DO | lexicon.HAVE | lexicon.FINITE_BE | {"can't", "i'm", "it's"}:
        return sentence[sentence.previous(i)] != "to" and governor(sentence, i) not in lexicon.MODALS | lexicon.DO
    before = sentence[sentence.previous(i)]
    if not is_verb(sentence, i) or governor(sentence, i):
        return False
    if before in lexicon.SUBJECTS | group("who which that this and but"):
        return True
    follows_noun = "NOUN" in parts(before) or (
        before.isalpha() and not parts(before) | lexicon.FUNCTION_WORDS & {before}
    )
    return follows_noun and ("NOUN" not in parts(sentence[i]) or not has_verb(sentence.clause_before(i)))


def has_verb(words: list[str]) -> bool:
    """Whether these words surely hold a verb."""
    return any(word in _SIGNS_OF_A_VERB or "'" in word or parts(word) == {"VERB"} for word in words)
