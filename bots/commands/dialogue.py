"""Questions that the bot has put outside the scene, and what becomes of them when something else is said."""

from collections.abc import Mapping

from bots.commands.command import Command, awaited_call
from bots.conversation import AWAITING, Conversation
from bots.messages import Choice
from bots.rich_text import Rich
from scenarios.terms import bare

# Keys in the thread's mode.
OFFERED = "offered"
"""The commands of the last list, by the numbers and labels that pick them."""
_YES_OR_NO = "yes_or_no"
_SET_ASIDE = "set_aside"


def _words(listed: str) -> frozenset[str]:
    return frozenset(map(bare, listed.split(",")))


_YES = _words("yes, y, yes please, yeah, ok, okay, sure, confirm, 是, 是的, 好, 好的, 好啊, 对, 要, 可以, 确认, 确定")
_NO = _words("no, n, no thanks, nope, 不, 不是, 不要, 不用, 不了, 否")
_NEVER_MIND = _words("cancel, never mind, forget it, not now, quit, exit, 退出, 不用了, 以后再说")
_TAKE_ANY_WORD = ("word", "review")
"""Asked for a word or a card's answer, someone may well mean “cancel” as one."""


def confirm(chat: Conversation, question: Rich | str, yes: Choice, no: Choice) -> None:
    chat.tell(question, ((yes, no),))
    expect_yes_or_no(chat, yes.command, no.command)


def expect_yes_or_no(chat: Conversation, yes: str, no: str) -> None:
    """Lets the very next message answer in words, even in a scene."""
    chat.set_mode(_YES_OR_NO, {"turn": chat.claim.id, "yes": yes, "no": no})


def drop_question(chat: Conversation) -> None:
    for key in (AWAITING, OFFERED, _SET_ASIDE):
        chat.set_mode(key, None)


def drop_unanswered_yes_or_no(chat: Conversation) -> None:
    """With its list, so that a stray “1” cannot delete something later."""
    if _YES_OR_NO in chat.mode and chat.mode[_YES_OR_NO]["turn"] != chat.claim.id:
        chat.set_mode(_YES_OR_NO, None)
        chat.set_mode(OFFERED, None)


def was_asking(chat: Conversation) -> bool:
    """Whether a question was open when this message came."""
    return not {AWAITING, _YES_OR_NO}.isdisjoint(chat.claim.thread.mode or {})


def numbers_are_picks(chat: Conversation) -> bool:
    """In a scene, a number or a label is an answer to the role."""
    return chat.open is None or AWAITING in chat.mode


def picked(chat: Conversation, text: str) -> str | None:
    """The command behind a yes or a no, a number or a label from the last list, or a change of mind."""
    word, awaited = bare(text), awaited_call(chat.mode)
    answers: dict[str, str] = {} if chat.is_returning else chat.mode.get(_YES_OR_NO, {})
    if answers and word in _YES | _NO | _NEVER_MIND:
        return answers["yes" if word in _YES else "no"]
    if not numbers_are_picks(chat):
        return None
    offered: dict[str, str] = chat.mode.get(OFFERED, {})
    gives_up = word in _NEVER_MIND and awaited is not None and awaited.name not in _TAKE_ANY_WORD
    return offered.get(word) or ("/cancel" if gives_up else None)


async def run(chat: Conversation, commands: Mapping[str, Command], name: str, argument: str) -> None:
    """A command takes the place of an open question, unless it is only an aside."""
    command, awaited = commands[name], awaited_call(chat.mode)
    set_aside = None
    if awaited:
        if command.is_aside and not chat.is_returning:
            question = {key: chat.mode.get(key) for key in (AWAITING, OFFERED)}
            set_aside = chat.mode.get(_SET_ASIDE) if commands[awaited.name].is_aside else question
        drop_question(chat)
    chat.set_mode(_SET_ASIDE, set_aside)
    await command.run(chat, argument)
    if _SET_ASIDE in chat.mode and AWAITING not in chat.mode:
        await _come_back(chat, commands)


def is_in_aside(chat: Conversation) -> bool:
    return _SET_ASIDE in chat.mode


def has_new_question(chat: Conversation) -> bool:
    before = chat.claim.thread.mode or {}
    return chat.mode.get(AWAITING) not in (None, before.get(AWAITING), before.get(_SET_ASIDE, {}).get(AWAITING))


async def _come_back(chat: Conversation, commands: Mapping[str, Command]) -> None:
    _ = chat.gettext
    question = chat.mode[_SET_ASIDE]
    for key, value in {**question, _SET_ASIDE: None}.items():
        chat.set_mode(key, value)
    chat.replies = [reply.but(choices=()) for reply in chat.replies]  # they would lead away from the question
    if ask_again := commands[question[AWAITING][0]].ask_again:
        await ask_again(chat)
    else:
        chat.tell(_("↩️ Now back to my question above. Answer it, or send /cancel."))
