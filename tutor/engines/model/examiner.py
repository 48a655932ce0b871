"""What a model is asked about a talk and about a whole exam paper, and what is accepted from it."""

from contextlib import suppress
from typing import Annotated

from langchain_core.messages import BaseMessage
from pydantic import Field, OnErrorOmit, StringConstraints

from scenarios.terms import Text
from tutor.engines.model import guard
from tutor.engines.model.client import UnusableError
from tutor.engines.model.replies import Fit, Proofreading, Reply, Requesting, Short, for_the_coach
from tutor.engines.model.templates import prompt
from tutor.engines.protocol import Situation
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.monologue import Monologue
from tutor.lesson.opinion import CRITERIA, Criterion, Opinion, Rewrite, View
from tutor.lesson.state import Lesson
from tutor.text.usage import content_words, follows, is_one_of
from tutor.text.words import has_chinese, words

_LEAST_KEPT = 0.4
"""Of an answer's own words. A rewrite with fewer is another answer."""
_MOST_ADDED_WORDS = 60


def listening(situation: Situation, said: Say, monologue: Monologue) -> list[BaseMessage]:
    scene, lesson = situation.scene, situation.lesson
    stage = scene.stage(lesson.step)
    wants_question = monologue.is_over and bool(stage.follow_ups) and not lesson.follow_ups
    context = {"monologue": monologue, "wants_question": wants_question, "repertoire": said.repertoire}
    return prompt("listen", lesson=lesson, stage=stage, said=said, **context)


class Hearing(Proofreading, Requesting):
    intent: Intent
    points: list[OnErrorOmit[int]] = []
    question: Short | None = None

    def assessment_at(self, situation: Situation, said: Say) -> Assessment:
        lesson = situation.lesson
        listed = () if lesson.follow_ups else range(len(situation.scene.stage(lesson.step).points))
        points = tuple(at for at in listed if at in self.points)
        found = self.assessment_of(said.text)
        found = found.but(intent=self.intent, points=points, follow_up=self._follow_up(situation), more_natural=None)
        wish = self.wish_among(said.repertoire) or for_the_coach(said.repertoire)
        if wish and self.intent is Intent.REQUEST and not self.leaves_an_answer(said):
            return Assessment(intent=Intent.REQUEST, wish=wish)
        return found if self.intent is Intent.DISTRESS else self.with_aside(found, said)

    def _follow_up(self, situation: Situation) -> Text | None:
        """One that will not do gives way to the paper's own."""
        with suppress(UnusableError):
            if self.question and self.question.endswith("?"):
                return Text(en=guard.approve_line(self.question, situation))
        return None


def sound_answers(lesson: Lesson) -> dict[str, Monologue]:
    return {key: each for key, each in lesson.monologues.items() if not each.flaw}


def examining(situation: Situation) -> list[BaseMessage]:
    """It sees only the answers that count, so that a fine speech on another subject cannot impress it."""
    scene, lesson = situation.scene, situation.lesson
    answers = [
        (scene.stage(key).goal.en if each.is_long else each.asked, each) for key, each in sound_answers(lesson).items()
    ]
    criteria = CRITERIA[scene.exam] if scene.exam else ()
    return prompt("examine", exam=scene.exam, criteria=criteria, answers=answers, language=situation.explain_in)


class _View(Reply):
    criterion: Criterion
    score: float = Field(ge=0, le=9)
    quote: Short
    comment: Short


class Examination(Reply):
    marks: list[OnErrorOmit[_View]] = []
    answer: int
    better: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000, pattern=r"^[^{}]*$"), Fit]
    step: Short

    def opinion_of(self, lesson: Lesson) -> Opinion:
        """A mark is dropped unless its evidence is something that the learner said."""
        answers = sound_answers(lesson)
        views = {
            each.criterion: View(score=each.score, quote=each.quote.strip('"“”'), comment=each.comment)
            for each in self.marks
            if any(follows(answer.text, each.quote) for answer in answers.values())
        }
        if not 1 <= self.answer <= len(answers):
            raise UnusableError("`answer` is not the number of an answer")
        key = list(answers)[self.answer - 1]
        is_theirs = _is_one_step(answers[key].text, self.better)
        rewrite = Rewrite(task_key=key, better=self.better, step=self.step) if is_theirs else None
        return Opinion(views=views, rewrite=rewrite)


def _is_one_step(said: str, better: str) -> bool:
    own = set(content_words(said))
    keeps_enough = len(own.intersection(content_words(better))) >= _LEAST_KEPT * len(own)
    is_short_enough = len(words(better)) <= len(words(said)) + _MOST_ADDED_WORDS
    return keeps_enough and is_short_enough and not (has_chinese(better) or is_one_of(better, [said]))
