"""Choices for a channel that has no buttons."""

from collections.abc import Callable

from bots.base.messages import Choice, Outgoing
from bots.base.rich_text import lines, paragraphs


def written_out(
    message: Outgoing, *, numbered: bool, links: bool = False, as_typed: Callable[[Choice], str] | None = None
) -> Outgoing:
    """Lists the choices. In a scene a number is an answer, so there each shows its command instead.

    A channel with links writes the list itself, so as to make each label one.
    """
    choices = [
        choice.but(lead=f"{number}. " if numbered else f"{as_typed(choice) if as_typed else choice.command} · ")
        for number, choice in enumerate((choice for row in message.choices for choice in row), 1)
    ]
    if links:
        return message.but(choices=tuple((choice,) for choice in choices))
    listed = lines(*(choice.lead + choice.label for choice in choices))
    return message.but(footer=paragraphs(message.footer, listed), choices=())
