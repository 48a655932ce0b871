"""Makes a scene of text that a teacher has pasted. It needs no model, and the same paste gives the same scene."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from textwrap import shorten

from pydantic import ValidationError

from scenarios.causes import Cause
from scenarios.course import COACH
from scenarios.schema import IMPLIED_LINE, Scene, Stage, StageKind
from scenarios.terms import LONGEST_TEXT, Language, Level, Text, initials, texts_in
from tutor.authoring.homework.exercises import EXERCISES, WORDS_IN_A_NOTE, Exercise, fitting, stages_of
from tutor.authoring.homework.material import Material, Shape, read_material
from tutor.text.decency import is_unfit_for_role
from tutor.text.words import words
from tutor.understanding.read_aloud import unscored

__all__ = ["EXERCISES", "MAX_CHARACTERS", "Exercise", "Homework", "NotHomeworkError", "make", "outline"]

MAX_CHARACTERS = 12_000
MAX_TASKS = 40
_LONGEST_TITLE = 40
_MOST_QUOTED = 8

_NO_ENGLISH = Cause(
    "I can't find any English to practise in that. Paste a passage, a dialogue, words or questions.",
    "这里面没有找到可以练习的英文。请粘贴课文、对话、单词或问题。",
)
_TOO_LONG = Cause(
    "That is too long for one piece of work, which holds up to {tasks} tasks and {characters} characters. "
    "Please set it in parts.",
    "内容太长了：一份作业最多 {tasks} 题、{characters} 个字符。请分成几份布置。",
)
_LONG_ITEM = Cause(
    "A word, question or answer in that is over 600 characters. Please shorten it.",
    "其中有单词、问题或答案超过了 600 个字符，请改短一些。",
)
# It does not quote the words, since WeChat may refuse a message that holds them.
_UNFIT = Cause(
    "Task {number} is not for a classroom. Take out any swearing, insults, sex, drugs, weapons or prying.",
    "第 {number} 题的内容不适合课堂。请删去脏话、辱骂，以及涉及色情、毒品、武器或打听隐私的内容。",
)
_UNFIT_TITLE = Cause("That title is not for a classroom.", "这个标题不适合课堂。")
_NEEDS = {
    Exercise.RECITE: Cause(
        "To recite, I need a passage or a dialogue, or words with their Chinese.",
        "背诵需要课文、对话，或者带中文的单词。",
    ),
    Exercise.ANSWER: Cause(
        "I found no questions. Put each on its own line, with its question mark and any answer after it.",
        "没有找到问题。请每行写一个问题，带上问号；有答案的话写在问题后面。",
    ),
    Exercise.RETELL: Cause(
        "To retell, I need a passage of at least three sentences, and up to about 400 words.",
        "复述需要一篇至少三句话、最多约 400 词的短文。",
    ),
    Exercise.TRANSLATE: Cause(
        "To translate, each word or sentence needs both its Chinese and its English.",
        "翻译题需要每个单词或句子都同时有中文和英文。",
    ),
    Exercise.PART: Cause(
        "To take a part, I need a dialogue with its speakers' names, as in “Tom: Hello.”",
        "分角色需要带说话人的对话，例如“Tom: Hello.”",
    ),
}
_LEFT_OUT = Cause("Left out: {listed}", "已略去：{listed}")
_NOTATION = Cause("Phonetics, parts of speech and page numbers are left out.", "音标、词性和页码已略去。")
_GUESSED = Cause(
    "These were broken at a line's end. Are they right? {listed}", "这些词在行尾断开了，这样拼对吗？{listed}"
)
_UNSCORED = Cause("Not marked, as I can't judge them: {listed}", "这些词无法评判，不计分：{listed}")
_BLANKS = Cause("It has blanks (___). Should they be filled in first?", "文中有空格线（___），是否需要先填上？")
_ANY_ANSWER = Cause(
    "I can't tell right from wrong in these tasks, which have no set answer: {listed}",
    "第 {listed} 题没有标准答案，我不判对错。",
)


class NotHomeworkError(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.en)
        self.cause = cause


@dataclass(frozen=True)
class Homework:
    scene: Scene
    exercise: Exercise
    others: tuple[Exercise, ...]
    """What else the same text could be."""
    notes: tuple[Cause, ...]
    """What was left out or guessed, for the preview."""
    passage: str
    """Its running text, if it has any."""


def make(pasted: str, *, scene_id: str, level: Level, exercise: Exercise | None = None, title: str = "") -> Homework:
    """Raises NotHomeworkError. It blocks."""
    too_long = NotHomeworkError(_TOO_LONG.about(tasks=MAX_TASKS, characters=f"{MAX_CHARACTERS:,}"))
    if len(pasted) > MAX_CHARACTERS or len(words(pasted)) > 2 * MAX_TASKS * WORDS_IN_A_NOTE:
        raise too_long
    if re.search(rf"[!-~]{{{LONGEST_TEXT}}}", pasted):
        raise NotHomeworkError(_LONG_ITEM)
    material = read_material(pasted)
    if not (possible := fitting(material)):
        raise NotHomeworkError(_NEEDS[exercise] if exercise is Exercise.TRANSLATE else _NO_ENGLISH)
    is_list = material.shape is Shape.WORDS
    chosen = Exercise.TRANSLATE if is_list and exercise is Exercise.RECITE else exercise or possible[0]
    if chosen not in possible:
        raise NotHomeworkError(_NEEDS[exercise or chosen])
    if len(written := stages_of(material, chosen)) > MAX_TASKS:
        raise too_long
    try:
        stages = [Stage.model_validate(each) for each in written]
    except ValidationError:
        raise NotHomeworkError(_LONG_ITEM) from None
    scene = _scene(scene_id, level, _title(material, chosen, title), stages)
    _screen(scene)
    others = tuple(each for each in possible if each is not chosen)
    passage = "" if is_list else " ".join(each.en for each in material.items)
    return Homework(scene, chosen, others, tuple(_notes(material, chosen, scene)), passage)


def _screen(scene: Scene) -> None:
    """By the rule for an uploaded scene. Raises NotHomeworkError."""
    for number, part in (*enumerate(scene.stages, 1), (0, scene.title)):
        if any(is_unfit_for_role(f"{each.en} {each.zh or ''}") for each in texts_in(part)):
            raise NotHomeworkError(_UNFIT.about(number=number) if number else _UNFIT_TITLE)


def outline(scene: Scene, language: Language) -> list[str]:
    """Each task as a pupil meets it, with what they only hear and what they should say."""
    return [f"{number}. {_task(each, scene.level, language)}" for number, each in enumerate(scene.stages, 1)]


def _task(stage: Stage, level: Level, language: Language) -> str:
    line, text = stage.line(level).en.removesuffix(IMPLIED_LINE), stage.passage_text
    answer = f" → {stage.model_answer.en}" if stage.has_model_answer else ""
    heard = f"🎧 {text}\n" if text else ""
    match stage.kind:
        case StageKind.READ if stage.by_heart:
            return f"🧠 {initials(text)}\n→ {text}"
        case StageKind.READ:
            return "\n".join(filter(None, (line, f"🗣 {text}", *(each.zh for each in stage.passage))))
        case StageKind.ANSWER:
            return f"{heard}🎧 {line}{answer}"
        case StageKind.ASK:
            return f"💬 {stage.goal.say('zh')}{answer}"
        case _:
            points = "".join(f"\n• {each.about.say(language)}" for each in stage.points)
            return f"{heard}{'🗂' if points else '🎭'} {line} ({stage.goal.say(language)}){points}"


def _scene(scene_id: str, level: Level, title: Text, stages: Sequence[Stage]) -> Scene:
    said = sum(len(words(each.passage_text or each.model_answer.en)) for each in stages)
    return Scene(
        scene_id=scene_id,
        title=title,
        level=level,
        minutes=ceil(said / 40 + len(stages) / 4),
        setting=Text(en="Set by your teacher.", zh="老师布置的作业。"),
        roles=COACH,
        stages=tuple(stages),
        closing=Text(en="That's all.", zh="就到这里。"),
    )


def _title(material: Material, exercise: Exercise, given: str) -> Text:
    between = ", " if material.shape is Shape.WORDS else " "
    opening = between.join(each.en for each in [*material.items, *material.questions][:8])
    about = " ".join((given or material.title).split())[: 2 * _LONGEST_TITLE]
    about = about or shorten(opening, _LONGEST_TITLE - 10, placeholder="…")
    return Text(en=f"{EXERCISES[exercise].en}: {about}", zh=f"{EXERCISES[exercise].zh}：{about}")


def _notes(material: Material, exercise: Exercise, scene: Scene) -> Iterator[Cause]:
    cuts, stages = material.cuts, scene.stages
    unused = [
        each.en for each in material.questions if material.items and exercise not in (Exercise.READ, Exercise.ANSWER)
    ]
    unused += [each.en for each in material.items if exercise is Exercise.TRANSLATE and not each.zh]
    listed = {
        _LEFT_OUT: [*unused, *cuts.left_out],
        _GUESSED: cuts.guessed,
        _UNSCORED: [word for each in stages if each.kind is StageKind.READ for word in unscored(each.passage_text)],
        _ANY_ANSWER: [
            str(at) for at, each in enumerate(stages, 1) if each.kind is StageKind.ANSWER and not each.points
        ],
    }
    yield from (note.about(listed=_some(found)) for note, found in listed.items() if found)
    if cuts.had_notation:
        yield _NOTATION
    if any(re.search("__", each.passage_text) for each in stages):
        yield _BLANKS


def _some(found: Sequence[str]) -> str:
    shown = [
        each if len(each) <= 20 else f"{each[:19]}…" for each in dict.fromkeys(found) if not is_unfit_for_role(each)
    ]
    more = len(shown) - _MOST_QUOTED
    return " · ".join(shown[:_MOST_QUOTED]) + f" (+{more})" * (more > 0)
