"""The decision: given where the lesson stands and what the learner did, what happens next."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from scenarios.schema import Scene, StageKind
from tutor.lesson.actions import (
    Action,
    Adjust,
    AskHint,
    Begin,
    Dispute,
    Finish,
    Preferences,
    Say,
    Skip,
    Strictness,
    Suggest,
    Translate,
    Undo,
)
from tutor.lesson.assessment import Assessment, Failure, Intent
from tutor.lesson.messages import Care, Opening
from tutor.lesson.policy import (
    corrections,
    credit,
    cue,
    departures,
    drills,
    feedback,
    hints,
    long_turn,
    moves,
    open_stage,
    repairs,
    role_memory,
    route,
    seen_help,
    testing,
)
from tutor.lesson.policy.cue import Purpose
from tutor.lesson.policy.decision import Decision, Move
from tutor.lesson.policy.fairness import worth_keeping
from tutor.lesson.state import Help, Lesson

MAX_EXCUSED = 3
PLEAS = {Intent.HELP, Intent.HOW_TO_SAY, Intent.CHINESE, Intent.NOT_UNDERSTOOD}


@dataclass(frozen=True)
class _Rules:
    """What differs between the kinds of stage. Distress, requests, corrections and undoing are the same in all."""

    respond: Callable[[Scene, Lesson, Say, Assessment], Decision]
    on_plea: Callable[[Scene, Lesson, Say, Assessment], Decision]
    on_repair: Callable[[Scene, Lesson, Say, Assessment, repairs.Repair], Decision]
    on_command: Callable[[Scene, Lesson, AskHint | Adjust | Skip | Suggest, Assessment], Decision]


def new_lesson(scene: Scene, begin: Begin) -> Lesson:
    step = begin.stage or scene.stages[0].id
    return Lesson(
        scene_id=scene.scene_id,
        scene_digest=scene.digest,
        level=begin.level,
        supported=begin.supported and not scene.test,
        seed=begin.seed,
        brief=begin.brief,
        help=Help() if scene.test else begin.help,
        step=step,
    )


def decide(scene: Scene, lesson: Lesson, action: Action, assessment: Assessment, preferences: Preferences) -> Decision:
    if scene.test and (refusal := testing.refusal(scene, lesson, action, assessment)):
        return refusal
    decision = _on_action(scene, lesson, action, assessment, _suited(preferences, scene, lesson))
    decision = testing.without_feedback(decision) if scene.test else decision
    answer = action.text if isinstance(action, Say) and assessment.intent is Intent.ANSWER else ""
    return replace(decision, lesson=seen_help.after_turn(lesson, decision.lesson, decision.messages, answer))


def _suited(preferences: Preferences, scene: Scene, lesson: Lesson) -> Preferences:
    """A drill has no conversation for a correction to interrupt."""
    if scene.test or preferences.strictness is Strictness.END:
        return preferences.but(strictness=Strictness.END)
    return preferences.but(strictness=Strictness.ALL) if scene.kind_of(lesson.step).is_drill else preferences


def _on_action(
    scene: Scene, lesson: Lesson, action: Action, assessment: Assessment, preferences: Preferences
) -> Decision:
    match action:
        case Begin():
            opening = Opening(progress=route.progress(scene, lesson))
            return Decision(lesson, Move.STAY, (opening,), cue.ask(scene, lesson, Purpose.OPEN))
        case Say() if _is_distress(scene, lesson, action, assessment):
            return Decision(lesson, Move.STAY, (Care(),))
        case Say() if assessment.wish:
            return Decision(lesson, Move.STAY)  # whoever called carries it out
        case Say():
            return _on_message(scene, lesson.but(turns=lesson.turns + 1), action, assessment, preferences)
        case AskHint() | Adjust() | Skip() | Suggest():
            return _RULES[scene.kind_of(lesson.step)].on_command(scene, lesson, action, assessment)
        case Translate() if scene.kind_of(lesson.step).is_drill:
            return drills.explain(scene, lesson)
        case Translate():
            return Decision(lesson, Move.HINT, explains=True)
        case Finish():
            return Decision(lesson, Move.STAY, ends=True)
        case Dispute():
            return Decision(corrections.withdraw(lesson, action.said), Move.STAY)
        case Undo():
            return Decision(seen_help.after_undoing(lesson, action.undone), Move.STAY)


def _is_distress(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment) -> bool:
    """Not if the words are the scene's own."""
    return assessment.intent is Intent.DISTRESS and (
        credit.honour_examples(scene, lesson, said.text, assessment).intent is Intent.DISTRESS
    )


def _on_message(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment, preferences: Preferences) -> Decision:
    assessment = credit.honour_examples(scene, lesson, said.text, assessment)
    assessment = credit.honour_triggers(scene, lesson, said.text, assessment)
    assessment = assessment.but(mistakes=worth_keeping(said, assessment))
    repair = None if scene.test else repairs.in_message(lesson, said.text, assessment)
    heard = role_memory.heard(lesson, said.text, assessment.established)
    rules = _RULES[scene.kind_of(lesson.step)]
    lacked = assessment.word_help if assessment.word_help and assessment.word_help.in_passing else None
    heard = hints.give_words(heard, lacked) if lacked and not assessment.met else heard  # too late to have helped
    if repair and repair.is_all:
        decision = rules.on_repair(scene, heard, said, assessment, repair)
    elif assessment.intent in PLEAS:
        return rules.on_plea(
            scene, corrections.keep(lesson, corrections.by_sentence(said.text, assessment)), said, assessment
        )
    else:
        decision = rules.respond(scene, credit.note_worded(heard, said, assessment), said, assessment)
    if lacked and lacked.words and not scene.test:
        decision = decision.led_by(lacked, decision.lesson)
    return feedback.added(scene, lesson, decision, said, assessment, repair, preferences.strictness)


def _on_command(scene: Scene, lesson: Lesson, action: AskHint | Adjust | Skip | Suggest, found: Assessment) -> Decision:
    match action:
        case AskHint():
            least = hints.MODEL_ANSWER if action.with_answer else hints.STARTER if action.with_starter else hints.GOAL
            return moves.give_hint(scene, lesson, least)
        case Adjust():
            return moves.adjust(scene, lesson, action)
        case Skip() | Suggest():
            return moves.move_on(scene, lesson)


def _on_plea(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment) -> Decision:
    if assessment.intent is Intent.NOT_UNDERSTOOD:
        return Decision(lesson, Move.HINT, explains=True)
    if assessment.intent is not Intent.HELP and assessment.english:
        lesson, english = hints.give_english(lesson, said.text, assessment.english, assessment.english_of)
        return Decision(lesson, Move.HINT, (english,))
    if assessment.word_help:
        return Decision(hints.give_words(lesson, assessment.word_help), Move.HINT, (assessment.word_help,))
    return moves.give_hint(scene, lesson, hints.STARTER if assessment.intent is Intent.HELP else hints.GOAL)


def _on_repair(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment, repair: repairs.Repair) -> Decision:
    """Another go at a sentence answers its correction, so it neither meets nor misses the role's next question."""
    if assessment.met and not repairs.was_accepted(lesson, repair.correction):
        return moves.advance(scene, lesson, said, assessment)
    return Decision(lesson, Move.STAY, cue=cue.resume(scene, lesson))


def _respond(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment) -> Decision:
    told_before = len(lesson.outcomes)
    if assessment.met or assessment.intent is not Intent.OFF_TOPIC:
        lesson = credit.note_language(scene, lesson, said.text, assessment)
        lesson = route.note_volunteered(scene, lesson, assessment, said.text)
    if assessment.departure and not assessment.event:
        return departures.follow(scene, lesson, said, assessment, assessment.departure)
    lesson = lesson.but(attempt=lesson.attempt.but(asked_about=None))
    if assessment.met:
        return moves.advance(scene, lesson, said, assessment)
    if surprised := route.interrupted(scene, lesson, assessment.event):
        return Decision(surprised, Move.STAY, cue=cue.ask(scene, surprised, Purpose.NEXT))
    if assessment.missing and not lesson.attempt.half:
        lesson = lesson.but(attempt=lesson.attempt.but(half=said.text))
        return Decision(lesson, Move.STAY, cue=cue.ask_for_the_rest(lesson, assessment.missing))
    if assessment.intent is Intent.QUESTION:
        return Decision(
            lesson, Move.STAY, cue=cue.answer_then_ask(scene, lesson, assessment.answer or assessment.stopgap)
        )
    if assessment.intent is Intent.PLEASANTRY or len(lesson.outcomes) > told_before:
        return Decision(lesson, Move.STAY, cue=cue.resume(scene, lesson))
    if (said.out_of_step or (said.doubtful and not scene.test)) and lesson.attempt.excused < MAX_EXCUSED:
        return moves.excuse(scene, lesson, said)
    if assessment.is_doubtful and lesson.attempt.was_near and said.text != lesson.attempt.fragment:
        return moves.advance(scene, lesson, said, assessment)  # of two near misses, one is likely an answer
    off_topic = assessment.intent is Intent.OFF_TOPIC
    failure = Failure.OFF_TOPIC if off_topic else assessment.failure or Failure.INCOMPLETE
    return moves.fail(scene, lesson, said, failure, is_doubtful=assessment.is_doubtful)


_DRILL = _Rules(drills.respond, drills.on_plea, drills.on_repair, drills.on_command)
_RULES = {
    StageKind.ROLE_PLAY: _Rules(_respond, _on_plea, _on_repair, _on_command),
    StageKind.OPEN: _Rules(open_stage.respond, open_stage.on_plea, open_stage.on_repair, open_stage.on_command),
    StageKind.TALK: _Rules(long_turn.respond, long_turn.on_plea, long_turn.on_repair, long_turn.on_command),
    **{kind: _DRILL for kind in StageKind if kind.is_drill},
}
