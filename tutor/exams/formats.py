"""Each exam's parts, and the names that people give to them. `docs/exams.md` says which versions these are."""

import re
from dataclasses import dataclass

from scenarios.schema import Exam, Scene
from scenarios.terms import Text

WHOLE = 0
"""In place of a part's number."""

_NUMBERS = dict(zip([*"一二三四五", "one", "two", "three", "four", "five"], [*range(1, 6)] * 2, strict=True))
_NUMBER = rf"([1-9]|{'|'.join(_NUMBERS)})"
_PART = re.compile(
    rf"(?<![a-z])(?:part|p|task)\s*{_NUMBER}(?![a-z\d])|第?{_NUMBER}个?部分|^\s*([1-9])\s*$", re.IGNORECASE
)


@dataclass(frozen=True)
class Part:
    title: Text
    called: str
    """A pattern for its other names."""
    leans_on: int | None = None
    """An earlier part, without which its questions make no sense."""


@dataclass(frozen=True)
class Format:
    title: Text
    called: str
    parts: dict[int, Part]
    top: int = 0
    """The best mark for a criterion."""


def _part(english: str, chinese: str, called: str, leans_on: int | None = None) -> Part:
    return Part(Text(en=english, zh=chinese), f"{english}|{chinese}|{called}", leans_on)


_READING = _part("Reading aloud", "短文朗读", r"read(?:ing)? aloud|reading|(?:模仿)?朗读")
FORMATS = {
    Exam.IELTS: Format(
        Text(en="IELTS Speaking", zh="雅思口语"),
        r"ielts|ilets|雅思",
        {
            1: _part("Interview", "日常问答", "问答"),
            2: _part("Long turn", "个人陈述", r"(?:cue|topic) cards?|话题卡|题卡|陈述"),
            3: _part("Discussion", "深入讨论", "讨论"),
        },
        top=9,
    ),
    Exam.CET4: Format(
        Text(en="CET-4 Speaking", zh="四级口语"),
        r"cet\W?(?:set)?\W?4|[四4][级級]",
        {
            1: _part("Self-introduction", "自我介绍", "introduction"),
            2: _READING,
            3: _part("Short answers", "简短回答", "问答", leans_on=2),
            4: _part("Presentation", "个人陈述", "picture|陈述|看图"),
            5: _part("Pair work", "两人互动", "互动|讨论"),
        },
        top=5,
    ),
    Exam.CET6: Format(
        Text(en="CET-6 Speaking", zh="六级口语"),
        r"cet\W?(?:set)?\W?6|(?<!四)[六6][级級]",
        {
            1: _part("Introduction and warm-up", "自我介绍和问答", "introduction|自我介绍"),
            2: _part("Presentation and discussion", "陈述和讨论", "presentation|discussion|陈述|讨论"),
            3: _part("Last question", "深入问答", "问答"),
        },
        top=5,
    ),
    Exam.ZHONGKAO: Format(
        Text(en="Zhongkao Listening and Speaking", zh="中考听说"),
        r"zhong\W?kao|(?<!期)中考",
        {
            1: _READING,
            2: _part("Listen and answer", "听后回答", "listening|信息获取|听选信息|回答问题|听力"),
            3: _part("Retelling", "信息转述", "retell|转述|复述"),
            4: _part("Asking", "询问信息", "ask questions|询问|提问"),
        },
    ),
}


def exam_in(text: str) -> tuple[Exam | None, str]:
    """The first that is named, and the rest of the text."""
    named = ((found, exam) for exam, each in FORMATS.items() if (found := re.search(each.called, text, re.IGNORECASE)))
    found, exam = min(named, key=lambda each: each[0].start(), default=(None, None))
    return (exam, text.replace(found[0], " ", 1)) if found else (None, text)


def part_in(text: str) -> tuple[int, str]:
    """One that is given by its number, and the rest of the text."""
    if not (found := _PART.search(text)):
        return WHOLE, text
    written = found[found.lastindex or 0].lower()
    return _NUMBERS.get(written) or int(written), text.replace(found[0], " ", 1)


def part_called(exam: Exam, text: str) -> int | None:
    return next((at for at, part in FORMATS[exam].parts.items() if re.search(part.called, text, re.IGNORECASE)), None)


def drill_of(paper: Scene, part: int) -> Scene:
    """One part, as a scene of its own. It has another id, since it must not pass for the whole paper as homework."""
    if part == WHOLE or paper.exam is None:
        return paper
    wanted = (part, FORMATS[paper.exam].parts[part].leans_on)
    stages = [stage.but(next=None).model_dump() for stage in paper.stages if stage.part in wanted]
    minutes = max(round(paper.minutes * len(stages) / len(paper.stages)), 3)
    return paper.but(scene_id=f"{paper.scene_id}-part{part}", stages=stages, minutes=minutes)


def paper_and_part(scene: Scene) -> tuple[str, int]:
    return paper_of(scene.scene_id)


def paper_of(scene_id: str) -> tuple[str, int]:
    drill = re.fullmatch(r"(.+)-part(\d)", scene_id)
    return (drill[1], int(drill[2])) if drill else (scene_id, WHOLE)
