"""A teacher answers: `/class comment`, `mark`, `again` and `notice`."""

import re
from collections.abc import Sequence
from datetime import datetime

from bots.base.locales import N_
from bots.base.messages import Choice, Choices
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.chat.dialogue import CANCEL, agreed, is_deliberate
from bots.chat.question import LONG_PAUSE, Entry
from bots.chat.state import Lifetime, Slot
from bots.features.classroom import feedback, work
from bots.features.classroom.commands.action import ClassAction, expect_for
from bots.features.classroom.commands.naming import which_pupil
from bots.features.classroom.feedback import keeping
from bots.features.classroom.members import class_command, reach
from bots.features.classroom.reports import Entry as Handed
from bots.features.classroom.reports import load_report
from bots.features.classroom.reports.periods import YEAR, Period
from bots.features.classroom.reports.phrases import MARK_RULE, say_mark
from scenarios.terms import Value, bare
from storage.classroom import class_people
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation

MAX_CHOICES = 6

_MARK = re.compile(
    r"(?:\b(?:to|a mark of|gets)\s+|[打给改的成为]*)(?:(?<![\w.-])|(?<=[^\x00-\x7f]))"
    r"(?:(\d{1,3})(?![\d.a-z])(?:\s*/\s*100)?\s*(?:分|points?)?|auto(?:matic)?\b|自动)(?:\s+for\b)?",
    re.IGNORECASE,
)
_FULL_WIDTH = str.maketrans(",!?:;", "，！？：；")


class LastHeard(Value):
    """What a mark is about when it names no piece."""

    learner_id: int
    piece_id: int
    at: datetime


LAST_HEARD = Slot("last_heard", LastHeard, Lifetime.CHAT)


def next_pupil(chat: Conversation, classroom: Classroom) -> Choice:
    return Choice(label=chat.gettext("▶️ Next pupil"), command=class_command(classroom, "listen"))


def ways_to_answer(chat: Conversation, classroom: Classroom, member: Member, piece: Invitation) -> tuple[Choice, ...]:
    _ = chat.gettext
    return (
        Choice(label=_("💬 Comment"), command=class_command(classroom, f"comment {member.tag}")),
        Choice(label=_("✏️ Mark"), command=class_command(classroom, f"mark {member.tag} {piece.code}")),
        Choice(label=_("🔁 Another try"), command=class_command(classroom, f"again {member.tag} {piece.code}")),
    )


async def entries_of(chat: Conversation, classroom: Classroom, member: Member) -> list[Handed]:
    """Newest first."""
    report = await load_report(chat.services, classroom, Period.up_to(classroom.day_at(chat.services.now()), YEAR))
    theirs = (row for row in report.rows if row.member.learner_id == member.learner_id)
    return [entry for row in theirs for entry in reversed(row.entries.values())]


async def comment(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, services = chat.gettext, chat.services
    if not (found := await which_pupil(chat, classroom, "comment", argument)):
        return
    classroom, member, text = found.classroom, found.member, _as_written(found.rest)
    action, spoken = f"comment {member.tag}", await _voice_note(chat, classroom, member)
    if not text:
        chat.tell(fill(_("What shall I tell {person}? Type it, or send a voice note."), person=bold(member.name)))
        _expect_message(chat, classroom, action)
        return
    if not spoken and _is_too_long(chat, classroom, action, text):
        return
    question = _("Send this to {person}?")
    if chat.heard and not classroom.keeps_recordings:
        chat.tell(_("This class keeps no recordings, so I can pass on your words but not your voice."))
    # Words that may be misheard, or not meant for the pupil, are read back.
    is_meant = spoken or (chat.heard is None and not (chat.is_answering and chat.is_returning))
    if is_meant or _agrees(chat, classroom, fill(question, person=bold(member.name)), action, text):
        teacher, now = chat.learner.id, services.now()
        chat.on_commit(lambda db: feedback.comment(db, classroom, teacher, member.learner_id, text, now, spoken))
        await _report(chat, classroom, member, fill(_("💬 Your comment goes to {person}."), person=bold(member.name)))


async def mark(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    if not (found := await which_pupil(chat, classroom, "mark", argument)):
        return
    classroom, member = found.classroom, found.member
    entries = await entries_of(chat, classroom, member)
    given, named = _mark_and_piece(found.rest, entries)
    typed = "" if given is None else given[1] or "auto"
    is_readable = given or not named or work.called([each.piece for each in entries], named)
    if not is_readable or (typed.isdecimal() and int(typed) > 100):
        chat.tell(_("A mark is a whole number from 0 to 100, as in: /class mark Li Ming 85"))
        chat.renew_question()
    elif entry := which_piece(chat, classroom, member, entries, named, f"mark {member.tag} {typed}"):
        title, piece = bold(entry.piece.title.say(chat.language)), entry.piece
        if not typed:
            asked = _("What mark, from 0 to 100, for {person} in “{title}”? For the automatic one, send auto.")
            chat.tell(lines(fill(asked, person=bold(member.name), title=title), say_mark(entry, chat.language)))
            expect_for(chat, classroom, f"mark {member.tag} {piece.code}")
            return
        value, now = int(typed) if typed.isdecimal() else None, chat.services.now()
        chat.on_commit(lambda db: feedback.set_mark(db, classroom, piece, member.learner_id, value, now))
        done = _("✏️ Your mark for {person} in “{title}” is {mark}.")
        automatic = _("✏️ {person} has the automatic mark in “{title}”.")
        text = fill(automatic if value is None else done, person=bold(member.name), title=title, mark=typed)
        await _report(chat, classroom, member, lines(text, _(MARK_RULE) if value is None else None))


async def again(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    if not (found := await which_pupil(chat, classroom, "again", argument)):
        return
    classroom, member, now = found.classroom, found.member, chat.services.now()
    entries = await entries_of(chat, classroom, member)
    if entry := which_piece(chat, classroom, member, entries, found.rest, f"again {member.tag}"):
        chat.on_commit(lambda db: feedback.ask_again(db, classroom, entry.piece, member.learner_id, now))
        done = _("🔁 {person} owes “{title}” again. Its mark stands until it is done again.")
        title = bold(entry.piece.title.say(chat.language))
        await _report(chat, classroom, member, fill(done, person=bold(member.name), title=title))


async def notice(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, text = chat.gettext, _as_written(argument)
    members = await class_people.members(chat.services.database.pool, classroom.id)
    question = fill(_("Send this to all {count} pupils of {name}?"), count=len(members), name=bold(classroom.name))
    if not members:
        chat.tell(fill(_("Nobody has joined {name} yet."), name=bold(classroom.name)))
    elif not text:
        chat.tell(fill(_("What shall I tell {name}?"), name=bold(classroom.name)))
        _expect_message(chat, classroom, "notice")
    elif not _is_too_long(chat, classroom, "notice", text) and _agrees(chat, classroom, question, "notice", text):
        waiting = await reach.out_of_reach(chat.services, (each.learner_id for each in members))
        chat.on_commit(lambda db: feedback.give_notice(db, classroom, chat.learner.id, text, chat.services.now()))
        sent = fill(_("📢 Sent to {count} of {total}."), count=len(members) - len(waiting), total=len(members))
        unreached = reach.say_unreached((each.name for each in members if each.learner_id in waiting), chat.language)
        chat.tell(lines(sent, unreached))


def which_piece(
    chat: Conversation, classroom: Classroom, member: Member, entries: Sequence[Handed], typed: str, action: str
) -> Handed | None:
    """The one that is named, or was just heard, or else the latest that they tried. None, having asked or said why."""
    _, heard = chat.gettext, just_heard(chat)
    if bare(typed):
        likely = [each for each in entries if work.called([each.piece], typed)]
    elif heard and heard.learner_id == member.learner_id:
        likely = [each for each in entries if each.piece.id == heard.piece_id]
    else:
        tried = [each for each in entries if each.is_done or each.effort.turns] or entries
        likely = [each for each in tried if each.piece.day == tried[0].piece.day]
    if len(likely) == 1:
        return likely[0]
    choices = (
        Choice(
            label=f"{each.piece.day:%m-%d} {each.piece.title.say(chat.language)}",
            command=class_command(classroom, f"{action.strip()} {each.piece.code}"),
        )
        for each in (likely or entries)[:MAX_CHOICES]
    )
    text = _("Which piece of {person}'s work?") if entries else _("{person} has been set no work yet.")
    chat.tell(fill(text, person=bold(member.name)), tuple((choice,) for choice in choices))
    return None


def _mark_and_piece(typed: str, entries: Sequence[Handed]) -> tuple[re.Match[str] | None, str]:
    """In either order. A title may have a number of its own."""
    pieces = [each.piece for each in entries]
    if work.called(pieces, typed):
        return None, typed
    readings = [(found, f"{typed[: found.start()]} {typed[found.end() :]}") for found in _MARK.finditer(typed)]
    sure = [(found, rest) for found, rest in readings if not bare(rest) or work.called(pieces, rest)]
    return sure[0] if sure else (None, typed)


def just_heard(chat: Conversation) -> LastHeard | None:
    heard = chat.state.get(LAST_HEARD)
    return heard if heard and chat.services.now() - heard.at < LONG_PAUSE else None


async def _voice_note(chat: Conversation, classroom: Classroom, member: Member) -> feedback.Spoken | None:
    """Only one that was asked for, as any other may hold more than the comment."""
    services, asked = chat.services, chat.asked
    was_asked_for = isinstance(asked, Entry) and asked.argument.endswith(member.tag) and is_deliberate(chat)
    if not (chat.heard and was_asked_for and classroom.keeps_recordings and services.settings.scenetalk_recordings_mb):
        return None
    audio = await services.speech.record(chat.heard)
    return feedback.Spoken(audio, chat.heard.speech_seconds, keeping.expiry(services.settings, services.now()))


def _as_written(text: str) -> str:
    """Reading a command makes Chinese punctuation narrow, and this puts it back."""
    return re.sub(r"(?<=[\u4e00-\u9fff])[,!?:;]+", lambda marks: marks[0].translate(_FULL_WIDTH), text.strip())


def _expect_message(chat: Conversation, classroom: Classroom, action: str) -> None:
    chat.expect("class", f"#{classroom.id} {action}", takes_anything=True)


def _is_too_long(chat: Conversation, classroom: Classroom, action: str, text: str) -> bool:
    if len(text) <= feedback.MAX_CHARACTERS:
        return False
    too_long = chat.gettext("That's more than {limit} characters, so I haven't sent it. Please send a shorter one.")
    chat.tell(fill(too_long, limit=feedback.MAX_CHARACTERS))
    _expect_message(chat, classroom, action)
    return True


def _agrees(chat: Conversation, classroom: Classroom, question: Rich, action: str, text: str) -> bool:
    _ = chat.gettext
    yes = Choice(label=_("Yes, send it"), command=class_command(classroom, f"{action} {text}"))
    return agreed(chat, paragraphs(question, text), yes, Choice(label=_("No"), command=CANCEL))


async def _report(chat: Conversation, classroom: Classroom, member: Member, done: Rich) -> None:
    """A teacher who is going through the class can carry on from here."""
    is_waiting = await reach.out_of_reach(chat.services, [member.learner_id])
    onward: Choices = ((next_pupil(chat, classroom),),) if just_heard(chat) else ()
    chat.tell(lines(done, reach.say_unreached([member.name] if is_waiting else [], chat.language)), onward)


ACTIONS = tuple(
    ClassAction(name, run, about, words, Reads.VERBATIM, takes_value=True)
    for name, run, about, words in (
        ("comment", comment, N_("Say something to one pupil"), ("评语", "点评", "留言", "tell")),
        ("mark", mark, N_("Give a pupil your own mark"), ("打分", "改分", "评分")),
        ("again", again, N_("Ask a pupil for another try"), ("重做", "打回", "重读", "redo", "retry")),
        ("notice", notice, N_("Send a notice to every pupil"), ("通知", "公告", "announce")),
    )
)
