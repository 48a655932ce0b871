"""Whether one word turns another's meaning round. To a sentence encoder, "buy" and "sell" are nearly the same."""

from statistics import fmean

from tutor.text.language_model import LanguageModel
from tutor.text.lexicon import root

_NEGATING = ("un", "in", "im", "il", "ir", "dis", "non", "mis", "de", "anti")
_SWAPPED = (
    ("ful", "less"), ("er", "ee"), ("in", "out"), ("in", "ex"), ("im", "ex"), ("in", "de"),
    ("up", "down"), ("on", "off"), ("over", "under"),
)  # fmt: skip
_SHORTEST_STEM = 3
# What a language model cannot tell apart: small words, and the two sides of one act.
_LISTED = """
    before/after on/off in/out up/down to/from over/under above/below with/without for/against more/less more/fewer
    most/least many/few much/little always/never often/rarely all/none here/there since/until next/last this/next
    this/last left/right he/she his/her him/her my/your our/your borrow/lend borrow/loan bring/take come/go teach/learn
    buy/sell give/take give/get give/receive send/receive rent/let ask/answer pay/charge win/lose guest/host
"""
_PAIRS = {frozenset(pair.split("/")) for pair in _LISTED.split()}

_OPPOSITES = "Opposites:\nup - down\nrich - poor\nshout - whisper\nenemy - friend\nlaugh - cry\n"
_SYNONYMS = "Synonyms:\nrich - wealthy\nshout - yell\nenemy - foe\nlaugh - giggle\nrock - stone\n"


def are_opposed(word: str, other: str) -> bool:
    """By their make, as "possible" and "impossible" or "employer" and "employee", or by the list."""
    if frozenset((word, other)) in _PAIRS or frozenset((root(word), root(other))) in _PAIRS:
        return True
    return any(negates(one, two) or _is_swapped(one, two) for one, two in ((word, other), (other, word)))


def negates(word: str, other: str) -> bool:
    return len(other) >= _SHORTEST_STEM and any(root(word) == prefix + root(other) for prefix in _NEGATING)


def contrast(model: LanguageModel, word: str, other: str) -> float:
    """The log-odds that the two belong in a list of opposites, and not in one of synonyms."""
    pairs = [(root(word), root(other)), (root(other), root(word))]
    return _fit(model, _OPPOSITES, pairs) - _fit(model, _SYNONYMS, pairs)


def _is_swapped(word: str, other: str) -> bool:
    return len(word) > _SHORTEST_STEM + 1 and any(
        (word.endswith(ours) and other == word.removesuffix(ours) + theirs)
        or (word.startswith(ours) and other == theirs + word.removeprefix(ours))
        for ours, theirs in _SWAPPED
    )


def _fit(model: LanguageModel, examples: str, pairs: list[tuple[str, str]]) -> float:
    starts = [len(model.encode(f"{examples}{word} -")) for word, _ in pairs]
    scores = model.log_probabilities([model.encode(f"{examples}{word} - {other}\n") for word, other in pairs])
    return fmean(sum(each[start:]) for start, each in zip(starts, scores, strict=True))
