"""What a question asks for, where its wording shows that."""

import re

from tutor.text.words import CHINESE, MASKS, has_chinese, plain, words

MAX_WORDS = 6
MAX_CHINESE_CHARACTERS = 12
MAX_CHARACTERS = 60

_EDGES = re.compile(r"^[\W_]+|[\W_]+$")
_IN_LANGUAGE = r"(?: in (?:english|chinese))?"
_ABOUT_A_WORD = tuple(
    map(
        re.compile,
        (
            rf"what (?:does|do|is) (?:the (?:word|phrase) )?(.+) mean(?: here)?{_IN_LANGUAGE}",
            rf"(?:what(?:'s| is) )?(?:the )?meaning of (.+?){_IN_LANGUAGE}",
            r"what(?:'s| is) an? ([a-z-]+)",
            rf"how (?:do (?:i|you)|can i|to) (?:pronounce|spell) (.+?){_IN_LANGUAGE}",
            rf"how (?:do (?:i|you)|can i|to) say (\W*{CHINESE.pattern}\W*?){_IN_LANGUAGE}",
            r"(?:请问)?(.+?)(?:是|的)?(?:什[么麼]|啥)意思[呢啊呀]?",
            r"(?:请问)?(.+?)(?:[用的]?英[语語文])?怎[么麼](?:[说說读讀念拼]|发音)[呢啊呀]?",
            r"(.+?)的(?:意思|英[语語文])(?:是什[么麼])?",
        ),
    )
)
_ITEM = r"([a-z' -]+?)"
_COMPARISONS = tuple(
    map(
        re.compile,
        (
            rf".*differen\w+ (?:between |of )?{_ITEM} (?:and|or|vs) {_ITEM}",
            rf"{_ITEM} (?:vs|versus) {_ITEM}",
            rf"(?:请问)?{_ITEM} ?[和跟与與] ?{_ITEM} ?[有的]?(?:什[么麼]|啥)?(?:区别|區別|不同).*",
        ),
    )
)
_CHECKS = tuple(
    map(
        re.compile,
        (
            r"(?i)is (?:it|this|that)(?: sentence)? (?:correct|right|ok|okay|wrong)(?: to say)?\W+(.+)",
            r"(?i)(?:can i say|(?:please )?(?:check|correct)(?: this| my sentence|(?=:)))\W+(.+)",
            r"(?i)is [\"“'](.+)[\"”'] (?:correct|right|ok|okay|wrong)",
            r"(?i)(.+?)[,.\"”] ?is (?:it|this|that) (?:correct|right|ok|okay|wrong)",
            r"([ -~“”]+?)\W*(?:这[样句]话?说?)?(?:对吗|对不对|正确吗|有错吗)",
        ),
    )
)
_OF_A_SITUATION = re.compile(
    r"\bwhat (?:(?:do|can|should) (?:i|we|you)|to) say (?:at|in(?! english)|during) ([^,.?]+)"
    r"|(\w{2,})的时候我?(?:应?该|要)?(?:怎么说|说什么|说啥)"
)


def term_in(text: str) -> str:
    """The word or phrase to look up: what the text asks the meaning of, or else the text itself."""
    return word_asked(text) or _trimmed(text).casefold()


def word_asked(question: str) -> str | None:
    found = _match(_ABOUT_A_WORD, _trimmed(question).casefold())
    return _trimmed(found[1]) if found else None


def words_compared(question: str) -> tuple[str, ...]:
    found = _match(_COMPARISONS, re.sub('["“”.]', "", _trimmed(question).casefold()))
    return tuple(map(_trimmed, found.groups())) if found else ()


def situation_asked(question: str) -> str | None:
    found = _OF_A_SITUATION.search(plain(question).casefold())
    return _trimmed(found[1] or found[2]) if found else None


def sentence_to_check(question: str) -> str | None:
    found = _match(_CHECKS, _trimmed(question))
    return _trimmed(found[1]) if found and not has_chinese(found[1]) else None


def has_words(text: str) -> bool:
    """False for numbers, emoji and masked details, of which a dictionary can say nothing."""
    for mask in MASKS:
        text = text.replace(mask, "")
    return has_chinese(text) or any(map(str.isalpha, "".join(words(text))))


def is_short(term: str) -> bool:
    characters = len("".join(CHINESE.findall(term)))
    return len(term) <= MAX_CHARACTERS and len(words(term)) <= MAX_WORDS and characters <= MAX_CHINESE_CHARACTERS


def _trimmed(text: str) -> str:
    return _EDGES.sub("", " ".join(plain(text).split()))


def _match(patterns: tuple[re.Pattern[str], ...], text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(text) for pattern in patterns)), None)
