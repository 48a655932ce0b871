"""`/timezone`: where a learner's days begin and end."""

from bots.base.rich_text import Rich, bold, fill, lines
from bots.base.times import UnclearError, parse_when, say_zone
from bots.chat.command import Command, Takes
from bots.chat.conversation import Conversation


async def set_zone(chat: Conversation, argument: str) -> None:
    try:
        zone = parse_when(argument).zone if argument else None
    except UnclearError as error:
        chat.tell(lines(error.say(chat.language), _how_to_change(chat)))
        return
    if zone:
        chat.learner = chat.learner.choosing(zone=zone)
    chat.tell(lines(_current(chat), None if zone else _how_to_change(chat)))
    if not argument and chat.open is None:  # in a scene, a city may be an answer to the role
        chat.expect("timezone")


def _current(chat: Conversation) -> Rich:
    _ = chat.gettext
    now, zone = chat.services.now(), chat.learner.zone
    return fill(
        _("🕰 Your time zone: {zone}. It's {time} there now."),
        zone=bold(say_zone(zone.key, now, chat.language)),
        time=f"{now.astimezone(zone):%H:%M}",
    )


def _how_to_change(chat: Conversation) -> str:
    return chat.gettext("To change it, name a big city near you, like this: /timezone London")


COMMAND = Command("timezone", set_zone, words=("时区",), takes=Takes.WORD)
