"""The operator's limits on who may teach."""

import re

from bots.base.rich_text import bold, fill
from bots.base.settings import Settings
from bots.chat.conversation import Conversation
from bots.chat.services import Services
from scenarios.terms import fold
from storage.classroom import class_people


def may_teach(settings: Settings, channel: str, address: str) -> bool:
    return settings.scenetalk_teachers is None or is_listed(settings, channel, address)


def is_listed(settings: Settings, channel: str, address: str) -> bool:
    """Whether SCENETALK_TEACHERS names them, as `telegram:123` or just `123`."""
    listed = re.split(r"[\s,;、\[\]\"'“”‘’]+", re.sub(r"\s*:\s*", ":", fold(settings.scenetalk_teachers or "")))
    return fold(f"{channel}:{address}") in listed or fold(address) in listed


async def has_approved_teacher(services: Services, class_id: int) -> bool:
    teachers = await class_people.teachers(services.database.pool, class_id)
    return any(may_teach(services.settings, each.channel, each.address) for each in teachers)


def refuses_to_teach(chat: Conversation) -> bool:
    """Says so, if the operator does not let this person teach."""
    if may_teach(chat.services.settings, chat.thread.channel, chat.thread.address):
        return False
    explain_how_to_teach(chat)
    return True


def explain_how_to_teach(chat: Conversation) -> None:
    _ = chat.gettext
    text = _("Only approved teachers can run classes here. To be approved, give this ID to whoever runs the bot: {id}")
    chat.tell(fill(text, id=bold(f"{chat.thread.channel}:{chat.thread.address}")))
