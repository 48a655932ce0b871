"""Choices for a channel that has no buttons."""

from bots.messages import Outgoing
from bots.rich_text import lines, paragraphs


def written_out(message: Outgoing, *, numbered: bool) -> Outgoing:
    """Lists the choices in the text. In a scene a number is an answer, so there each shows its command instead."""
    choices = [choice for row in message.choices for choice in row]
    listed = [
        f"{number}. {choice.label}" if numbered else f"{choice.command} · {choice.label}"
        for number, choice in enumerate(choices, 1)
    ]
    return message.but(footer=paragraphs(message.footer, lines(*listed)), choices=())
