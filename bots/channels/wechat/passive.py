"""Answers in the HTTP response, for an account that may not send by itself.

A worker plays the turn as always and holds its replies; the process that has WeChat on the line takes them from the
outbox. All that the deliveries of one message share is in Postgres, so each may reach a different process.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bots.base.locales import translator
from bots.base.messages import Incoming, Kind, Outgoing
from bots.base.rich_text import rich
from bots.channels.wechat.markup import MAX_BYTES, byte_size, write
from bots.chat.services import Services
from bots.pipeline.bundling import mark_sent, more_notice, next_bundle, offering_more
from bots.pipeline.intake import inbox_key
from scenarios.terms import Language
from storage.chat import threads, wechat
from storage.db.database import Queries
from storage.queue import inbox, outbox
from storage.queue.outbox import Waiting

# WeChat is documented both as trying three times and as resending three times, so only the third try is sure to come.
LAST_SURE_DELIVERY = 3
MOST_DELIVERIES = 4
POLL_SECONDS = 0.1

NOTHING = ""
"""In place of a reply: acknowledge, and say nothing."""


@dataclass(frozen=True)
class Pace:
    """Seconds from the start of a request. WeChat hangs up at 5, counting the journey both ways."""

    answer_by: float = 4.0
    hung_up_by: float = 6.0
    find_out_by: float = 2.0
    """How long a request may wait to learn whether the account can send, while that is not known."""


class PassiveAnswer:
    """One delivery's part in answering a message, or the word that fetches what is waiting."""

    def __init__(self, services: Services, incoming: Incoming, thread_id: int) -> None:
        self._services = services
        self._incoming = incoming
        self._thread_id = thread_id

    async def wait(self, until: float) -> str | None:
        """The reply, or None to leave this delivery unanswered so that WeChat sends another."""
        database, key = self._services.database, self._incoming.key
        number = await wechat.count_delivery(database.pool, key, self._thread_id, self._services.now())
        if number > MOST_DELIVERIES:
            return NOTHING
        while True:
            out_of_time = asyncio.get_running_loop().time() >= until
            async with database.transaction() as db:
                exchange = await wechat.lock_exchange(db, key)
                if exchange is None or exchange.deliveries > number:  # erased, or nobody is on this line any more
                    return NOTHING
                if exchange.reply is not None:  # the response that carried it was lost
                    return exchange.reply
                reply = await self._take(db, hurry=out_of_time)
                if reply is None and out_of_time and number >= LAST_SURE_DELIVERY:
                    reply = write([_still_working(await threads.language(db, self._thread_id))])
                if reply is not None:
                    await wechat.keep_reply(db, key, reply)
            if reply is not None or out_of_time:
                return reply
            await self._pause(until)

    async def _pause(self, until: float) -> None:
        """While the turn is being played there is nothing to take, and one query tells."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            stored = await inbox.find(self._services.database.pool, inbox_key(self._incoming))
            if not (stored and stored[1]) or asyncio.get_running_loop().time() >= until:
                return

    async def _take(self, db: Queries, *, hurry: bool) -> str | None:
        """None while the answer is being worked on. In a hurry, its first rows will do."""
        stored = await inbox.find(db, inbox_key(self._incoming))
        # The fetching word is not stored. It has no turn of its own, and waits for any.
        turn, working = stored or (None, await inbox.next_due(db, self._thread_id) is not None)
        rows = await outbox.current_texts(db, self._thread_id, self._services.now())
        rows = [row for row in rows if turn is None or row.turn <= turn]
        ready = [row for row in rows if row.held]
        unfinished = working or len(ready) < len(rows)
        has_answer = any(turn in (None, row.turn) for row in ready)
        if unfinished and not (hurry and has_answer):
            return None
        language = await threads.language(db, self._thread_id)
        if has_answer:
            return await self._page(db, ready, turn, language, unfinished=unfinished)
        return NOTHING if turn else nothing_waiting(language)

    async def _page(
        self, db: Queries, rows: list[Waiting], turn: int | None, language: Language, *, unfinished: bool
    ) -> str:
        notice = more_notice(language)

        def fits(parts: Sequence[Outgoing]) -> bool:
            return byte_size(_labelled([*parts, notice], language)) <= MAX_BYTES

        bundle = next_bundle(rows, fits, answering=turn, sends=1)
        await mark_sent(db, bundle, self._services.now())
        parts = [piece.shown for piece in bundle.pieces]
        return _labelled([*parts, notice] if bundle.leaves_some or unfinished else parts, language)


def nothing_waiting(language: Language) -> str:
    _ = translator(language)
    return _("Nothing is waiting for you. Send /play to carry on.")


def _still_working(language: Language) -> Outgoing:
    _ = translator(language)
    return offering_more(_("⏳ I'm still working on that. In a moment, send /more to get my answer."), language)


def _labelled(parts: Sequence[Outgoing], language: Language) -> str:
    """A passive reply has no field for the AI label, so it is said in words."""
    _ = translator(language)
    label = Outgoing(kind=Kind.NOTICE, body=rich(_("(Generated by AI)")))
    return write([*parts, label] if any(part.by_model for part in parts) else parts)
