"""Plays one real turn with a model, and no database or local model: for `doctor` and `setup`."""

import asyncio
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bots.base.settings import Settings
from bots.ops.parts import build_model
from scenarios.catalogue import load_catalogue
from scenarios.schema import Scene
from tutor.engines.protocol import ModelError, Situation, Tally
from tutor.lesson.actions import Begin, Preferences, Say
from tutor.lesson.assessment import Assessment
from tutor.lesson.policy import role_memory
from tutor.lesson.policy.decide import decide, new_lesson
from tutor.resources.api_faults import Diagnosis

if TYPE_CHECKING:
    from tutor.engines.model.engine import ModelEngine

_SCENE = "coffee_shop"


@dataclass(frozen=True)
class Played:
    line: str
    """What the role said."""
    answer: str
    """The scene's own example of an answer, which the model then assessed."""
    met: bool
    seconds: float
    """Like `tokens`, of the call that assessed the answer and replied to it."""
    tokens: int


async def try_model(settings: Settings, *, second: bool = False) -> Played | Diagnosis:
    """Tries one provider alone, and waits out no rate limit. Raises SetupError if its settings are incomplete."""
    engine = await asyncio.to_thread(build_model, settings, only="second" if second else "first")
    for client in engine.clients:
        client.rate_limit.patience = 0
    catalogue = await asyncio.to_thread(load_catalogue, None)
    try:
        return await _play(engine, catalogue.scenes[_SCENE])
    except ModelError as error:
        return error.diagnosis
    finally:
        await engine.aclose()


async def _play(engine: "ModelEngine", scene: Scene) -> Played:
    begin, tally = Begin(level=scene.level, seed=0), Tally()
    opening = decide(scene, new_lesson(scene, begin), begin, Assessment(), Preferences())
    assert opening.cue
    line = await engine.speak(Situation(scene, opening.lesson, "en", Tally()), opening.cue)
    began = time.monotonic()
    situation = Situation(scene, role_memory.spoken(opening.lesson, line, by_model=True), "en", tally)
    answer = situation.task.examples[0].en
    assessment = await engine.assess(situation, Say(text=answer), None)
    seconds = time.monotonic() - began
    if engine.judge is not engine.speaker:
        await engine.proofread(answer, Tally())
    return Played(line.en, answer, assessment.met, seconds, tally.tokens.total())
