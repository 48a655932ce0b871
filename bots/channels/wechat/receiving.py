"""The address that WeChat calls. A message is acknowledged only once it is stored."""

import asyncio
import hmac
import json
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256

import structlog
from aiohttp import web

from bots.base.channel import CannotPushError, SendError
from bots.base.messages import Incoming
from bots.channels.wechat.api import Api
from bots.channels.wechat.envelope import MAX_SKEW, Envelope, Fields, ForgedError, MalformedError, StaleError
from bots.channels.wechat.passive import NOTHING, POLL_SECONDS, Pace, PassiveAnswer, nothing_waiting
from bots.channels.wechat.pushes import Push, translate
from bots.channels.wechat.settings import NAME, Account
from bots.chat.services import Services
from bots.features.classroom.members.succession import erase_unasked
from bots.pipeline import intake
from bots.pipeline.bundling import asks_for_more
from bots.pipeline.jobs import Jobs
from storage.chat import quotas, threads, wechat
from storage.queue import inbox

PATH = "/wechat"
MAX_REQUEST_BYTES = 64 * 1024
REMEMBER_FOR = 2 * MAX_SKEW
"""For as long as one timestamp can pass as fresh."""
RESENDS_END_BY = timedelta(minutes=1)

log = structlog.get_logger()


class Receiver:
    def __init__(self, account: Account, api: Api, jobs: Jobs, pace: Pace) -> None:
        self._token = account.token
        self._envelope = Envelope(account)
        self._api = api
        self._jobs = jobs
        self._services = jobs.services
        self._db = jobs.services.database.pool
        self._pace = pace

    async def on_check(self, request: web.Request) -> web.Response:
        try:
            self._envelope.check_address(request.query, self._services.now())
        except ForgedError as error:
            return _refused(403, error)
        await self._spend_signature(request.query["signature"], {})
        return web.Response(text=request.query.get("echostr", ""))

    async def on_push(self, request: web.Request) -> web.Response:
        loop = asyncio.get_running_loop()
        started = loop.time()
        try:
            push = await self._authentic(request)
            reply = await self._accept(push, started)
        except ForgedError as error:
            return _refused(403, error)
        except MalformedError as error:
            return _refused(400, error)
        except web.HTTPRequestEntityTooLarge:
            return _refused(413, "it is too large")
        except Exception:
            log.exception("a message could not be stored or answered")
            reply = None
        if reply is None:
            # Only silence makes WeChat resend: an answer ends the matter, and an error is shown to the learner.
            await asyncio.sleep(started + self._pace.hung_up_by - loop.time())
            if request.transport:
                request.transport.abort()
        if not reply:
            return web.Response(text="success")
        sealed = self._envelope.seal(reply, push.fields, request.query.get("nonce", ""), self._services.now())
        return web.Response(text=sealed, content_type="application/xml")

    async def _authentic(self, request: web.Request) -> Push:
        self._envelope.check_address(request.query, self._services.now())
        body = await request.clone(client_max_size=MAX_REQUEST_BYTES).read()
        push = translate(self._envelope.open(request.query, body))
        if not await self._spend_signature(request.query["signature"], push.fields):
            raise ForgedError("its signature has been used for another message")
        return push

    async def _spend_signature(self, signature: str, fields: Fields) -> bool:
        """A signature that does not cover the body is good only for the first message that it came with."""
        if self._envelope.signs_body:
            return True
        digest = sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()
        return await wechat.mark(self._db, self._mark("signature", signature), digest, self._services.now()) == digest

    async def _accept(self, push: Push, started: float) -> str | None:
        """The passive reply, NOTHING to acknowledge, or None to have the message sent again."""
        if push.is_unfollow:
            await self._erase(push)
            return NOTHING
        if not (incoming := push.incoming):
            return NOTHING
        fetches = asks_for_more(incoming.text)
        await self._store_once(push, incoming, fetches=fetches)
        if (thread_id := await threads.find(self._db, NAME, push.sender)) is None:
            return nothing_waiting("zh") if fetches else NOTHING
        can_push = await self._can_push(push.sender, until=started + self._pace.find_out_by)
        # What is held is fetched in the response on any account, unless an answer is coming that will bring it.
        if can_push and (not fetches or await inbox.next_due(self._db, thread_id)):
            return NOTHING
        return await PassiveAnswer(self._services, incoming, thread_id).wait(until=started + self._pace.answer_by)

    async def _store_once(self, push: Push, incoming: Incoming, *, fetches: bool) -> None:
        """The inbox knows a repeat too, but is erased with its learner, whom a late repeat must not bring back."""
        handled = self._mark("handled", push.key)
        left_at = await wechat.read_mark(self._db, self._mark("left", push.sender))
        if await wechat.read_mark(self._db, handled) or (left_at and push.written_at < int(left_at)):
            return
        if not fetches:
            await self._jobs.receive(incoming)
        elif thread_id := await threads.find(self._db, NAME, push.sender):
            await intake.renew_quota(self._services, self._db, thread_id, incoming)
        await wechat.mark(self._db, handled, "yes", self._services.now())

    async def _erase(self, push: Push) -> None:
        handled, now = self._mark("handled", push.key), self._services.now()
        if await wechat.read_mark(self._db, handled):  # they may have followed again since
            return
        async with self._services.database.transaction() as db:
            await wechat.mark(db, handled, "yes", now)
            await wechat.overwrite_mark(db, self._mark("left", push.sender), str(push.written_at), now)
            await erase_unasked(db, NAME, push.sender, now)

    async def _can_push(self, address: str, until: float) -> bool:
        """Until a first send has shown it, an acknowledgement might throw away the only way to answer."""
        if check := await quotas.last_push_check(self._db, NAME):
            return check.allowed
        self._services.background.start("asking whether the account can send", self._probe(address))
        while asyncio.get_running_loop().time() < until:
            await asyncio.sleep(POLL_SECONDS)
            if check := await quotas.last_push_check(self._db, NAME):
                return check.allowed
        return True

    async def _probe(self, address: str) -> None:
        """The typing indicator belongs to the same API as sending, and need not wait for the turn."""
        with suppress(SendError):
            try:
                await self._api.show_typing(address)
            except CannotPushError as error:
                log.warning("the account cannot send by itself, so it answers in responses", reason=str(error))
                await quotas.record_push_check(self._db, NAME, self._services.now(), allowed=False)

    def _mark(self, kind: str, about: str) -> bytes:
        return hmac.digest(self._token.encode(), f"{kind}:{about}".encode(), "sha256")


async def tidy(services: Services) -> None:
    """A passive reply may quote the learner, so it is kept only while a resend can still ask for it."""
    await wechat.blank_replies(services.database.pool, services.now() - RESENDS_END_BY)
    await wechat.delete_older(services.database.pool, services.now() - REMEMBER_FOR)


def _refused(status: int, reason: object) -> web.Response:
    write = log.error if isinstance(reason, StaleError) else log.warning  # a wrong clock refuses everybody
    write("a request to the WeChat address is refused", reason=str(reason))
    return web.Response(status=status)
