"""Which word a learner does not know, however brokenly they ask: all the rest of the message is only the asking."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from tutor.text.lexicon import FUNCTION_WORDS, group, root
from tutor.text.words import CHINESE, plain, words

_MOST_WORDS = 4
_SHORTEST_MISSPELT, _MISSPELT = 5, 0.82

_ASKING = group(
    "what what's whats wat is are was does do did the a an this that it you your i i'm im me am no not don't dont "
    "can't cant never can could please pls plz sorry excuse teacher sir and but so ok okay oh um hmm wait really "
    "exactly word words phrase mean means meaning meant understand know get heard explain tell translate say said "
    "sure new chinese thanks"
)
_TYING = re.compile(
    r"\b(?:(?<=mean )by|(?<=meaning )of|(?<=heard )of|(?<=mean )here|in(?= chinese)|(?:for|to)(?= me$))\b"
)
_IN_WORDS = re.compile(r"\bmean(?:s|ing|t)?\b|\b(?:word|phrase)\b|(?:n'?t|\bnot?) (?:really )?understand|never heard")
_WHAT_IS = re.compile(r"\b(?:what'?s|wh?at (?:is|are))\b|\b(?:is|are) what\b|\bwhat .+ (?:is|are)$|. what$|\bexplain\b")
_FOR_ITS_CHINESE = re.compile(r"(?:what'?s |what is )?… chinese")
_A_THING = re.compile(r"\b(?:the|your|this|that) $")
_ASKS = re.compile(r"\b(?:wh?at|whats|not?|don'?t|can'?t|never|explain|translate|new|meaning|chinese)\b|… means?$")
_IN_CHINESE = re.compile(
    r"(?:是|指的?是?|叫)个?(?:啥|什么|神马|多大|哪种)|(?:啥|什么)(?:是|叫|东西|玩意|鬼)|意思|含义|[不没]太?(?:懂|明白|认识|认得|理解)"
    r"|没(?:[听看]懂|[学听见]说?过)|怎么理解|中文"
)
_OTHER_CHINESE = re.compile(r"[有意好]意思|没意思|我的意思|[用说讲换]成?中文|为什么|为啥|你\w{0,3}[不没]太?(?:懂|明白)")
_MOST_CHARACTERS = 14


def unknown_word(text: str) -> tuple[str, bool] | None:
    """The word, and whether the message says that it is after a meaning, which “what is tax?” does not."""
    said = _TYING.sub("", " ".join(words(text))).split()
    own = [at for at, word in enumerate(said) if word not in _ASKING]
    if not own or own[-1] - own[0] >= _MOST_WORDS:
        return None
    before, term, after = map(" ".join, (said[: own[0]], said[own[0] : own[-1] + 1], said[own[-1] + 1 :]))
    if term in FUNCTION_WORDS:
        return None
    if chinese := "".join(CHINESE.findall(plain(text))):
        is_asked = _IN_CHINESE.search(chinese) and not _OTHER_CHINESE.search(chinese)
        is_short = len(chinese) <= _MOST_CHARACTERS and len(said) <= _MOST_WORDS
        return (" ".join(said), True) if is_asked and is_short else None
    frame = f"{before} … {after}".strip()
    if _FOR_ITS_CHINESE.fullmatch(frame) and plain(text).casefold().endswith(" in chinese?"):
        return term, True
    if _IN_WORDS.search(frame):
        is_asked_so = _ASKS.search(frame) or "?" in text
        names_a_word = "understand" not in frame or "word" in frame or "mean" in frame
        return (term, names_a_word) if is_asked_so and not re.search(r"\bi mean", frame) else None
    return (term, False) if _WHAT_IS.search(frame) and not _A_THING.search(f"{before} ") else None


def as_heard(term: str, lines: Iterable[str]) -> str | None:
    """The term as one of the lines has it, though the learner may have inflected or misspelt it."""
    size, wanted = len(words(term)), [root(word) for word in words(term)]
    stretches = [said[at : at + size] for said in map(words, lines) for at in range(len(said) - size + 1)]
    if size and (same := next((each for each in stretches if list(map(root, each)) == wanted), None)):
        return " ".join(same)
    near = get_close_matches(term.casefold(), [" ".join(each) for each in stretches], 1, _MISSPELT)
    return near[0] if near and len(term) >= _SHORTEST_MISSPELT else None
