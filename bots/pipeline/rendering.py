"""Notes what a turn's choices may be picked by, and writes them out where there are no buttons."""

from functools import partial

from bots.base.messages import Choice, Kind, Outgoing
from bots.chat import dialogue
from bots.chat.conversation import Conversation
from bots.chat.question import Menu
from bots.chat.replies import written_out
from bots.features.help import COMMANDS
from scenarios.terms import bare


def offer_choices(chat: Conversation) -> None:
    if not (offering := [reply for reply in chat.replies if reply.choices]):
        return
    if chat.question or offering[-1].kind is not Kind.LINE:  # a line's own buttons name their moment instead
        chat.question = (chat.question or Menu(id=chat.claim.id)).but(picks=_by_name(offering[-1]))
    if not chat.abilities.buttons:
        numbered = dialogue.numbers_are_picks(chat, chat.question)
        as_typed = _in_chinese if chat.language == "zh" else None
        write = partial(written_out, links=chat.abilities.links, as_typed=as_typed)
        chat.replies = [write(reply, numbered=numbered and reply is offering[-1]) for reply in chat.replies]


def _by_name(reply: Outgoing) -> dict[str, str]:
    listed = enumerate((choice for row in reply.choices for choice in row), 1)
    names = ((name, each) for number, each in listed for name in (str(number), each.label, each.label.split("·")[0]))
    return {bare(name): choice.command for name, choice in names if bare(name)}


def _in_chinese(choice: Choice) -> str:
    """Its command by a Chinese word, preferring one that the label uses."""
    name, space, argument = choice.command.removeprefix("/").partition(" ")
    known = COMMANDS.get("scenes" if name == "scene" else name)  # the list's word also takes a scene's name
    if not (known and known.words):
        return choice.command
    return max(known.words, key=lambda word: word in choice.label) + space + argument
