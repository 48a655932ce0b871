"""The limit on one learner's messages: a leaky bucket that travels with the chat, so that it costs no query."""

from datetime import timedelta

import structlog

from bots.base.rich_text import fill
from bots.chat.conversation import Conversation
from bots.chat.state import Lifetime, Slot
from scenarios.terms import Value

SPARED_A_MINUTE = 3
"""Kind words beyond the limit, and likewise notes that were turned away but are still listened to for distress."""

_MINUTE = timedelta(minutes=1)

log = structlog.get_logger()


class Bucket(Value):
    backlog: float = 0
    """Earlier messages that had not leaked away when the latest came."""
    refused: bool = False
    """Whether the latest was, in which case it is not in the bucket."""
    quiet_for: float = 0
    """Minutes until the learner may be warned again."""
    comforted: float = 0
    listened_to: float = 0
    """These two leak too, by SPARED_A_MINUTE."""

    @property
    def may_comfort(self) -> bool:
        return not self.refused or self.comforted <= SPARED_A_MINUTE - 1

    @property
    def may_listen(self) -> bool:
        return self.listened_to <= SPARED_A_MINUTE - 1

    def after(self, minutes: float, limit: int) -> "Bucket":
        """With the next message, which comes this much later."""
        backlog = min(limit, max(0, self.backlog + (not self.refused) - minutes * limit))
        return Bucket(
            backlog=backlog,
            refused=backlog > limit - 1,
            quiet_for=max(0, self.quiet_for - minutes),
            comforted=max(0, self.comforted - minutes * SPARED_A_MINUTE),
            listened_to=max(0, self.listened_to - minutes * SPARED_A_MINUTE),
        )


_BUCKET = Slot("pace", Bucket, Lifetime.CHAT)
"""Kept only while messages come faster than they leak away."""


def measure(chat: Conversation) -> Bucket:
    """By the time of arrival, so that messages which waited through an outage are not taken for a flood."""
    limit, last = chat.services.settings.scenetalk_messages_per_minute, chat.claim.thread.active_at
    before = chat.state.take(_BUCKET) or Bucket()
    if not (limit and last and chat.abilities.public):
        return Bucket()
    bucket = before.after(max(0, (chat.claim.received_at - last) / _MINUTE), limit)
    if bucket != Bucket():
        chat.state.put(_BUCKET, bucket)
    return bucket


def count(chat: Conversation, *, comforted: int = 0, listened_to: int = 0) -> None:
    """What the learner was given although their message was refused."""
    bucket = chat.state.get(_BUCKET) or Bucket()
    more = {"comforted": bucket.comforted + comforted, "listened_to": bucket.listened_to + listened_to}
    chat.state.put(_BUCKET, bucket.but(**more))


def refuse(chat: Conversation, bucket: Bucket) -> None:
    """A flood gets one answer a minute, or we would flood the platform in turn."""
    _ = chat.gettext
    if not bucket.quiet_for:
        log.warning("a learner is over SCENETALK_MESSAGES_PER_MINUTE")
        too_fast = _(
            "🐢 That's more than {limit} messages a minute, so I'm skipping some. Wait a minute, then send it again."
        )
        chat.tell(fill(too_fast, limit=chat.services.settings.scenetalk_messages_per_minute))
        chat.state.put(_BUCKET, bucket.but(quiet_for=1))
    chat.renew_question()
