"""Which words a learner was trying for in free speech, going by the sentences that their scene expects.

A badly said word is mostly heard as another, and often a distant one. Its place in a sentence gives it away, where a
list of likely words does not.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from rapidfuzz.distance import Levenshtein

from tutor.speech.values import Word
from tutor.text.sounds import phones
from tutor.text.words import sentences, words

# Set by hand. `python -m benchmarks.speech --data DIR --tuning` measures them on the speakers that are open for tuning.
_LIKE_THE_SENTENCE = _LIKE_THE_WORD = 0.5
# Short words are misheard, and doubted, even when they are said well.
_FEWEST_PHONES_IF_MISHEARD, _FEWEST_PHONES_IF_HEARD = 4, 6

_CONSONANT_FAMILIES = ("P B F V W", "T D TH DH S Z", "SH ZH CH JH", "K G HH", "M N NG", "L R", "Y")
_FAMILY = {phone: f"like {family}" for family in _CONSONANT_FAMILIES for phone in family.split()}


def likeliest_sentence(said: Sequence[Word], expected: Sequence[str]) -> list[str]:
    """The words of the expected text that this sounds like, or none if the learner chose their own."""
    sound = _sound(*(word.text for word in said))
    texts = [part.split() for text in expected for part in (text, *sentences(text))]
    rated = [(Levenshtein.normalized_similarity(_sound(*text), sound), text) for text in texts]
    likeness, text = max(rated, default=(0.0, []))
    return text if likeness >= _LIKE_THE_SENTENCE else []


def near_misses(said: Sequence[Word], meant: list[str]) -> list[int]:
    """Which of the words meant had something like them heard in their place, with doubt.

    A word that was left out, or swapped for one that came through clearly, is the learner's choice.
    """
    written = [word.text for word in said]
    recognised = [words(text) for text in written]
    doubted = [word.doubtful for word in said for _ in _sound(word.text)]
    found = []
    for index, (word, places) in enumerate(zip(meant, _places(meant, _sound(*written)), strict=True)):
        fewest = _FEWEST_PHONES_IF_HEARD if words(word) in recognised else _FEWEST_PHONES_IF_MISHEARD
        if len(phones(word)) >= fewest and any(doubted[place] for place in places) and _is_like(word, places):
            found.append(index)
    return found


def _places(meant: list[str], sound: list[str]) -> list[list[int]]:
    """For each word, where in `sound` its own sounds turned up."""
    blocks = Levenshtein.opcodes(_sound(*meant), sound).as_matching_blocks()
    heard_at = {block.a + step: block.b + step for block in blocks for step in range(block.size)}
    bounds = pairwise(accumulate((len(_sound(word)) for word in meant), initial=0))
    return [[heard_at[at] for at in range(start, end) if at in heard_at] for start, end in bounds]


def _is_like(word: str, places: list[int]) -> bool:
    return len(places) / max(len(_sound(word)), places[-1] - places[0] + 1) >= _LIKE_THE_WORD


def _sound(*written: str) -> list[str]:
    """Each phone after its family, so that a near miss counts as half a match."""
    spoken = (phone.rstrip("012") for word in written for phone in phones(word))
    return [symbol for phone in spoken for symbol in (_FAMILY.get(phone, "vowel"), phone)]
