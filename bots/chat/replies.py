"""What a turn may say, and how a message is put in the outbox."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import structlog

from bots.base.locales import translator
from bots.base.messages import Choice, Kind, Outgoing
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from storage.chat import threads
from storage.db.database import Queries
from storage.learner import learners
from storage.queue import outbox
from storage.queue.outbox import Draft, Priority, Waiting
from tutor.text.words import has_mask, without_masks

TEXT_LIFE = timedelta(days=1)
AUDIO_LIFE = timedelta(minutes=5)

log = structlog.get_logger()


@dataclass(frozen=True)
class Foreword:
    """Goes before the turn's other replies."""

    text: Rich | str


@dataclass(frozen=True)
class Footnote:
    """Goes under the turn's summary."""

    text: Rich


@dataclass(frozen=True)
class Admission:
    """Says that something went unanswered. A turn shows one at most, and none if the tutor has answered otherwise."""

    message: Outgoing


class EndOfAside:
    """The replies so far lose their choices, which would lead away from the open question."""


class BackToSummary:
    """The replies since the summary go before it, without their choices."""


class NoNextStep:
    """The summary recommends nothing, as its scene has to be done again."""


Reply = Outgoing | Foreword | Footnote | Admission | EndOfAside | BackToSummary | NoNextStep
"""A turn only adds to its replies. The commit renders them, once."""


def rows_for(message: Outgoing, now: datetime, life: timedelta = TEXT_LIFE) -> Iterator[Draft]:
    message = _with_blanks(message)
    text = message.model_dump(mode="json", exclude_defaults=True, exclude={"voice", "picture", "document"})
    yield Draft(message.kind, Priority.TEXT, text, None if message.kind is Kind.SUMMARY else now + life)
    for note in message.voice.notes if message.voice else ():
        lasts = life if note.recorded else AUDIO_LIFE
        yield Draft(message.kind, Priority.AUDIO, note.model_dump(mode="json"), now + lasts)
    for attached in filter(None, (message.picture, message.document)):
        yield Draft(message.kind, Priority.PICTURE, attached.model_dump(mode="json"), now + life)


async def make_plain(db: Queries, row: Waiting, refused: Outgoing) -> Outgoing | None:
    """Leaves the row to go again as plain text. None if it was refused even so."""
    if plain := refused.as_plain_text():
        log.warning("a reply was refused, and goes again as plain text")
        await outbox.rewrite(db, row.id, plain.model_dump(mode="json", exclude_defaults=True))
    return plain


async def announce(
    db: Queries, learner_id: int, messages: Sequence[Outgoing], now: datetime, life: timedelta = TEXT_LIFE
) -> None:
    """Writes to someone unprompted. Where that is not allowed now, it waits for `life`, for their next message.

    Their last numbered list stays the current one, so the text should name a command rather than offer choices.
    """
    if thread_id := await threads.of_learner(db, learner_id):
        messages = await _named(db, learner_id, messages)
        rows = [row for message in messages for row in rows_for(message, now, life)]
        await outbox.add(db, thread_id, outbox.UNPROMPTED, rows, now)


async def _named(db: Queries, learner_id: int, messages: Sequence[Outgoing]) -> Sequence[Outgoing]:
    """On a shared phone. It may be read later, when either child is playing."""
    learner = await learners.load(db, learner_id)
    if not learner.child_name:
        return messages
    _, name = translator(learner.language), learner.child_name
    heading = fill(_("👤 For {name} (to switch to them: /child {typed})"), name=bold(name), typed=name)
    return [each.but(body=lines(heading, each.body)) for each in messages]


def _with_blanks(message: Outgoing) -> Outgoing:
    body = tuple(span.but(text=without_masks(span.text)) if has_mask(span.text) else span for span in message.body)
    voice = message.voice and message.voice.but(text=without_masks(message.voice.text, "…"))
    return message.but(body=body, voice=voice)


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
