"""What a paste holds: a passage, a dialogue or a word list, and any questions."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import cycle, groupby, pairwise

from scenarios.terms import bare
from tutor.authoring.homework.lines import HAN, NO_SHORT_FORM, Line, Offcuts, is_ended, read_lines, unbroken
from tutor.authoring.homework.word_list import read_word_list
from tutor.text.lexicon import FUNCTION_WORDS
from tutor.text.words import has_chinese, words

_NAME = rf"(?:(?:Mrs?|Ms|Dr)\.? ?)?[A-Z][A-Za-z']*(?: [A-Za-z][a-z]*| ?\d)?|[{HAN}]{{1,4}}"
_LABEL = re.compile(rf"({_NAME}) ?(?:\([^()]*\))?:(?!\d\d) ?|(—) ")
_NEXT_LABEL = re.compile(rf"(?<=[.!?。])(?<!Mr\.)(?<!Ms\.)(?<!Dr\.)(?<!Mrs\.) ?(?=(?:{_NAME}): |— [A-Z])")
_ASKS, _ANSWERS = ("q", "question", "问", "问题"), ("answer", "ans", "key", "答", "答案", "参考答案")
_QUESTIONS_BEGIN = re.compile(r"(?:questions?|(?:回答)?问题):?", re.IGNORECASE)
_KEY_BEGINS = re.compile(r"\[?(?:answers|answer key|keys?|(?:参考)?答案)\]?:?", re.IGNORECASE)
_OPTION = re.compile(r"(?:^| )\(?([A-D])[.)] ?")
_GLOSS = re.compile(rf" ?[(\[][^()\[\]]*[{HAN}][^()\[\]]*[)\]]| ?\[\d+\]")
_CHINESE = re.compile(
    rf"(\"?\d{{0,4}}[{HAN}](?:(?:[^A-Za-z]|[A-Za-z]+(?=[{HAN}。]))*[{HAN}。])?[.!?,;:]*(?:\"(?![A-Za-z]))?)"
)
_BARE_GLOSS = re.compile(rf"([{HAN}]{{1,8}})([.,]?)")
_SENTENCE_END = re.compile(
    rf"""{NO_SHORT_FORM}(?<!\b[A-HJ-Z])(?<![ap]\.m)"""
    r"""[.!?]+["')]*(?= ["'(]?[A-Z])"""
)
_LONGEST_TITLE = 9
_LONGEST_ANSWER = 30
_FULL_LINE = 0.6
"""Of the longest line. A shorter one was ended on purpose."""


class Shape(Enum):
    PASSAGE = auto()
    DIALOGUE = auto()
    WORDS = auto()


@dataclass(frozen=True)
class Item:
    """A sentence, a turn, a word or a question."""

    en: str
    zh: str = ""
    speaker: str = ""
    answer: str = ""


@dataclass(frozen=True)
class Material:
    shape: Shape
    title: str
    items: list[Item]
    questions: list[Item]
    cuts: Offcuts


@dataclass(frozen=True)
class _Block:
    """Lines that run on, with the Chinese that goes with them."""

    en: str
    zh: str = ""
    label: str = ""
    number: int | None = None


def read_material(pasted: str) -> Material:
    """It blocks, the first time, on a dictionary."""
    cuts = Offcuts()
    lines = read_lines(pasted, cuts)
    if entries := read_word_list(lines, cuts):
        return Material(Shape.WORDS, _title(cuts), [Item(*each) for each in entries], [], cuts)
    lines, key = _without_key(_without_title(lines, cuts), cuts)
    blocks = [replace(each, en=unbroken(each.en, cuts)) for each in _blocks(list(_labelled(lines)), cuts)]
    first = _first_question(blocks)
    questions, blocks = _questions(blocks[first:], key, cuts), blocks[:first]
    if any(each.label for each in blocks):
        return Material(Shape.DIALOGUE, _title(cuts), _turns(blocks, cuts), questions, cuts)
    return Material(Shape.PASSAGE, _title(cuts), _sentences(blocks, cuts), questions, cuts)


def sentences_of(text: str) -> list[str]:
    return _cut(text, _SENTENCE_END)


def _cut(text: str, after: re.Pattern[str]) -> list[str]:
    return [each.strip() for each in after.sub("\\g<0>\n", text).splitlines() if each.strip()]


def _title(cuts: Offcuts) -> str:
    """The last heading says most. The others are left out."""
    title = max(
        reversed(cuts.headings), key=lambda each: len(words(each)) > 2 or not re.search(r" \w$", each), default=""
    )
    cuts.left_out += [each for each in cuts.headings if each != title]
    return title


def _without_title(lines: list[Line], cuts: Offcuts) -> list[Line]:
    """A first line that is no sentence, nor the start of one. A PDF repeats it on each page."""
    english = [each for each in lines if words(each.text)]
    if len(english) < 2:
        return lines
    first, second = english[:2]
    text = _CHINESE.sub("", _GLOSS.sub("", first.text)).strip(" 《》")
    named = [each for each in text.split() if each.lower() not in FUNCTION_WORDS]
    is_short = len(first.text) < _FULL_LINE * max(len(each.text) for each in english)
    is_open = text.split()[-1:] != named[-1:] and not text.istitle()
    if (
        first.is_set_apart
        or re.search(r"[.!?,:;\"-]$|[.!?:] ", text)
        or len(text.split()) > _LONGEST_TITLE
        or second.text[0].islower()
        or is_open
        or not any(re.search(r"[.!?]", each.text) for each in english)
        or not (is_short or (len(named) > 1 and all(each[0].isupper() for each in named)))
    ):
        return lines
    cuts.headings.append(text)
    return [each for each in lines if each.text != first.text]


def _without_key(lines: list[Line], cuts: Offcuts) -> tuple[list[Line], dict[int | None, str]]:
    """The answers that follow all the questions, by number."""
    for at, line in enumerate(lines):
        if (heading := _KEY_BEGINS.match(line.text)) and re.match(r" ?(?:1[.、)]|$)", line.text[heading.end() :]):
            listed = [*read_lines(line.text[heading.end() :], cuts), *lines[at + 1 :]]
            if listed and listed[0].number:
                return lines[:at], {each.number: each.en for each in _blocks([("", line) for line in listed], cuts)}
    return lines, {}


def _labelled(lines: Sequence[Line]) -> Iterator[tuple[str, Line]]:
    """Each line with its speaker, or its Q or A. A lone “Note:” is part of the text."""
    parted = [
        replace(line, text=text) if not at else Line(text)
        for line in lines
        for at, text in enumerate(_NEXT_LABEL.split(line.text) if _LABEL.match(line.text) else [line.text])
    ]
    found = [_LABEL.match(each.text) for each in parted]
    counts = Counter(each[1] or each[2] for each in found if each)
    is_dialogue = counts.total() > 1 and (
        (len(counts) > 1 or "—" in counts) and (counts.total() > len(counts) or bool(found[0]))
    )
    for line, label in zip(parted, found, strict=True):
        if _QUESTIONS_BEGIN.fullmatch(line.text):
            continue
        if label and (is_dialogue or has_chinese(label[0]) or bare(label[0]) in (*_ASKS, *_ANSWERS)):
            yield label[1] or label[2], replace(line, text=line.text[label.end() :], is_set_apart=True)
        else:
            yield "", line


def _blocks(lines: Sequence[tuple[str, Line]], cuts: Offcuts) -> list[_Block]:
    singles = [
        _Block(*_by_language(line.text, following.text, cuts), label, line.number)
        for (label, line), (_, following) in pairwise([*lines, ("", Line(""))])
    ]
    is_verse = not any(is_ended(each.en) or each.en[:1].islower() for each in singles)
    is_turned = _has_chinese_first([line for _, line in lines])
    blocks: list[_Block] = []
    for (_, line), single in zip(lines, singles, strict=True):
        stands_alone = bool(line.is_set_apart or is_verse or _OPTION.match(single.en))
        if blocks and _goes_on(last := blocks[-1], single, stands_alone=stands_alone, is_turned=is_turned):
            blocks[-1] = replace(last, en=f"{last.en} {single.en}".strip(), zh=last.zh + single.zh)
        else:
            blocks.append(single)
    cuts.left_out += [each.zh for each in blocks if each.zh and not each.en]
    return [each for each in blocks if each.en]


def _goes_on(block: _Block, line: _Block, *, stands_alone: bool, is_turned: bool) -> bool:
    """A translation joins its English, and a line joins the one before it if that stops in mid-sentence."""
    if not block.en:  # a speaker's name by itself, or Chinese that comes first
        return bool(line.en and not line.label) if block.label else is_turned and not (line.zh and stands_alone)
    if not line.en:
        return bool(line.zh) and not is_turned
    is_translated = bool(line.zh) if is_turned else bool(block.zh) and not line.en[0].islower()
    return not (stands_alone or is_translated or is_ended(block.en))


def _has_chinese_first(lines: Sequence[Line]) -> bool:
    """Whether each sentence follows its Chinese, as in a translation exercise."""
    pieces = [
        each for line in lines for each in _CHINESE.split(_GLOSS.sub("", line.text)) if re.search(r"[^\W\d]", each)
    ]
    runs = [(is_chinese, list(run)) for is_chinese, run in groupby(pieces, has_chinese)]
    if not runs or not runs[0][0] or runs[-1][0]:
        return False
    return len(runs) > 2 or (runs[0][1][-1][-1] in "。!?" and len(sentences_of(" ".join(runs[1][1]))) == 1)


def _by_language(text: str, following: str, cuts: Offcuts) -> tuple[str, str]:
    """A Chinese word within an English sentence is a gloss. Chinese before or after it is its translation."""
    if (whole := _GLOSS.search(text)) and is_ended(text[: whole.start()] or ".") and whole.end() == len(text):
        text = f"{text[: whole.start()]} {whole[0].strip(' ()[]') * has_chinese(whole[0])}"
    cuts.left_out += [each.strip(" ()[]") for each in _GLOSS.findall(text)]
    parts = _CHINESE.split(_GLOSS.sub(lambda gloss: " " * text[gloss.end() :][:1].isalnum(), text))
    chinese: list[str] = []
    for at in range(1, len(parts), 2):
        gloss = _BARE_GLOSS.fullmatch(parts[at])
        is_within = re.match(r" ?[a-z]", parts[at + 1] or following)
        if gloss and (is_within or (gloss[2] and parts[at - 1].rstrip()[-1:].isalpha())):
            cuts.left_out.append(gloss[1])
            parts[at - 1] = parts[at - 1].rstrip() + gloss[2]
        else:
            chinese.append(parts[at])
    english = " ".join(" ".join(parts[::2]).split())
    return english if words(english) else "", "".join(chinese)


def _first_question(blocks: Sequence[_Block]) -> int:
    """Where the questions begin that run to the end, each with at most one answer. A dialogue's are no such thing."""
    has_q = any(bare(each.label) in _ASKS for each in blocks)
    kinds = "".join(_kind(each, has_q=has_q) for each in blocks)
    tail = re.search(r"[Qq]o*a?(?:[Qqn]o*a?)*$", kinds)
    if not tail:
        return len(blocks)
    if tail.start() and "Q" in tail[0]:  # a passage may itself end in a question
        return kinds.index("Q", tail.start())
    is_whole = not tail.start() and len(sentences_of(" ".join(each.en for each in blocks))) <= 2
    return tail.start() if is_whole or "Q" in tail[0] or tail[0].count("q") > 1 else len(blocks)


def _kind(block: _Block, *, has_q: bool) -> str:
    """Q: a marked question, q: a bare one, n: numbered, o: options, a: maybe an answer, -: anything else."""
    label, (first, *rest) = bare(block.label), sentences_of(block.en)
    if label in _ASKS:
        return "Q"
    if label in _ANSWERS or (has_q and label == "a"):
        return "a"
    if block.label or len(words(block.en)) > 2 * _LONGEST_ANSWER:
        return "-"
    if _OPTION.match(block.en):
        return "o"
    if "?" in first and (len(rest) <= 2 or _OPTION.search(block.en)):
        return "Q" if block.number else "q"
    return "n" if block.number else "a" if len(rest) < 2 and len(words(block.en)) <= _LONGEST_ANSWER else "-"


def _questions(blocks: Sequence[_Block], key: dict[int | None, str], cuts: Offcuts) -> list[Item]:
    asked: list[_Block] = []
    for block in blocks:
        if _kind(block, has_q=True) in "Qqn":
            asked.append(block if "?" in block.en else replace(block, en=f"{block.en}\n"))
        else:
            asked[-1] = replace(asked[-1], en=f"{asked[-1].en} {block.en}")
    return [_question(each, key.get(each.number, ""), cuts) for each in asked]


def _question(block: _Block, keyed: str, cuts: Offcuts) -> Item:
    question, mark, rest = block.en.partition("\n" if "\n" in block.en else "?")
    while (more := re.match(r" [^.?!]+\?", rest)) and not _OPTION.match(rest):  # “Why?”
        mark, rest = mark + more[0], rest[more.end() :]
    answer, *options = _OPTION.split(rest) if _OPTION.match(rest) and " B" in rest else [rest]
    answer = re.sub(r"^\W*(?:(?:Answer|Key|A): )?|_+|[)\] ]+$", "", keyed or answer).strip()
    if options:
        cuts.left_out.append(rest.strip())
        answer = dict(zip(options[::2], options[1::2], strict=True)).get(answer.rstrip("."), "")
    return Item(
        (question + mark).strip(), _cut(block.zh, re.compile(r"\?"))[0] if block.zh else "", answer=answer.strip()
    )


def _turns(blocks: Sequence[_Block], cuts: Offcuts) -> list[Item]:
    turns: list[Item] = []
    unnamed = cycle("AB")
    for block in blocks:
        cuts.left_out += re.findall(r"\([^()]*\)", block.en)
        said = " ".join(re.sub(r"\([^()]*\)", "", block.en).split())
        if block.label and said:
            turns.append(Item(said, block.zh, next(unnamed) if block.label == "—" else block.label))
        elif turns:
            turns[-1] = replace(turns[-1], en=f"{turns[-1].en} {said}".strip(), zh=turns[-1].zh + block.zh)
        elif said:
            turns.append(Item(said, block.zh))
    return turns


def _sentences(blocks: Sequence[_Block], cuts: Offcuts) -> list[Item]:
    """A translation is kept where it has a sentence for each of those before it, or is of a single one."""
    items: list[Item] = []
    start = 0
    for block in blocks:
        own = sentences_of(block.en + "." * (block.en[-1].isalnum() and block is not blocks[-1]))
        items += map(Item, own)
        if not block.zh:
            continue
        chinese = _cut(block.zh, re.compile(r"[。!?]+\"?"))
        if len(chinese) not in (len(items) - start, len(own)) and len(items) - start == 1:
            chinese = [block.zh]
        if len(chinese) in (len(items) - start, len(own)):
            items[-len(chinese) :] = map(Item, [each.en for each in items[-len(chinese) :]], chinese)
        else:
            cuts.left_out.append(block.zh)
        start = len(items)
    return items
