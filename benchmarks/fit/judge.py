"""Fits the offline judge's weights, and reports its accuracy on scenes that were left out of the fit.

    python -m benchmarks.fit.judge [--out FILE] [--errors]

It learns from the model-labelled development turns and from the library's examples, never from
`bots/ops/evaluation/data/turns` or `data/judge/unseen`.
"""

import json
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import TypeVar
from zlib import crc32

import numpy as np
import typer
import yaml
from rich.progress import track
from sklearn.linear_model import LogisticRegression

from benchmarks.fit.logistic import ridge_logistic
from benchmarks.fit.options import Out
from scenarios.catalogue import library_files, load_catalogue, load_files, scene_files
from scenarios.checker import load_scene
from scenarios.schema import Scene, Stage, StageKind, Task
from scenarios.terms import Text
from tutor.lesson.plain_intents import screen
from tutor.lesson.state import task_for
from tutor.text.encoder import Encoder, Vectors
from tutor.text.retriever import Retriever
from tutor.understanding import details, goal, wording
from tutor.understanding.close_reading import PROBE, part_features, states
from tutor.understanding.everyday_talk import Everyday
from tutor.understanding.features import features
from tutor.understanding.goal_parts import parts_of
from tutor.understanding.logistic import WEIGHTS, Features, Weights, log_odds
from tutor.understanding.routes import branch_features
from tutor.understanding.scene_index import SceneIndex

DATA = Path(__file__).parents[1] / "data" / "judge"
PENALTY = 8.0
PROBE_PENALTY = 450.0
FOLDS = 4
# Added to the log-odds: it is worse to refuse a right answer than to let a poor one by.
LENIENCE = {"goal": 0.5, "part": 0.3, "branch": 0.0}
# Pairs that are made up are noisier than labelled turns: one stage's answer may well answer another.
TRUST = {"unseen example": 0.7, "unseen wrong": 0.7, "idle talk": 0.4, "side question": 0.4, "other stage": 0.35}
TRUST |= {"shop talk": 0.7, "other question": 0.6}
ANSWERS = ("advance", "odd", "played right")
HALVES = ("first part", "second part")

T = TypeVar("T")
Turn = tuple[Task, str, bool, str]
Indexer = Callable[[Scene], SceneIndex]


@dataclass(frozen=True)
class Row:
    scene: str
    stage: Task
    text: str
    label: bool
    source: str
    by_rule: bool | None
    evidence: Features
    question: str = ""

    @property
    def fold(self) -> int:
        return crc32(self.scene.encode()) % FOLDS

    @property
    def teaches(self) -> bool:
        """Half an answer is neither right nor wrong for the whole goal."""
        return self.by_rule is None and self.source not in HALVES

    def odds(self, weights: Weights) -> float:
        return log_odds(self.evidence, weights) if self.by_rule is None else math.inf if self.by_rule else -math.inf


def labelled_turns(scene: Scene, idle: list[str], draw: random.Random) -> Iterator[Turn]:
    """With answers to the scene's other stages, lest the manner of an answer be learnt in place of its sense."""
    labels = yaml.safe_load((DATA / "turns" / f"{scene.scene_id}.yaml").read_text(encoding="utf-8"))
    answers = {name: [text for label in ANSWERS for text in turns.get(label, ())] for name, turns in labels.items()}
    for stage in map(scene.stage, labels):
        for source, texts in labels[stage.id].items():
            yield from ((stage, text, source in ANSWERS, source) for text in texts)
        elsewhere = [text for name, texts in answers.items() if name != stage.id for text in texts]
        wanted = details.asked_for(stage.goal.en)
        unfit = [text for text in elsewhere if is_specific(text) and not wanted & details.given(text)]
        yield from ((stage, text, False, "other stage") for text in draw.sample(unfit, min(5, len(unfit))))
        yield stage, draw.choice(idle), False, "idle talk"


def is_specific(text: str) -> bool:
    return bool(wording.content_words(text)) and not wording.kinds(text) & wording.YES_OR_NO


def thinned(scene: Scene, draw: random.Random) -> Scene:
    """With at most five examples a stage, and some of each sort held back. Half lack answers or wrong examples."""
    keeps_wrong = draw.random() < 1 / 2

    def some(texts: tuple[T, ...], most: int) -> tuple[T, ...]:
        return tuple(draw.sample(texts, max(0, min(most, len(texts) - 1))))

    stages = [
        stage.but(
            examples=some(stage.examples, 5) or stage.examples, wrong=some(stage.wrong, 5 * keeps_wrong), branches=()
        )
        for stage in scene.stages
    ]
    return scene.but(stages=tuple(stages), answers=draw.choice([scene.answers, ()]))


def made_up_turns(full: Scene, thin: Scene, idle: list[str], draw: random.Random) -> Iterator[Turn]:
    unseen = {s.id: [each.en for each in full.stage(s.id).examples if each not in s.examples] for s in thin.stages}
    side_questions = [each.en for answer in full.answers for each in answer.questions]
    for stage in thin.stages:
        yield from ((stage, text, True, "unseen example") for text in unseen[stage.id])
        yield from (
            (stage, text, False, "unseen wrong") for text in full.stage(stage.id).wrong if text not in stage.wrong
        )
        yield stage, draw.choice(idle), False, "idle talk"
        others = [text for other, texts in unseen.items() if other != stage.id for text in texts]
        if specific := list(filter(is_specific, others)):
            yield stage, draw.choice(specific), False, "other stage"
        if side_questions and not stage.goal.en.startswith("Ask"):
            yield stage, draw.choice(side_questions), False, "side question"


def played_turns(scene: Scene, labels: dict[str, dict[str, list[str]]]) -> Iterator[Turn]:
    for key, turns in labels.items():
        for source, texts in turns.items():
            yield from ((task_for(scene, key), text, source in ANSWERS, source) for text in texts)


def stray_turns(scene: Scene, shop_talk: list[str], draw: random.Random) -> Iterator[Turn]:
    """Talk about the lesson and, where the goal is to ask one thing, the scene's questions about others."""
    stages = [stage for stage in scene.stages if stage.kind is StageKind.ROLE_PLAY]
    asking = [stage for stage in stages if stage.goal.en.startswith("Ask")]
    for stage in draw.sample(stages, min(3, len(stages))):
        yield stage, draw.choice(shop_talk), False, "shop talk"
    for stage in asking:
        own = set(wording.content_words(" ".join(each.en for each in (stage.goal, *stage.examples))))
        others = [each.en for other in asking if other is not stage for each in other.examples]
        others += [each.en for answer in scene.answers for each in answer.questions]
        apart = [text for text in others if is_specific(text) and own.isdisjoint(wording.content_words(text))]
        yield from ((stage, text, False, "other question") for text in draw.sample(apart, min(2, len(apart))))


def goal_rows(indexed: Indexer) -> Iterator[Row]:
    draw = random.Random(0)
    idle = (DATA / "off_topic.txt").read_text(encoding="utf-8").splitlines()
    development = load_files(scene_files(DATA / "scenes")).scenes.values()
    library = [scene for scene in map(load_scene, library_files()) if not scene.test]
    labelled = [scene for scene in (*development, *library) if (DATA / "turns" / f"{scene.scene_id}.yaml").exists()]
    batches = [(scene, list(labelled_turns(scene, idle, draw))) for scene in labelled]
    for full in library:
        thin = thinned(full, draw)
        batches.append((thin, list(made_up_turns(full, thin, idle, draw))))
    shop_talk = (DATA / "shop_talk.txt").read_text(encoding="utf-8").splitlines()
    played = yaml.safe_load((DATA / "played.yaml").read_text(encoding="utf-8"))
    for scene in library:
        turns = [*played_turns(scene, played.get(scene.scene_id, {})), *stray_turns(scene, shop_talk, draw)]
        batches.append((scene, turns))
    for scene, turns in track(batches, "Reading turns", transient=True):
        index = indexed(scene)
        for stage, text, met, source in turns:
            message, profile = index.message(text), index.profile(stage)
            verdict = False if screen(text, stage.line(scene.level).en, stage) else goal.by_rule(message.text, profile)
            yield Row(scene.scene_id, stage, text, met, source, verdict, features(message, profile), profile.question)


def rows_by_part(rows: list[Row]) -> Iterator[tuple[Row, list[Row]]]:
    """Each labelled turn whose goal has two parts, with a row for each part."""
    for row in rows:
        if len(parts := parts_of(row.stage.goal.en)) == len(HALVES) and row.source not in TRUST:
            met = (row.label or row.source == half for half in HALVES)
            each = zip(parts, met, strict=True)
            yield row, [replace(row, question=part, label=label, source="part", by_rule=None) for part, label in each]


def fit_probe(rows: list[Row], read: Callable[[str, str], Vectors]) -> Vectors:
    raw = np.array([read(row.question, row.text) for row in rows])
    mean, spread = raw.mean(axis=0), raw.std(axis=0) + 1e-6
    model = LogisticRegression(C=1 / PROBE_PENALTY, tol=1e-3)
    model.fit((raw - mean) / spread, [row.label for row in rows], [TRUST.get(row.source, 1) for row in rows])
    slopes = model.coef_[0] / spread
    return np.array([model.intercept_[0] - slopes @ mean, *slopes], dtype=np.float32)


def read_closely(rows: list[Row], read: Callable[[str, str], Vectors]) -> tuple[Vectors, list[Row], list[Row]]:
    """The probe, and rows for the goal and part models. In those, a probe that has not seen the scene has spoken."""
    taught = [*(row for row in rows if row.teaches), *(part for _, parts in rows_by_part(rows) for part in parts)]
    probes = [fit_probe([row for row in taught if row.fold != fold], read) for fold in range(FOLDS)]

    def answers(row: Row) -> float:
        return float(probes[row.fold][0] + probes[row.fold][1:] @ read(row.question, row.text))

    goals = [replace(row, evidence=row.evidence | {"answers": answers(row)}) for row in rows]
    others, by_part = left_out(goals, LENIENCE["goal"]), []
    for whole, parts in rows_by_part(goals):
        readings, odds = {part.question: answers(part) for part in parts}, whole.odds(others[whole.fold])
        by_part += [replace(x, evidence=part_features(x.text, x.question, readings, x.stage, odds)) for x in parts]
    return fit_probe(taught, read), goals, by_part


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
                    yield Row(scene_id, stage, text, at == taken, source, None, evidence)


def fit(rows: list[Row], lenience: float) -> Weights:
    """On standardised features, so that the penalty treats them alike."""
    rows = [row for row in rows if row.teaches]
    raw = np.array([list(row.evidence.values()) for row in rows])
    mean, spread = raw.mean(axis=0), raw.std(axis=0) + 1e-9
    labels, trust = np.array([row.label for row in rows]), np.array([TRUST.get(row.source, 1) for row in rows])
    weights = ridge_logistic((raw - mean) / spread, labels, PENALTY, trust)
    slopes = weights[1:] / spread
    fitted = {"bias": weights[0] - slopes @ mean + lenience, **dict(zip(rows[0].evidence, slopes, strict=True))}
    return {name: round(float(value), 3) for name, value in fitted.items()}


def left_out(rows: list[Row], lenience: float) -> list[Weights]:
    """For each fold of the scenes, the weights that the others give."""
    return [fit([row for row in rows if row.fold != fold], lenience) for fold in range(FOLDS)]


def cross_validate(rows: list[Row], others: list[Weights], *, errors: bool) -> None:
    for source in dict.fromkeys(row.source for row in rows if row.source not in HALVES):
        chosen = [row for row in rows if row.source == source]
        wrong = [row for row in chosen if row.label != (row.odds(others[row.fold]) > 0)]
        print(f"  {source:15} {1 - len(wrong) / len(chosen):.1%} of {len(chosen)}")
        for row in wrong if errors else []:
            print(f"    {row.scene}/{row.stage.id} should be {row.label}: {row.text}")


def main(out: Out = WEIGHTS, errors: bool = False) -> None:
    """Refits the offline judge, and writes its probe beside the weights. `--errors` lists its misses."""
    encoder, retriever = Encoder(), Retriever()
    indexed = partial(SceneIndex, encoder=encoder, retriever=retriever, everyday=Everyday(encoder, retriever))
    probe, goals, parts = read_closely(list(goal_rows(indexed)), cache(states))
    models = {"goal": goals, "part": parts, "branch": list(branch_rows(indexed))}
    for name, rows in models.items():
        print(f"The {name} model, with each scene left out of its own fit")
        cross_validate(rows, left_out(rows, LENIENCE[name]), errors=errors)
    weights = {name: fit(rows, LENIENCE[name]) for name, rows in models.items()}
    out.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
    np.save(out.with_name(PROBE.name), probe)


if __name__ == "__main__":
    typer.run(main)
