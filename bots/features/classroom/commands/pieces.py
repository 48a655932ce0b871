"""`/class work`, `correct`, `move` and `withdraw`: the work that has been set, and changes to it."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date, timedelta

from bots.base.dates import parse_dates
from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.base.times import MAX_CHARACTERS, UnclearError, say_day, say_moment
from bots.chat.catalogue import class_catalogue
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.chat.dialogue import run
from bots.features.classroom import work
from bots.features.classroom.commands.action import ClassAction, expect_for
from bots.features.classroom.commands.changes import HOW_TO_UNDO, agreed_by_teacher
from bots.features.classroom.commands.instructions import is_pasted
from bots.features.classroom.commands.terms import describe, read_due, read_sending, read_terms
from bots.features.classroom.members import class_command
from bots.features.classroom.reports.periods import read_period
from bots.features.classroom.timetable import sending_time
from scenarios.schema import Scene
from storage.classroom import class_people, invitations
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation, Piece, Terms

LISTED_FOR = timedelta(days=14)
MAX_LISTED = 40
MAX_CHOICES = 8

_NUMBER = re.compile(
    r"(?:第|no\.? ?)?(\d{1,3})(?:[份个条]|\.(?!\d))?(?!:\d)(?:$|[\s,，:：]+(?!\s|[ap]\.?m\b))", re.IGNORECASE
)
_GAP = re.compile(r"[\s,，:：]+|$|(?<=作业)")
_WORK = re.compile(r"(?:['’]s)?\s*的?(?:work|homework|作业)$", re.IGNORECASE)
_TELLS_PUPILS = N_("It has gone out, so I'll tell those who have it.")

_Change = Callable[[Conversation, Classroom, Piece, str], Awaitable[None]]


async def list_work(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, pieces = chat.gettext, await _listed(chat, classroom)
    if not pieces:
        _say_there_is_none(chat, classroom)
        return
    how = _(
        "Use its number to change one:\n"
        "/class correct 1 due Friday 9pm, voice only\n/class move 1 Monday\n/class withdraw 1"
    )
    heading = fill(_("📚 The work of {name}: the last two weeks, and what is waiting"), name=bold(classroom.name))
    listed = [f"{number}. {_label(chat, classroom, each, in_full=True)}" for number, each in enumerate(pieces, 1)]
    more = _("…and {count} besides.").format(count=len(listed) - MAX_LISTED) if listed[MAX_LISTED:] else None
    plan = Choice(label=_("📚 Choose scenes"), command=class_command(classroom, "plan"))
    chat.tell(paragraphs(lines(heading, *listed[:MAX_LISTED], more), how), ((plan,),))


async def _withdraw(chat: Conversation, classroom: Classroom, piece: Piece, rest: str) -> None:
    _, title = chat.gettext, bold(_label(chat, classroom, piece))
    question = fill(_("Withdraw {title} from {name}?"), title=title, name=bold(classroom.name))
    told = _("I'll tell those who have it. It will count neither for nor against anyone.")
    if agreed_by_teacher(
        chat, classroom, lines(question, told if isinstance(piece, Invitation) else None), f"withdraw {piece.code}"
    ):
        chat.on_commit(lambda db: work.withdraw(db, piece, chat.services.now(), turn=chat.claim))
        chat.tell(lines(fill(_("🚫 {title} is withdrawn."), title=title), _(HOW_TO_UNDO)))


async def _move(chat: Conversation, classroom: Classroom, piece: Piece, rest: str) -> None:
    """Work that has gone out can only be due at another time. Other work takes its due time along."""
    _, now, terms = chat.gettext, chat.services.now(), piece.terms
    if not rest:
        is_sent = isinstance(piece, Invitation)
        question = _("When should {title} be due?") if is_sent else _("When should {title} go out?")
        chat.tell(fill(question, title=bold(piece.title.say(chat.language))))
        expect_for(chat, classroom, f"move {piece.code}")
        return
    if isinstance(piece, Invitation):
        moved = terms.but(due_at=read_due(rest, classroom, now))
    else:
        moved = terms.but(send_at=read_sending(rest, classroom, now))
        old, new = sending_time(classroom, terms), sending_time(classroom, moved)
        if terms.due_at and old and new:
            due = terms.due_at.astimezone(classroom.timezone)
            due_day = due.date() + (classroom.day_at(new) - classroom.day_at(old))
            moved = moved.but(due_at=work.due_on(classroom, due_day, due.time()))
    await change_piece(chat, classroom, piece, f"move {piece.code} {rest}", terms=moved)


async def _correct(chat: Conversation, classroom: Classroom, piece: Piece, rest: str) -> None:
    _, again = chat.gettext, f"correct {piece.code} {rest}"
    if not rest:
        question = _("What shall I change? Send the new text, a scene's title, or such as: due Friday 9pm, voice only.")
        present = lines(bold(piece.title.say(chat.language)), await describe(chat, classroom, piece.terms, piece))
        chat.tell(paragraphs(present, question))
        expect_for(chat, classroom, f"correct {piece.code}")
    elif scene := (await class_catalogue(chat.services, classroom.id)).find(rest):
        await change_piece(chat, classroom, piece, again, scene=scene)
    elif is_pasted(rest):
        await run(chat, "class", f"#{classroom.id} rewrite {piece.code} {rest}")
    else:
        members = await class_people.members(chat.services.database.pool, classroom.id)
        terms = read_terms(rest, classroom, members, chat.services.now(), piece.terms)
        if isinstance(piece, Invitation) and terms.send_at != piece.terms.send_at:
            raise UnclearError(N_("It has gone out already. For a new due time, say: due {typed}"), rest)
        await change_piece(chat, classroom, piece, again, terms=terms)


async def change_piece(
    chat: Conversation,
    classroom: Classroom,
    piece: Piece,
    again: str,
    *,
    scene: Scene | None = None,
    terms: Terms | None = None,
) -> bool:
    """Reads it back as it would be. A yes runs `/class again`, and then this is True."""
    _, now, wanted = chat.gettext, chat.services.now(), terms or piece.terms
    if objection := await work.objection(chat.services.database.pool, classroom, wanted, now, piece):
        raise UnclearError(objection, "")
    title = bold((scene or piece).title.say(chat.language))
    becomes = lines(title, await describe(chat, classroom, wanted, piece))
    question = fill(
        _("Change {title} in {name} to this?"), title=bold(_label(chat, classroom, piece)), name=classroom.name
    )
    told = _(_TELLS_PUPILS) if isinstance(piece, Invitation) else None
    if is_agreed := agreed_by_teacher(chat, classroom, paragraphs(question, becomes, told), again):
        chat.on_commit(lambda db: work.correct(db, piece, now, scene=scene, terms=terms, turn=chat.claim))
        chat.tell(paragraphs(lines(_("✏️ It now stands like this:"), becomes), _(HOW_TO_UNDO)))
    return is_agreed


def _about_a_piece(name: str, change: _Change, about: str, *words: str) -> ClassAction:
    async def act(chat: Conversation, classroom: Classroom, argument: str) -> None:
        pieces, rest = await _meant(chat, classroom, argument.strip(), takes_more=change is not _withdraw)
        if len(pieces) != 1:
            await _ask_which(chat, classroom, pieces, f"{name} {{code}} {rest if len(rest.encode()) < 24 else ''}")
            return
        try:
            await change(chat, classroom, pieces[0], rest)
        except UnclearError as error:
            not_now = Choice(label=chat.gettext("Not now"), command=class_command(classroom, ""))
            chat.tell(error.say(chat.language), ((not_now,),))
            expect_for(chat, classroom, f"{name} {pieces[0].code}")

    return ClassAction(name, act, about, words, Reads.VERBATIM, takes_value=True)


async def _meant(chat: Conversation, classroom: Classroom, typed: str, *, takes_more: bool) -> tuple[list[Piece], str]:
    """The pieces that it begins by naming, and the rest. With no name, all that are open or waiting."""
    db, now, listed = chat.services.database.pool, chat.services.now(), await _listed(chat, classroom)
    if number := _NUMBER.match(typed):
        return listed[int(number[1]) - 1 : int(number[1])], typed[number.end() :]
    for gap in reversed(list(_GAP.finditer(typed, endpos=MAX_CHARACTERS))):
        name, rest = typed[: gap.start()], typed[gap.end() :]
        coded = await invitations.by_code(db, name.upper()) if name.isalpha() and name.isascii() else None
        if coded and coded.class_id == classroom.id and not coded.withdrawn_at:
            return [coded], rest
        if name and (named := work.called(listed, name)):
            return named, rest
        if (_WORK.search(name) or not (takes_more or rest)) and (day := _day(name, classroom.day_at(now))):
            return [each for each in listed if _day_of(classroom, each) == day], rest
    current = [each for each in listed if not isinstance(each, Invitation) or each.closes_at > now]
    return (current or listed[-MAX_CHOICES:]) if takes_more or not typed else [], typed


async def _ask_which(chat: Conversation, classroom: Classroom, pieces: list[Piece], command: str) -> None:
    _ = chat.gettext
    if not (offered := pieces or (await _listed(chat, classroom))[::-1]):
        _say_there_is_none(chat, classroom)
        return
    choices = (
        Choice(
            label=_label(chat, classroom, each), command=class_command(classroom, command.replace("{code}", each.code))
        )
        for each in offered[:MAX_CHOICES]
    )
    question = (
        _("Which piece of work?") if pieces else _("I can't find that work. Is it one of these? /class work lists all.")
    )
    chat.tell(question, tuple((choice,) for choice in choices))


def _say_there_is_none(chat: Conversation, classroom: Classroom) -> None:
    text = chat.gettext(
        "{name} has had no work in the last two weeks, and none is waiting. Set some with /class assign."
    )
    chat.tell(fill(text, name=bold(classroom.name)))


async def _listed(chat: Conversation, classroom: Classroom) -> list[Piece]:
    return await work.recent(chat.services.database.pool, classroom, chat.services.now(), LISTED_FOR)


def _day(typed: str, today: date) -> date | None:
    """One to come, or else one gone by."""
    name = _WORK.sub("", typed)
    with suppress(UnclearError):
        return parse_dates(name, today)[0]
    period = read_period(name, today) if name else None
    return period.first if period and period.first == period.last else None


def _day_of(classroom: Classroom, piece: Piece) -> date | None:
    if isinstance(piece, Invitation):
        return piece.day
    due = sending_time(classroom, piece.terms)
    return classroom.day_at(due) if due else None


def _label(chat: Conversation, classroom: Classroom, piece: Piece, *, in_full: bool = False) -> str:
    _, language, day = chat.gettext, chat.language, _day_of(classroom, piece)
    parts = [say_day(day, language) if day else None, piece.title.say(language)]
    if in_full:
        closes_at = work.times(classroom, piece.terms, chat.services.now(), piece).closes_at
        parts += [
            None if isinstance(piece, Invitation) else _("not sent yet"),
            _("due {when}").format(when=say_moment(closes_at, classroom.timezone, language)) if closes_at else None,
            _("🎤 by voice") if piece.terms.needs_speech else None,
            None if piece.terms.pupils is None else f"👤{len(piece.terms.pupils)}",
        ]
    return " · ".join(filter(None, parts))


ACTIONS = (
    ClassAction("work", list_work, N_("List the work that is set"), ("作业列表", "已布置", "查看作业")),
    _about_a_piece("correct", _correct, N_("Change a piece of work"), "修改作业", "更正", "修改", "edit"),
    _about_a_piece("move", _move, N_("Move work to another day"), "改期", "延期", "推迟", "postpone", "extend"),
    _about_a_piece(
        "withdraw", _withdraw, N_("Withdraw a piece of work"), "撤回作业", "取消作业", "删除作业", "撤销作业"
    ),
)
