"""A message that takes issue with a correction, or asks about one, by naming its words."""

import re
from collections.abc import Sequence

from tutor.lesson.assessment import Mistake
from tutor.lesson.state import Correction
from tutor.text.lexicon import group
from tutor.text.usage import quotes
from tutor.text.words import CHINESE, any_of, plain, sentences, words

_OF_A_CORRECTION = re.compile(
    r"\bcorrect(?:ion|ions|ed)\b|\byou (?:changed?|marked?|fix(?:ed)?)\b|纠[正错]|改[成为的得错]|你改"
)
_PROTEST = any_of(
    r"\b(?:is|was|are|it's|that's) (?:wrong|incorrect|a mistake|not (?:right|correct))\b|\bdisagree\b|\bshouldn't\b",
    r"\b(?:mine|i|it) (?:is|was|am) (?:right|correct|fine)\b|不对|错了|没错|是对的|不同意",
)
_INSISTS = re.compile(r"(?<!if )(?<!whether )\bmy (?:sentence|grammar) (?:is|was) (?:right|correct|fine)\b(?![^.!]*\?)")
_FOR_A_REASON = re.compile(r"\bwhy\b|为什么|为啥")
_WHY = re.compile(rf"{_FOR_A_REASON.pattern}|\bwhat(?:'s| is| was) wrong\b|怎么就")
_POINTING = group("not with is it say use need must should i to change changed correct corrected you did do the word")
"""What may come between “why” and the word that it asks about."""
_TO_A_PERSON = re.compile(r"\b(?:do|did|are|would) you (?!say|use|change|correct)")
_POINTS = re.compile(r"[\"“「]|\b(?:why|wrong|correct|say)\b|[吗呢错]|不对|为什么|为啥", re.IGNORECASE)
_DENIAL = re.compile(r"(?<!是)不是|(?<!why )\bnot\b|n't mean\b", re.IGNORECASE)
_BECOMES = "to|into|→|->|[改变换][成为]"
_NO = re.compile(r"(?<![a-z])(?:no|not|wrong)(?![a-z])|不|没错")
_CLAUSE_END = re.compile(rf"[?!.,;。]|(?<={CHINESE.pattern.removesuffix('+')}) (?![a-z])")
_PUZZLED = re.compile(r"understand|explain|\brule\b|[不没]太?(?:懂|明白)|解释|讲讲")
_SHORTEST_CASE = 3
"""In words, of which two Chinese characters make one."""
_SHORTEST_RETRY, _MOSTLY = 3, 0.7
_LONGEST_COURTESY = 6
"""In Chinese characters, as in 哦我明白了."""
_TOO_COMMON = group("a an the i you it is am are was be to in on at of do does don't have has not")


def correction_named(text: str, corrections: Sequence[Correction]) -> Correction | None:
    """The one with most of its changed words in the message, and of those the first."""
    said = set(words(text))
    counts = [max((len(said & _changed(mistake)) for mistake in each.mistakes), default=0) for each in corrections]
    return corrections[counts.index(max(counts))] if any(counts) else None


def protests(text: str) -> bool:
    said = plain(text).casefold()
    is_protest = _INSISTS.search(said) or (_OF_A_CORRECTION.search(said) and _PROTEST.search(said))
    return bool(is_protest) and not _WHY.search(said)


def turns_down(text: str, corrections: Sequence[Correction]) -> bool:
    """It cites an edit, from the old words to the new, and says no: “Man to men? No no, only one!”"""
    said = plain(text).casefold()
    edits = (
        (each.wrong.casefold(), each.right.casefold()) for correction in corrections for each in correction.mistakes
    )
    is_cited = any(
        re.search(rf"(?<![a-z]){re.escape(wrong)}\W*(?:{_BECOMES})\W*{re.escape(right)}(?![a-z])", said)
        for wrong, right in edits
        if right
    )
    return is_cited and not _WHY.search(said) and _NO.search(said) is not None


def asks_why(text: str) -> bool:
    return _WHY.search(plain(text).casefold()) is not None


def wants_the_reason(text: str) -> bool:
    """However doubtful it sounds, a plain “why” is owed the rule."""
    return _FOR_A_REASON.search(plain(text).casefold()) is not None


def makes_a_case(text: str) -> bool:
    """Besides asking, it says what they meant or know: “Why cards? I give him only one.”"""
    clauses = [each for each in _CLAUSE_END.split(plain(text).casefold()) if each.strip()]
    stated = (each for each in clauses if not (_WHY.search(each) or _PUZZLED.search(each)))
    lengths = (len(words(each)) + len("".join(CHINESE.findall(each))) / 2 for each in stated)
    return len(clauses) > 1 and any(each >= _SHORTEST_CASE for each in lengths)


def queries(text: str, corrections: Sequence[Correction]) -> bool:
    """“Why went?” does, but “Why do you like it?” does not, though “like” was corrected."""
    after = [words(part) for part in _WHY.split(plain(text).casefold())[1:]]
    pointed_at = [word for part in after for word in [each for each in part if each not in _POINTING][:1]]
    return correction_named(" ".join(pointed_at), corrections) is not None and not _TO_A_PERSON.search(text.lower())


def doubts(text: str, corrections: Sequence[Correction]) -> bool:
    """It asks about, or quotes, the words of a correction."""
    is_pointed = _POINTS.search(plain(text)) and not _TO_A_PERSON.search(text.lower())
    return bool(is_pointed) and correction_named(text, corrections) is not None


def mended_in(text: str, corrections: Sequence[Correction]) -> Mistake | None:
    """The mistake that the message puts right, if it is that sentence over again, or a good part of it."""
    text = text.rpartition("：")[2]  # what comes before only introduces it
    said = max(map(words, sentences(text)), key=len, default=[])
    says_more = len("".join(CHINESE.findall(text))) > _LONGEST_COURTESY or _POINTS.search(plain(text))
    if len(said) < _SHORTEST_RETRY or says_more or denied_in(text, corrections):
        return None
    again = (each for each in corrections if sum(word in words(each.mended) for word in said) >= _MOSTLY * len(said))
    mended = (each for correction in again for each in correction.mistakes if quotes(each.right, text))
    return next((each for each in mended if not quotes(each.wrong, text) or each.wrong in each.right), None)


def denied_in(text: str, corrections: Sequence[Correction]) -> Correction | None:
    """The one whose mend the message turns down: “not a drink, I meant to drink”."""
    denied = [f"{' '.join(words(part))} " for part in _DENIAL.split(plain(text))[1:]]
    for each in corrections:
        mends = (f"{' '.join(words(mistake.right))} " for mistake in each.mistakes if words(mistake.right))
        if any(part.startswith(mend) for mend in mends for part in denied) and not _DENIAL.search(each.mended):
            return each
    return None


def mistakes_in(phrase: str, correction: Correction) -> Correction | None:
    """With only the mistakes that lie in these words of its sentence, if they are a mere part of it."""
    pattern = r"\W+".join(map(re.escape, words(phrase)))
    if (place := re.search(rf"\b{pattern}\b", correction.said, re.IGNORECASE)) is None:
        return correction
    inside = tuple(each for each in correction.mistakes if each.start < place.end() and place.start() < each.end)
    is_whole = correction.is_whole and inside == correction.mistakes
    return correction.but(mistakes=inside, is_whole=is_whole) if inside else None


def changed_words(mistake: Mistake) -> set[str]:
    """Those that went out or came in, or else those that changed places."""
    return (set(words(mistake.wrong)) ^ set(words(mistake.right))) or set(words(mistake.wrong))


def _changed(mistake: Mistake) -> set[str]:
    return (changed_words(mistake) - _TOO_COMMON) or set(words(mistake.wrong)) - _TOO_COMMON
