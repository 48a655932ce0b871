import pytest

from bots.base import retries


@pytest.mark.parametrize(
    ("policy", "seconds"),
    [
        (retries.TURN, [0.5, 1, 2, 4, 8]),
        (retries.ERRAND, [10, 20, 40, 80, 160, 320, 640, 1280]),
        (retries.REPLY, [1, 2, 4, 8, 16]),
        (retries.CLASS_POST, [2, 4, 8, 16, 32, 64, 128, 256, 300, 300]),
    ],
)
def test_the_wait_after_each_of_the_first_ten_attempts_that_are_allowed(policy, seconds):
    assert [policy.wait_after(each).total_seconds() for each in range(1, 11) if policy.allows(each)] == seconds


@pytest.mark.parametrize("policy", [retries.REPLY, retries.CLASS_POST])
def test_an_outage_of_any_length_is_waited_out_at_one_pace(policy):
    assert policy.wait_after(1_000_000) == policy.longest_wait
