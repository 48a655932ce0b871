"""The moves that a lesson can make: on to the next task, another try, or a step of help."""

from dataclasses import replace

from scenarios.schema import Scene, Stage
from scenarios.terms import Bend, Text
from tutor.lesson.actions import Adjust, Say
from tutor.lesson.assessment import Assessment, Failure
from tutor.lesson.messages import MovedOn
from tutor.lesson.policy import credit, cue, hints, route
from tutor.lesson.policy.cue import Purpose
from tutor.lesson.policy.decision import Decision, Move
from tutor.lesson.policy.pitch import adjusted
from tutor.lesson.state import Credit, Lesson


def advance(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment) -> Decision:
    lesson = credited(scene, lesson, said, assessment)
    task, branch = lesson.task(scene), lesson.outcomes[lesson.task_key].branch
    own_reply = task.branches[branch].reply if isinstance(task, Stage) and branch is not None else None
    # The usual reply gives way to one for what else they said, unless it tells them what they asked.
    was_to_ask = task.model_answer.en.endswith("?")
    is_needed = assessment.answer is None or was_to_ask
    is_complaint = assessment.departure is not None and assessment.departure.kind is Bend.COMPLAINT
    if own_reply and is_complaint:  # the branch is the scene's answer to it
        assessment = assessment.but(answer=None)
    usual = own_reply or (task.reply if is_needed else None)
    reply = cue.joined(assessment.answer, usual) if was_to_ask else cue.joined(usual, assessment.answer)
    reply = cue.joined(reply, assessment.stopgap)
    return go(scene, lesson, route.after_success(scene, lesson, assessment, said.text), reply)


def credited(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment) -> Lesson:
    if said.out_of_step and lesson.attempt.fragment:
        # The message before was the first half of this answer, not a failure.
        lesson = lesson.but(attempt=lesson.attempt.but(failures=lesson.attempt.failures[:-1]))
    answer = " ".join(filter(None, (lesson.attempt.half, said.text)))
    branch = assessment.branches.get(lesson.step) if isinstance(lesson.task(scene), Stage) else None
    return route.record(lesson, credit.credit_for(lesson, said.text), answer, branch)


def excuse(scene: Scene, lesson: Lesson, said: Say) -> Decision:
    """No failure for someone who had not seen the question, or whom we may have misheard."""
    lesson = lesson.but(attempt=lesson.attempt.but(excused=lesson.attempt.excused + 1))
    asking = cue.resume(scene, lesson) if said.out_of_step else cue.ask_again(scene, lesson, Failure.LANGUAGE)
    return Decision(lesson, Move.STAY, cue=asking)


def fail(scene: Scene, lesson: Lesson, said: Say, failure: Failure, *, is_doubtful: bool = False) -> Decision:
    failures = (*lesson.attempt.failures[-9:], failure)
    lesson = lesson.but(attempt=lesson.attempt.but(failures=failures, fragment=said.text, was_near=is_doubtful))
    if scene.test:
        lesson = route.record(lesson, Credit.MISSED, said.text)
        return go(scene, lesson, route.after_skip(scene, lesson), None)
    if len(failures) > hints.FAILURES_BEFORE_COACHING and failure is not Failure.OFF_TOPIC:
        return move_on(scene, lesson)  # an honest try after coaching is enough
    if len(failures) >= hints.FAILURES_BEFORE_COACHING:
        lesson, coaching = hints.coach(scene, lesson)
        return Decision(lesson, Move.HINT, (coaching,), cue.back_in_role(scene, lesson))
    if is_doubtful:  # the fault may be ours, so they get words that we are sure to know
        failure = Failure.INCOMPLETE
    if is_doubtful or len(failures) >= hints.FAILURES_BEFORE_HINT:
        lesson, hint = hints.climb(scene, lesson, failure)
        return Decision(lesson, Move.HINT, (hint,), cue.ask_again(scene, lesson, failure))
    return Decision(lesson, Move.STAY, cue=cue.ask_again(scene, lesson, failure))


def adjust(scene: Scene, lesson: Lesson, wanted: Adjust) -> Decision:
    lesson = adjusted(lesson, wanted.pitch)
    return Decision(lesson, Move.STAY, cue=cue.ask(scene, lesson, Purpose.CLARIFY) if wanted.asks_again else None)


def give_hint(scene: Scene, lesson: Lesson, least: int = hints.GOAL) -> Decision:
    lesson, hint = hints.climb(scene, lesson, least=least)
    return Decision(lesson, Move.HINT, (hint,))


def move_on(scene: Scene, lesson: Lesson) -> Decision:
    moved_on = MovedOn(model_answer=lesson.task(scene).model_answer)
    lesson = route.record(lesson, Credit.SKIPPED)
    return replace(go(scene, lesson, route.after_skip(scene, lesson), None), messages=(moved_on,))


def go(scene: Scene, lesson: Lesson, onward: Lesson | None, reply: Text | None) -> Decision:
    if onward is None:
        return Decision(lesson, Move.ADVANCE, cue=cue.close(scene, reply).but(after=lesson.task_key), ends=True)
    purpose = Purpose.FOLLOW_UP if onward.follow_ups else Purpose.NEXT
    return Decision(onward, Move.ADVANCE, cue=cue.ask(scene, onward, purpose, reply).but(after=lesson.task_key))
