"""The fault harness at its shortest, and its audit."""

import pytest

from benchmarks.faults.audit import (
    MOST_GROWTH,
    Record,
    audit_class,
    audit_learner,
    audit_screen,
    audit_turns,
    growth,
    repeats,
)
from benchmarks.faults.mishaps import Mishaps
from benchmarks.faults.run import Plan, run
from benchmarks.faults.screens import Medium, Screen

FAULTS = [
    Mishaps.worker_frozen,
    Mishaps.postgres_restarts,
    Mishaps.platforms_fail,
    Mishaps.model_hangs,
    Mishaps.worker_killed,
]
"""After none of which a process has to start again."""
RESULT = {"goals": {"bread": "alone"}, "corrections": [{"wrong": "wants", "reason": "No -s after I."}]}
TICK = {"finished": True, "work": {"score": 1}}
SOUND = {"commits": 3, "turns_answered": [1, 2, 3], "results": [RESULT], "homework": [TICK]}


@pytest.mark.processes
async def test_no_fault_loses_doubles_reorders_or_misjudges_a_turn_or_leaves_a_chat_stuck(tmp_path):
    outcome = await run(tmp_path, Plan(FAULTS, rounds=1, turns=0, at_once=12), is_polled=False)
    assert outcome.failures == []
    assert "postgres restarts" not in {cause for cause, _ in outcome.repeats}


@pytest.mark.parametrize("medium", Medium)
@pytest.mark.parametrize(
    ("messages", "found", "repeated"),
    [
        (["bread", "slice, cake"], {}, 0),
        (["bread, slice", "bread, slice", "cake", "bread"], {}, 2),
        (["bread", "cake"], {"lost": 1}, 0),
        (["bread", "cake, slice"], {"reordered": 1}, 0),
    ],
)
def test_the_audit_tells_a_lost_or_reordered_reply_from_a_repeated_one(medium, messages, found, repeated):
    screen = Screen()
    screen.expected[medium] += ["bread", "slice", "cake"]
    for each in messages:
        screen.show(medium, each)
    assert (audit_screen(screen), len(list(repeats(screen)))) == (found, repeated)


@pytest.mark.parametrize(
    ("stored", "found"),
    [
        ({}, {}),
        ({"commits": 2}, {"lost": 1}),
        ({"commits": 4}, {"doubled": 1}),
        ({"turns_answered": [1, 2, 2, 3]}, {"doubled": 1}),
        ({"turns_answered": [1, 3, 2]}, {"reordered": 1}),
        ({"unfinished_rows": 1}, {"stuck": 1}),
        ({"results": [RESULT | {"corrections": [{"wrong": "wants", "reason": "In other words."}]}]}, {}),
        ({"results": [RESULT | {"corrections": []}]}, {"judged differently": 1}),
        ({"homework": [TICK | {"work": {"score": 0.5}}]}, {"judged differently": 1}),
        ({"homework": [TICK, TICK]}, {"judged differently": 1, "homework miscounted": 1}),
        ({"homework": []}, {"judged differently": 1, "homework miscounted": 1}),
    ],
)
def test_the_audit_finds_each_broken_promise_in_what_is_stored(stored, found):
    record = Record(**SOUND | stored)
    assert audit_turns(3, record) + audit_learner(record, Record(**SOUND), is_pupil=True) == found


@pytest.mark.parametrize(("work", "posts", "is_sound"), [(1, 2, True), (2, 2, False), (1, 1, False), (1, 3, False)])
def test_the_audit_wants_one_post_in_each_group(work, posts, is_sound):
    assert (not audit_class(Record(work_sent=work, posts_sent=posts), groups=2)) == is_sound


def test_the_audit_tells_a_leak_from_a_model_that_comes_and_goes():
    turns = range(0, 10_000, 100)
    assert growth({turn: 700 + 300 * (turn % 3000 < 500) for turn in turns}, warm_at=5000) <= MOST_GROWTH
    assert growth({turn: 700 + turn / 100 for turn in turns}, warm_at=5000) > MOST_GROWTH
