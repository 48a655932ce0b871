"""Queues posts, inside the transaction that gives rise to them."""

from datetime import datetime, timedelta

from bots.base.rich_text import Rich
from bots.features.classroom.invitations import wecom
from storage.classroom import class_groups, class_people, class_posts, invitations
from storage.classroom.class_groups import Group
from storage.classroom.class_posts import Draft, PostKind
from storage.classroom.invitations import Invitation
from storage.db.database import Queries
from storage.queue import errands

HAND_OVER = "hand over an invitation"
DIGEST_LIFE = timedelta(hours=20)
"""Under a day, so that an outage never leaves two of them waiting."""
GREETING_LIFE = timedelta(hours=1)


async def queue_invitation(db: Queries, invitation: Invitation, now: datetime) -> None:
    """For the class's groups, and for any teacher who has to forward it by hand."""
    groups = await class_groups.of_class(db, invitation.class_id)
    for group in groups:
        await class_posts.add(db, group, _inviting(invitation), now)
    has_robot = any(group.platform == wecom.NAME for group in groups)
    for teacher in await class_people.teachers(db, invitation.class_id):
        # A Telegram group does not reach the learners of a teacher who is on WeChat.
        if not (has_robot if teacher.channel == "wechat" else groups):
            key, details = str(invitation.class_id), {"invitation": invitation.id}
            await errands.schedule(db, teacher.learner_id, HAND_OVER, now, key=key, details=details)


async def queue_digest(db: Queries, invitation: Invitation, text: Rich, now: datetime) -> None:
    """A group gets one digest for an invitation, however often this is called."""
    body = [span.model_dump(exclude_defaults=True) for span in text]
    draft = Draft(kind=PostKind.DIGEST, invitation_id=invitation.id, body=body, expires_at=now + DIGEST_LIFE)
    for group in await class_groups.of_class(db, invitation.class_id):
        await class_posts.add(db, group, draft, now)


async def queue_greeting(db: Queries, group: Group, now: datetime) -> None:
    """Shows at once whether a new group can be posted to. The open invitation follows, if there is one."""
    await class_posts.add(db, group, Draft(kind=PostKind.GREETING, expires_at=now + GREETING_LIFE), now)
    invitation = await invitations.latest(db, group.class_id)
    if invitation and now < invitation.closes_at:
        await class_posts.add(db, group, _inviting(invitation), now)


def _inviting(invitation: Invitation) -> Draft:
    return Draft(kind=PostKind.INVITATION, invitation_id=invitation.id, expires_at=invitation.closes_at)
