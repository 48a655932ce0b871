from itertools import accumulate, combinations

from hypothesis import given
from hypothesis import strategies as st

from bots.channels.terminal.channel import TerminalChannel
from bots.pipeline.message_rate import Bucket
from tests.support.people import Learner


async def test_a_flood_gets_one_warning_and_leaves_the_scene_as_it_was(limited, model_api):
    learner = Learner(services := limited(messages_per_minute=3))
    for _ in range(3):
        assert "line" in (await learner.says("/scene bakery", after=0)).kinds
    (warning,) = await learner.says("Four rolls please", after=0)
    assert "3" in warning.text
    assert not await learner.says("Four rolls please", after=1)
    assert not model_api.requests["assess"]
    assert "line" in (await Learner(services, "other").says("/scene bakery", after=0)).kinds
    assert (await learner.says("Four rolls please", after=60)).stage == "slicing"


async def test_messages_that_waited_for_a_worker_are_no_flood(limited, clock):
    learner = Learner(limited(messages_per_minute=2))
    for _ in range(5):
        clock.advance(seconds=30)
        await learner.sends("/scene bakery")
    assert len((await learner.waits()).of("line")) == 5


async def test_a_terminal_has_no_limit(limited):
    learner = Learner(limited(messages_per_minute=1))
    learner.channel.abilities = TerminalChannel.abilities
    for _ in range(3):
        assert "line" in (await learner.says("/scene bakery", after=0)).kinds


@given(st.lists(st.integers(0, 40), max_size=40), st.integers(1, 8))
def test_no_stretch_of_time_lets_through_more_than_a_burst_and_the_rate(gaps, limit):
    bucket, passed = Bucket(), [0]
    for gap, second in zip(gaps, accumulate(gaps), strict=True):
        bucket = bucket.after(gap / 60, limit)
        passed += [] if bucket.refused else [second]
    for (first, began), (last, ended) in combinations(enumerate(passed), 2):
        assert last - first + 1 <= limit + limit * (ended - began) / 60 + 1e-6


@given(st.lists(st.floats(1.001, 100), max_size=40), st.integers(1, 500))
def test_someone_within_the_rate_is_never_refused_and_nothing_is_stored(slowness, limit):
    bucket = Bucket()
    for each in slowness:
        assert (bucket := bucket.after(each / limit, limit)) == Bucket()
