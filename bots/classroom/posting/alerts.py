"""Tells a class's teachers what has happened to its posts."""

from datetime import datetime, timedelta

from bots.classroom.posting import wecom
from bots.classroom.posting.wording import group_name
from bots.locales import N_, translator
from bots.messages import Kind, Outgoing
from bots.pipeline.outgoing import announce
from bots.rich_text import bold, fill
from storage import class_groups, class_people, classes
from storage.class_groups import Group
from storage.database import Queries

LIFE = timedelta(days=7)
"""A teacher on WeChat may hear only when they next write."""

LINKED = N_("✅ {name} is linked to {group}. Its invitations and digests will go there.")
REMOVED = N_("⚠️ I'm no longer in {group}, so I can't post there for {name}. To link a group, send /class group.")
ROBOT_GONE = N_(
    "⚠️ WeCom doesn't accept the robot for {name}, so I've unlinked it. It may have been removed, or its address "
    "copied in part. Send /class robot to add it again, or /poster to forward today's scene yourself."
)
TOPIC_GONE = N_(
    "⚠️ The topic for {name} is closed or deleted, so I'll post in the main chat of {group}. "
    "To choose another topic, send /class group."
)
REFUSED = N_(
    "⚠️ I couldn't post for {name} in {group}. Check that I'm allowed to send messages there. "
    "To forward today's scene yourself, send /poster."
)
DELAYED = N_(
    "⚠️ I can't reach {group} just now, so a post for {name} is late. I'll keep trying. "
    "To forward today's scene yourself, send /poster."
)
MISSED = N_(
    "⚠️ An invitation for {name} never reached {group}, and is now out of date. The next one will go as planned."
)


async def alert(db: Queries, group: Group, news: str, now: datetime) -> None:
    if not (classroom := await classes.get(db, group.class_id)):
        return
    for teacher in await class_people.teachers(db, group.class_id):
        _ = translator(teacher.language)
        text = fill(_(news), name=bold(classroom.name), group=group_name(group, teacher.language))
        await announce(db, teacher.learner_id, [Outgoing(kind=Kind.NOTICE, body=text)], now, LIFE)


async def lose(db: Queries, group: Group, now: datetime) -> None:
    """Unlinks a group that can never be posted to again. Its teachers then get each invitation to forward."""
    if await class_groups.unlink(db, group):
        await alert(db, group, ROBOT_GONE if group.platform == wecom.NAME else REMOVED, now)
