"""What follows `/exam`, as a command or in plain words: an exam or a paper, a part, or the day of the real test."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from bots.base.dates import parse_dates
from bots.base.times import NUMBER, UnclearError, number
from bots.chat.arguments import readable_part
from bots.chat.conversation import Conversation
from bots.chat.question import Entry
from scenarios.schema import Exam
from storage.learner import exam_tries
from tutor.exams.formats import WHOLE, exam_in, part_called, part_in
from tutor.text.words import has_chinese, plain

_LONGEST_ORDER = 60
_MOCK = re.compile(r"\b(?:mock|whole|full)(?: exam| test)?\b|模拟?考试?")
_AT_ONCE = re.compile(r"先|直接|现在|算了|\b(?:first|now|just)\b")
_OFF = re.compile(r"\b(?:off|cancel\w*|clear|delete|remove)\b|取消|删除|不考了")
_PLAN = re.compile(r"\bplan\b|\bdays (?:are )?left\b|计划|规划|还有几天|倒计时")
_SITS = re.compile(r"考|\b(?:exam|test|tak(?:e|ing)|sit(?:ting)?|is (?:on|in)|have)\b")
_PRACTISES = re.compile(r"练|\bpracti[sc]e\b")
_FROM_NOW = re.compile(rf"(?:in |还有|还剩)?({NUMBER}) ?个?(days?|天|weeks?|周|星期)(?:以?后)?")
_SOME_TIME = re.compile(r"\d\s*[月号日/-]|[一二三四五六七八九十下]个?月|next month")
_CORRECTS = re.compile(r"改|不是|不对|推迟|提前|\b(?:no|not|actually|change[ds]?|moved?|postponed)\b")
_OF_THE_DAY = re.compile(r"考|\b(?:exam|test)\b|\d ?[月号日]")
_NAMES_THE_DAY = re.compile(r"考试(?:日期|时间)|\b(?:exam|test) date")
_DENIES = re.compile(r"不是|\bnot\b|n't\b")
_CLAUSE_END = re.compile(r"[,;。!?]|(?<!不)(?=而?是)|(?=\bnot\b)|(?<=[改迟前延])到|\buntil\b")
_CHINESE_PAUSE = re.compile(r"(?<=[^ -~]) (?=[^ -~])")
_IS_NO_WISH = re.compile(
    rf"{_DENIES.pattern}|(?<!没)(?:过了|考过|通过|考完)|不[想要用]|不考(?!了)|\b(?:passed|took|got|scored)\b"
)
"""The exam is behind them, or is named only to be turned down."""
_ABOUT_THE_WORD = re.compile(r"什么意思|怎么[说读拼]|是什么|区别|\b(?:mean|what is|what's|difference|pronounce)")


@dataclass(frozen=True)
class Order:
    exam: Exam | None = None
    """None to choose one, or to see the plan."""
    paper: str | None = None
    part: int = WHOLE
    day: date | None = None
    possible_days: list[date] | None = None
    """Where the day was given only roughly."""
    drops_plan: bool = False


def papers(chat: Conversation, exam: Exam) -> list[str]:
    return [name for name, each in chat.services.catalogue.listings.items() if each.exam is exam]


async def names_an_exam(chat: Conversation, text: str) -> bool:
    """In a scene, English that names one may well be an answer, and is left to the phrasings."""
    said = plain(text).lower()
    if len(said) > _LONGEST_ORDER or _ABOUT_THE_WORD.search(said) or (chat.open and not _is_for_us(said)):
        return False
    may_move_it = chat.learner.choices.sitting and _CORRECTS.search(said) and _OF_THE_DAY.search(said)
    if _NAMES_THE_DAY.search(said) or (may_move_it and await _names_a_day(chat, said)):
        return True
    wanted = (each for each in _clauses(said) if not _IS_NO_WISH.search(each))
    return any(exam_in(each)[0] for each in wanted) or bool(part_in(said)[0] and _PRACTISES.search(said))


def _clauses(said: str) -> list[str]:
    return [each for clause in _CLAUSE_END.split(said) for each in _CHINESE_PAUSE.split(clause)]


async def _names_a_day(chat: Conversation, said: str) -> bool:
    with suppress(UnclearError):
        return bool(await _days(chat, said))
    return False


def _is_for_us(said: str) -> bool:
    return has_chinese(said) and bool(_PRACTISES.search(said) or _MOCK.search(said))


async def read(chat: Conversation, argument: str) -> Order:
    """Raises UnclearError for a day that cannot be read."""
    said = plain(argument).lower().strip()
    listed = chat.services.catalogue.listings.get(said.partition(" ")[0])
    paper = listed.scene_id if listed and listed.exam else None
    exam, rest = (listed.exam, said.removeprefix(paper)) if listed and paper else exam_in(said)
    exam = exam or _exam_asked_about(chat)
    if _OFF.search(rest):
        return Order(drops_plan=True)
    part, rest = part_in(rest)
    usual = exam or await _usual_exam(chat)
    part = part or (usual and part_called(usual, rest)) or WHOLE
    days = None if part or _ends_in_a_mock(rest) else await _days(chat, _MOCK.sub(" ", rest).strip())
    if days is not None:
        return Order(usual, day=days[0]) if len(days) == 1 else Order(usual, possible_days=days)
    if _PLAN.search(rest) or not (exam or part or _MOCK.search(rest)):
        return Order()
    return Order(usual or (Exam.IELTS if "part" in said else None), paper, part)


def exam_meant(chat: Conversation, argument: str) -> Exam | None:
    return exam_in(plain(argument).lower())[0] or _exam_asked_about(chat)


def _exam_asked_about(chat: Conversation) -> Exam | None:
    """The one whose day they have just been asked for."""
    asked = chat.asked
    return exam_in(asked.argument)[0] if isinstance(asked, Entry) and asked.command == "exam" else None


def _ends_in_a_mock(text: str) -> bool:
    """Whatever came before, what they want last is a mock now."""
    last = next((each for each in reversed(_CLAUSE_END.split(text)) if each.strip()), "")
    return bool(_MOCK.search(last) and _AT_ONCE.search(last) and not _DENIES.search(last))


async def _usual_exam(chat: Conversation) -> Exam | None:
    if chat.open and chat.open.scene.exam:
        return chat.open.scene.exam
    sitting = chat.learner.choices.sitting
    return sitting.exam if sitting else await exam_tries.last_exam(chat.services.database.pool, chat.learner.id)


async def _days(chat: Conversation, text: str) -> list[date] | None:
    """Those that the exam may be on: several for "next week", none for "in June". 明天练雅思 is about no such day."""
    today = chat.services.now().astimezone(chat.learner.zone).date()
    if days := _readable(today, text):
        return days
    if _SITS.search(text) or _FROM_NOW.search(text) or _CORRECTS.search(text):
        meant = (each for each in reversed(_CLAUSE_END.split(text)) if not _DENIES.search(each))
        found = [_readable(today, await readable_part(each, partial(_readable, today))) for each in meant]
        if any(found):
            return min(filter(None, found), key=len)
    if _PRACTISES.search(text) or not _SOME_TIME.search(text):
        return None
    for clause in _clauses(text):
        if _SOME_TIME.search(clause) and (days := _readable(today, clause.strip())):
            return days
    return [] if _SITS.search(text) else _as_days(today, text)


def _readable(today: date, text: str) -> list[date]:
    with suppress(UnclearError):
        return _as_days(today, text)
    return []


def _as_days(today: date, text: str) -> list[date]:
    if ahead := _FROM_NOW.fullmatch(text):
        text = str(today + timedelta(days=number(ahead[1]) * (1 if ahead[2][0] in "d天" else 7)))
    return parse_dates(text, today)
