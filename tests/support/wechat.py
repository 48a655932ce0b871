"""A follower of the fake WeChat account, with the bot in this process."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import rich
from bots.channels.wechat.channel import WeChatChannel
from bots.channels.wechat.passive import Pace
from bots.channels.wechat.settings import WeChatSettings, configured_account
from bots.pipeline.delivery import deliver
from bots.pipeline.jobs import Jobs
from bots.pipeline.turn import drain
from storage.chat import threads
from storage.queue import outbox
from storage.queue.outbox import Draft, Priority
from tests.fakes.server import PATIENCE, serving
from tests.fakes.wechat import fake_wechat
from tests.support.recordings import note

USER = "oFollower-0123456789_abcdefg"
SEND = "message/custom/send"
UNHURRIED = Pace(answer_by=PATIENCE, hung_up_by=PATIENCE, find_out_by=PATIENCE)


def account_of(wechat):
    return configured_account(WeChatSettings(**{name.lower(): value for name, value in wechat.settings.items()}))


class Worker(Jobs):
    """Stands in for the job queue, so that a test can pause it and can tell when it is idle."""

    def __init__(self, services):
        self.services = services
        self.awake = asyncio.Event()
        self.awake.set()
        self._one_at_a_time = asyncio.Lock()
        self._tasks = []

    async def wake(self, thread_id, channel):
        self._tasks.append(asyncio.create_task(self._attend_when_awake(thread_id)))

    async def finish(self):
        self.awake.set()
        while self._tasks:
            await self._tasks.pop(0)
        await self.services.background.finish()

    async def _attend_when_awake(self, thread_id):
        async with self._one_at_a_time:
            await self.awake.wait()
            await drain(self.services, thread_id)
            await deliver(self.services, thread_id, Priority.AUDIO)


class Follower:
    def __init__(self, services, wechat, worker):
        self.services = services
        self.wechat = wechat
        self.worker = worker
        self._read = 0

    async def follows(self, key=""):
        return await self.sends(self.wechat.event(USER, "subscribe", key))

    async def says(self, text):
        return await self.sends(self.writes(text))

    async def speaks(self, text):
        return await self.sends(self.wechat.voice(USER, note(text, "amr")))

    async def chooses(self, label):
        return await self.sends(self.wechat.tap(USER, label))

    async def replies(self, to, text):
        return await self.sends(self.wechat.reply(USER, to, text))

    def writes(self, text):
        return self.wechat.message(USER, Content=text)

    async def sends(self, fields):
        """All the text that comes back."""
        self.services.now.advance(seconds=10)
        await self.wechat.push(fields)
        await self.worker.finish()
        return self.reads()

    async def waits(self, **time):
        """What arrives if a worker looks at the chat again after this long."""
        self.services.now.advance(**time)
        await self.worker.wake(await self.thread_id(), "wechat")
        await self.worker.finish()
        return self.reads()

    def reads(self):
        texts = self.wechat.texts(USER)
        new, self._read = texts[self._read :], len(texts)
        return "\n".join(new)

    async def thread_id(self):
        return await threads.find(self.services.database.pool, "wechat", USER)


@asynccontextmanager
async def on_wechat(services, pace=UNHURRIED, **account):
    """Two receivers and a worker, which share nothing but the database."""
    async with fake_wechat(services.now, **account) as wechat, AsyncExitStack() as stack:
        wechat.deadline = PATIENCE
        channels = [WeChatChannel(account_of(wechat), services.now, pace) for _ in range(3)]
        services = replace(services, channels={"wechat": channels[0]})
        worker = Worker(services)
        for channel in channels:
            stack.push_async_callback(channel.close)
        for channel in channels[1:]:
            wechat.bots.append(await stack.enter_async_context(serving(channel.routes(worker))) + "/wechat")
        yield Follower(services, wechat, worker)
        await worker.finish()


async def hold_summaries(follower, texts):
    """As if earlier scenes had ended when nothing could be sent."""
    db, now = follower.services.database.pool, follower.services.now()
    messages = [Outgoing(kind=Kind.SUMMARY, body=rich(text)).model_dump(mode="json") for text in texts]
    drafts = [Draft(Kind.SUMMARY, Priority.TEXT, message, None) for message in messages]
    await outbox.add(db, await follower.thread_id(), 0, drafts, now)
    await db.execute("UPDATE outbox SET held = true WHERE turn = 0")
