"""Time limits count a turn's own work, and never its wait behind other people's."""

import asyncio

import pytest

from tutor.resources.queues import BusyError, Deadline, Room, slot_in, time_limit, waiting


@pytest.fixture
async def passes(monkeypatch):
    """Moves the event loop's clock on, and lets its timers fire."""
    loop, skipped = asyncio.get_running_loop(), []
    real = loop.time
    monkeypatch.setattr(loop, "time", lambda: real() + sum(skipped))

    async def passes(seconds):
        skipped.append(seconds)
        for _ in range(3):
            await asyncio.sleep(0)

    return passes


async def test_time_in_a_queue_is_not_counted_but_time_around_it_adds_up(passes):
    reached = []
    with pytest.raises(TimeoutError):
        async with time_limit(1000), time_limit(100):
            await passes(60)
            with waiting():
                await passes(5000)
            reached.append("the head of the queue")
            await passes(60)
            reached.append("the end")
    assert reached == ["the head of the queue"]


async def test_the_wait_of_a_task_that_was_started_earlier_counts_too(passes):
    deadline, slots = Deadline(100), asyncio.Semaphore(0)

    async def draft():
        async with slot_in(slots):
            return "a line"

    with deadline.fitted():
        drafting = asyncio.create_task(draft())
    async with deadline.running():
        await asyncio.sleep(0)
        await passes(5000)
        slots.release()
        assert await drafting == "a line"


def test_a_full_room_has_a_place_again_when_somebody_leaves():
    room = Room(1)
    with room.place(), pytest.raises(BusyError), room.place():
        pass
    with room.place():
        pass
