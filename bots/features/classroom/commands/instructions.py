"""What a teacher says about pasted work, and where that stops and the work's own text begins.

`朗读，给2班，周五截止：I get up at six.` Instructions stand only before or after the text, and must be marked as such:
a lone “tomorrow” or 明天 may be a word to learn, and “Send it tomorrow.” a sentence to read.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from bots.base.times import MAX_CHARACTERS, UnclearError, tidy
from bots.features.classroom.commands.terms import read_terms
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom
from tutor.authoring.homework import Exercise
from tutor.authoring.homework.lines import HAN
from tutor.text.words import any_of, has_chinese, words

_CALLED = {
    Exercise.ANSWER: r"听答|听后回答|回答问题|问答|listen and answer|answer|questions",
    Exercise.PART: r"分角色(?:朗读)?|角色扮演|take a part|role-?play",
    Exercise.RECITE: r"背诵|背(?=课文|单词|短文|对话)|recite|recitation|memori[sz]e",
    Exercise.RETELL: r"复述|转述|retell(?:ing)?",
    Exercise.TRANSLATE: r"翻译|[中汉]译英|translat(?:e|ion)",
    Exercise.READ: r"[朗跟]读|读(?=课文|单词|短文|对话)|read(?:ing)?(?:[ -]aloud)?",
}
_KINDS = {exercise: re.compile(rf"(?<![a-z])(?:{called})(?![a-z])") for exercise, called in _CALLED.items()}
_PADDING = any_of(
    r"请|帮我|我[要想]|[给让](?:学生|同学|孩子|班[里上]|我们班)们?|同学们|再?布置(?:一[个下份篇])?|再(?=给)",
    r"(?:今[天日晚]|周末)?的?(?:口语|英语)?作业|(?:今[天日晚]|周末)的?(?=,作业)|[改换][成为]|[一两三]遍|照常",
    r"(?:[下以][面下]的?)?(?:这[篇段些个])?(?:课文|短文|对话|单词|句子|内容)|吧$",
    r"(?<![a-z])(?:as usual|please|assign|set|homework|make it|change (?:it )?to|instead|th(?:is|ese|e)"
    r"(?: (?:passage|text|dialogue|words))?(?=[ :]*(?:,|$)))(?![a-z])",
)
_TITLE = re.compile(r"^\W*(?:(?:标题|题目)(?:改?[成为叫是])?[ :]*|title(?::| is| to) ?)(.+)", re.IGNORECASE)
_TO = r"(?:(?P<also>也|还|再|also )?(?:只?发?给|(?<![a-z])(?:only )?(?:for|to) ))"
_EVERY_CLASS = re.compile(rf"{_TO}?(?:(?:所有|全部|每个|[两三四]个)的?班级?都?|(?:all|both)(?: of)?(?: my)? classes)")
_IS_A_TERM = any_of(
    r"[^\s,]截止|截止(?!日期$|时间$|期限$)[^\s,]|只发?给[^\s,]",
    r"(?:^|, ?)(?:due(?! to)|deadline|only for) [a-z\d]",
)
"""Beyond doubt, even if what it says cannot be read."""
_MAY_BE_A_TERM = any_of(
    r"截止|.前(?:提?交|完成)|[^\s,]发[送布]?(?:\W|$)|.交\W*$|必须|只能|要求|打字|给",
    r"\b(?:due|send|for|to|by|no|allow) [a-z\d]|\b(?:voice|speech|typing) [a-z]",
)
_BREAK = re.compile(rf"\s+|(?<=[,;。])|(?<=布置)|(?<=:)(?!\d\d)|(?<=[{HAN}])(?![{HAN}])|(?<![{HAN}])(?=[{HAN}])|$")
_A_WORD_THAT_IS_NO_NAME = re.compile(r"(?<![给和、a-z])[a-z]{3}")
_FEWEST_PASTED = 6


@dataclass(frozen=True)
class Instructions:
    exercise: Exercise | None = None
    title: str = ""
    class_ids: tuple[int, ...] = ()
    terms: str = ""
    """For `read_terms`, which gives each class its own times."""


@dataclass(frozen=True)
class Listener:
    """Reads for one teacher. It blocks."""

    taught: Sequence[Classroom]
    members: Mapping[int, Sequence[Member]]
    chosen: tuple[int, ...]
    """The classes that the work is for so far."""
    now: datetime

    def read(self, said: str) -> Instructions:
        """Raises UnclearError unless these words are all instructions."""
        found = self.sort(said)
        if found.terms:
            wanted = found.class_ids or self.chosen
            first = next(each for each in self.taught if each.id == wanted[0])
            read_terms(found.terms, first, [member for each in wanted for member in self.members[each]], self.now)
        return found

    def sort(self, said: str) -> Instructions:
        """Whatever is nothing else is taken for terms."""
        titles = [found[1] for line in said.splitlines() if (found := _TITLE.match(line))]
        class_ids, rest = self._take_classes(tidy(",".join(_TITLE.sub("", line) for line in said.splitlines())))
        exercises = [exercise for exercise, called in _KINDS.items() if called.search(rest)]
        for pattern in (*_KINDS.values(), _PADDING):
            rest = pattern.sub(",", rest)
        terms = ",".join(clause for each in rest.split(",") if (clause := each.strip(" :;。.!、")))
        return Instructions(next(iter(exercises), None), "".join(titles[-1:]), class_ids, terms)

    def split(self, message: str) -> tuple[list[str], str]:
        """The instructions at its two ends, and the text between them."""
        said: list[str] = []
        text = message.strip()
        while True:
            heads, tails = list(_heads(text)), list(_tails(text))
            head = next((each for each in heads if self._instructs(each, said, opens=not said)), "")
            tail = "" if head else next((each for each in tails if self._instructs(each, said, opens=False)), "")
            if not (head or tail):
                head = next(filter(_is_a_faulty_term, heads), "")
                tail = "" if head else next(filter(_is_a_faulty_term, tails), "")
            if not (head or tail):
                return said, text
            said.append(head or tail)
            text = text[len(head) :].lstrip(" \t\r\n,;:。") if head else text[: -len(tail)].rstrip(" \t\r\n,;")

    def _instructs(self, part: str, earlier: list[str], *, opens: bool) -> bool:
        """Only the first words of a message name an exercise by themselves: 翻译 is also the gloss of “translate”."""
        text = tidy(part)
        if _TITLE.match(part):
            return text.startswith(("标题", "title:"))
        is_marked = opens and any(each.search(text) for each in (*_KINDS.values(), _PADDING))
        if is_marked or _MAY_BE_A_TERM.search(text) or self._take_classes(text)[0]:
            classes = [each for each in earlier if self._take_classes(tidy(each))[0]]  # in which to find a pupil
            with suppress(UnclearError):
                return self.read("\n".join((*classes, part))) != Instructions() or is_marked
        return False

    def _take_classes(self, text: str) -> tuple[tuple[int, ...], str]:
        if every := _EVERY_CLASS.search(text):
            return tuple(each.id for each in self.taught), text.replace(every[0], ",")
        named = {"".join(tidy(each.name).split()): each.id for each in self.taught}
        ends = [
            (short[0], key)
            for name, key in named.items()
            if (short := re.search(r"(?:\d+|[一二三四五六七八九十])班$", name))
        ]
        named |= {short: key for short, key in ends if sum(short == other for other, _ in ends) == 1} | named
        a_name = "|".join(" ?".join(map(re.escape, each)) for each in sorted(named, key=len, reverse=True))
        a_name = rf"(?<![a-z\d])(?:{a_name})(?![a-z])"
        for found in re.finditer(rf"{_TO}?(?P<names>{a_name}(?:(?:[ ,、和与&]|and)+{a_name})*)的?", text):
            if found.start() < found.start("names") or "班" in found[0]:
                ids = [named[each.replace(" ", "")] for each in re.findall(a_name, found["names"])]
                kept = self.chosen if found["also"] else ()
                return tuple(dict.fromkeys((*kept, *ids))), f"{text[: found.start()]},{text[found.end() :]}"
        return (), text


def is_a_term(text: str) -> bool:
    return _IS_A_TERM.search(tidy(text)) is not None


def is_pasted(text: str) -> bool:
    """Whether it reads as English to practise, and not as a remark or an instruction."""
    count = len(words(text))
    is_whole = "\n" in text.strip() or (count > 1 and re.search(r"[a-z][.!?]", text))
    return bool(count and (is_whole or count >= _FEWEST_PASTED)) and not is_a_term(text.partition("\n")[0])


def _is_a_faulty_term(part: str) -> bool:
    """It is taken all the same, so that the teacher is asked about it."""
    return is_a_term(part) and not (has_chinese(part) and _A_WORD_THAT_IS_NO_NAME.search(tidy(part)))


def _heads(text: str) -> Iterator[str]:
    """The starts of its first line that may be instructions, longest first."""
    line = text.partition("\n")[0].rstrip()
    for end in sorted({each.start() for each in _BREAK.finditer(line[: MAX_CHARACTERS + 1])} - {0}, reverse=True):
        head, rest = line[:end], line[end:]
        may_be: object
        last = tidy(re.split(r"[\s,;。]", head.rstrip(" ,;。"))[-1])
        if not rest or head.endswith(":"):
            may_be = not re.search(r"[a-z][.!?\"']$", head) or _TITLE.match(head)
        elif has_chinese(head):  # it must not run on into the text's first word or number
            may_be = any(each.search(last) for each in (*_KINDS.values(), _PADDING, _MAY_BE_A_TERM)) or "班" in last
            may_be = (
                may_be and (has_chinese(last[-1]) or ("给" in last and rest[0] in " ,;")) and not _TITLE.match(head)
            )
        else:  # “read My day”, but not “Read this book” or “answer the phone”
            may_be = head.islower() and " " not in head.replace(" aloud", "") and re.match(r" [A-Z\d\"]", rest)
        if may_be:
            yield head


def _tails(text: str) -> Iterator[str]:
    """The ends of its last line that may be instructions, longest first."""
    before, _, line = text.rpartition("\n")
    runs_on = re.search(r"[a-z,-] *\r?$", before) and "." in before
    if before and len(line) <= MAX_CHARACTERS and (has_chinese(line) or not (runs_on or re.search(r"[.!?\"']$", line))):
        yield line
    for gap in re.finditer(rf"(?:[\s,;]+|(?<=[.!?。]))(?=[\d:]*[{HAN}])", line[-MAX_CHARACTERS:]):
        tail = line[-MAX_CHARACTERS:][gap.end() :]
        if tail != line and _MAY_BE_A_TERM.search(re.split(r"[\s,;]", tail)[0]):
            yield tail
