"""Tells a class's teachers what has happened to its posts."""

from datetime import datetime

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, bold, fill
from bots.classroom.membership.notices import tell_teachers
from bots.classroom.posting.wording import group_name
from bots.features.classroom.invitations import wecom
from scenarios.terms import Language
from storage.classroom import class_groups, classes
from storage.classroom.class_groups import Group
from storage.db.database import Queries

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

    def wording(language: Language) -> Rich:
        return fill(translator(language)(news), name=bold(classroom.name), group=group_name(group, language))

    await tell_teachers(db, group.class_id, wording, now)


async def lose(db: Queries, group: Group, now: datetime) -> None:
    """Unlinks a group that can never be posted to again. Its teachers then get each invitation to forward."""
    if await class_groups.unlink(db, group):
        await alert(db, group, ROBOT_GONE if group.platform == wecom.NAME else REMOVED, now)
