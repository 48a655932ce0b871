import asyncio

from bots.telegram.pace import MESSAGES_PER_SECOND, Pace


async def test_replies_go_before_posts_that_were_waiting_first():
    pace, order = Pace(), []

    async def send(kind):
        await getattr(pace, kind)()
        order.append(kind)

    for _ in range(MESSAGES_PER_SECOND):
        await pace.reply()
    await asyncio.gather(*map(send, ["post"] * 3 + ["reply"] * 5))

    assert order == ["reply"] * 5 + ["post"] * 3
