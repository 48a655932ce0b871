"""Invitations for a teacher to forward by hand, where no group can be posted to."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from bots.base.channel import Channel
from bots.base.locales import translator
from bots.base.messages import Kind, Outgoing, Picture
from bots.base.rich_text import Rich, bold, fill, lines, link
from bots.chat.group_channel import GroupChannel, ScanChannel, scan_channel
from bots.chat.replies import announce
from bots.chat.services import Services
from bots.features.classroom.invitations import posts
from bots.features.classroom.invitations.entrance import find_entrance, join_link
from bots.features.classroom.timetable import Planned, as_planned, upcoming
from storage.chat import quotas, threads
from storage.classroom import class_people, classes, invitations
from storage.classroom.classes import Classroom
from storage.db.database import Effect
from storage.queue.errands import Errand
from storage.queue.outbox import UNPROMPTED
from tutor.resources.queues import queued

# One at a time, so that a morning's posters leave threads and processor time for the turns that are being played.
_EASEL = ThreadPoolExecutor(1, "posters")

STILL_WORTH_FORWARDING = timedelta(hours=6)
"""The time that must be left of yesterday evening's invitation."""


async def poster(services: Services, classroom: Classroom, planned: Planned) -> bytes:
    """A PNG that leads to its code."""
    from bots.features.classroom.invitations.picture import Poster, draw

    due_at = planned.terms.due_at and planned.terms.due_at.astimezone(classroom.timezone)
    entrance = await find_entrance(services, planned.code)
    wanted = Poster(classroom.name, planned.day, planned.scene, entrance, due_at, planned.terms.needs_speech)
    return await queued(_EASEL.submit(draw, wanted))


async def todays(services: Services, classroom: Classroom) -> list[Planned]:
    """The whole class's work to forward now. It may be what opens later today."""
    db, now = services.database.pool, services.now()
    public = [each for each in await invitations.still_open(db, classroom.id, now) if each.terms.pupils is None]
    fresh = [each for each in public if each.day >= classroom.day_at(now)]
    lasting = [each for each in public if each.closes_at - now >= STILL_WORTH_FORWARDING]
    return [await as_planned(db, each) for each in fresh or lasting] or await upcoming(services, classroom, days=1)


async def to_forward(services: Services, classroom: Classroom, day: Planned, channel: Channel) -> tuple[Rich, Picture]:
    """Both are addressed to the class, so that they can be passed on as they are."""
    account = await _account(services, channel)
    address = None if isinstance(channel, ScanChannel) else await join_link(services, day.code)
    how = lines(posts.by_code(day.code, account, classroom.language), address and link(address))
    picture = Picture(content=await poster(services, classroom, day))
    return posts.invitation(classroom, day, how), picture


async def hand_over(services: Services, errand: Errand) -> Effect | None:
    """Sends a teacher the day's invitation unasked, if their chat can take it now."""
    db, teacher, now = services.database.pool, errand.learner, services.now()
    invitation = await invitations.standing(db, errand.details["invitation"])
    if invitation is None or invitation.closes_at <= now or invitation.terms.pupils is not None:
        return None
    classroom = await classes.get(db, invitation.class_id)
    teachers = await class_people.teachers(db, invitation.class_id)
    channel = next((services.channels.get(each.channel) for each in teachers if each.learner_id == teacher.id), None)
    if not (classroom and channel and await _can_take_a_poster(services, channel, teacher.id)):
        return None
    _ = translator(teacher.language)
    note = _("📮 Today's invitation for {name} is ready to forward. Send /poster any time to get it with the digest.")
    text, picture = await to_forward(services, classroom, await as_planned(db, invitation), channel)
    messages = [Outgoing(kind=Kind.NOTICE, body=fill(note, name=bold(classroom.name)), picture=picture)]
    if not channel.abilities.rations:  # there it would be merged with the note, and the poster says it all
        messages.append(Outgoing(kind=Kind.NOTICE, body=text))
    return lambda db: announce(db, teacher.id, messages, now, invitation.closes_at - now)


async def _can_take_a_poster(services: Services, channel: Channel, learner_id: int) -> bool:
    if not (rations := channel.abilities.rations):
        return True
    db = services.database.pool
    balance = await quotas.balance(db, await threads.of_learner(db, learner_id) or 0, UNPROMPTED, services.now())
    has_two_sends = min(balance.sends_left, rations.per_turn - balance.turn_sends) >= 2
    return has_two_sends and await quotas.may_push(db, channel.name)


async def _account(services: Services, channel: Channel) -> str | None:
    if isinstance(channel, GroupChannel):
        return await channel.handle()
    return services.settings.wechat_account_name if scan_channel(services) else None
