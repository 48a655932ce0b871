"""Plain words do what commands do: which requests a chat may make, and carrying one out."""

from importlib.resources import files

import yaml

from bots.chat import dialogue
from bots.chat.conversation import Conversation
from tutor.lesson.requests import Request, Wish


def requests_of(package: str) -> tuple[Request, ...]:
    """From the `requests.yaml` beside a feature's commands."""
    entries = yaml.load((files(package) / "requests.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
    return tuple(Request(call=call, **entry) for call, entry in entries.items())


async def grant(chat: Conversation, wish: Wish) -> None:
    name, _, argument = f"{wish.call} {wish.argument}".strip().partition(" ")
    chat.wish = wish
    await dialogue.run(chat, name, argument)
