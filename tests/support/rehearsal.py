"""Plays the policy alone: the test says what the engine would have found."""

from scenarios.schema import StageKind
from scenarios.terms import ErrorType, Level
from tests.support.bakery import BAKERY
from tutor.lesson.actions import AskHint, Begin, Preferences, Say, Skip
from tutor.lesson.assessment import Assessment, Failure, Intent, Mistake, Severity, mend
from tutor.lesson.policy import role_memory
from tutor.lesson.policy.decide import decide, new_lesson
from tutor.lesson.reading import Reading, WordMark
from tutor.lesson.state import Brief
from tutor.lesson.summary import sum_up


def mistake(text, wrong, right, type=ErrorType.AGREEMENT, severity=Severity.MEDIUM):
    return Mistake(type=type, start=text.index(wrong), wrong=wrong, right=right, severity=severity)


class Rehearsal:
    def __init__(self, scene=BAKERY, level=Level.A2, seed=1, stage=None, brief=None, **preferences):
        self.scene = scene
        self.preferences = Preferences(**preferences)
        begin = Begin(level=level, seed=seed, stage=stage, brief=brief or Brief())
        self.lesson = new_lesson(scene, begin)
        self.does(begin)

    def does(self, action, **found):
        self.decision = decide(self.scene, self.lesson, action, Assessment(**found), self.preferences)
        self.lesson = self.decision.lesson
        if self.decision.cue:
            self.lesson = role_memory.spoken(self.lesson, self.decision.cue.authored, by_model=False)
        return self

    def says(self, text, **found):
        return self.does(Say(text=text), **found)

    def answers(self, text="Something fitting.", **found):
        return self.says(text, met=True, **found)

    def plays_through(self):
        """With each task's model answer. It stops short if that does not end the scene."""
        for _ in range(2 * len(self.scene.tasks)):
            if self.stage:
                task = self.lesson.task(self.scene)
                found = {"points": tuple(range(len(getattr(task, "points", ()))))}
                if self.scene.kind_of(self.stage) is StageKind.READ:
                    found["reading"] = Reading(marks=(WordMark.READ,) * len(task.model_answer.en.split()))
                self.answers(task.model_answer.en, **found)
        return self

    def errs(self, text, wrong, right, met=True, **kind):
        """The sentence has this one error."""
        found = (mistake(text, wrong, right, **kind),)
        return self.says(text, met=met, mistakes=found, sound=(mend(text, found),))

    def fails(self, failure=Failure.INCOMPLETE):
        intent = Intent.OFF_TOPIC if failure is Failure.OFF_TOPIC else Intent.ANSWER
        return self.says("Well, the thing", intent=intent, failure=failure)

    def asks_for_hint(self):
        return self.does(AskHint())

    def skips(self):
        return self.does(Skip())

    def gets(self, kind):
        """The message of this kind from the last turn, if there was one."""
        return next((message for message in self.decision.messages if isinstance(message, kind)), None)

    @property
    def line(self):
        return self.decision.cue.authored.en

    @property
    def stage(self):
        return None if self.decision.ends else self.lesson.step

    @property
    def summary(self):
        return sum_up(self.scene, self.lesson, completed=self.decision.completes)
