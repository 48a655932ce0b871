"""Recordings in the chat: a teacher's `/class recordings` and `listen`, and a pupil's `/recordings`."""

import re

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill, join, lines, paragraphs
from bots.base.times import say_day
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.chat.dialogue import CANCEL, agreed
from bots.features.classroom.commands import feedback
from bots.features.classroom.commands.action import ClassAction
from bots.features.classroom.commands.changes import agreed_by_teacher
from bots.features.classroom.commands.naming import which_pupil
from bots.features.classroom.commands.reports import show_page
from bots.features.classroom.feedback import keeping
from bots.features.classroom.feedback.listening import to_hear
from bots.features.classroom.feedback.playback import Part, part_of
from bots.features.classroom.members import class_command
from bots.features.classroom.reports import Entry, load_report, phrases
from bots.features.classroom.reports.periods import MONTH, Period
from scenarios.terms import bare
from storage.classroom import invitations, recordings
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom

_ON = ("on", "start", "开", "开启", "打开", "启用")
_OFF = ("off", "stop", "关", "关闭", "关掉", "停止")
_PART = re.compile(r"\s*#(\d{1,3})$")


async def switch(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, name, settings = chat.gettext, bold(classroom.name), chat.services.settings
    meaning = fill(_(keeping.WHAT_IT_MEANS), days=settings.scenetalk_recordings_days)
    is_on = bool(classroom.keeps_recordings)
    if is_on and bare(argument) in _OFF:
        question = fill(_("Turn recordings off for {name}? All that it has will be deleted for good."), name=name)
        if agreed_by_teacher(chat, classroom, question, "recordings off"):
            chat.on_commit(lambda db: keeping.switch(db, classroom, chat.services.now(), on=False))
            chat.tell(fill(_("Recordings are off for {name}."), name=name))
    elif bare(argument) in _OFF:
        chat.tell(fill(_("Recordings are off for {name}."), name=name))
    elif not settings.scenetalk_recordings_mb:
        chat.tell(_("Whoever runs me doesn't allow recordings (SCENETALK_RECORDINGS_MB is 0)."))
    elif is_on:
        off = Choice(label=_("Turn off"), command=class_command(classroom, "recordings off"))
        listen = Choice(label=_("🎧 Listen"), command=class_command(classroom, "listen"))
        chat.tell(paragraphs(fill(_("🎙 Recordings are on for {name}."), name=name), meaning), ((listen, off),))
    elif _accepts_offer(chat, classroom, argument) or agreed(
        chat,
        paragraphs(fill(_("{name} keeps no recordings. Turn them on?"), name=name), meaning),
        Choice(label=_("🎙 Turn on"), command=class_command(classroom, "recordings on")),
        Choice(label=_("No"), command=CANCEL),
    ):
        chat.on_commit(lambda db: keeping.switch(db, classroom, chat.services.now(), on=True))
        how = _("Once pupils have spoken, send /class listen. Work from before now has no recording.")
        chat.tell(lines(fill(_("🎙 Recordings are on for {name}."), name=name), how))


async def listen(chat: Conversation, classroom: Classroom, argument: str) -> None:
    if argument:
        await _listen_to_pupil(chat, classroom, argument)
        return
    if not classroom.keeps_recordings:
        await switch(chat, classroom, "")
        return
    period = Period.up_to(classroom.day_at(chat.services.now()), MONTH)
    if waiting := await to_hear(chat.services, await load_report(chat.services, classroom, period)):
        # What could not be played is still unheard, so the next is the one after it.
        last, keys = feedback.just_heard(chat), [(each.row.member.learner_id, each.entry.piece.id) for each in waiting]
        after = next((at for at, key in enumerate(keys, 1) if last and key == (last.learner_id, last.piece_id)), 0)
        chosen = waiting[after % len(waiting)]
        await _play(chat, classroom, chosen.row.member, chosen.entry, left=len(waiting) - 1)
    else:
        nothing = chat.gettext(
            "🎧 Nothing new to hear in {name}. To hear someone again, send /class listen and a name."
        )
        chat.tell(fill(nothing, name=bold(classroom.name)))


async def own_recordings(chat: Conversation, argument: str) -> None:
    """The latest piece, or the one whose code is given, with the others to choose from."""
    _, db = chat.gettext, chat.services.database.pool
    notes = await recordings.own(db, chat.learner.id, chat.services.now())
    newest_first = dict.fromkeys(each.invitation_id for each in reversed(notes))
    pieces = [piece for each in newest_first if (piece := await invitations.get(db, each))]
    if not pieces:
        chat.tell(_("I have no recordings of you. They are kept only of class work, and only if a teacher asks."))
        return
    code, number = _with_part(argument)
    piece = next((each for each in pieces if each.code == code.upper()), pieces[0])
    part = await part_of(chat, [each for each in notes if each.invitation_id == piece.id], number)
    others = [each for each in pieces if each is not piece][: feedback.MAX_CHOICES]
    choices = [
        *_more(chat, part, f"/recordings {piece.code}"),
        *(Choice(label=each.title.say(chat.language), command=f"/recordings {each.code}") for each in others),
    ]
    heading = _heading(bold(piece.title.say(chat.language)), part)
    chat.tell(paragraphs(heading, part.text), tuple((each,) for each in choices), voice=part.voice)


async def _listen_to_pupil(chat: Conversation, classroom: Classroom, argument: str) -> None:
    if not (found := await which_pupil(chat, classroom, "listen", argument)):
        return
    classroom, member, (named, number) = found.classroom, found.member, _with_part(found.rest)
    entries = await feedback.entries_of(chat, classroom, member)
    kept = await recordings.recorded(
        chat.services.database.pool, [each.piece.id for each in entries], chat.services.now()
    )
    entries = [each for each in entries if (member.learner_id, each.piece.id) in kept]
    if not classroom.keeps_recordings:
        await switch(chat, classroom, "")
    elif not entries:
        none = chat.gettext("I have no recording of {person}: only spoken class work is kept, and not for ever.")
        chat.tell(fill(none, person=bold(member.name)))
    elif entry := feedback.which_piece(chat, classroom, member, entries, named, f"listen {member.tag}"):
        await _play(chat, classroom, member, entry, number)


async def _play(
    chat: Conversation, classroom: Classroom, member: Member, entry: Entry, number: int = 1, left: int | None = None
) -> None:
    _, piece, language, now = chat.gettext, entry.piece, chat.language, chat.services.now()
    notes = await recordings.of(chat.services.database.pool, piece.id, member.learner_id, now)
    part = await part_of(chat, [each for each in notes if each.seed == notes[-1].seed], number)  # their last try
    facts = [
        _(phrases.STATUS_NAMES[entry.status]),
        phrases.say_mark(entry, language),
        *phrases.say_figures(entry.figures, language),
        *phrases.say_notes(entry, classroom.id, language),
    ]
    title = join(" · ", [bold(member.name), piece.title.say(language), say_day(piece.day, language)])
    still = fill(_("Still to hear: {count}"), count=left) if left else None
    choices = (
        (
            feedback.next_pupil(chat, classroom),
            *_more(chat, part, LISTEN.command(classroom, f"{member.tag} {piece.code}")),
        ),
        feedback.ways_to_answer(chat, classroom, member, piece),
    )
    chat.tell(paragraphs(lines(_heading(title, part), join(" · ", facts)), part.text, still), choices, voice=part.voice)
    chat.state.put(feedback.LAST_HEARD, feedback.LastHeard(learner_id=member.learner_id, piece_id=piece.id, at=now))
    if part.can_play:
        chat.on_commit(lambda db: recordings.mark_heard(db, piece.id, member.learner_id))
    else:
        await show_page(chat, classroom, "")


def _accepts_offer(chat: Conversation, classroom: Classroom, argument: str) -> bool:
    """By its button, or by typing what it names while it is the open question."""
    offered = chat.asked.picks.values() if chat.asked else ()
    is_open = class_command(classroom, f"recordings {keeping.ACCEPT}") in offered
    return argument == keeping.ACCEPT or (is_open and bare(argument) in _ON)


def _heading(title: Rich, part: Part) -> Rich:
    return join(" ", ["🎧", title, f"({part.number}/{part.count})" if part.count > 1 else None])


def _more(chat: Conversation, part: Part, command: str) -> list[Choice]:
    rest = Choice(label=chat.gettext("⏩ Hear the rest"), command=f"{command} #{part.number + 1}")
    return [rest] if part.number < part.count else []


def _with_part(typed: str) -> tuple[str, int]:
    found = _PART.search(typed)
    return (typed[: found.start()], int(found[1])) if found else (typed, 1)


LISTEN = ClassAction(
    "listen",
    listen,
    N_("Hear pupils' work, weakest first"),
    ("听录音", "听作业", "听", "hear"),
    Reads.VERBATIM,
)
ACTIONS = (LISTEN, ClassAction("recordings", switch, N_("Turn recordings on or off"), ("录音", "recording", "record")))
