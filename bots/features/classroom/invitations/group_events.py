"""What happens in a chat group: linking it, losing it, and pointing people to their private chat."""

from datetime import timedelta
from hashlib import sha256
from typing import cast

import structlog

from bots.base.channel import SendError
from bots.base.locales import N_, translator
from bots.base.rich_text import rich
from bots.chat.group_channel import Button, GroupChannel, GroupEvent, GroupMessage, Happening
from bots.chat.services import Services
from bots.features.classroom.invitations import posts
from bots.features.classroom.invitations.posts import queue_greeting
from bots.features.classroom.members import may_teach
from bots.features.classroom.members.names import is_called
from scenarios.terms import bare
from storage.classroom import class_groups, class_posts, classes, invitations
from storage.classroom.classes import Classroom

REMEMBER_FOR = timedelta(days=7)
POINTERS_PER_MINUTE = 10
"""Half of what Telegram allows a group, so that there is always room for an invitation."""

_POINTER = N_("🙂 Let's practise in our private chat, where only you see my replies.")
_ONLY_TEACHERS = N_("Only a class's teacher can link it to a group. To practise, come to our private chat.")
_ANONYMOUS = N_("I can't tell who you are while you write as the group. Turn off “Remain anonymous”, and try again.")
_WHICH_CLASS = N_("I can't tell which class you mean. In our private chat, send /class group for the line to use.")
_ALREADY_LINKED = N_("✅ That class already posts here.")

log = structlog.get_logger()


def link_payload(classroom: Classroom) -> str:
    """No secret: it works only for someone who teaches the class."""
    return f"class{classroom.id}"


async def on_group_event(services: Services, event: GroupEvent) -> None:
    """A repeat of an event changes nothing."""
    address = event.place.address
    match event.happening:
        case Happening.LINK:
            await _link(services, event)
        case Happening.ANSWER:
            await _point(services, event, _POINTER)
        case Happening.MOVE:
            await class_groups.move(services.database.pool, event.channel, address, event.detail)
        case Happening.REMOVAL:
            async with services.database.transaction() as db:
                for group in await class_groups.at(db, event.channel, address):
                    await posts.lose(db, group, services.now())


async def tidy_groups(services: Services) -> None:
    await class_groups.forget_pointers(services.database.pool, services.now() - REMEMBER_FOR)
    await class_posts.delete_settled(services.database.pool, services.now() - REMEMBER_FOR)


async def _link(services: Services, event: GroupEvent) -> None:
    if event.sender is None:
        await _point(services, event, _ANONYMOUS)
        return
    taught = await class_groups.linkable(services.database.pool, event.channel, event.sender)
    if not (taught and may_teach(services.settings, event.channel, event.sender)):
        await _point(services, event, _ONLY_TEACHERS)
    elif len(meant := [each for each in taught if _is_meant(each, event.detail)]) != 1:
        await _point(services, event, _WHICH_CLASS)
    elif await _store_link(services, event, meant[0]):
        await _is_first(services, event, event.message_id)  # so that a repeat of this delivery gets no answer
    else:
        await _point(services, event, _ALREADY_LINKED)


def _is_meant(classroom: Classroom, typed: str) -> bool:
    return bare(typed) in ("", link_payload(classroom), bare(classroom.code)) or is_called(classroom, typed)


async def _store_link(services: Services, event: GroupEvent, classroom: Classroom) -> bool:
    place, now = event.place, services.now()
    async with services.database.transaction() as db:
        if not await classes.lock(db, classroom.id):
            return True
        group = await class_groups.link(db, classroom.id, event.channel, place.address, place.topic, event.title)
        if group:
            await queue_greeting(db, group, now)
            await posts.alert(db, group, posts.LINKED, now)
    return group is not None


async def _point(services: Services, event: GroupEvent, words: str) -> None:
    """A learner is told once a week, and a teacher at each try. It is only a courtesy, so it is not retried."""
    occasion = event.sender if words in (_POINTER, _ONLY_TEACHERS) else event.message_id
    if await _is_first(services, event, occasion):
        services.background.start("pointing to the private chat", _say(services, event, words))


async def _is_first(services: Services, event: GroupEvent, occasion: str | int | None) -> bool:
    address, db = event.place.address, services.database.pool
    digest = sha256(repr((event.channel, address, event.happening.name, occasion)).encode()).digest()
    return await class_groups.take_pointer(db, address, digest, services.now(), POINTERS_PER_MINUTE)


async def _say(services: Services, event: GroupEvent, words: str) -> None:
    db, channel = services.database.pool, cast(GroupChannel, services.channels[event.channel])
    groups = await class_groups.at(db, event.channel, event.place.address)
    here = [group for group in groups if group.topic == event.place.topic] or groups
    # Where classes share a place, a guess could put someone in the wrong one.
    classroom = await classes.get(db, here[0].class_id) if len(here) == 1 else None
    _ = translator(classroom.language if classroom else event.language)
    code = ""
    if classroom and words == _POINTER:
        code = (await invitations.latest(db, classroom.id) or classroom).code
    try:
        button = Button(_("Open the private chat"), await channel.start_link(code))
        await channel.post(event.place, GroupMessage(rich(_(words)), button, event.message_id))
    except SendError as error:
        log.info("a pointer was not sent", reason=str(error))
