import asyncio

from bots.base import background
from bots.base.background import RightOfWay


async def test_bulk_work_waits_for_the_turn_in_hand(monkeypatch):
    monkeypatch.setattr(background, "RIGHT_OF_WAY_SECONDS", 3600)
    way = RightOfWay()
    await way.give()
    with way.taken():
        bulk = asyncio.create_task(way.give())
        await asyncio.sleep(0)
        assert not bulk.done()
    await bulk


async def test_neither_a_slow_turn_nor_a_later_one_keeps_bulk_work_waiting(monkeypatch):
    monkeypatch.setattr(background, "RIGHT_OF_WAY_SECONDS", 0.01)
    way = RightOfWay()
    with way.taken():
        bulk = asyncio.create_task(way.give())
        await asyncio.sleep(0)
        monkeypatch.setattr(background, "RIGHT_OF_WAY_SECONDS", 3600)
        with way.taken():
            await bulk
