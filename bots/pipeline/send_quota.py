"""Delivery where sends are counted. What cannot go now is held, and goes with the answer to the next message."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

import structlog

from bots.base import journal
from bots.base.channel import CannotPushError, QuotaSpentError, RationedChannel, Rations, RejectedError, SendError
from bots.base.messages import Outgoing
from bots.chat import refusals
from bots.chat.receipts import sending
from bots.chat.replies import make_plain
from bots.chat.services import Services
from bots.pipeline.bundling import Bundle, mark_sent, more_notice, next_bundle
from bots.pipeline.pronunciation import completed, is_scored
from storage.chat import quotas, threads
from storage.db.failures import DATABASE_ERRORS
from storage.queue import inbox, outbox
from storage.queue.outbox import UNPROMPTED, Priority, Waiting

RECHECK_PUSH_AFTER = timedelta(hours=1)

log = structlog.get_logger()


def _answering(rows: list[Waiting]) -> int:
    """The latest turn. An unprompted message never takes an answer's place."""
    return max(row.turn for row in rows)


def _is_unprompted_recording(row: Waiting) -> bool:
    return row.turn == UNPROMPTED and bool(row.message.get("recorded"))


class RationedChat:
    def __init__(self, services: Services, channel: RationedChannel, rations: Rations, first: Waiting) -> None:
        self._services = services
        self._db = services.database.pool
        self._channel = channel
        self._rations = rations
        self._first = first  # its mark stands for whichever rows go together
        self._thread_id = first.thread_id
        self._address = first.address

    async def send_text(self) -> None:
        """One step: sends a message, completes a summary, or holds what is left."""
        rows = await outbox.current_texts(self._db, self._thread_id, self._services.now())
        if not (fresh := [row for row in rows if not row.held]):
            return
        turn = _answering(rows)
        sends, serial = await self._allowance(rows)
        unscored = next(iter([row for row in fresh if not await is_scored(self._services, row)]), None)
        if not sends:
            await self._hold(fresh)
        elif unscored and unscored is not fresh[0] and sends > 1:
            await self._send([row for row in rows if row.id < unscored.id], turn, 1, serial, more_follows=True)
        elif wanting := [row for row in fresh if row.message.get("advice_wanted")]:
            await completed(self._services, wanting[0])
        else:
            await self._send(rows, turn, sends, serial, more_follows=False)

    async def holds_voice(self, row: Waiting) -> bool:
        """A recording that answers no message waits, like a text, until it can go. Says whether this one now does."""
        must_wait = _is_unprompted_recording(row) and not await self.may_send_picture(row)
        if must_wait:
            await outbox.hold(self._db, [row.id], self._services.now())
        return must_wait

    async def may_send_voice(self, row: Waiting) -> bool:
        """A spoken line is never held: once the talk has moved on, it would only confuse."""
        if _is_unprompted_recording(row):
            return True  # as `holds_voice` has found
        balance = await quotas.balance(self._db, self._thread_id, row.turn, self._services.now())
        moved_on = await inbox.has_later(self._db, self._thread_id, row.turn)
        has_room = balance.turn_sends < self._rations.per_turn or bool(row.message.get("hidden"))
        return not moved_on and balance.sends_left > 0 and has_room

    async def may_send_picture(self, row: Waiting) -> bool:
        """It may come late, but only from what an answer that is still owed can do without."""
        balance = await quotas.balance(self._db, self._thread_id, row.turn, self._services.now())
        owed = self._rations.per_turn if await inbox.next_due(self._db, self._thread_id) else 0
        return balance.sends_left > owed and balance.turn_sends < self._rations.per_turn

    async def _allowance(self, rows: list[Waiting]) -> tuple[int, int]:
        """How many messages may go now, and under which grant."""
        now = self._services.now()
        check = await quotas.last_push_check(self._db, self._channel.name)
        balance = await quotas.balance(self._db, self._thread_id, _answering(rows), now)
        left = balance.sends_left
        if check and not check.allowed and now < check.checked_at + RECHECK_PUSH_AFTER:
            left = 0
        elif await inbox.next_due(self._db, self._thread_id):
            # The grant came with a message that is not answered yet, and that answer has first call on it.
            left = 0 if any(row.held for row in rows) else left - self._rations.per_turn
        return max(0, min(left, self._rations.per_turn - balance.turn_sends)), balance.serial

    async def _send(self, rows: list[Waiting], turn: int, sends: int, serial: int, *, more_follows: bool) -> None:
        """One message, which counts among the sends of `turn`."""
        notice = more_notice(await threads.language(self._db, self._thread_id))
        media = await outbox.count_waiting(self._db, self._thread_id, turn, Priority.AUDIO, Priority.PICTURE)

        def fits(parts: Sequence[Outgoing]) -> bool:
            return self._channel.size([*parts, notice]) <= self._rations.max_bytes

        bundle = next_bundle(rows, fits, answering=_answering(rows), sends=sends, spare=media)
        parts = [piece.shown for piece in bundle.pieces] + [notice] * (bundle.leaves_some and not more_follows)
        try:
            if not await self._pushed(parts, serial):
                return
        except RejectedError as error:
            first = bundle.pieces[0].row
            # Which row is at fault is unknown, so the first is tried alone while a send can be spared for that.
            if sends > 1 and first is not bundle.pieces[-1].row:
                await self._send([first], turn, 1, serial, more_follows=True)
            elif not await self._make_plain(bundle):
                log.warning("a reply is dropped", reason=str(error))
                await outbox.settle(self._db, first.id, "dropped", self._services.now())
                journal.send_ended(first, "dropped")
            return
        held = rows if bundle.is_last and not more_follows else []
        record = partial(self._record, bundle, turn, held, self._services.now())
        await self._services.receipts.write(self._first.queue, record)

    async def _make_plain(self, bundle: Bundle) -> bool:
        """False if all of it was plain text already."""
        rows = {piece.row.id: piece.row for piece in bundle.pieces}.values()
        return any([await make_plain(self._db, row, Outgoing.model_validate(row.message)) for row in rows])

    async def _record(self, bundle: Bundle, turn: int, held: list[Waiting], sent_at: datetime) -> None:
        async with self._services.database.transaction() as db:
            await threads.keep_alive(db, self._thread_id)
            await mark_sent(db, bundle, sent_at)
            await outbox.end_sending(db, self._first.id)
            await quotas.spend(db, self._thread_id, turn)
            await outbox.release_recordings(db, self._thread_id)
            if held:
                await outbox.hold(db, [row.id for row in held], self._services.now())
        for piece in bundle.pieces:
            journal.send_ended(piece.row, "sent")

    async def _pushed(self, parts: list[Outgoing], serial: int) -> bool:
        """False if the platform has refused in a way that changes the allowance."""
        name, now = self._channel.name, self._services.now()
        check = await quotas.last_push_check(self._db, name)
        try:
            async with sending(self._db, self._first.id):
                await self._channel.send_together(self._address, parts)
        except SendError as error:
            # A recheck that fails in any way must not delay an answer that can go as a response.
            if isinstance(error, CannotPushError) or (check and not check.allowed):
                log.warning("the account cannot send by itself, so it answers in responses", reason=str(error))
                await quotas.record_push_check(self._db, name, now, allowed=False)
            elif isinstance(error, QuotaSpentError):
                await quotas.exhaust(self._db, self._thread_id, serial)
            else:
                raise
            return False
        refusals.clear(self._services.troubles, name)
        if not (check and check.allowed):
            with suppress(*DATABASE_ERRORS):  # nothing may come between a send and its receipt
                await quotas.record_push_check(self._db, name, now, allowed=True)
        return True

    async def _hold(self, rows: list[Waiting]) -> None:
        """A held row is ready to go, so a summary is completed first; the rows before it need not wait for that."""
        ready: list[int] = []
        for row in rows:
            if row.message.get("advice_wanted"):
                await outbox.hold(self._db, ready, self._services.now())
                await completed(self._services, row)
            ready.append(row.id)
        await outbox.hold(self._db, ready, self._services.now())
