"""Notes what a turn's choices may be picked by, and writes them out where there are no buttons."""

from functools import partial

from bots.commands import dialogue
from bots.commands.registry import COMMANDS
from bots.conversation import AWAITING, Conversation
from bots.messages import Choice, Outgoing
from bots.presenting.choices import written_out
from scenarios.terms import bare


def offer_choices(chat: Conversation) -> None:
    dialogue.drop_unanswered_yes_or_no(chat)
    offering = [reply for reply in chat.replies if reply.choices]
    if not offering:
        if dialogue.has_new_question(chat):
            chat.set_mode(dialogue.OFFERED, None)  # a number now answers the new question
    elif chat.abilities.buttons:
        is_idle = chat.open is None and AWAITING not in chat.mode
        by_label = {name: command for name, command in _by_name(offering[-1]).items() if not name.isdecimal()}
        chat.set_mode(dialogue.OFFERED, by_label if is_idle else None)
    else:
        numbered = dialogue.numbers_are_picks(chat)
        chat.set_mode(dialogue.OFFERED, _by_name(offering[-1]) if numbered else None)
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
