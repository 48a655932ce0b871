"""How well an `ask` is judged: `python -m benchmarks.asks [--data DIR]`, with the model that is configured, if any.

With `--data`, it plays the answers in DIR/spoken_call.jsonl (Spoken CALL Shared Task, Baur et al., 2018), which people
labelled. Nothing is tuned on those, so none is ever printed. Without it, the cases are the model-written ones that
the judge was designed on: `data/asks.yaml`, and each example and wrong answer of the library, held out in turn.
"""

import asyncio
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Annotated

import typer
import yaml

from bots.base.logs import only_log_problems
from bots.base.settings import Settings
from bots.ops.evaluation.turns import Case, try_case
from bots.ops.parts import build_engines
from scenarios.catalogue import load_catalogue
from scenarios.schema import Scene, Stage, StageKind
from tutor.lesson.policy.decision import Move
from tutor.tutor import Tutor
from tutor.understanding.same_meaning import Meaning, shortfall

OWN = Path(__file__).parent / "data" / "asks.yaml"
_SEED = 16
_FEWEST_TO_HOLD_OUT = 4
_SCENE = {
    "scene_id": "asks",
    "title": "Asks",
    "level": "A2",
    "minutes": 1,
    "setting": "Say it in English.",
    "roles": {"agent": {"name": "Coach", "persona": "Calm."}, "user": "A pupil"},
    "closing": "That's all.",
}


@dataclass(frozen=True)
class Labelled:
    stage: Stage
    text: str
    meaning_ok: bool
    language_ok: bool | None = None


@dataclass(frozen=True)
class Judged:
    case: Labelled
    accepted: bool
    corrected: bool | None = None
    fell_back: bool = False


def _ask(goal: str, examples: list[str]) -> Stage:
    return Stage.model_validate({"id": "ask", "kind": "ask", "goal": goal, "examples": examples})


def pupils(data: Path) -> Iterator[Labelled]:
    for row in map(json.loads, (data / "spoken_call.jsonl").read_bytes().splitlines()):
        yield Labelled(_ask(row["goal"], row["examples"]), row["input"], row["meaning_ok"], row["language_ok"])


def own() -> Iterator[Labelled]:
    for goal, sides in yaml.safe_load(OWN.read_bytes()).items():
        examples, right, wrong = (sides[side].split(" | ") for side in ("examples", "right", "wrong"))
        yield from (Labelled(_ask(goal, examples), text, text in right) for text in (*right, *wrong))


def library() -> Iterator[Labelled]:
    stages = (stage for scene in load_catalogue().scenes.values() for stage in scene.stages)
    for stage in (each for each in stages if each.kind is StageKind.ASK):
        yield from (Labelled(stage.but(wrong=()), text, False) for text in stage.wrong)
        for example in stage.examples[1:] if len(stage.examples) >= _FEWEST_TO_HOLD_OUT else ():
            yield Labelled(stage.but(examples=tuple(e for e in stage.examples if e != example)), example.en, True)


def sampled(cases: list[Labelled], size: int) -> list[Labelled]:
    """A third have the wrong meaning, or there would be too few of those to count."""
    wrong, right = ([each for each in cases if each.meaning_ok is side] for side in (False, True))
    chosen = Random(_SEED).sample(wrong, size // 3) + Random(_SEED).sample(right, size - size // 3)
    return Random(_SEED).sample(chosen, size)


async def played(cases: list[Labelled]) -> list[Judged]:
    """Each is a turn on the real graph, as in `scenetalk eval`."""
    settings = Settings()
    tutor = Tutor(build_engines(settings))
    await tutor.engines.warm_up()
    turnstile = asyncio.Semaphore(settings.scenetalk_model_concurrency if tutor.engines.model else 2)

    async def play(case: Labelled) -> Judged:
        scene = Scene.model_validate(_SCENE | {"stages": [case.stage]})
        async with turnstile:
            trial = await try_case(tutor, {}, scene, Case(input=case.text, scene=scene.scene_id))
        return Judged(case, trial.move is Move.ADVANCE, bool(trial.corrected), bool(trial.tally.fallback))

    return await asyncio.gather(*map(play, cases))


def report(name: str, judged: list[Judged]) -> None:
    right = [each for each in judged if each.case.meaning_ok]
    checked = [each for each in right if each.corrected is not None]
    shares = {
        "right meaning, accepted": [each.accepted for each in right],
        "  of those, with right English too": [each.accepted for each in right if each.case.language_ok],
        "wrong meaning, refused": [not each.accepted for each in judged if not each.case.meaning_ok],
        "right English, corrected": [each.corrected for each in checked if each.case.language_ok],
        "faulty English, corrected": [each.corrected for each in checked if each.case.language_ok is False],
        "left to the offline engine": [each.fell_back for each in judged] * any(each.fell_back for each in judged),
    }
    print(name)
    for label, found in shares.items():
        if found:
            hits = sum(map(bool, found))
            print(f"  {label}: {hits} of {len(found)} ({hits / len(found):.1%})")


def main(
    data: Annotated[Path | None, typer.Option(exists=True, file_okay=False, help="The folder of corpora.")] = None,
    sample: Annotated[int | None, typer.Option(min=3, max=300, help="Only so many, the same each time.")] = None,
    meaning_only: Annotated[bool, typer.Option(help="Only the offline judge of meaning, which is quick.")] = False,
    errors: Annotated[bool, typer.Option(help="List the misses among our own cases.")] = False,
) -> None:
    only_log_problems()
    sets = {"pupils' answers": pupils(data)} if data else {"our own cases": own(), "the library, held out": library()}
    for name, found in sets.items():
        cases = sampled(list(found), sample) if sample else list(found)
        quick = (Judged(each, shortfall(Meaning.of(each.stage), each.text) is None) for each in cases)
        report(name, judged := list(quick) if meaning_only else asyncio.run(played(cases)))
        for miss in (each.case for each in judged if errors and not data and each.accepted != each.case.meaning_ok):
            print(f"    {'refused' if miss.meaning_ok else 'accepted'}: {miss.text}  <-  {miss.stage.goal.en}")


if __name__ == "__main__":
    typer.run(main)
