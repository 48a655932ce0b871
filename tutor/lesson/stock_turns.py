"""The departures that any scene may meet, with replies that suit any role."""

from importlib.resources import files

import yaml

from scenarios.terms import Bend, Text, Value


class StockTurn(Value):
    kind: Bend
    examples: tuple[str, ...]
    replies: tuple[Text, ...] = ()
    waits: bool = False
    alone: bool = False
    may_answer: bool = False


STOCK_TURNS = tuple(
    StockTurn(**fields) for fields in yaml.safe_load((files(__package__) / "stock_turns.yaml").read_text("utf-8"))
)
USUAL: dict[Bend, StockTurn] = {turn.kind: turn for turn in reversed(STOCK_TURNS) if turn.kind is not Bend.REMARK}
"""Remarks are too various to have a usual reply."""
