"""Neutral text as Telegram's, and Telegram's failures as the pipeline's."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity
from telegram.constants import MessageLimit
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bots.base.channel import RejectedError, TryLaterError, UnreachableError
from bots.base.messages import Choice, Choices
from bots.base.rich_text import Rich, split
from bots.chat.group_channel import GroupMovedError, TopicGoneError


def parts(text: Rich) -> list[Rich]:
    return split(text, MessageLimit.MAX_TEXT_LENGTH * 2, "utf-16-le")


def entities(text: Rich) -> list[MessageEntity]:
    """Styles go as entities rather than markup, so there is nothing to escape."""
    styles, offset = [], 0
    for span in text:
        length = len(span.text.encode("utf-16-le")) // 2
        if span.style and span.style != "link" and length:  # Telegram finds links by itself
            styles.append(MessageEntity(span.style, offset, length))
        offset += length
    return styles[: MessageLimit.MESSAGE_ENTITIES]


def waiting_time(error: RetryAfter) -> timedelta:
    wait = error.retry_after
    return wait if isinstance(wait, timedelta) else timedelta(seconds=wait)


@contextmanager
def as_send_errors() -> Iterator[None]:
    try:
        yield
    except RetryAfter as error:
        raise TryLaterError("Telegram's rate limit", waiting_time(error)) from None
    except Forbidden as error:
        raise UnreachableError(error.message) from None
    except BadRequest as error:  # before the others: PTB makes it a kind of network error
        raise RejectedError(error.message) from None
    except TelegramError as error:
        raise TryLaterError(type(error).__name__) from None


@contextmanager
def as_group_errors() -> Iterator[None]:
    """For use inside `as_send_errors`, which takes the failures that are not about the group."""
    try:
        yield
    except ChatMigrated as error:
        raise GroupMovedError(str(error.new_chat_id)) from None
    except BadRequest as error:
        reason = error.message.casefold()
        if "topic" in reason or "thread not found" in reason:
            raise TopicGoneError(error.message) from None
        if "chat not found" in reason:
            raise UnreachableError(error.message) from None
        raise


def keyboard(choices: Choices) -> InlineKeyboardMarkup | None:
    rows = [[InlineKeyboardButton(choice.label, callback_data=_data(choice)) for choice in row] for row in choices]
    return InlineKeyboardMarkup(rows) if rows else None


def _data(choice: Choice) -> str:
    return f"{choice.command}|{choice.moment}" if choice.moment else choice.command


def read_tap(data: str) -> tuple[str, str | None]:
    """The command and its moment."""
    command, _, moment = data.partition("|")
    return command, moment if moment.isprintable() and moment else None
