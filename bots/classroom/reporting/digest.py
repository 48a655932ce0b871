"""Queues each class's digest when its day closes: once, however many workers try."""

from datetime import timedelta

import structlog

from bots.chat.services import Services
from bots.features.classroom.invitations.digest import digest_of
from bots.features.classroom.invitations.posts import queue_digest
from storage.classroom import classes, digests
from storage.classroom.invitations import Invitation

STALE_AFTER = timedelta(hours=12)
"""After longer downtime a digest is no longer news, and would come on the heels of the next."""

log = structlog.get_logger()


async def queue_digests(services: Services) -> None:
    now = services.now()
    for invitation in await digests.due(services.database.pool, now - STALE_AFTER, now):
        try:
            await _queue(services, invitation)
        except Exception:  # one class's fault must not hold up the others
            log.exception("a digest could not be queued", classroom=invitation.class_id)


async def _queue(services: Services, invitation: Invitation) -> None:
    pool = services.database.pool
    if classroom := await classes.get(pool, invitation.class_id):
        text = await digest_of(pool, classroom, invitation)
        async with services.database.transaction() as db:
            if await classes.lock(db, classroom.id) and await digests.claim(db, invitation.id):
                await queue_digest(db, invitation, text, services.now())
