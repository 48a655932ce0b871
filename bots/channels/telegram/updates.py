"""Translates updates: a private chat's into neutral messages, and a group's into neutral events."""

import re

from telegram import Chat, ChatMember, ChatMemberRestricted, Document, Message, Update, User
from telegram.constants import UpdateType

from bots.base.locales import client_language
from bots.base.masking import printable
from bots.base.messages import Form, Incoming
from bots.channels.telegram.sending import read_tap
from bots.channels.telegram.settings import NAME
from bots.chat.group_channel import GroupEvent, Happening, Place

ALLOWED_UPDATES = [UpdateType.MESSAGE, UpdateType.EDITED_MESSAGE, UpdateType.CALLBACK_QUERY, UpdateType.MY_CHAT_MEMBER]

_TEXT_FIELDS = {"text", "summary", "credit", "question", "title", "description", "caption", "expression"}

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?\s*(.*)", re.DOTALL)


def translate(update: Update, bot_id: str) -> Incoming | None:
    """None for whatever is not a person speaking to us: groups, service messages, other people's buttons."""
    person, chat = update.effective_user, update.effective_chat
    if person is None or chat is None or not _is_own_chat(person, chat):
        return None
    incoming = Incoming(
        channel=NAME,
        address=str(int(chat.id)),
        key=f"{bot_id}:{int(update.update_id)}",
        language=client_language(person.language_code),
    )
    if update.callback_query:
        command, moment = read_tap(update.callback_query.data or "")
        return incoming.but(form=Form.TAP, text=command, moment=moment)
    if not (message := update.edited_message or update.message):
        return None
    edited = update.edited_message is not None
    incoming = incoming.but(quoted=_quoted_by(message))
    if text := _text_of(message) or (None if _recording_in(message) or _file_in(message) else message.caption):
        return incoming.but(form=Form.EDIT if edited else Form.TEXT, text=str(text), message_id=str(message.message_id))
    lists = message.poll, message.checklist, message.checklist_tasks_added
    beside = _written_in([{"text": message.caption}, *(each.to_dict() for each in lists if each)])
    incoming = incoming.but(form=Form.CAPTION, unread=beside)
    return (None if edited else _with_attachment(incoming, message)) or (incoming if beside else None)


def _text_of(message: Message) -> str:
    return message.text or _written_in(message.api_kwargs.get("rich_message"))


def _quoted_by(message: Message) -> str:
    """The words that were selected, or else the whole of the message that is replied to."""
    if message.quote:
        return str(message.quote.text)
    earlier = message.reply_to_message
    return str(_text_of(earlier) or earlier.caption or "") if earlier else ""


def _is_own_chat(person: User, chat: Chat) -> bool:
    return chat.type == Chat.PRIVATE and chat.id == person.id and not person.is_bot


def _with_attachment(incoming: Incoming, message: Message) -> Incoming | None:
    if recording := _recording_in(message):
        return incoming.but(form=Form.VOICE, media=recording)
    if file := _file_in(message):
        return incoming.but(form=Form.FILE, media=str(file.file_id), text=file.file_name or "")
    if not (message.effective_attachment or message.checklist or "rich_message" in message.api_kwargs):
        return None
    if not message.media_group_id:
        return incoming.but(form=Form.UNSUPPORTED)
    # An album comes as several messages, and one key gets it one answer.
    return incoming.but(form=Form.UNSUPPORTED, key=f"{incoming.address}:album:{message.media_group_id}")


def _recording_in(message: Message) -> str | None:
    document = message.document if message.document and "audio/" in (message.document.mime_type or "") else None
    recording = message.voice or message.audio or message.video_note or document
    return str(recording.file_id) if recording else None


def _file_in(message: Message) -> Document | None:
    return None if message.animation else message.document  # a GIF comes as both


def _written_in(part: object, *, inline: bool = False) -> str:
    """The words in nested JSON, with a line for each block. The client library has no types for rich messages."""
    if isinstance(part, dict):
        pieces = [_written_in(value, inline=name in _TEXT_FIELDS) for name, value in part.items()]
    elif isinstance(part, list):
        pieces = [_written_in(each, inline=inline) for each in part]
    else:
        return part if inline and isinstance(part, str) else ""
    return ("" if inline and isinstance(part, list) else "\n").join(filter(None, pieces))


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
    text = _text_of(message) or message.caption or ""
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
