"""Replies while every class's invitation is due at once: `python -m benchmarks.posting`.

The posts go through real Postgres to the fake Telegram server, from two workers. Meanwhile one of them sends replies.
"""

import asyncio
from bisect import bisect_left
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import typer

from benchmarks.scratch import scratch_database
from bots.classroom.membership.codes import CLASS_LENGTH, INVITATION_LENGTH, new_code
from bots.classroom.posting.delivery import post_by_channel
from bots.classroom.posting.queueing import queue_invitation
from bots.messages import Kind, Outgoing
from bots.pipeline.pacing import wait_to_reply
from bots.rich_text import rich
from bots.services import Services
from bots.settings import Settings
from bots.telegram.channel import TelegramChannel
from bots.wiring import open_services
from storage import class_groups, classes, invitations
from tests.fakes.telegram import TOKEN, FakeTelegram, fake_telegram

LEARNER = 1
REPLIES_PER_SECOND = 8


async def measure(home: Path, url: str, count: int) -> None:
    async with fake_telegram() as telegram:
        ours, theirs = TelegramChannel(TOKEN, telegram.url), TelegramChannel(TOKEN, telegram.url)
        async with open_services(Settings(scenetalk_home=home), url, [ours]) as services:
            telegram.message(LEARNER)
            groups = [await _due_class(services, telegram) for _ in range(count)]
            idle = await _reply_times(services, ours, asyncio.ensure_future(asyncio.sleep(10)))
            started, arrivals = perf_counter(), _record_arrivals(telegram)
            other_worker = replace(services, channels={theirs.name: theirs})
            posting = asyncio.gather(post_by_channel(services), post_by_channel(other_worker))
            busy = await _reply_times(services, ours, posting)
            seconds = perf_counter() - started
        await ours.close()
        await theirs.close()
    peak = max(bisect_left(arrivals, moment + 1) - number for number, moment in enumerate(arrivals))
    print(f"groups with exactly one post: {sum(len(telegram.sent[group]) == 1 for group in groups)} of {count}")
    print(f"all posted in {seconds:.0f} s; at most {peak} messages in any second, replies included")
    for name, times in (("idle", idle), ("while posting", busy)):
        print(f"a reply, {name}: median {median(times) * 1000:.0f} ms, p95 {quantiles(times, n=20)[-1] * 1000:.0f} ms")
    print(f"median while posting / idle: {median(busy) / median(idle):.2f}")


async def _due_class(services: Services, telegram: FakeTelegram) -> int:
    now, group, scene = services.now(), telegram.group(), services.catalogue.scenes["taxi"]
    async with services.database.transaction() as db:
        classroom = await classes.create(db, "A class", new_code(CLASS_LENGTH), "en", None, now)
        await class_groups.link(db, classroom.id, "telegram", str(group))
        code, closes_at = new_code(INVITATION_LENGTH), now + timedelta(days=1)
        await queue_invitation(
            db, await invitations.add(db, classroom.id, now.date(), code, scene, now, closes_at), now
        )
    return group


def _record_arrivals(telegram: FakeTelegram) -> list[float]:
    arrivals, deliver = [], telegram._deliver

    def timed(chat: int, **content: object) -> object:
        arrivals.append(perf_counter())
        return deliver(chat, **content)

    telegram._deliver = timed
    return arrivals


async def _reply_times(services: Services, channel: TelegramChannel, meanwhile: asyncio.Future) -> list[float]:
    times = []
    while not meanwhile.done():
        started = perf_counter()
        await wait_to_reply(services, channel)
        await channel.send(str(LEARNER), Outgoing(kind=Kind.LINE, body=rich("Where to?")))
        times.append(perf_counter() - started)
        await asyncio.sleep(1 / REPLIES_PER_SECOND)
    await meanwhile
    return times


def main(count: int = typer.Option(1000, "--classes")) -> None:
    with scratch_database() as (home, url):
        asyncio.run(measure(home, url, count))


if __name__ == "__main__":
    typer.run(main)
