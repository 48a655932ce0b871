"""Translates updates from private chats into neutral messages."""

from telegram import Chat, Message, Update, User
from telegram.constants import UpdateType

from bots.locales import client_language
from bots.messages import Form, Incoming
from bots.telegram.buttons import read_tap

NAME = "telegram"
ALLOWED_UPDATES = [UpdateType.MESSAGE, UpdateType.EDITED_MESSAGE, UpdateType.CALLBACK_QUERY, UpdateType.MY_CHAT_MEMBER]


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
    if edited := update.edited_message:
        return _with_text(incoming, edited).but(form=Form.EDIT) if edited.text else None
    return _from_message(incoming, update.message) if update.message else None


def _is_own_chat(person: User, chat: Chat) -> bool:
    return chat.type == Chat.PRIVATE and chat.id == person.id and not person.is_bot


def _from_message(incoming: Incoming, message: Message) -> Incoming | None:
    if message.text:
        return _with_text(incoming, message)
    document = message.document if message.document and "audio/" in (message.document.mime_type or "") else None
    if recording := message.voice or message.audio or message.video_note or document:
        return incoming.but(form=Form.VOICE, media=str(recording.file_id))
    if message.document:
        return incoming.but(form=Form.FILE, media=str(message.document.file_id), text=message.document.file_name or "")
    if not message.effective_attachment:
        return None
    # An album comes as several messages, and deserves one answer.
    album = message.media_group_id and f"{incoming.address}:album:{message.media_group_id}"
    return incoming.but(form=Form.UNSUPPORTED, key=album or incoming.key)


def _with_text(incoming: Incoming, message: Message) -> Incoming:
    return incoming.but(text=str(message.text), message_id=str(message.message_id))
