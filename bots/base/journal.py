"""What becomes of each message, told once to both the log and the metrics. No label names a learner."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

import structlog
from prometheus_client import Counter, Histogram

from bots.base.messages import Incoming
from storage.queue.inbox import Claim
from storage.queue.outbox import UNPROMPTED, Waiting
from tutor.engines.meter import Charge
from tutor.lesson.assessment import Assessment
from tutor.tutor import Result

TurnOutcome = Literal["done", "failed", "set_aside", "overtaken"]
SendOutcome = Literal["sent", "postponed", "dropped", "unreachable"]

_MESSAGES = Counter("scenetalk_messages", "Messages stored, not counting repeats.", ["channel", "form"])
_REPEATS = Counter("scenetalk_repeated_deliveries", "Deliveries of a message that was stored already.", ["channel"])
_TURNS = Counter("scenetalk_turns", "Attempts at a turn, by how they ended.", ["channel", "outcome"])
_TURN_SECONDS = Histogram(
    "scenetalk_turn_seconds",
    "From a message's arrival until its replies are ready to send.",
    ["channel"],
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3, 5, 10, 20, 60, 300),
)
_MOVES = Counter("scenetalk_moves", "The tutor's moves, by the engine that made them.", ["move", "engine"])
_SENDS = Counter("scenetalk_sends", "Attempts at sending a reply, by how they ended.", ["channel", "medium", "outcome"])
_TOKENS = Counter("scenetalk_model_tokens", "The model's tokens, by what they were for.", ["purpose"])
_CACHED = Counter("scenetalk_model_cached_tokens", "Those of them that the provider had cached.", ["purpose"])

_NOTHING_ASSESSED = Assessment()

log = structlog.get_logger()


def received(incoming: Incoming, thread_id: int, turn: int | None) -> None:
    """`turn` is None for a repeated delivery."""
    if turn is None:
        _REPEATS.labels(incoming.channel).inc()
        return
    _MESSAGES.labels(incoming.channel, incoming.form.value).inc()
    log.info("received", thread=thread_id, turn=turn, channel=incoming.channel, form=incoming.form.value)


def decided(result: Result) -> None:
    tally = result.tally
    engine = "fallback" if tally.fallback else "model" if tally.replies else "offline"
    _MOVES.labels(result.move.value, engine).inc()
    log.info(
        "decided",
        scene=result.lesson.scene_id,
        move=result.move.value,
        next_step=None if result.summary else result.lesson.step,
        says=[type(message).__name__ for message in result.messages],
        engine=engine,
        tokens=tally.tokens.total(),
        **_grounds(result.assessment),
    )


def spent(charges: Iterable[Charge]) -> None:
    for charge in charges:
        _TOKENS.labels(charge.purpose).inc(charge.tokens)
        _CACHED.labels(charge.purpose).inc(charge.cached_tokens)


def turn_ended(claim: Claim, outcome: TurnOutcome, now: datetime) -> None:
    _TURNS.labels(claim.thread.channel, outcome).inc()
    if outcome == "done":
        seconds = max(0, (now - claim.received_at).total_seconds())  # another machine's clock dated its arrival
        _TURN_SECONDS.labels(claim.thread.channel).observe(seconds)
        log.info("answered", seconds=round(seconds, 3), attempt=claim.attempts)


def send_ended(row: Waiting, outcome: SendOutcome) -> None:
    medium = row.priority.name.lower()
    _SENDS.labels(row.channel, medium, outcome).inc()
    if outcome == "sent":
        log.info("sent", channel=row.channel, medium=medium)


def ids_of(row: Waiting) -> dict[str, int | None]:
    """For the log: a reply may be sent long after its turn, or during a later one."""
    return {"thread": row.thread_id, "turn": None if row.turn == UNPROMPTED else row.turn}


def _grounds(assessment: Assessment) -> dict[str, object]:
    """Only kinds, as an assessment's other fields quote the learner."""
    if assessment == _NOTHING_ASSESSED:
        return {}
    return {
        "intent": assessment.intent.value,
        "met": assessment.met,
        "failure": assessment.failure and assessment.failure.value,
        "mistakes": [mistake.type.value for mistake in assessment.mistakes],
    }
