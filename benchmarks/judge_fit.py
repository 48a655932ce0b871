"""Fits the offline judge's weights, and reports its accuracy on scenes that were left out of the fit.

    python benchmarks/judge_fit.py [--write] [--errors]

It learns from the model-labelled development turns and from the library's examples, never from `evaluation/cases`.
"""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import typer
import yaml
from rich.progress import track

from scenarios.catalogue import load_catalogue, load_files, scene_files
from scenarios.schema import Scene, Stage
from tutor.engines.offline.judge import goal, wording
from tutor.engines.offline.judge.encoder import Encoder
from tutor.engines.offline.judge.everyday import Everyday
from tutor.engines.offline.judge.features import Features, features
from tutor.engines.offline.judge.profiles import SceneIndex
from tutor.screening import screen

DATA = Path(__file__).parent / "data" / "judge"
WEIGHTS = Path(goal.__file__).with_name("weights.json")
PENALTY = 5.0
DRAWS = 4
# Pairs made up from examples are noisier than labelled turns: one stage's example may well answer another.
TRUST = {"labelled": 1.0, "unseen example": 0.5, "idle talk": 0.4, "side question": 0.4, "other stage": 0.3}

Turn = tuple[Stage, str, bool, str]


@dataclass(frozen=True)
class Row:
    scene: str
    stage: str
    text: str
    met: bool
    source: str
    by_rule: bool | None
    evidence: Features

    def is_right(self, weights: goal.Weights) -> bool:
        return self.met == (goal.by_model(self.evidence, weights) > 0.5 if self.by_rule is None else self.by_rule)


def labelled_turns(scene: Scene, idle: list[str], draw: random.Random) -> Iterator[Turn]:
    labels = yaml.safe_load((DATA / "turns" / f"{scene.scene_id}.yaml").read_text(encoding="utf-8"))
    for stage in scene.stages:
        for move, texts in labels[stage.id].items():
            yield from ((stage, text, move == "advance", "labelled") for text in texts)
        yield from ((stage, text, False, "idle talk") for text in draw.sample(idle, 3))


def thinned(scene: Scene, draw: random.Random) -> Scene:
    """The scene with at most five examples a stage, and at least one held back; half the time, without answers."""
    stages = [s.but(examples=tuple(draw.sample(s.examples, max(1, min(5, len(s.examples) - 1))))) for s in scene.stages]
    return scene.model_validate(dict(scene.but(stages=tuple(stages), answers=draw.choice([scene.answers, ()]))))


def made_up_turns(full: Scene, thin: Scene, idle: list[str], draw: random.Random) -> Iterator[Turn]:
    unseen = {s.id: [each.en for each in full.stage(s.id).examples if each not in s.examples] for s in thin.stages}
    side_questions = [each.en for answer in full.answers for each in answer.questions]
    for stage in thin.stages:
        yield from ((stage, text, True, "unseen example") for text in unseen[stage.id])
        yield stage, draw.choice(idle), False, "idle talk"
        others = [text for other, texts in unseen.items() if other != stage.id for text in texts]
        if specific := [t for t in others if wording.content_words(t) and not wording.kinds(t) & wording.YES_OR_NO]:
            yield stage, draw.choice(specific), False, "other stage"
        if side_questions and not stage.goal.en.startswith("Ask"):
            yield stage, draw.choice(side_questions), False, "side question"


def gather() -> list[Row]:
    draw = random.Random(0)
    idle = (DATA / "off_topic.txt").read_text(encoding="utf-8").splitlines()
    development = load_files(scene_files(DATA / "scenes")).scenes.values()
    batches = [(scene, list(labelled_turns(scene, idle, draw))) for scene in development]
    for full in [*load_catalogue().scenes.values()] * DRAWS:
        thin = thinned(full, draw)
        batches.append((thin, list(made_up_turns(full, thin, idle, draw))))
    encoder = Encoder()
    everyday = Everyday(encoder)
    rows = []
    for scene, turns in track(batches, "Reading turns", transient=True):
        index = SceneIndex(scene, encoder, everyday)
        for stage, text, met, source in turns:
            message, profile = index.message(text), index.profile(stage)
            verdict = False if screen(text, stage.line(scene.level).en, stage) else goal.by_rule(message.text, profile)
            rows.append(Row(scene.scene_id, stage.id, text, met, source, verdict, features(message, profile)))
    return rows


def fit(rows: list[Row]) -> goal.Weights:
    """Logistic regression with a ridge penalty on standardised features, by Newton's method."""
    rows = [row for row in rows if row.by_rule is None]
    raw = np.array([list(row.evidence.values()) for row in rows])
    mean, spread = raw.mean(axis=0), raw.std(axis=0) + 1e-9
    inputs = np.column_stack([np.ones(len(rows)), (raw - mean) / spread])
    labels, trust = np.array([row.met for row in rows]), np.array([TRUST[row.source] for row in rows])
    penalty = np.diag([0.0] + [PENALTY] * raw.shape[1])
    weights = np.zeros(inputs.shape[1])
    for _ in range(12):
        chance = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * trust * chance * (1 - chance)) @ inputs + penalty
        weights -= np.linalg.solve(curvature, inputs.T @ (trust * (chance - labels)) + penalty @ weights)
    slopes = weights[1:] / spread
    fitted = {"bias": weights[0] - slopes @ mean, **dict(zip(rows[0].evidence, slopes, strict=True))}
    return {name: round(float(value), 3) for name, value in fitted.items()}


def main(write: bool = False, errors: bool = False) -> None:
    rows = gather()
    without = {scene: fit([row for row in rows if row.scene != scene]) for scene in {row.scene for row in rows}}
    for source in TRUST:
        chosen = [row for row in rows if row.source == source]
        wrong = [row for row in chosen if not row.is_right(without[row.scene])]
        print(f"{source:15} {1 - len(wrong) / len(chosen):.1%} of {len(chosen)}, each scene left out of its own fit")
        for row in wrong if errors else []:
            print(f"    {row.scene}/{row.stage} should {'advance' if row.met else 'stay'}: {row.text}")
    if write:
        WEIGHTS.write_text(json.dumps(fit(rows), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
