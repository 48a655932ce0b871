"""Free talk, as a scene with an open stage for each topic.

The topics are written more briefly than a scene is. A text is `English | 中文`, and a list is parted by commas.

| a topic has | which becomes |
|---|---|
| `title`, `cues`, `assumes` | the stage's `goal`, `cues` and `assumes` |
| `next` | what the talk turns to afterwards. It must suit anyone, as only these topics are brought up unasked |
| `mine` | the partner's answer when it is asked the same |
| `questions` | the stage's own question, then its follow-ups |

A question has its lines by level, `if` for `mentions`, `unless` and `instead`. Its `say` is the example answer, and
without the part in square brackets, the starter.

`exchanges/` holds things that learners say, each with what the offline partner says to it: see `Exchange`.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from scenarios.schema import FREE_TALK, FollowUp, Scene, Stage, StageKind
from scenarios.terms import Level, Text

TODAY, BAD_DAY = "today", "bad_day"
ABOUT_PEOPLE = ("family", "children", "friends")
JUMPS_ABOUT = "jumps_about"
"""The exchange for “You keep changing the subject”, which is worded like a wish to change it."""
MISHEARD = "misheard"
BLANK = "{it}"

_FILES = ("free_time", "daily_life", "people_and_work")
_OWN_WORDS = re.compile(r"\[(.+)\]\.?")


class Sort(StrEnum):
    """Of an exchange. Each is the name of a file."""

    TROUBLE = "troubles"
    JOY = "joys"
    LIFE = "life"
    QUESTION = "questions"
    TALK = "talk"


@dataclass(frozen=True, eq=False)
class Exchange:
    name: str
    sort: Sort
    heard: tuple[str, ...]
    """Ways to say it, which are matched by meaning."""
    cues: tuple[str, ...]
    """If it has any, a message is likelier to be it with one of them, and less likely without."""
    replies: tuple[Text, ...]
    """Each must suit whatever is near the examples."""
    questions: tuple[FollowUp, ...]
    rules_out: tuple[str, ...]
    """Words that no question may assume from then on."""
    topic: str | None = None
    """What the talk goes on with."""
    lightens: bool = False
    """A trouble in the same message is over, or was never meant."""
    moves_on: bool = False
    waits: bool = False
    """The last question still stands."""


@cache
def free_talk() -> Scene:
    """The first call blocks."""
    partner, topics = _read("partner"), {name: topic for file in _FILES for name, topic in _read(file).items()}
    stages = [_stage(name, topic) for name, topic in topics.items()]
    asked_back = [
        {"questions": [stage["lines"][Level.A1]], "answer": _text(topics[stage["id"]]["mine"])} for stage in stages
    ]
    return Scene.model_validate(partner | {"scene_id": FREE_TALK, "stages": stages, "answers": asked_back})


@cache
def exchanges() -> tuple[Exchange, ...]:
    """In the order of writing. The first call blocks."""
    return tuple(_exchange(name, sort, each) for sort in Sort for name, each in _read(f"exchanges/{sort}").items())


@cache
def asked_anywhere() -> dict[str, FollowUp]:
    """By name. The first call blocks."""
    return {name: _of_no_topic(each) for name, each in _read("anywhere").items()}


@cache
def following() -> dict[str, tuple[FollowUp, ...]]:
    """By the form of the thing that they follow up. The first call blocks."""
    return {form: tuple(map(_of_no_topic, listed)) for form, listed in _read("following").items()}


@cache
def reactions() -> dict[str, tuple[Text, ...]]:
    """By name. The first call blocks."""
    return {name: tuple(Text(**_text(each)) for each in listed) for name, listed in _read("reactions").items()}


def announcement(topic: Stage, *, is_new: bool) -> tuple[Text, ...]:
    """The ways to say what the next question is about."""
    english, chinese = topic.goal.en.removeprefix("Talk about "), topic.goal.say("zh").removeprefix("聊聊")
    openings = reactions()["new_topic" if is_new else "same_topic"]
    return tuple(Text(en=f"{each.en} {english}", zh=f"{each.zh}{chinese}") for each in openings)


def _exchange(name: str, sort: Sort, written: dict[str, Any]) -> Exchange:
    read: dict[str, Any] = {field: tuple(_list(written.get(field)) or ()) for field in ("cues", "rules_out")}
    read["heard"] = tuple(each for line in written["heard"].splitlines() for each in line.split(" | "))
    read["replies"] = tuple(Text(**_text(each)) for each in written.get("replies", ()))
    read["questions"] = tuple(map(_of_no_topic, written.get("questions", ())))
    return Exchange(name, sort, **written | read)


def _of_no_topic(written: dict[str, Any]) -> FollowUp:
    return FollowUp.model_validate(_question(written) | {"goal": {"en": "Say a little more.", "zh": "再多说一点。"}})


def _read(name: str) -> dict[str, Any]:
    data: dict[str, Any] = yaml.load((Path(__file__).parent / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
    return data


def _stage(name: str, topic: dict[str, Any]) -> dict[str, Any]:
    title = _text(topic["title"])
    goal = {"en": f"Talk about {title['en']}.", "zh": f"聊聊{title['zh']}。"}
    first, *rest = (_question(each) | {"goal": goal} for each in topic["questions"])
    lists = {field: _list(topic.get(field)) for field in ("cues", "assumes")}
    return first | lists | {"id": name, "kind": StageKind.OPEN, "next": topic["next"], "follow_ups": rest}


def _question(written: dict[str, Any]) -> dict[str, Any]:
    said = _text(written["say"])
    return {
        "lines": {level: _text(written[level]) for level in Level if level in written},
        "starter": _OWN_WORDS.sub("...", said["en"]),
        "examples": [said | {"en": re.sub(r"[][]", "", said["en"])}],
        "mentions": _list(written.get("if")),
        "unless": _list(written.get("unless")),
        "instead": written.get("instead"),
    }


def _text(written: str) -> dict[str, str]:
    english, chinese = written.split(" | ")
    return {"en": english, "zh": chinese}


def _list(written: str | None) -> list[str] | None:
    return written.split(", ") if written else None
