import io
import json
import logging
from datetime import timedelta

import pytest
import structlog
from hypothesis import given
from hypothesis import strategies as st

from bots.base.channel import TryLaterError
from bots.base.logs import configure_logging


def json_log(*secrets, level="info"):
    configure_logging(secrets, stream := io.StringIO(), as_json=True, level=level)
    return lambda: [json.loads(line) for line in stream.getvalue().split("\n") if line]


@pytest.mark.models
async def test_one_id_follows_a_turn_to_a_reply_that_is_sent_during_the_next(learner):
    await learner.says("/scene bakery")
    lines = json_log()
    learner.channel.failures.append(TryLaterError("busy", timedelta(seconds=5)))
    await learner.says("I wants four rolls, please.")
    await learner.says("/help")
    turn = lines()[0]["turn"]
    by_event = {line["event"]: line for line in lines() if line.get("turn") == turn}
    first, *between, last = by_event
    assert (first, last) == ("received", "sent") and "answered" in between
    decision = by_event["decided"]
    assert (decision["move"], decision["next_step"], decision["engine"]) == ("advance", "slicing", "offline")
    assert decision["mistakes"]
    assert "rolls" not in str(lines())


def test_a_failure_is_one_line_with_its_stack_but_not_its_message():
    lines = json_log()
    try:
        raise KeyError("my " + "diary")
    except KeyError:
        structlog.get_logger().exception("ours failed")
        logging.getLogger("library").exception("theirs failed")
    assert [line["exception"].endswith("KeyError") for line in lines()] == [True, True]
    assert "my diary" not in str(lines())


@given(st.text("abc123:/@\"\\'密 ", min_size=8))
def test_no_secret_reaches_a_json_line(secret):
    lines = json_log(secret)
    structlog.get_logger().warning("refused", reason=f"<{secret}>")
    assert lines()[0]["reason"] == "<[secret]>"


def test_a_level_hides_what_is_below_it():
    lines = json_log(level="warning")
    structlog.get_logger().info("routine")
    structlog.get_logger().warning("trouble")
    assert [line["event"] for line in lines()] == ["trouble"]
