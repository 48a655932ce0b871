"""Marks a drill answer where plain comparison can. Any other wording of a sentence needs a judge."""

import re
from difflib import SequenceMatcher
from enum import Enum, auto
from itertools import combinations

from rapidfuzz.distance import OSA

from tutor.assessment import mend
from tutor.dictionary import english_for
from tutor.engines.offline.grammar.lexicon import lemma
from tutor.learner.cards import Word
from tutor.lesson import Correction
from tutor.speech.sounds import phones
from tutor.usage import uses
from tutor.words import has_chinese, words


class Mark(Enum):
    RIGHT = auto()
    ALSO_RIGHT = auto()
    """Not the card's own answer."""
    WRONG = auto()
    PARTLY = auto()
    """Some of a sentence's mistakes are mended."""
    MISSPELT = auto()
    OTHER_MEANING = auto()
    UNSURE = auto()
    """We cannot tell, so it counts neither way."""

    @property
    def is_right(self) -> bool:
        return self in (Mark.RIGHT, Mark.ALSO_RIGHT)


_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_SAME = {str(number): name for number, name in enumerate(words(f"{_NUMBERS} seventeen eighteen nineteen twenty"))} | {
    "30": "thirty", "40": "forty", "50": "fifty", "60": "sixty", "70": "seventy", "80": "eighty", "90": "ninety",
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
_TWO_SPELLINGS = re.compile(r"(?<=\w{3})(?:ou?r|(?:re|er|en[cs]e|i[sz]e|que|ck)\b)")
"""Where British and American spelling differ."""
_SHORTEST_WITH_TYPO = 4


def normal(text: str) -> str:
    """The words alone, however they were typed or transcribed."""
    text = " ".join(_SAME.get(word, word) for word in words(text))
    for short, full in _CONTRACTIONS:
        text = re.sub(short, full, text)
    return text


def holds(text: str, part: str) -> bool:
    return f" {part} " in f" {text} "


def mark_sentence(correction: Correction, answer: str) -> Mark | None:
    """Right as the whole sentence or as just its mended part. None for a wording of the learner's own."""
    # Where the correction is only an apostrophe, the apostrophe has to count.
    form = _as_typed if normal(correction.said) == normal(correction.mended) else normal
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
    wanted, given = normal(word.text), normal(answer)
    if uses(given, wanted) or holds(_lemmas(given), _lemmas(wanted)) or _squeezed(given) == _squeezed(wanted):
        return Mark.RIGHT
    is_variant = _TWO_SPELLINGS.sub("*", given) == _TWO_SPELLINGS.sub("*", wanted)
    if phones(given) and (is_variant or (spoken and phones(given) == phones(wanted))):
        return Mark.RIGHT
    gloss = word.gloss.say("zh")
    if given and has_chinese(gloss) and _lemmas(given) == _lemmas(normal(english_for(gloss) or "")):
        return Mark.ALSO_RIGHT
    is_typo = not spoken and len(wanted) >= _SHORTEST_WITH_TYPO and OSA.distance(given, wanted) == 1
    return Mark.MISSPELT if is_typo else Mark.WRONG


def _root(word: str) -> str:
    return lemma(word, "VERB") or lemma(word, "NOUN") or lemma(word, "ADJ") or word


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
    return " ".join(map(_root, text.split()))


def _squeezed(text: str) -> str:
    return text.replace(" ", "")
