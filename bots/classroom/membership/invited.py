"""Starts the scene of an invitation, at the learner's own level and without losing one that is under way."""

from bots.base.messages import Choice
from bots.base.rich_text import bold, fill
from bots.base.times import say_day, say_moment
from bots.chat import activity
from bots.chat.conversation import Conversation
from bots.classroom.scheduling.timetable import pending
from bots.features.classroom.members.codes import Door
from bots.features.scenes import make_way
from storage.classroom import classes, invitations
from storage.learner import scene_copies


async def start_scene(chat: Conversation, door: Door, *, may_end_scene: bool = False) -> None:
    _, invitation, current = chat.gettext, door.invitation, chat.open
    if invitation is None:
        _say_when_it_opens(chat, door)
        return
    scene = await scene_copies.load(chat.services.database.pool, invitation.scene_digest)
    if current and current.scene.scene_id == scene.scene_id:
        activity.last_line_again(chat, current)
        return
    if not await make_way(chat, scene, f"/switch {door.code}", ask_first=not may_end_scene):
        return
    if chat.claim.received_at >= invitation.closes_at:
        late = _("This is the scene from {day}. If you haven't done it yet, it still counts, as late.")
        chat.tell(fill(late, day=say_day(invitation.day, chat.language)))
    await chat.begin(scene, chat.learner.choices.level or door.classroom.level)


def _say_when_it_opens(chat: Conversation, door: Door) -> None:
    _, classroom, wanted = chat.gettext, door.classroom, door.reserved_for
    day, due = next((slot for slot in pending(classroom) if wanted and slot[0] >= wanted), (None, None))
    if due and day == wanted:
        early = _("You're early! This scene opens on {when}. Use the same code then.")
        text = fill(early, when=bold(say_moment(due, classroom.timezone, chat.language)))
    else:
        text = fill(_("{name} has no scene for that day after all."), name=bold(classroom.name))
    chat.tell(text, ((Choice(label=_("📣 Today's scene"), command="/today"),),))


async def today(chat: Conversation, argument: str) -> None:
    """The latest invitation, for someone who did not see the post."""
    _, db = chat.gettext, chat.services.database.pool
    theirs = await classes.joined_by(db, chat.learner.id) or await classes.taught_by(db, chat.learner.id)
    doors = [Door(latest.code, each, latest) for each in theirs if (latest := await invitations.latest(db, each.id))]
    for waiting in (each for each in theirs if each.waits_until):
        untaught = _("{name} has no teacher at the moment, so it gets no new scenes. Please let your teacher know.")
        chat.tell(fill(untaught, name=bold(waiting.name)))
    if not theirs:
        chat.tell(_("You aren't in a class yet. To join one, send /join and your teacher's code."))
    elif not doors:
        own = Choice(label=_("📚 All scenes"), command="/scenes")
        chat.tell(_("Your class hasn't been given a scene yet. Meanwhile, pick any you like."), ((own,),))
    elif len(doors) == 1:
        await start_scene(chat, doors[0])
    else:
        choices = tuple((Choice(label=door.classroom.name, command=f"/join {door.code}"),) for door in doors)
        chat.tell(_("For which class?"), choices)
