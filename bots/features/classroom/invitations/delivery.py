"""Sends the posts that are due. This is the only layer that retries one."""

import asyncio
from datetime import timedelta
from functools import partial
from typing import cast

import structlog

from bots.base import retries
from bots.base.channel import SendError, TryLaterError, UnreachableError
from bots.base.locales import translator
from bots.base.rich_text import Rich, Span
from bots.chat.group_channel import (
    Button,
    GroupChannel,
    GroupMessage,
    GroupMovedError,
    Place,
    TopicGoneError,
    group_channel,
)
from bots.chat.receipts import WAIT_FOR_RECEIPT
from bots.chat.send_rate import wait_to_broadcast
from bots.chat.services import Services
from bots.features.classroom.invitations import posts, wecom
from bots.features.classroom.invitations.posters import poster
from bots.features.classroom.timetable import Planned, as_planned
from storage.classroom import class_groups, class_posts, classes, invitations
from storage.classroom.class_posts import Post, PostKind
from storage.classroom.classes import Classroom

LANES = 10
"""Posts in flight for each platform, so that a slow group holds up no other."""
SEND_SECONDS = 50
LEASE = timedelta(seconds=60)
"""After this, a post that was in the hands of a dead worker is taken up by another."""
TELL_DELAY_AFTER = timedelta(minutes=10)

log = structlog.get_logger()


async def post_by_channel(services: Services) -> None:
    if channel := group_channel(services):
        await _post_due(services, channel.name)


async def post_by_robot(services: Services) -> None:
    await _post_due(services, wecom.NAME)


async def _post_due(services: Services, platform: str) -> None:
    """One process at a time posts for a platform, so that its pace is the whole deployment's."""
    if not await class_posts.any_due(services.database.pool, platform, services.now()):
        return
    async with services.database.sole_holder(f"posting:{platform}", LEASE) as lock, asyncio.TaskGroup() as group:
        lanes = {group.create_task(_lane(services, platform)) for _ in range(LANES if lock else 0)}
        while lock and lanes:
            await lock.execute("SELECT")  # renews the lease
            _, lanes = await asyncio.wait(lanes, timeout=1)
            # A lane that ran dry is reopened while a slow one is still at work.
            if 0 < len(lanes) < LANES:
                lanes |= {group.create_task(_lane(services, platform)) for _ in range(LANES - len(lanes))}


async def _lane(services: Services, platform: str) -> None:
    while post := await class_posts.claim(services.database.pool, platform, services.now(), services.now() + LEASE):
        with structlog.contextvars.bound_contextvars(post=post.id, classroom=post.group.class_id):
            if post.awaits_receipt:
                await class_posts.postpone(services.database.pool, post, services.now() + WAIT_FOR_RECEIPT)
            elif post.expires_at <= services.now():
                await _drop(services, post)
            else:  # a post that was cut off by a shutdown or a lost lock would go again
                await asyncio.shield(services.background.start("posting", _attempt(services, post)))
        await services.right_of_way.give()


async def _attempt(services: Services, post: Post) -> None:
    try:
        await asyncio.wait_for(send(services, post), SEND_SECONDS)
    except TryLaterError as error:
        log.warning("a post will be tried again", reason=str(error))
        await _retry(services, post, error.wait)
    except SendError as error:
        log.warning("a group refuses a post", reason=str(error))
        await _on_refusal(services, post, error)
    except Exception:
        log.exception("a post failed and will be tried again")
        await _retry(services, post, None)
    else:
        await services.receipts.write(post.id, partial(class_posts.settle, services.database.pool, post, "sent"))


async def _on_refusal(services: Services, post: Post, error: SendError) -> None:
    group, now = post.group, services.now()
    async with services.database.transaction() as db:
        if isinstance(error, UnreachableError):
            await posts.lose(db, group, now)
        elif isinstance(error, GroupMovedError) and error.address != group.address:
            await class_groups.move(db, group.platform, group.address, error.address)
            await class_posts.postpone(db, post, now)
        elif isinstance(error, TopicGoneError) and group.topic:
            if await class_groups.leave_topic(db, group):
                await posts.alert(db, group, posts.TOPIC_GONE, now)
            await class_posts.postpone(db, post, now)
        elif await class_posts.settle(db, post, "failed"):
            await posts.alert(db, group, posts.REFUSED, now)


async def _retry(services: Services, post: Post, wait: timedelta | None) -> None:
    now = services.now()
    wait = wait or retries.CLASS_POST.wait_after(post.attempts)
    async with services.database.transaction() as db:
        await class_posts.postpone(db, post, min(now + wait, post.expires_at))
        if now + wait - post.queued_at >= TELL_DELAY_AFTER and await class_posts.note_delay_told(db, post):
            await posts.alert(db, post.group, posts.DELAYED, now)


async def _drop(services: Services, post: Post) -> None:
    log.warning("a post is out of date and is dropped")
    async with services.database.transaction() as db:
        if await class_posts.settle(db, post, "failed") and post.kind is PostKind.INVITATION:
            await posts.alert(db, post.group, posts.MISSED, services.now())


async def send(services: Services, post: Post) -> None:
    """Raises a SendError. The post of a class that has just been deleted goes nowhere."""
    db = services.database.pool
    classroom = await classes.get(db, post.group.class_id)
    if classroom is None:
        return
    invited = None
    if post.kind is PostKind.INVITATION:
        if not (invitation := await invitations.standing(db, post.invitation_id or 0)):
            return
        invited = await as_planned(db, invitation)
    await (_by_robot if post.group.platform == wecom.NAME else _by_channel)(services, post, classroom, invited)


async def _by_channel(services: Services, post: Post, classroom: Classroom, invited: Planned | None) -> None:
    _ = translator(classroom.language)
    channel = cast(GroupChannel, services.channels[post.group.platform])
    if invited:
        how = posts.by_code(invited.code, await channel.handle(), classroom.language)
        button = Button(_("▶️ Start the scene"), await channel.start_link(invited.code))
        message = GroupMessage(posts.invitation(classroom, invited, how), button)
    elif post.kind is PostKind.GREETING:
        button = Button(_("Join the class"), await channel.start_link(classroom.code))
        message = GroupMessage(posts.greeting(classroom, ""), button)
    else:
        message = GroupMessage(_body(post))
    await wait_to_broadcast(services, services.channels[post.group.platform])
    await channel.post(Place(post.group.address, post.group.topic), message)


async def _by_robot(services: Services, post: Post, classroom: Classroom, invited: Planned | None) -> None:
    robot = wecom.Robot(services.settings.wecom_api_url, post.group.address)
    if invited:
        await robot.send_picture(await poster(services, classroom, invited))
    elif post.kind is PostKind.GREETING:
        how = posts.by_code(classroom.code, services.settings.wechat_account_name, classroom.language)
        await robot.send_text(posts.greeting(classroom, how))
    else:
        await robot.send_text(_body(post))


def _body(post: Post) -> Rich:
    return tuple(Span(**span) for span in post.body)
