"""How often a talk is taken for off the topic: each paper's sample answers, at their own task and at other papers'.

    python -m benchmarks.relevance [--without ID ...]

At its own task, an answer is first taken out of the task's examples.
"""

from random import Random
from typing import Annotated

import typer

from scenarios.catalogue import load_catalogue
from scenarios.schema import StageKind
from tutor.lesson.monologue import LONG_TURN
from tutor.text.words import words
from tutor.understanding.relevance import FEWEST_WORDS, is_off_topic

STRANGERS = 10


def main(without: Annotated[list[str] | None, typer.Option(help="A paper to leave out.")] = None) -> None:
    papers = [each.scene for each in load_catalogue().listings.values() if each.exam]
    tasks = [
        (paper.scene_id, stage)
        for paper in papers
        for stage in paper.stages
        if stage.kind is StageKind.TALK and stage.id != "introduction" and paper.scene_id not in (without or ())
    ]
    random = Random(0)
    for name, is_long in (("questions", False), ("long turns", True)):
        alike = [(paper, stage) for paper, stage in tasks if (stage.speak >= LONG_TURN) is is_long]
        answers = [(paper, stage, each) for paper, stage in alike for each in stage.examples]
        answers = [each for each in answers if len(words(each[2].en)) >= FEWEST_WORDS]
        own, strangers = [], []
        for paper, stage, answer in answers:
            blind = stage.but(examples=tuple(each for each in stage.examples if each != answer))
            own.append(is_off_topic(blind, blind, answer.en))
            others = random.choices([each for where, each in alike if where != paper], k=STRANGERS)
            strangers += [is_off_topic(each, each, answer.en) for each in others]
        print(f"{name}: {sum(own)} of {len(own)} at their own task, {sum(strangers)} of {len(strangers)} at another")


if __name__ == "__main__":
    typer.run(main)
