"""What a scene with `test: true` keeps back until its end, whatever the kind of stage."""

from dataclasses import replace

from scenarios.schema import Scene
from tutor.lesson.actions import Action, AskHint, Say, Translate
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.messages import Aside, Feedback, Marked, Topic
from tutor.lesson.policy import cue
from tutor.lesson.policy.cue import Purpose
from tutor.lesson.policy.decision import Decision, Move
from tutor.lesson.state import Credit, Lesson

PASS_SHARE = 0.8

_REPLIES = {Intent.HELP: Topic.NO_HELP, Intent.HOW_TO_SAY: Topic.NO_HELP, Intent.CHINESE: Topic.ENGLISH_ONLY}


def refusal(scene: Scene, lesson: Lesson, action: Action, assessment: Assessment) -> Decision | None:
    """For a call for help, which never uses up the one try. Someone who did not follow is asked again."""
    is_message = isinstance(action, Say) and not assessment.wish
    topic = Topic.NO_HELP if isinstance(action, AskHint | Translate) else is_message and _REPLIES.get(assessment.intent)
    if topic:
        return Decision(lesson, Move.STAY, (Aside(topic=topic),))
    if is_message and assessment.intent is Intent.NOT_UNDERSTOOD:
        asking = cue.ask(scene, lesson, Purpose.RESUME)
        if worded := lesson.attempt.asked:  # a model's own follow-up, which the paper does not have
            asking = asking.but(line=worded, is_final=True, by_model=True)
        return Decision(lesson, Move.STAY, (Aside(topic=Topic.SAME_WORDS),), asking)
    return None


def without_feedback(decision: Decision) -> Decision:
    """Errors are still kept for the summary. Someone who stops half way through a passage is still told so."""
    kept = (each for each in decision.messages if not (isinstance(each, Feedback) or _is_verdict(each)))
    cue_alone = decision.cue and decision.cue.but(recast=None)
    return replace(decision, lesson=decision.lesson.but(to_mend=None), messages=tuple(kept), cue=cue_alone)


def has_passed(scene: Scene, lesson: Lesson, *, completed: bool) -> bool | None:
    """None unless it is a test."""
    credits = [each.credit for each in lesson.outcomes.values() if each.credit is not Credit.DROPPED]
    return completed and credits.count(Credit.ALONE) >= PASS_SHARE * max(len(credits), 1) if scene.test else None


def _is_verdict(message: object) -> bool:
    return isinstance(message, Marked) and message.credit is not None
