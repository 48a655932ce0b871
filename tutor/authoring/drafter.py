"""Has a model write or change a scene, and sends each draft back with its faults until one is sound."""

import asyncio
import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import structlog
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from pydantic import RootModel

from scenarios.checker import SceneError, parse_scene
from scenarios.schema import Scene, StageKind, Task
from scenarios.writer import TEMPLATE, as_data
from tutor.authoring.doubts import doubts, steps_where
from tutor.authoring.request import DeclinedError, NoSoundDraftError, Request
from tutor.authoring.size import parse_custom_scene
from tutor.engines.model.client import Call, ModelClient, UnusableError, parse_json
from tutor.engines.model.guard import WORDS_PER_SENTENCE
from tutor.engines.model.templates import prompt
from tutor.engines.protocol import EngineError, Tally
from tutor.text.decency import is_unfit_for_role
from tutor.text.words import MASKS, sentences, words

MAX_DRAFTS = 3
SECONDS_A_DRAFT = 150

_DRAFT = Call("draft", temperature=0.7, max_tokens=8000, timeout=SECONDS_A_DRAFT)
_MAX_FAULTS_TOLD = 20
_FEWEST_STAGES = 3
_LEFTOVER = re.compile("|".join([r"https?://", r"www\.", *map(re.escape, MASKS)]), re.IGNORECASE)

log = structlog.get_logger()


@dataclass(frozen=True)
class _Draft:
    scene: Scene | None
    """None if it cannot be played."""
    faults: list[str]


async def draft(model: ModelClient, request: Request, current: Scene | None = None) -> Scene:
    """A new scene, or `current` changed. One that is playable but flawed serves if no better one comes.

    Raises DeclinedError, NoSoundDraftError or EngineError.
    """
    asking = await asyncio.to_thread(_prompt, request, current)
    repair: list[BaseMessage] = []
    playable: Scene | None = None
    for attempt in range(1, MAX_DRAFTS + 1):
        try:
            # Checked here rather than by the client, which would log the faults, and they quote the scene.
            reply = await model.ask(_DRAFT, [*asking, *repair], str, Tally())
        except EngineError:
            if playable:
                break
            raise
        made = await asyncio.to_thread(_check, reply, current)
        log.info("a scene was drafted", attempt=attempt, faults=len(made.faults))
        playable = made.scene or playable
        if not made.faults:
            break
        listed = "\n".join(f"- {fault}" for fault in made.faults[:_MAX_FAULTS_TOLD])
        repair = [AIMessage(reply or "…"), HumanMessage(f"That has faults:\n{listed}\nWrite it again, mended.")]
    if playable is None:
        raise NoSoundDraftError
    return playable


def _prompt(request: Request, current: Scene | None) -> list[BaseMessage]:
    scene = _without_id(current) if current else None
    return prompt("draft", example=_example(), max_words=WORDS_PER_SENTENCE, scene=scene, **dict(request))


@cache
def _example() -> dict[str, Any]:
    return _without_id(parse_scene(TEMPLATE, "template.yaml"))


def _without_id(scene: Scene) -> dict[str, Any]:
    return {name: value for name, value in as_data(scene).items() if name != "scene_id"}


def _check(reply: str, current: Scene | None) -> _Draft:
    try:
        written = parse_json(reply, RootModel[dict[str, Any]]).root
    except UnusableError:
        return _Draft(None, ["It is not one whole JSON object. If it was cut off, write less."])
    if written.pop("declined", None) is True:
        raise DeclinedError
    data = _changed(current, written) if current else written | {"scene_id": "draft"}
    try:
        scene = parse_custom_scene(json.dumps(data, ensure_ascii=False).encode(), "scene.json")
    except SceneError as error:
        return _Draft(None, [f"{fault.path}: {fault.cause.en}" for fault in error.faults])
    if leftovers := _leftovers(scene) - (_leftovers(current) if current else set()):
        return _Draft(None, [f"Take out everything with {each} in it." for each in sorted(leftovers)])
    if _is_unfit(scene) and not (current and _is_unfit(current)):
        return _Draft(None, ["Some of it is unfit for a classroom of children."])
    if current and scene.digest == current.digest:
        return _Draft(None, ["Nothing has changed."])
    # What its author had already accepted is not the model's to mend.
    accepted = _flaws(current) if current else []
    return _Draft(scene, [flaw for flaw in _flaws(scene) if flaw not in accepted])


def _changed(current: Scene, changes: dict[str, Any]) -> dict[str, Any]:
    before = as_data(current)
    data = before | changes | {"scene_id": current.scene_id}
    if isinstance(data["stages"], list):
        kept = {stage["id"]: stage for stage in before["stages"]}
        data["stages"] = [kept.get(stage, stage) if isinstance(stage, str) else stage for stage in data["stages"]]
    return data


def _leftovers(scene: Scene) -> set[str]:
    return set(_LEFTOVER.findall(scene.model_dump_json()))


def _is_unfit(scene: Scene) -> bool:
    return is_unfit_for_role(scene.model_dump_json().replace("\\n", " "))


def _flaws(scene: Scene) -> list[str]:
    """A model is held to more than a person is."""
    flaws = [
        *(doubt.about(steps=step).en for doubt, steps in doubts(scene).items() for step in steps),
        *(f"`{step}` has a sentence that is too long for its level." for step in steps_where(scene, _is_long_winded)),
        *(f"The goal of `{step}` needs its `zh`." for step in steps_where(scene, lambda task: not task.goal.zh)),
    ]
    is_role_play = any(stage.kind is StageKind.ROLE_PLAY for stage in scene.stages)
    return flaws if len(scene.stages) >= _FEWEST_STAGES or not is_role_play else [*flaws, "It has too few stages."]


def _is_long_winded(task: Task) -> bool:
    return any(
        len(words(sentence)) > WORDS_PER_SENTENCE[level]
        for level, line in task.lines.items()
        for sentence in sentences(line.en)
    )
