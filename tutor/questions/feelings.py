"""A feeling that is not distress: which it is, a human sentence for it, and the step that should follow."""

import re
from functools import cache
from importlib.resources import files

import numpy as np
import yaml

from scenarios.terms import Named, Text, Value
from tutor.text.multilingual import Vectors, multilingual_encoder
from tutor.understanding.small_talk import main_clauses

_ALIKE = 0.55
"""Set by hand. Below it, a sentence that suits any feeling is safer than the nearest one."""
_MOST_CLAUSES = 3
_ASKS = re.compile("[?？吗]")


class Step(Named):
    HELP = "help"  # with the question in hand
    REASSURE = "reassure"  # with how they have done
    CHANGE = "change"
    REST = "rest"
    ONWARD = "onward"


class Feeling(Value):
    step: Step
    replies: tuple[Text, ...]
    say: tuple[str, ...] = ()
    is_personal: bool = False
    """About their life, and not the lesson."""


_ANY = Feeling(
    step=Step.REST, replies=(Text(en="Thank you for telling me how you feel.", zh="谢谢你告诉我你的感受。"),)
)


@cache
def feelings() -> tuple[Feeling, ...]:
    written = yaml.load((files(__package__) / "feelings.yaml").read_text("utf-8"), yaml.CSafeLoader)
    return tuple(map(Feeling.model_validate, written.values()))


def feeling_in(text: str) -> Feeling:
    """It blocks. To cheer at a trouble is the worst mistake, so joy counts only if no clause doubts or denies it."""
    parts = dict.fromkeys([text, *main_clauses(text)[-_MOST_CLAUSES:]])
    found = [each for each in map(_nearest, parts) if each is not _ANY]
    troubles = [each for each in found if each.step is not Step.ONWARD]
    return next(iter(troubles if troubles or _ASKS.search(text) else found), _ANY)


def _nearest(text: str) -> Feeling:
    said = multilingual_encoder().encode(text)
    likeness = [float((examples @ said).max()) for examples in _examples()]
    return feelings()[int(np.argmax(likeness))] if max(likeness) >= _ALIKE else _ANY


@cache
def _examples() -> list[Vectors]:
    return [np.stack([multilingual_encoder().encode(text) for text in feeling.say]) for feeling in feelings()]
