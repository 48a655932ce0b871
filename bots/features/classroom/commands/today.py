"""A learner's side of the class's work: `/today`, and what a piece's code does."""

from datetime import date, datetime, timedelta
from itertools import takewhile

from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill, join, lines
from bots.base.times import say_day, say_moment
from bots.chat import activity
from bots.chat.conversation import Conversation
from bots.features.classroom.commands.comments import tell_recent
from bots.features.classroom.invitations.notices import WITHDRAWN
from bots.features.classroom.members.codes import Door
from bots.features.classroom.reports.coursework import ask_to_speak
from bots.features.classroom.timetable import left_to_the_plan, pending, sending_time
from storage.classroom import attempts, class_people, classes, invitations
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation
from storage.learner import scene_copies

OVERDUE_SHOWN = timedelta(days=7)
MAX_LISTED = 8


async def today(chat: Conversation, argument: str) -> None:
    """Lists all that is due. Where there is only one thing to do, it starts."""
    _, db, now = chat.gettext, chat.services.database.pool, chat.services.now()
    mine = await classes.joined_by(db, chat.learner.id) or await classes.taught_by(db, chat.learner.id)
    theirs = {each.id: each for each in mine}
    for waiting in (each for each in mine if each.waits_until):
        untaught = _("{name} has no teacher at the moment, so it gets no new scenes. Please let your teacher know.")
        chat.tell(fill(untaught, name=bold(waiting.name)))
    await tell_recent(chat)
    owed = await attempts.still_owed(db, chat.learner.id, now, OVERDUE_SHOWN)
    due, overdue = [each for each in owed if each.closes_at > now], [each for each in owed if each.closes_at <= now]
    offered = [*due, *reversed(overdue)]
    if not theirs:
        chat.tell(_("You aren't in a class yet. To join one, send /join and your teacher's code."))
    elif len(due) == 1 or len(offered) == 1:
        if others := offered[1:]:
            chat.tell(lines(_("You can still hand in, late:"), *_codes(chat, others[:MAX_LISTED])))
        await start_scene(chat, Door(offered[0].code, theirs[offered[0].class_id], offered[0]))
    elif offered:
        _offer(chat, theirs, offered[:MAX_LISTED], _("Your work to do:"))
    else:
        await _with_nothing_due(chat, theirs)


async def start_scene(chat: Conversation, door: Door, *, may_end_scene: bool = False) -> None:
    _, db, piece = chat.gettext, chat.services.database.pool, door.piece
    if piece and piece.withdrawn_at:
        _point_to_today(chat, fill(_(WITHDRAWN), name=door.classroom.name, title=bold(piece.title.say(chat.language))))
    elif piece and not (
        piece.terms.is_for(chat.learner.id) or await class_people.teaches(db, piece.class_id, chat.learner.id)
    ):
        _point_to_today(chat, _("That work was set for other pupils, so you needn't do it."))
    elif isinstance(piece, Invitation):
        await _begin(chat, door.classroom, piece, may_end_scene=may_end_scene)
    elif due := await _opens_at(chat, door):
        early = _("You're early! This scene opens on {when}. Use the same code then.")
        _point_to_today(chat, fill(early, when=bold(say_moment(due, door.classroom.timezone, chat.language))))
    elif piece:
        _point_to_today(chat, _("You're early! Your teacher hasn't sent this work yet."))
    else:
        changed = _("{name} isn't getting that scene after all. To see what is set, send /today.")
        _point_to_today(chat, fill(changed, name=bold(door.classroom.name)))


async def _begin(chat: Conversation, classroom: Classroom, invitation: Invitation, *, may_end_scene: bool) -> None:
    _, current = chat.gettext, chat.open
    scene = await scene_copies.load(chat.services.database.pool, invitation.scene_digest)
    is_outdated = current and invitation.corrected_at and current.scene.digest != scene.digest
    is_under_way = current and current.scene.scene_id == scene.scene_id and not is_outdated
    if not (
        is_under_way or await activity.make_way(chat, scene, f"/switch {invitation.code}", ask_first=not may_end_scene)
    ):
        return
    if not is_under_way and chat.claim.received_at >= invitation.closes_at:
        late = _("This is the scene from {day}. If you haven't done it yet, it still counts, as late.")
        chat.tell(fill(late, day=say_day(invitation.day, chat.language)))
    if invitation.terms.needs_speech:
        await ask_to_speak(chat)
    if current and is_under_way:
        activity.last_line_again(chat, current)
    else:
        await activity.begin(chat, scene, chat.learner.choices.level or classroom.level)


async def _with_nothing_due(chat: Conversation, theirs: dict[int, Classroom]) -> None:
    """A teacher, or someone who joined after it closed, gets the latest piece. One who has done it is told so."""
    _, db = chat.gettext, chat.services.database.pool
    latest = [found for each in theirs if (found := await invitations.latest_for(db, each, chat.learner.id))]
    tries = await attempts.at(db, [each.id for each in latest], [chat.learner.id])
    untried = [each for each in latest if not any(one.finished for one in tries if one.invitation_id == each.id)]
    own = Choice(label=_("📚 All scenes"), command="/scenes")
    if len(untried) == 1:
        await start_scene(chat, Door(untried[0].code, theirs[untried[0].class_id], untried[0]))
    elif untried:
        _offer(chat, theirs, untried[:MAX_LISTED], _("For which class?"))
    elif latest:
        again = Choice(label=_("🔁 Play again"), command=f"/join {latest[-1].code}")
        chat.tell(_("✅ You've done all the work that is due. Well done!"), ((again, own),))
    else:
        chat.tell(_("Your class hasn't been given a scene yet. Meanwhile, pick any you like."), ((own,),))


def _offer(chat: Conversation, theirs: dict[int, Classroom], pieces: list[Invitation], heading: str) -> None:
    _, listed, choices = chat.gettext, [], []
    for piece in pieces:
        classroom, title = theirs[piece.class_id], piece.title.say(chat.language)
        when = say_moment(piece.closes_at, classroom.timezone, chat.language)
        due = _("due {when}") if piece.closes_at > chat.services.now() else _("was due {when}")
        whose, how = classroom.name if len(theirs) > 1 else None, _("🎤 by voice") if piece.terms.needs_speech else None
        listed.append(join(" · ", [fill("• {title}", title=bold(title)), whose, fill(due, when=when), how]))
        choices.append((Choice(label=f"{whose} · {title}" if whose else title, command=f"/join {piece.code}"),))
    chat.tell(lines(heading, *listed), tuple(choices))


def _codes(chat: Conversation, pieces: list[Invitation]) -> list[str]:
    return [f"• {each.title.say(chat.language)} · /join {each.code}" for each in pieces]


async def _opens_at(chat: Conversation, door: Door) -> datetime | None:
    classroom = door.classroom
    if door.piece:
        return sending_time(classroom, door.piece.terms)
    slots = list(takewhile(lambda slot: slot[0] <= (door.reserved_for or date.min), pending(classroom)))
    return dict(await left_to_the_plan(chat.services.database.pool, classroom, slots)).get(
        door.reserved_for or date.min
    )


def _point_to_today(chat: Conversation, text: Rich | str) -> None:
    chat.tell(text, ((Choice(label=chat.gettext("📣 Today's scene"), command="/today"),),))
