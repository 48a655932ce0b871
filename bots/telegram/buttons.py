"""Choices as inline buttons, and back. A client can send any data, so a tap is trusted no more than typed text."""

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from bots.base.messages import Choice, Choices


def keyboard(choices: Choices) -> InlineKeyboardMarkup | None:
    rows = [[InlineKeyboardButton(choice.label, callback_data=_data(choice)) for choice in row] for row in choices]
    return InlineKeyboardMarkup(rows) if rows else None


def _data(choice: Choice) -> str:
    return f"{choice.command}|{choice.moment}" if choice.moment else choice.command


def read_tap(data: str) -> tuple[str, str | None]:
    """The command and its moment."""
    command, _, moment = data.partition("|")
    return command, moment if moment.isprintable() and moment else None
