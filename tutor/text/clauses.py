"""Where a message may be taken apart, and which of its parts say nothing. Only its form is looked at.

A break is cheap, since parts are put together again unless one of them turns out to be meant for the tutor.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from tutor.text.dictionary import simplified
from tutor.text.lexicon import ARTICLES, BE, CONJUNCTIONS, POSSESSIVES, PREPOSITIONS, group
from tutor.text.words import CHINESE, any_of, has_chinese, plain, words

_HAN = CHINESE.pattern.removesuffix("+")
_QUOTED = re.compile(r"""["“「『].+?["”」』]|(?<![A-Za-z])['‘].+?['’](?![A-Za-z])|\[.+?\]""")
_SENTENCE_END = re.compile(
    rf"(?:(?<!\b[MD]r)(?<!\bMrs)(?<!\bMs)(?<!\b[ap]\.m)(?<!\.)\.(?=\s|{_HAN})|[!?。！？\n])[\s!?。！？]*"
    r"|\s*(?=\b(?i:by the way|btw)\b|顺便)"
)
_PAUSE = re.compile(r"(?:,(?!\d)|[，;；~～（]|\.{2,}|…+|\s[-–—]+\s|\s(?=\())\s*")
_ASKING = re.compile(
    r"(?<= )(?:(?:and|but|also|sorry) )?(?:what(?:'?s| is| are| does| do| means?)|why|how (?:do|to|can)"
    r"|(?:can|could|shall) (?:we|you)|can i say|let'?s|(?:please )?(?:speak|slower|slow down)"
    r"|i (?:want to|wanna) (?:stop|quit))\b",
    re.IGNORECASE,
)
"""How a question or a request begins, for those who type no punctuation."""
_LEADS_ON = (
    ARTICLES
    | BE
    | CONJUNCTIONS
    | POSSESSIVES
    | PREPOSITIONS
    | group(
        "i you we they can can't don't not know tell me ask wonder understand explain say that's want like sorry also"
        " speak talk go more bit little"
    )
)
_TO_CHINESE = re.compile(
    r"(?<=[A-Za-z\d])\s*(?=我|你|今天|请|但是|不过|对了|还有|另外|能不能|可不可以|有没有|好[累困难无]|太|慢一?点|说慢|换"
    rf"|这样|不[要用加]|(?<= )(?![是的和跟这那怎什]){_HAN}{{1,2}}[你我])"
)
"""At a word that begins a clause. In “latte 是什么” and “I like 火锅” the languages share one."""
_TO_ENGLISH = any_of(
    r"(?<=[吗呢吧啊呀])\s*(?=[A-Za-z])|(?<=了)\s+(?=[A-Za-z])",
    rf"^(?:(?![我你要是想喝吃用叫去有在和跟不没别什怎查说]){_HAN})+\s+(?=[A-Za-z][ -~]*$)",
)
"""After a clause's last particle, or after a bare noun that the English says again, as in “大杯 large”."""

_NOISE = (
    r"(?>[哈呵嘿嘻嗯呃额哦噢啊呀吧啦呗哎唉]|那个|那么?就?|就[行好]了?|就是?|算了|没事|没关系|好[的吧了]?|行吧?|对[了吧]|等一?下|等等"
    r"|让?我想一?[想下]|应该是|还是|谢谢你?|谢啦|不好意思|对不起|抱歉|你好|老师|笑死)"
)
_NOISE_BEFORE = re.compile(rf"^(?:\W*{_NOISE})+[^\w\"“']*(?=[A-Za-z])")

_COURTESY = re.compile(
    r"(?:(?>ok(?:ay)?|all ?right|well|sorry|so|oh|ah|u+m+|h+m+|(?:ha)+h?|lol|hi|hello|hey|wait|excuse me|please|pls"
    r"|thank(?:s| you)(?: (?:very|so) much| a lot)?|teacher|great|cool|i see|got it|(?:i )?understand|by the way|btw"
    r"|anyway|(?:i have )?(?:a|one|quick|another) (?:more |quick )?question"
    rf"|{_NOISE}|请问|顺便问?一?下?|我?(?:明白|懂|知道)了|收到)\W*+)+"
)
_RUN_ON = re.compile(rf"([A-Za-z][ -~]*?) +((?![是的和跟])(?:{_HAN}{{5,}}|{_HAN}{{2,}}[的吧啊呀了])\W*)")
"""With only a space between them, as in “soy milk 豆奶是这么说吧”."""
_DENIES = re.compile("[不没别]")
_DENIALS = group("no not don't without")
_ENOUGH_WORDS = 3


@dataclass(frozen=True)
class Clause:
    text: str
    """With the punctuation and space that follow it, so that a message is its clauses end to end."""
    sentence: int

    @property
    def is_courtesy(self) -> bool:
        said = _simplified(plain(self.text)).casefold().strip()
        return not any(map(str.isalnum, said)) or _COURTESY.fullmatch(said) is not None


def clauses(text: str) -> list[Clause]:
    quoted = [found.span() for found in _QUOTED.finditer(text)]

    def unquoted(places: Iterable[int]) -> set[int]:
        return {at for at in places if 0 < at < len(text) and not any(start < at < end for start, end in quoted)}

    ends = unquoted(found.end() for found in _SENTENCE_END.finditer(text))
    breaks = sorted({0, len(text), *ends, *unquoted(_pauses(text))})
    return [Clause(text[start:end], sum(at <= start for at in ends)) for start, end in pairwise(breaks)]


def _pauses(text: str) -> Iterator[int]:
    for pattern in (_PAUSE, _TO_ENGLISH):
        yield from (found.end() for found in pattern.finditer(text))
    for found in _ASKING.finditer(text):
        yield from [found.start()] if _is_complete(text[: found.start()]) else []
    for found in _TO_CHINESE.finditer(text):
        yield from [found.end()] if _is_complete(text[: found.start()]) else []


def _is_complete(english: str) -> bool:
    return bool(said := words(english)) and said[-1] not in _LEADS_ON


def _simplified(text: str) -> str:
    return simplified(text) if has_chinese(text) else text


def joined(parts: Iterable[Clause]) -> str:
    return "".join(each.text for each in parts).strip().rstrip(",，;；(（-–— ")


def without_courtesies(text: str) -> str:
    """“Thank you. 1” is “1”. A message that is nothing else is left as it is."""
    return joined(each for each in clauses(text) if not each.is_courtesy) or text


def by_language(text: str) -> tuple[str, str] | None:
    """The English and the Chinese of a message that has whole clauses of each.

    A word or two of English may be only what the Chinese goes on to turn down, as in “latte，我不要”.
    """
    parts = [replace(each, text=_NOISE_BEFORE.sub("", each.text)) for each in clauses(text)]
    english = joined(each for each in parts if not has_chinese(each.text))
    chinese = joined(each for each in parts if has_chinese(each.text) and not each.is_courtesy)
    if not english and (run_on := _RUN_ON.fullmatch(text.strip())):
        english, chinese = run_on.groups()
    said = words(english)
    is_turned_down = _DENIES.search(chinese) and _DENIALS.isdisjoint(said)
    stands = len(said) >= _ENOUGH_WORDS or english.endswith((".", "!")) or not is_turned_down
    is_apart = len(words(chinese)) <= len(said) + 1 and not Clause(english, 0).is_courtesy
    return (english, chinese) if has_chinese(text) and stands and is_apart else None
