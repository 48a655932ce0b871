"""The terms of a piece of work as a teacher types them, and as they are read back.

`明天发，周五晚上九点截止，必须语音，只给张三、李四` and `tomorrow, due Friday 9pm, voice only, only for Ann and Bo`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time

from bots.base.dates import parse_dates
from bots.base.locales import N_
from bots.base.rich_text import Rich, bold, fill, lines
from bots.base.times import DAY, MAX_CHARACTERS, UnclearError, When, parse_when, say_moment, tidy
from bots.chat.conversation import Conversation
from bots.features.classroom import work
from bots.features.classroom.reports.phrases import say_list
from storage.classroom import class_people
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation, Piece, Terms

_SPEECH = r"(?:speech|voice|speaking|spoken|aloud)"
_ALOUD = r"(?:用|发)?(?:语音|录音|开口)(?:完成|回答|作答|提交)?"
_SWITCHES: dict[str, dict[str, object]] = {
    r"no typing|不(?:能|许|准|可以|允许)打字|禁止打字|打字不算": {"needs_speech": True},
    rf"(?:allow typing|typing(?: is)? (?:ok|fine|allowed)|{_SPEECH}(?: is)? (?:optional|not (?:required|needed))"
    rf"|no {_SPEECH}(?: needed| required)?|(?:可以|允许)打字|不(?:用|必|需要|要求){_ALOUD})": {"needs_speech": False},
    rf"(?:(?:must be|must|requires?|needs?|by|only) )?{_SPEECH}(?: only| required)?|must speak"
    rf"|(?:必须|须|要求|需要|只能|要)?{_ALOUD}": {"needs_speech": True},
    r"(?:for |to )?(?:everyone|everybody|the whole class|whole class|all pupils)|(?:发?给)?(?:全班|所有人)": {
        "pupils": None
    },
}
_ONLY = re.compile(
    r"(?:(?<![a-z])(?:(?P<only>only|just)(?: for| to)?|for|to)(?![a-z])|(?P<zh>[只仅]限?)?发?给|仅限?)[: ]*"
)
_BETWEEN_NAMES = re.compile(r"(?:[\s,、和&]|and )*")
_BEGINS_A_CLAUSE = re.compile(r"(?<![a-z])(?=(?:due|deadline|send)(?![a-z]))|(?<=发)(?![送出布])|(?<=发[送出布])")
_DUE = re.compile(
    r"^(?:due(?: by| on| at)?|deadline|by|before|until)(?![a-z])"
    r"|截止(?:时间|日期|到|至|于)?|[之以]?前(?:提?交|完成)?$|提?交$"
)
_AROUND_A_MOMENT = re.compile(
    r"^(?:[\s:]|(?:send|it|on|at|for|to|is)(?![a-z])|改?[到为成在至])+|(?:[\s。.!再]|发[送出布]?)+$"
)
_EVENINGS = {"今晚": "今天晚上", "明晚": "明天晚上", "明早": "明天早上", "tonight": "today evening"}
_NOW = ("now", "right now", "现在", "立即", "马上")
_NEXT_TIME = ("next", "next time", "下次")

_UNREADABLE = N_("I can't read “{typed}”. Try: tomorrow 7pm, due Friday 9pm, voice only, or only for and some names.")


def read_terms(
    text: str, classroom: Classroom, members: Sequence[Member], now: datetime, base: Terms | None = None
) -> Terms:
    """Whatever is not said stays as in `base`. A day or time by itself is when to send. Raises UnclearError."""
    if len(text) > MAX_CHARACTERS:
        raise UnclearError(_UNREADABLE, text)
    pupils, rest = _take_pupils(tidy(text.replace("\n", ",")), members)
    terms = (base or Terms()).but(**({"pupils": pupils} if pupils else {}))
    for pattern, changes in _SWITCHES.items():
        rest, count = re.subn(rf"(?<![a-z])(?:{pattern})(?![a-z])", ",", rest)
        terms = terms.but(**changes) if count else terms
    if (only := _ONLY.search(rest)) and (only["only"] or only["zh"]):
        raise UnclearError(N_("Nobody in the class is called “{typed}”."), rest[only.end() :].split(",")[0])
    for clause in sorted(_clauses(rest), key=lambda each: bool(_DUE.search(each))):
        if _DUE.search(clause):
            opens_at = work.times(classroom, terms, now).send_at if terms.send_at else None
            terms = terms.but(due_at=read_due(_DUE.sub("", clause), classroom, now, opens_at))
        else:
            terms = terms.but(send_at=read_sending(clause, classroom, now))
    return terms


def read_sending(text: str, classroom: Classroom, now: datetime) -> datetime | None:
    """None for the class's next sending time. A time that has gone by today is now."""
    if (words := _trimmed(text)) in (*_NOW, *_NEXT_TIME):
        return now if words in _NOW else None
    day, at = _day_and_time(words, classroom.day_at(now))
    return max(work.sending_on(classroom, day, at), now) if day else _next(classroom, at, now)


def read_due(text: str, classroom: Classroom, now: datetime, opens_at: datetime | None = None) -> datetime:
    day, at = _day_and_time(_trimmed(text), classroom.day_at(now))
    return work.due_on(classroom, day, at) if day else _next(classroom, at, opens_at or now)


async def describe(chat: Conversation, classroom: Classroom, terms: Terms, piece: Piece | None = None) -> Rich:
    """Of a new piece, or of this one if it had these terms."""
    _, now = chat.gettext, chat.services.now()
    times = work.times(classroom, terms, now, piece)
    sending, closing = (
        each and bold(say_moment(each, classroom.timezone, chat.language)) for each in vars(times).values()
    )
    if isinstance(piece, Invitation):
        sent = None
    elif times.send_at == now:  # in words that will not have changed by the time of their yes
        sent, closing = fill(_("📅 Goes out now")), closing if terms.due_at else None
    else:
        sent = (
            fill(_("📅 Goes out {when}"), when=sending) if sending else fill(_("📅 Goes out when you send /class send"))
        )
    members = await class_people.members(chat.services.database.pool, classroom.id)
    names = say_list([each.name for each in members if terms.is_for(each.learner_id)], chat.language)
    return lines(
        sent,
        fill(_("⏰ Due {when}"), when=closing) if closing else _("⏰ Due a day after it goes out"),
        _("👥 For the whole class")
        if terms.pupils is None
        else fill(_("👤 Only for {names}, in private"), names=names),
        _("🎤 By voice: typed answers don't count") if terms.needs_speech else _("⌨️ By voice or typing"),
    )


def _take_pupils(text: str, members: Sequence[Member]) -> tuple[frozenset[int], str]:
    """The names after “only for”, in full or by one of their words, and the text without them."""
    by_word, in_full = defaultdict(set), defaultdict(set)
    for member in members:
        in_full[tidy(member.name)].add(member.learner_id)
        for word in filter(str.isalpha, tidy(member.name).split()):
            by_word[word].add(member.learner_id)
    known = by_word | in_full
    spelt = (re.escape(each) + "(?![a-z])" * each[-1:].isascii() for each in sorted(known, key=len, reverse=True))
    a_name = re.compile(rf"{_BETWEEN_NAMES.pattern}({'|'.join(spelt)})")
    for marker in _ONLY.finditer(text) if known else ():
        found, end = set[int](), marker.end()
        while name := a_name.match(text, end):
            if len(known[name[1]]) > 1:
                raise UnclearError(N_("Several pupils are called “{typed}”. Please give the name in full."), name[1])
            found, end = found | known[name[1]], name.end()
        if found:
            return frozenset(found), f"{text[: marker.start()]},{text[end:]}"
    return frozenset(), text


def _clauses(text: str) -> Iterator[str]:
    """Each says one time. The comma in “Fri, Mar 8” parts none."""
    text = re.sub(
        r"(?<=[^\s,;。])(\s*(?:截止(?!时间|日期|到|至|于)|前(?:提?交|完成)))", r"\1,", _BEGINS_A_CLAUSE.sub(",", text)
    )
    text = re.sub(r"\b((?:mon|tue|wed|thu|fri|sat|sun)[a-z]*),(?= ?(?:[a-z]{3,9} \d|\d))", r"\1 ", text)
    return (clause for each in re.split(r"[,;、。]", text) if (clause := each.strip()) not in ("", "and", "send"))


def _trimmed(text: str) -> str:
    words = _AROUND_A_MOMENT.sub("", tidy(text))
    return re.sub("|".join(_EVENINGS), lambda short: _EVENINGS[short[0]], words)


def _day_and_time(text: str, today: date) -> tuple[date | None, time | None]:
    """Either or both, in either order."""
    cuts = [gap.start() for gap in re.finditer(r"(?!(?<=[\d:])[\d:]|(?<=[a-z])[a-z])", text)]
    halves = [(text[:at], text[at:]) for at in reversed(cuts)]
    for dated, timed in (*halves, *((second, first) for first, second in halves)):
        with suppress(UnclearError):
            days, when = parse_dates(dated, today) if dated else [], parse_when(timed)
            if len(days) <= 1 and when == When(when.at) and (days or when.at):
                return days[0] if days else None, when.at
    raise UnclearError(_UNREADABLE, text)


def _next(classroom: Classroom, at: time | None, after: datetime) -> datetime:
    day = classroom.day_at(after)
    return next(moment for each in (day, day + DAY) if (moment := work.due_on(classroom, each, at)) > after)
