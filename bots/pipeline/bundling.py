"""Packs a chat's waiting texts into the few, short messages that a rationed channel allows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from bots.base.locales import translator
from bots.base.messages import Choice, Kind, Outgoing
from bots.base.rich_text import paragraphs, rich, split, unstyled
from scenarios.terms import Language
from storage.db.database import Queries
from storage.queue import outbox
from storage.queue.outbox import Waiting
from tutor.text.words import plain

MORE = "/more"
_MORE_WORDS = {MORE, "查看", "/查看"}

Fits = Callable[[Sequence[Outgoing]], bool]


@dataclass(frozen=True)
class Piece:
    """A row, or as much of one as a message can hold."""

    row: Waiting
    shown: Outgoing
    rest: Outgoing | None


@dataclass(frozen=True)
class Bundle:
    """What goes out as one message."""

    pieces: list[Piece]
    is_last: bool
    """Whatever still waits after it has to wait for the learner."""
    leaves_some: bool


def asks_for_more(text: str) -> bool:
    return "".join(plain(text).split()).strip(".!?~。「」\"'").casefold() in _MORE_WORDS


def more_notice(language: Language) -> Outgoing:
    _ = translator(language)
    return offering_more(_("There is more. Send /more to read it."), language)


def offering_more(text: str, language: Language) -> Outgoing:
    _ = translator(language)
    return Outgoing(kind=Kind.NOTICE, body=rich(text), choices=((Choice(label=_("👉 Show me"), command=MORE),),))


def next_bundle(rows: list[Waiting], fits: Fits, *, answering: int | None, sends: int, spare: int = 0) -> Bundle:
    """The first of at most `sends` messages.

    The rows of the turn that is `answering` come first in right and last in place. Older rows go before them, in
    order, as far as they can without costing the answer a message or using the `spare` ones.
    """
    pieces = [piece for row in rows for piece in _pieces(row, fits)]
    answer = [piece for piece in pieces if answering in (None, piece.row.turn)]
    older = [piece for piece in pieces if answering not in (None, piece.row.turn)]
    if len(_pages(pieces, apart := _secrets_apart(fits))) <= sends - spare * bool(older):
        fits = apart
    pages = _pages(answer, fits)
    room = min(sends, max(sends - spare, len(pages)))
    for count in range(1, len(older) + 1):
        if len(longer := _pages(older[:count] + answer, fits)) > room:
            break
        pages = longer
    is_last = min(len(pages), sends) == 1
    return Bundle(pages[0], is_last, leaves_some=is_last and len(pages[0]) < len(pieces))


async def mark_sent(db: Queries, bundle: Bundle, now: datetime) -> None:
    for piece in bundle.pieces:
        if piece.rest:
            await outbox.rewrite(db, piece.row.id, piece.rest.model_dump(mode="json", exclude_defaults=True))
        else:
            await outbox.settle(db, piece.row.id, "sent", now)


def _secrets_apart(fits: Fits) -> Fits:
    return lambda messages: fits(messages) and (len(messages) == 1 or not any(each.is_secret for each in messages))


def _pages(pieces: list[Piece], fits: Fits) -> list[list[Piece]]:
    pages: list[list[Piece]] = []
    for piece in pieces:
        if pages and fits([each.shown for each in (*pages[-1], piece)]):
            pages[-1].append(piece)
        else:
            pages.append([piece])
    return pages


def _pieces(row: Waiting, fits: Fits) -> Iterator[Piece]:
    rest: Outgoing | None = Outgoing.model_validate(row.message)
    while rest:
        shown, rest = (rest, None) if fits([rest]) else _cut(rest, fits)
        yield Piece(row, shown, rest)


def _cut(message: Outgoing, fits: Fits) -> tuple[Outgoing, Outgoing | None]:
    """A start that fits, and the rest. Text breaks at a sentence's end, and a list between its choices."""
    bare = message.but(body=(), speaker=None, footer=(), choices=())
    limit = len(unstyled(message.in_full).encode())
    # A channel's markup makes text longer by an amount that only it knows, so the limit is found by trying.
    while parts := split(message.in_full, limit, "utf-8"):
        if fits([start := bare.but(body=parts[0])]):
            rest = bare.but(body=paragraphs(*parts[1:]), choices=message.choices)
            return start, rest if rest.body or rest.choices else None
        limit = limit * 9 // 10
    listed = tuple((choice,) for row in message.choices for choice in row)
    count = next((count for count in range(len(listed), 1, -1) if fits([bare.but(choices=listed[:count])])), 1)
    return bare.but(choices=listed[:count]), bare.but(choices=listed[count:]) if listed[count:] else None
