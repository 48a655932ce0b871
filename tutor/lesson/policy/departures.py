"""The story bends: what follows a refusal, a complaint, a change of mind or a goodbye. None of them is a miss."""

from dataclasses import replace

from scenarios.schema import END, STAY, Scene, Stage
from scenarios.terms import Bend, Text
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Departure
from tutor.lesson.policy import credit, cue, moves, route
from tutor.lesson.policy.decision import Decision, Move
from tutor.lesson.state import Credit, Lesson, Swerve
from tutor.lesson.stock_turns import USUAL

MAX_RECORDED = 40


def follow(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment, found: Departure) -> Decision:
    swerve = Swerve(task_key=lesson.task_key, kind=found.kind)
    is_again, was_asked = swerve in lesson.swerves, lesson.attempt.asked_about is found.kind
    lesson = lesson.but(swerves=(*lesson.swerves, swerve)[-MAX_RECORDED:], attempt=lesson.attempt.but(asked_about=None))
    departure = _as_authored(scene, lesson, found)
    reply = cue.fresh(departure.replies, lesson) if departure.replies else None
    if departure.kind is Bend.CHANGE:
        return _change(scene, lesson, said, assessment, departure, reply)
    if departure.kind is Bend.LEAVING:
        return _leave(scene, lesson, said, assessment, reply, is_sure=departure.is_sure or was_asked)
    if assessment.met:
        return _answered_too(scene, lesson, said, assessment, departure, reply)
    if departure.next == END or (departure.kind is Bend.REFUSAL and departure.next == STAY and is_again):
        return _ask_about(Bend.LEAVING, lesson, cue.offer_to_stop(lesson, reply if departure.next == END else None))
    if departure.next != STAY and (departure.next or departure.kind is Bend.REFUSAL):
        return _drop(scene, lesson, departure.next, reply)
    if departure.kind is Bend.UNDECIDED and is_again and _can_do_without(scene, lesson):
        return _drop(scene, lesson, None, cue.fresh(USUAL[Bend.REFUSAL].replies, lesson))
    waiting = cue.wait(lesson, reply) if reply and departure.waits else None
    return Decision(lesson, Move.STAY, cue=waiting or cue.resume(scene, lesson, reply))


def _as_authored(scene: Scene, lesson: Lesson, found: Departure) -> Departure:
    """With what the engine left open filled in from the scene, and failing that from stock."""
    if found.replies:
        return found
    if own := scene.departure(found.kind, lesson.task_key):
        return found.but(replies=(own.reply,), next=own.next or found.next)
    if found.kind is Bend.REFUSAL and found.next == STAY:
        return found.but(replies=cue.INSISTING)
    usual = USUAL.get(found.kind)
    return found.but(replies=usual.replies, waits=usual.waits) if usual else found


def _can_do_without(scene: Scene, lesson: Lesson) -> bool:
    refusal = scene.departure(Bend.REFUSAL, lesson.task_key)
    return bool(lesson.outcomes) and not (refusal and refusal.next)


def _answered_too(
    scene: Scene, lesson: Lesson, said: Say, assessment: Assessment, departure: Departure, reply: Text | None
) -> Decision:
    """Where "no" or "not yet" is an answer, it is only that."""
    is_aside = departure.kind not in (Bend.REFUSAL, Bend.UNDECIDED) and not departure.waits
    return moves.advance(scene, lesson, said, assessment.but(answer=assessment.answer or (reply if is_aside else None)))


def _ask_about(kind: Bend, lesson: Lesson, question: cue.Cue) -> Decision:
    return Decision(lesson.but(attempt=lesson.attempt.but(asked_about=kind)), Move.STAY, cue=question)


def _leave(
    scene: Scene, lesson: Lesson, said: Say, assessment: Assessment, reply: Text | None, *, is_sure: bool
) -> Decision:
    lead = None
    if assessment.met:
        answered = moves.advance(scene, lesson, said, assessment)
        if answered.ends:
            return answered
        lesson, lead = answered.lesson, answered.cue.lead if answered.cue else None
    if not is_sure:
        return _ask_about(Bend.LEAVING, lesson, cue.ask_if_leaving(lesson, lead))
    return Decision(lesson.but(left=True), Move.STAY, cue=cue.farewell(reply or scene.closing), ends=True)


def _drop(scene: Scene, lesson: Lesson, target: str | None, reply: Text | None) -> Decision:
    lesson, onward = route.without_task(scene, lesson, target)
    return replace(moves.go(scene, lesson, onward, reply), move=Move.STAY)  # they have not advanced by it


def _change(
    scene: Scene, lesson: Lesson, said: Say, assessment: Assessment, departure: Departure, reply: Text | None
) -> Decision:
    """The new answer replaces the old one, and the scene goes the way that it leads."""
    stage = scene.steps.get(name := departure.changes or "")
    if not isinstance(stage, Stage) or name not in lesson.outcomes:
        if assessment.met:
            return moves.advance(scene, lesson, said, assessment)
        return _ask_about(Bend.CHANGE, lesson, cue.ask_what(lesson))
    old, branch = lesson.outcomes[name], assessment.branches.get(name)
    earned = credit.credit_for(lesson, said.text, name) if old.credit is Credit.DROPPED else old.credit
    lesson = lesson.but(outcomes=lesson.outcomes | {name: old.but(credit=earned, answer=said.text, branch=branch)})
    if name in lesson.volunteered:  # the scene has yet to get there
        lesson = lesson.but(volunteered=lesson.volunteered | {name: branch})
    if branch is not None and branch != old.branch:
        reply = stage.branches[branch].reply or reply
    if name not in lesson.volunteered and scene.after(stage, branch) != scene.after(stage, old.branch):
        settled = moves.credited(scene, lesson, said, assessment) if assessment.met else lesson
        rerouted = moves.go(scene, settled, route.after_change(scene, settled, stage), reply)
        return rerouted if assessment.met else replace(rerouted, move=Move.STAY)
    if assessment.met:
        return moves.advance(scene, lesson, said, assessment)
    return Decision(lesson, Move.STAY, cue=cue.resume(scene, lesson, reply))
