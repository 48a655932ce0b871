"""The fault harness at its shortest: one each of the faults after which no process has to start again."""

import pytest

from benchmarks.faults.audit import Record, audit_chat
from benchmarks.faults.crowd import SCRIPT
from benchmarks.faults.mishaps import Mishaps
from benchmarks.faults.run import run

FAULTS = [
    Mishaps.worker_frozen,
    Mishaps.postgres_restarts,
    Mishaps.platforms_fail,
    Mishaps.model_hangs,
    Mishaps.worker_killed,
]
REPLIES = BREAD, SLICE, CAKE, PAY, SUMMARY = list(SCRIPT.values())
SOUND = {"commits": 5, "results": 1, "turns_answered": [1, 2, 3, 4, 5]}


@pytest.mark.processes
async def test_no_fault_loses_doubles_or_reorders_a_turn_or_leaves_a_chat_stuck(tmp_path):
    outcome = await run(tmp_path, FAULTS, turns=0, at_once=12, calm=10, seed=0)
    assert outcome.failures == []
    assert outcome.totals["repeated"] > 0, "a worker died after the platform had its message"


@pytest.mark.parametrize(
    ("replies", "stored", "found"),
    [
        (REPLIES, {}, {}),
        ([BREAD, SLICE, SLICE, CAKE, PAY, BREAD, SUMMARY], {}, {"repeated": 2}),
        ([BREAD, SLICE, PAY, SUMMARY], {}, {"lost": 1}),
        (REPLIES, {"commits": 4}, {"lost": 1}),
        (REPLIES, {"commits": 6}, {"doubled": 1}),
        (REPLIES, {"turns_answered": [1, 2, 2, 3, 4, 5]}, {"doubled": 1}),
        ([BREAD, CAKE, SLICE, PAY, SUMMARY], {}, {"reordered": 1}),
        (REPLIES, {"turns_answered": [1, 3, 2, 4, 5]}, {"reordered": 1}),
        (REPLIES, {"unfinished_rows": 1}, {"stuck": 1}),
    ],
)
def test_the_audit_tells_each_broken_promise_from_a_repeated_send(replies, stored, found):
    assert audit_chat(len(SCRIPT), replies, Record(**SOUND | stored)) == found
