"""What may be called an error at all, whichever engine found it."""

import re

from scenarios.terms import ErrorType
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Failure, Intent, Mistake
from tutor.text.lexicon import FINITE_BE, FUNCTION_WORDS
from tutor.text.words import MASKS, has_chinese, in_full, words

EASILY_MISHEARD = {ErrorType.SPELLING, ErrorType.ARTICLE, ErrorType.PREPOSITION}
_SHORT_ANSWER_WORDS = 4
_WORDS_PER_MISSPELLING = 3
_SUBJECTS = {"i", "you", "he", "she", "it", "we", "they", "my", "this", "that", "there", "where", "what", "how"}

_SHORTHAND = {
    "u": "you", "ur": "your", "r": "are", "pls": "please", "plz": "please", "thx": "thanks", "ty": "thank you",
    "ok": "okay", "k": "okay", "wanna": "want to", "gonna": "going to", "gotta": "got to", "cuz": "because",
    "cos": "because", "bc": "because", "yeah": "yes", "yep": "yes", "yup": "yes", "nope": "no", "nah": "no",
    "idk": "i don't know", "btw": "by the way", "tmr": "tomorrow", "min": "minute", "mins": "minutes",
    "kinda": "kind of", "dunno": "don't know", "lemme": "let me", "gimme": "give me", "cannot": "can not",
}  # fmt: skip
_BRITISH = [
    (r"(?<=\w{3})our", "or"), (r"(?<=\w{3})([iy])s(?=e|ing|ation)", r"\1z"), (r"(?<=\w[tb])re(?=s?$)", "er"),
    (r"(?<=\w{3})ll(?=ed|ing|er|or)", "l"), (r"(?<=[cf]en)ce", "se"), (r"ogue", "og"), (r"(?<=gra)mme", "m"),
    (r"(?<=\w)[ao]e(?=\w\w|a$)", "e"), (r"^cheque", "check"), (r"^grey", "gray"), (r"^tyre", "tire"),
    (r"^practiz", "practic"), (r"^jewelery", "jewelry"), (r"^cosy", "cozy"), (r"^yoghurt", "yogurt"),
    (r"^(learn|spel|burn)t$", r"\1ed"), (r"^aeropl", "airpl"),
]  # fmt: skip


def fair_mistakes(said: Say, mistakes: tuple[Mistake, ...]) -> tuple[Mistake, ...]:
    kept: list[Mistake] = []
    for mistake in mistakes:
        if _is_fair(said, mistake) and not _overlaps(mistake, [(other.start, other.end) for other in kept]):
            kept.append(mistake)
    return tuple(kept)


def worth_keeping(said: Say, assessment: Assessment) -> tuple[Mistake, ...]:
    """In a message that missed its goal, odd words may be gibberish, and an odd ending may be a sentence cut short."""
    fair = fair_mistakes(said, assessment.mistakes)
    if assessment.met or assessment.intent is Intent.QUESTION:
        return fair
    misspelt = [each for each in fair if each.type is ErrorType.SPELLING]
    is_gibberish = len(misspelt) * _WORDS_PER_MISSPELLING > len(words(said.text))
    is_cut_short = assessment.failure is Failure.INCOMPLETE
    return tuple(
        mistake
        for mistake in fair
        if not (is_gibberish and mistake in misspelt) and not (is_cut_short and _finishes(said.text, mistake))
    )


def _finishes(text: str, mistake: Mistake) -> bool:
    """Whether it only rounds off a sentence that was left hanging."""
    wrong, right = words(mistake.wrong), words(mistake.right)
    return not words(text[mistake.end :]) and (right[: len(wrong)] == wrong or wrong[-1] in FUNCTION_WORDS)


def _is_fair(said: Say, mistake: Mistake) -> bool:
    masks = [match.span() for mask in MASKS for match in re.finditer(re.escape(mask), said.text)]
    return not (
        not mistake.wrong
        or said.text[mistake.start : mistake.end] != mistake.wrong
        or has_chinese(mistake.wrong + mistake.right)
        or _overlaps(mistake, [*masks, *said.doubtful])
        or (said.spoken and mistake.type in EASILY_MISHEARD)
        or _only_restyles(mistake)
        or _respells_a_name(said.text, mistake)
        or _pads_a_short_answer(said.text, mistake)
    )


def _overlaps(mistake: Mistake, spans: list[tuple[int, int]]) -> bool:
    return any(start < mistake.end and mistake.start < end for start, end in spans)


def _only_restyles(mistake: Mistake) -> bool:
    """A space matters between plain words, as in "every day", but not in "e-mail", "3 pm" or "a.m."."""
    wrong, right = canonical(mistake.wrong), canonical(mistake.right)
    if words(mistake.wrong) == words(in_full(mistake.right)):  # it only contracts them
        return True
    if has_stray_apostrophe(mistake.wrong, mistake.right):
        return False
    if re.fullmatch("[A-Za-z ]+", mistake.wrong + mistake.right):
        return wrong == right
    return wrong.replace(" ", "") == right.replace(" ", "")


def has_stray_apostrophe(text: str, right: str) -> bool:
    """Leaving one out is shorthand. Putting one in, as in "it's name" or "two bag's", makes another word."""
    wanted = words(right)
    return any(word not in wanted and word.replace("'", "") in wanted for word in words(text))


def canonical(text: str) -> str:
    """The text without differences of case, punctuation, chat shorthand or British spelling."""
    kept = []
    for word in words(text):
        word = _SHORTHAND.get(word, word)
        for british, american in _BRITISH:
            word = re.sub(british, american, word)
        kept.append(word)
    return " ".join(kept).replace("'", "")


def _respells_a_name(text: str, mistake: Mistake) -> bool:
    begins_sentence = not text[: mistake.start].strip() or text[: mistake.start].rstrip()[-1] in ".!?"
    return mistake.type is ErrorType.SPELLING and mistake.wrong.istitle() and not begins_sentence


def _pads_a_short_answer(text: str, mistake: Mistake) -> bool:
    """A bare "window seat" is a whole answer, though "I vegetarian" is not."""
    said, wrong, right = words(text), set(words(mistake.wrong)), set(words(mistake.right))
    is_clause = any(word.partition("'")[0] in _SUBJECTS | FINITE_BE for word in said)
    return len(said) <= _SHORT_ANSWER_WORDS and not is_clause and wrong < right
