"""Marks a drill answer where plain comparison can. Any other wording of a sentence needs a judge."""

import re
from difflib import SequenceMatcher
from enum import Enum, auto
from functools import partial
from itertools import combinations, product

from rapidfuzz.distance import OSA

from tutor.lesson.assessment import mend
from tutor.lesson.state import Correction
from tutor.review.cards import Word
from tutor.text.figures import in_words, said_alike
from tutor.text.lexicon import lemma, parts, root
from tutor.text.opposites import are_opposed
from tutor.text.sounds import phones
from tutor.text.translation.glosses import usual_senses
from tutor.text.words import CHINESE, plain, words


class Mark(Enum):
    RIGHT = auto()
    ALSO_RIGHT = auto()
    """Not the card's own answer."""
    WRONG = auto()
    PARTLY = auto()
    """Some of a sentence's mistakes are mended."""
    NEW_MISTAKE = auto()
    """The card's are mended, but the new wording has another."""
    MISSPELT = auto()
    OTHER_MEANING = auto()
    UNSURE = auto()
    """We cannot tell, so it counts neither way."""

    @property
    def is_right(self) -> bool:
        return self in (Mark.RIGHT, Mark.ALSO_RIGHT)


_SAME = {
    "ok": "okay", "im": "i am", "ive": "i have", "cannot": "can not", "can't": "can not", "cant": "can not",
    "won't": "will not", "wont": "will not",
}  # fmt: skip
_CONTRACTIONS = (
    (r"\b(do|does|did|is|are|was|were|has|have|had|could|would|should|must)n'?t\b", r"\1 not"),
    (r"\b(he|she|it|that|there|here|what|who|where|how)'s\b", r"\1 is"),
    ("'m", " am"), ("'re", " are"), ("'ve", " have"), ("'ll", " will"), ("'d", " would"),
)  # fmt: skip
_ASIDES = re.compile(
    r"^(?:(?:oh|um+|uh+|okay|well|sorry|please|maybe|i think|i mean|it should be|should be|the answer is) )+"
    r"|(?: (?:please|thanks|thank you))+$"
)
_AMERICAN = {"our": "or", "re": "er", "ence": "ense", "ise": "ize", "que": "ck"}
_BRITISH = re.compile(r"(?<=\w{3})(?:our|(?:re|ence|ise|que)\b)")
_DENYING = re.compile(r"\b(?:not|no|non|un|never|without|less|hardly|opposite of)(?: (?:very|so|too|that))?$")
_BRACKETS = re.compile(r"\(.*?\)")
_SHORTEST_WITH_TYPO = 4


def normal(text: str, like: str = "") -> str:
    """The words alone, however they were typed or transcribed. Figures are said as `like` says them."""
    text = " ".join(_SAME.get(word, word) for word in words(in_words(text, like)))
    for short, full in _CONTRACTIONS:
        text = re.sub(short, full, text)
    return text


def holds(text: str, part: str) -> bool:
    return f" {part} " in f" {text} "


def mark_sentence(correction: Correction, answer: str) -> Mark | None:
    """Right as the whole sentence or as just its mended part. None for a wording of the learner's own."""
    spoken = partial(normal, like=said_alike(correction.mended, answer)[1])
    # Where the correction is only an apostrophe, the apostrophe has to count.
    form = _as_typed if normal(correction.said) == normal(correction.mended) else spoken
    said, mended, given = form(correction.said), form(correction.mended), form(answer)
    if not given:
        return Mark.OTHER_MEANING
    if given == said:
        return Mark.WRONG
    readings = (given, _ASIDES.sub("", given))
    fixes = " ".join(form(each.right) for each in sorted(correction.mistakes, key=lambda each: each.start))
    if any(each == fixes or _is_mended_part(said, mended, each) for each in readings if each):
        return Mark.RIGHT
    if _is_partly_mended(correction, given):
        return Mark.PARTLY
    return Mark.WRONG if any(holds(said, each) for each in readings) else None


def mark_word(word: Word, answer: str, *, spoken: bool) -> Mark:
    """Right in any form, alone or in a sentence. It reads dictionaries, so keep it off the event loop."""
    wanted, given = map(normal, said_alike(word.text, answer))
    before = _before(wanted.split(), given.split())
    others = set(given.split()) - set(wanted.split())
    is_opposed = any(are_opposed(*pair) for pair in product(wanted.split(), others))
    if before is not None:
        if not (_DENYING.search(before) or (is_opposed and " " not in wanted)):
            return Mark.RIGHT
        return Mark.WRONG if len(others) == 1 else Mark.UNSURE  # "I don't mind" may well show that the word is known
    if is_opposed:
        return Mark.WRONG
    sounds_alike = bool(phones(given)) and phones(given) == phones(wanted)
    is_variant = bool(phones(given)) and _american(given) == _american(wanted)
    if _squeezed(given) == _squeezed(wanted) or is_variant or (spoken and sounds_alike):
        return Mark.RIGHT
    if given and _lemmas(given) in _other_english(word):
        return Mark.ALSO_RIGHT
    is_typo = not spoken and len(wanted) >= _SHORTEST_WITH_TYPO and OSA.distance(given, wanted) == 1
    return Mark.MISSPELT if is_typo and (sounds_alike or not parts(given)) else Mark.WRONG


def _before(wanted: list[str], given: list[str]) -> str | None:
    """What comes before the wanted words in the answer. None if it does not have them."""
    starts = range(len(given) - len(wanted) + 1)
    return next((" ".join(given[:at]) for at in starts if all(map(_is_form_of, given[at:], wanted))), None)


def _is_form_of(given: str, wanted: str) -> bool:
    """Not every two words with one root will do: "boring" is not "bored", nor "leave" "left"."""
    bases = {lemma(given, part) for part in ("VERB", "NOUN", "ADJ")} - {None}
    if given in (wanted, f"{wanted}'s") or wanted in bases:
        return True
    if not bases:
        return given == f"{wanted}s" or f"{given}s" == wanted
    return given in (root(wanted), lemma(wanted, "NOUN")) and lemma(wanted, "ADJ") != wanted


def _other_english(word: Word) -> set[str]:
    """What else the card's Chinese means, since that is all that the learner was asked."""
    cues = CHINESE.findall(_BRACKETS.sub("", plain(word.gloss.say("zh"))))
    senses = (sense for cue in cues for sense in usual_senses(cue) or usual_senses(cue.removesuffix("的")))
    return {_lemmas(normal(_BRACKETS.sub("", sense))) for sense in senses}


def _american(text: str) -> str:
    return _BRITISH.sub(lambda ending: _AMERICAN[ending[0]], text)


def _is_mended_part(said: str, mended: str, given: str) -> bool:
    """Whether it is a stretch of the right sentence that takes in every change, and shows that they were made."""
    right, part = mended.split(), given.split()
    opcodes = SequenceMatcher(None, said.split(), right, autojunk=False).get_opcodes()
    changes = [(start, stop) for kind, _, _, start, stop in opcodes if kind != "equal"]
    starts = (start for start in range(len(right)) if right[start : start + len(part)] == part)
    covers = any(start <= changes[0][0] and changes[-1][1] <= start + len(part) for start in starts if changes)
    return given == mended or (covers and not holds(said, given))


def _is_partly_mended(correction: Correction, given: str) -> bool:
    mistakes = correction.mistakes
    subsets = (*combinations(mistakes, 1), *combinations(mistakes, len(mistakes) - 1)) if len(mistakes) > 1 else ()
    return any(
        given in (normal(mend(correction.said, some)), normal(" ".join(each.right for each in some)))
        for some in subsets
    )


def _as_typed(text: str) -> str:
    return " ".join(words(text))


def _lemmas(text: str) -> str:
    return " ".join(map(root, text.split()))


def _squeezed(text: str) -> str:
    return text.replace(" ", "")
