"""Links that open the private chat."""

import structlog

from bots.base.channel import SendError
from bots.chat.group_channel import group_channel
from bots.chat.services import Services

log = structlog.get_logger()


async def join_link(services: Services, payload: str) -> str | None:
    """A link that sends `/start payload`. None where no channel has such links, or it cannot be reached just now."""
    channel = group_channel(services)
    try:
        return await channel.start_link(payload) if channel else None
    except SendError as error:
        log.warning("a join link is left out", reason=str(error))
        return None
