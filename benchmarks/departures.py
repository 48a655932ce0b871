"""How well departures are recognised with no model: `python -m benchmarks.departures [--errors]`.

It uses scenes that have no `departures` of their own, and their right answers, none of which should be taken for one.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import typer
import yaml

from scenarios.checker import load_scene
from scenarios.schema import Scene
from tutor.lesson.assessment import Assessment
from tutor.lesson.state import Credit, Lesson, Outcome
from tutor.understanding import Judge
from tutor.understanding.departures import with_departure

DATA = Path(__file__).parent / "data"
SCENES_PER_PHRASING = 3
EVERY_NTH_ANSWER = 3


def read(judge: Judge, scene: Scene, stage_id: str, text: str) -> tuple[Assessment, Assessment]:
    """The judge's reading and the final one, once the stages above have had their model answers."""
    stage = scene.stage(stage_id)
    above = scene.stages[: scene.stages.index(stage)]
    outcomes = {each.id: Outcome(credit=Credit.ALONE, answer=each.model_answer.en) for each in above}
    lesson = Lesson(
        scene_id=scene.scene_id, scene_digest="", level=scene.level, seed=0, step=stage_id, outcomes=outcomes
    )
    found = judge.read(scene, stage, stage, text, intent=None, done=outcomes)
    return found, with_departure(found, text, scene, lesson, judge)


def answers(scenes: list[Scene]) -> Iterator[tuple[Scene, str, str]]:
    for scene in scenes:
        turns = yaml.load((DATA / "judge/turns" / f"{scene.scene_id}.yaml").read_text("utf-8"), yaml.BaseLoader)
        yield from (
            (scene, stage, text)
            for stage, moves in turns.items()
            for text in moves.get("advance", [])[::EVERY_NTH_ANSWER]
        )


def main(errors: bool = False) -> None:
    judge, counts = Judge(), Counter[str]()
    scenes = [load_scene(path) for path in sorted((DATA / "judge/scenes").glob("*.yaml"))]
    cases = yaml.safe_load((DATA / "departures.yaml").read_text("utf-8"))
    for number, (kind, text) in enumerate((kind, text) for kind, texts in cases.items() for text in texts):
        for scene in (scenes * 2)[number % len(scenes) :][:SCENES_PER_PHRASING]:
            departure = read(judge, scene, scene.stages[1].id, text)[1].departure
            got = departure.kind if departure else "none"
            counts["departures"] += 1
            counts["recognised" if got == kind else "mistaken for another" if departure else "missed"] += 1
            if errors and got != kind:
                print(f"{kind} as {got}: {text} ({scene.scene_id})")
    for scene, stage, text in answers(scenes):
        judged, final = read(judge, scene, stage, text)
        is_lost = final.departure is not None and not final.met
        counts["answers"] += 1
        counts["accepted, then taken for a departure"] += is_lost and judged.met
        counts["refused, then taken for a departure"] += is_lost and not judged.met
        if errors and final.departure:
            print(f"answer as {final.departure.kind} ({judged.met}, {final.met}): {text} ({scene.scene_id}/{stage})")
    for name, count in counts.items():
        print(f"{count:5} {name}")


if __name__ == "__main__":
    typer.run(main)
