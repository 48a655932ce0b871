"""Translates updates from groups. Chatter is passed over, and nobody's words go any further."""

import re

from telegram import Chat, ChatMember, ChatMemberRestricted, Message, Update

from bots.base.locales import client_language
from bots.base.masking import printable
from bots.channels.telegram.updates import NAME
from bots.chat.group_channel import GroupEvent, Happening, Place

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?\s*(.*)", re.DOTALL)


def is_from_group(update: Update) -> bool:
    return update.effective_chat is not None and update.effective_chat.type in (Chat.GROUP, Chat.SUPERGROUP)


def translate_group(update: Update, bot_id: int, handle: str) -> GroupEvent | None:
    if change := update.my_chat_member:
        removal = GroupEvent(Happening.REMOVAL, NAME, Place(str(int(change.chat.id))))
        return removal if _is_out(change.new_chat_member) else None
    if not (message := update.message):
        return None
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        old, new = message.migrate_from_chat_id or message.chat.id, message.migrate_to_chat_id or message.chat.id
        return GroupEvent(Happening.MOVE, NAME, Place(str(int(old))), detail=str(int(new)))
    if not (meant := _meaning(message, bot_id, handle.removeprefix("@").casefold())):
        return None
    # Reply chains have a thread id too, but cannot be posted to.
    topic = message.message_thread_id if message.is_topic_message else None
    person = None if message.sender_chat else message.from_user
    return GroupEvent(
        meant[0],
        NAME,
        Place(str(int(message.chat.id)), topic and int(topic)),
        title=printable(message.chat.title or ""),
        sender=str(int(person.id)) if person else None,
        message_id=int(message.message_id),
        detail=meant[1],
        language=client_language(person.language_code if person else None) or "en",
    )


def _is_out(bot: ChatMember) -> bool:
    return not bot.is_member if isinstance(bot, ChatMemberRestricted) else bot.status in (bot.LEFT, bot.BANNED)


def _meaning(message: Message, bot_id: int, username: str) -> tuple[Happening, str] | None:
    text = message.text or message.caption or ""
    if command := _COMMAND.fullmatch(text):
        name, addressee, argument = command[1].casefold(), (command[2] or "").casefold(), command[3].strip()
        if addressee not in ("", username):
            return None
        if name == "link" or (name == "start" and addressee and argument):
            return Happening.LINK, argument
        return (Happening.ANSWER, "") if addressee or name in ("start", "join") else None
    replied_to = message.reply_to_message and message.reply_to_message.from_user
    is_reply = replied_to is not None and replied_to.id == bot_id and (text or message.effective_attachment)
    return (Happening.ANSWER, "") if is_reply or re.search(rf"@{username}\b", text.casefold(), re.ASCII) else None
