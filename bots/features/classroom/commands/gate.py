"""Sees each message first: takes a code however it comes, and keeps strangers out of a closed bot."""

from bots.base.messages import Form
from bots.chat import dialogue
from bots.chat.command import meant_call, parse
from bots.chat.conversation import Conversation
from bots.features.classroom.commands.changes import take_bare_undo
from bots.features.classroom.commands.membership import join
from bots.features.classroom.commands.recovery import claim
from bots.features.classroom.members import is_listed
from bots.features.classroom.members.codes import CLASS_LENGTH, Door, recovery_code_in, split_code, try_code
from storage.classroom import class_people
from tutor.text.words import plain

OPEN_TO_ALL = ("join", "class", "newclass", "cancel", "confirm", "language", "chinese", "memory", "export", "forget")


async def gate(chat: Conversation) -> bool:
    incoming = chat.incoming
    text = incoming.text if incoming.form in (Form.TEXT, Form.TAP) else ""
    if recovery_code_in(text):  # first, as its first half is a class's code in shape
        await claim(chat, text)
        return True
    if carried := await _code_in(chat, text):
        await join(chat, carried)
        return True
    if chat.services.settings.scenetalk_classes_only and not (_is_open_to_all(chat, text) or await _belongs(chat)):
        chat.tell(chat.gettext("👋 This tutor is for class members. To join, send the code from your teacher."))
        chat.renew_question()
        return True
    return await take_bare_undo(chat)


async def _code_in(chat: Conversation, text: str) -> str | None:
    """The code and what follows it, from a link or a scan, or typed with no command."""
    text = plain(text).strip()
    if call := parse(text, (), in_scene=True):
        return call.argument if call.name == "start" and split_code(call.argument) else None
    if not (typed := split_code(text)):
        return None
    may_be_talk = chat.open and not (text[:CLASS_LENGTH].isalpha() or text.isupper())  # as “pls thx brb” is
    return text if not may_be_talk or isinstance(await try_code(chat, typed[0]), Door) else None


def _is_open_to_all(chat: Conversation, text: str) -> bool:
    picked = dialogue.picked(chat, text)
    call = (
        meant_call(picked or text, chat.commands.values(), chat.asked, in_scene=chat.open is not None) if text else None
    )
    return call is not None and call.name in OPEN_TO_ALL


async def _belongs(chat: Conversation) -> bool:
    is_approved = is_listed(chat.services.settings, chat.thread.channel, chat.thread.address)
    return is_approved or await class_people.is_in_a_class(chat.services.database.pool, chat.learner.id)
