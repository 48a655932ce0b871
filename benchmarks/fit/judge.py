"""Fits the offline judge's weights, and reports its accuracy on scenes that were left out of the fit.

    python -m benchmarks.fit.judge [--out FILE] [--errors]

It learns from the model-labelled development turns and from the library's examples, never from
`bots/ops/evaluation/data/turns` or `data/judge/unseen`.
"""

import json
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import typer
import yaml
from rich.progress import track

from benchmarks.fit.logistic import ridge_logistic
from benchmarks.fit.options import Out
from scenarios.catalogue import load_catalogue, load_files, scene_files
from scenarios.schema import Scene, Stage
from scenarios.terms import Text
from tutor.lesson.plain_intents import screen
from tutor.text.encoder import Encoder
from tutor.text.language_model import LanguageModel
from tutor.text.retriever import Retriever
from tutor.understanding import goal, wording
from tutor.understanding.everyday_talk import Everyday
from tutor.understanding.features import features
from tutor.understanding.logistic import WEIGHTS, Features, Weights, log_odds
from tutor.understanding.routes import branch_features
from tutor.understanding.scene_index import SceneIndex
from tutor.understanding.second_opinion import can_weigh, opinion

DATA = Path(__file__).parents[1] / "data" / "judge"
PENALTY = 8.0
DRAWS = 4
# Pairs made up from examples are noisier than labelled turns: one stage's example may well answer another.
TRUST = {"labelled": 1.0, "unseen example": 0.5, "idle talk": 0.4, "side question": 0.4, "other stage": 0.3}

Turn = tuple[Stage, str, bool, str]
Indexer = Callable[[Scene], SceneIndex]


@dataclass(frozen=True)
class Row:
    scene: str
    stage: str
    text: str
    label: bool
    source: str
    by_rule: bool | None
    evidence: Features
    opinion: Callable[[LanguageModel], Features] | None = None

    def is_right(self, weights: Weights) -> bool:
        return self.label == (log_odds(self.evidence, weights) > 0 if self.by_rule is None else self.by_rule)


def labelled_turns(scene: Scene, idle: list[str], draw: random.Random) -> Iterator[Turn]:
    labels = yaml.safe_load((DATA / "turns" / f"{scene.scene_id}.yaml").read_text(encoding="utf-8"))
    detailed = yaml.safe_load((DATA / "volunteered.yaml").read_text(encoding="utf-8")).get(scene.scene_id, {})
    for stage in scene.stages:
        yield from ((stage, text, True, "labelled") for text in detailed.get(stage.id, ()))
        for move, texts in labels[stage.id].items():
            yield from ((stage, text, move == "advance", "labelled") for text in texts)
        yield from ((stage, text, False, "idle talk") for text in draw.sample(idle, 3))


def thinned(scene: Scene, draw: random.Random) -> Scene:
    """The scene with at most five examples a stage, and at least one held back; half the time, without answers."""
    stages = [
        stage.but(examples=tuple(draw.sample(stage.examples, max(1, min(5, len(stage.examples) - 1)))), branches=())
        for stage in scene.stages
    ]
    return scene.but(stages=tuple(stages), answers=draw.choice([scene.answers, ()]))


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


def goal_rows(indexed: Indexer) -> Iterator[Row]:
    draw = random.Random(0)
    idle = (DATA / "off_topic.txt").read_text(encoding="utf-8").splitlines()
    development = load_files(scene_files(DATA / "scenes")).scenes.values()
    batches = [(scene, list(labelled_turns(scene, idle, draw))) for scene in development]
    for full in [*load_catalogue().scenes.values()] * DRAWS:
        thin = thinned(full, draw)
        batches.append((thin, list(made_up_turns(full, thin, idle, draw))))
    for scene, turns in track(batches, "Reading turns", transient=True):
        index = indexed(scene)
        for stage, text, met, source in turns:
            message, profile = index.message(text), index.profile(stage)
            verdict = False if screen(text, stage.line(scene.level).en, stage) else goal.by_rule(message.text, profile)
            second = partial(opinion, message, profile) if can_weigh(message, profile) else None
            yield Row(scene.scene_id, stage.id, text, met, source, verdict, features(message, profile), second)


def doubt_rows(rows: list[Row], model: LanguageModel) -> Iterator[Row]:
    """The goal model's doubts on scenes that it has not seen. Where it is sure, its verdict stands as a rule's does."""
    others = left_out(rows)
    for row in track(rows, "Asking for second opinions", transient=True):
        odds = log_odds(row.evidence, others[row.scene])
        if row.by_rule is None and row.opinion and abs(odds) < goal.SURE:
            yield replace(row, evidence={"odds": odds} | row.opinion(model))
        else:
            yield replace(row, by_rule=odds > 0 if row.by_rule is None else row.by_rule)


def without(stage: Stage, text: str) -> Stage:
    def kept(examples: tuple[Text, ...]) -> tuple[Text, ...]:
        return tuple(each for each in examples if each.en != text)

    branches = tuple(branch.but(examples=kept(branch.examples)) for branch in stage.branches)
    return stage.but(examples=kept(stage.examples), branches=branches)


def branch_rows(indexed: Indexer) -> Iterator[Row]:
    """A row for each answer and branch of a stage. An example is judged with itself taken out."""
    scenes = load_catalogue().scenes
    for scene_id, stages in yaml.safe_load((DATA / "branches.yaml").read_text(encoding="utf-8")).items():
        index = indexed(scenes[scene_id])
        for stage_id, labels in stages.items():
            stage = index.scene.stage(stage_id)
            examples: dict[str, int | None] = {each.en: None for each in stage.examples}
            examples |= {each.en: at for at, branch in enumerate(stage.branches) for each in branch.examples}
            labelled = {text: taken for taken, texts in labels.items() for text in texts}
            for text, taken in (examples | labelled).items():
                source = "labelled" if text in labelled else "unseen example"
                for at, evidence in enumerate(branch_features(index.message(text), without(stage, text), index)):
                    yield Row(scene_id, stage_id, text, at == taken, source, None, evidence)


def fit(rows: list[Row]) -> Weights:
    """On standardised features, so that the penalty treats them alike."""
    rows = [row for row in rows if row.by_rule is None]
    raw = np.array([list(row.evidence.values()) for row in rows])
    mean, spread = raw.mean(axis=0), raw.std(axis=0) + 1e-9
    labels, trust = np.array([row.label for row in rows]), np.array([TRUST[row.source] for row in rows])
    weights = ridge_logistic((raw - mean) / spread, labels, PENALTY, trust)
    slopes = weights[1:] / spread
    fitted = {"bias": weights[0] - slopes @ mean, **dict(zip(rows[0].evidence, slopes, strict=True))}
    return {name: round(float(value), 3) for name, value in fitted.items()}


def left_out(rows: list[Row]) -> dict[str, Weights]:
    """For each scene, the weights that the others give."""
    return {scene: fit([row for row in rows if row.scene != scene]) for scene in {row.scene for row in rows}}


def cross_validate(rows: list[Row], *, errors: bool) -> None:
    others = left_out(rows)
    for source in dict.fromkeys(row.source for row in rows):
        chosen = [row for row in rows if row.source == source]
        wrong = [row for row in chosen if not row.is_right(others[row.scene])]
        print(f"  {source:15} {1 - len(wrong) / len(chosen):.1%} of {len(chosen)}")
        for row in wrong if errors else []:
            print(f"    {row.scene}/{row.stage} should be {row.label}: {row.text}")


def main(out: Out = WEIGHTS, errors: bool = False) -> None:
    """Refits the offline judge. `--errors` lists the turns that it gets wrong."""
    encoder, retriever = Encoder(), Retriever()
    indexed = partial(SceneIndex, encoder=encoder, retriever=retriever, everyday=Everyday(encoder, retriever))
    goals = list(goal_rows(indexed))
    models = {"goal": goals, "doubt": list(doubt_rows(goals, LanguageModel())), "branch": list(branch_rows(indexed))}
    for name, rows in models.items():
        print(f"The {name} model, with each scene left out of its own fit")
        cross_validate(rows, errors=errors)
    weights = {name: fit(rows) for name, rows in models.items()}
    out.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
