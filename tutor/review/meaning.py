"""Whether a reworded sentence still says the same. An encoder sees the topic, and the rest is compared word by word."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations, pairwise, product

from tutor.review.marks import Mark, normal
from tutor.text import lexicon
from tutor.text.encoder import shared_encoder
from tutor.text.figures import in_words, said_alike
from tutor.text.language_model import LanguageModel
from tutor.text.lexicon import root
from tutor.text.number_words import number_words
from tutor.text.opposites import are_opposed, contrast, negates

# Set by hand. `python -m benchmarks.review --tuning` marks the answers that are open for tuning them.
_LEAST_SIMILARITY = 0.62
_RELATED_WORDS = 0.3
_CONTRASTING = 0.9

_NUMBERS = frozenset(number_words(*range(2, 20), *range(20, 101, 10), 1000))
"""Without "one", which is more often a pronoun."""

_SAID_PLAINLY = {"would like": "want", "unable": "not able", "dislike": "not like", "dislikes": "not like"}
_DENIALS = lexicon.group("not no never nothing nobody none neither without hardly barely rarely seldom")
_PERSONS = {"me": "i", "us": "we", "him": "he", "her": "she", "them": "they"}
_OF_THINGS = lexicon.group("it they this these that those")
"""One for another only mends the number."""
_SMALL = _DENIALS | lexicon.ARTICLES | lexicon.HELPERS | lexicon.CONJUNCTIONS | lexicon.PREPOSITIONS - {"like", "near"}


def change_of_meaning(sentence: str, answer: str, model: LanguageModel, *, strictly: bool) -> Mark | None:
    """None if it says the same. Unsure where two changes may cancel out, as "Can I borrow" for "Can you lend".

    Unless `strictly`, it takes more than unlike words to show another meaning.
    """
    ours, theirs = _plainly(*map(normal, said_alike(sentence, answer)))
    encoder = shared_encoder()
    is_far = float(encoder.encode(in_words(sentence)) @ encoder.encode(in_words(answer))) < _LEAST_SIMILARITY
    if (strictly and is_far) or _NUMBERS.intersection(ours) != _NUMBERS.intersection(theirs):
        return Mark.OTHER_MEANING
    is_denied = _DENIALS.isdisjoint(ours) != _DENIALS.isdisjoint(theirs)
    is_opposed = any(_opposed(ours, theirs, model))
    if is_opposed and ("less" in ours) != ("less" in theirs) and "more" not in (*ours, *theirs):
        is_opposed = False  # "less expensive" is "cheaper"
    elif "less" in set(ours) ^ set(theirs):
        is_opposed = True
    if is_opposed and (is_denied or _subject(ours) != _subject(theirs)):
        return Mark.UNSURE
    if is_opposed or is_denied:
        return Mark.OTHER_MEANING
    is_doubtful = _denials(ours) != _denials(theirs) or _swaps_roles(ours, theirs) or _swaps_voice(ours, theirs)
    return Mark.UNSURE if is_doubtful or _swaps_in_a_pair(ours, theirs) else None


def _denials(said: list[str]) -> int:
    """How many, apart from an opening "No" that another one repeats."""
    return sum(word in _DENIALS for word in said[said[:1] == ["no"] :]) or int("no" in said)


def _plainly(ours: str, theirs: str) -> tuple[list[str], list[str]]:
    """As words, with "unhappy" as "not happy" where the other has "happy"."""

    def said(text: str, other: str) -> list[str]:
        text = re.sub(rf"\b(?:{'|'.join(_SAID_PLAINLY)})\b", lambda found: _SAID_PLAINLY[found[0]], text)
        undone = {word: f"not {base}" for word, base in product(text.split(), other.split()) if negates(word, base)}
        return " ".join(undone.get(word) or _PERSONS.get(word, word) for word in text.split()).split()

    return said(ours, theirs), said(theirs, ours)


def _opposed(ours: list[str], theirs: list[str], model: LanguageModel) -> Iterator[bool]:
    """For each word that was dropped, whether its opposite came in."""
    dropped, added = _only_in(ours, theirs), _only_in(theirs, ours)
    yield from (are_opposed(*pair) for pair in product(dropped, added))
    added = [word for word in added if word not in _SMALL]
    table = shared_encoder().table
    for word in dropped if added else ():
        likeness = table(added) @ table([word])[0]
        if word not in _SMALL | _OF_THINGS and likeness.max() >= _RELATED_WORDS:
            yield contrast(model, word, added[likeness.argmax()]) >= _CONTRASTING


def _swaps_in_a_pair(ours: list[str], theirs: list[str]) -> bool:
    """Whether a word gave way to two, as "pass" to "mess up". Opposites are known only word against word."""
    plain = _SMALL | lexicon.INTERJECTIONS
    for _, start, end, other_start, other_end in SequenceMatcher(None, ours, theirs).get_opcodes():
        word, pair = ours[start:end], theirs[other_start:other_end]
        is_new = not plain.issuperset(_only_in(word, theirs)) and not plain.issuperset(_only_in(pair, ours))
        if (len(word), len(pair)) == (1, 2) and is_new and "less" not in pair:
            return True
    return False


def _only_in(these: list[str], those: list[str]) -> list[str]:
    roots = set(map(root, those))
    return [word for word in dict.fromkeys(these) if root(word) not in roots]


def _subject(said: list[str]) -> str | None:
    return next((word for word in said if word in lexicon.OTHER_PERSONS), None)


def _swaps_roles(ours: list[str], theirs: list[str]) -> bool:
    """Whether two words changed sides around a third: "tea is cheaper than coffee". Moving a phrase never does that."""
    ours, theirs = list(map(root, ours)), list(map(root, theirs))
    shared = [word for word in ours if ours.count(word) == theirs.count(word) == 1]
    return any(
        theirs.index(first) > theirs.index(middle) > theirs.index(last)
        for first, middle, last in combinations(shared, 3)
        if _SMALL.isdisjoint((first, last))
    )


def _swaps_voice(ours: list[str], theirs: list[str]) -> bool:
    """As "is bored" and "is boring" do."""

    def participles(said: list[str]) -> dict[str, bool]:
        bare = [word for word in said if word not in lexicon.ADVERBS | lexicon.DEGREES]
        after_be = (word for before, word in pairwise(bare) if before in lexicon.BE and root(word) != word)
        return {root(word): word.endswith("ing") for word in after_be}

    before, after = participles(ours), participles(theirs)
    return any(before[verb] != after[verb] for verb in before.keys() & after.keys())
