"""The decision: given where the lesson stands and what the learner did, what happens next."""

from dataclasses import replace

from scenarios.schema import Scene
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
    Translate,
    Undo,
)
from tutor.lesson.assessment import Assessment, Failure, Intent
from tutor.lesson.messages import Care, Merit, Note, NoteStyle, Opening
from tutor.lesson.policy import corrections, credit, cue, departures, hints, moves, role_memory, route, seen_help
from tutor.lesson.policy.cue import Purpose
from tutor.lesson.policy.decision import Decision, Move
from tutor.lesson.policy.fairness import worth_keeping
from tutor.lesson.state import Correction, Lesson

MAX_EXCUSED = 3
PLEAS = {Intent.HELP, Intent.HOW_TO_SAY, Intent.CHINESE, Intent.NOT_UNDERSTOOD}


def new_lesson(scene: Scene, begin: Begin) -> Lesson:
    step = begin.stage or scene.stages[0].id
    return Lesson(
        scene_id=scene.scene_id,
        scene_digest=scene.digest,
        level=begin.level,
        supported=begin.supported,
        seed=begin.seed,
        brief=begin.brief,
        help=begin.help,
        step=step,
    )


def decide(scene: Scene, lesson: Lesson, action: Action, assessment: Assessment, preferences: Preferences) -> Decision:
    decision = _on_action(scene, lesson, action, assessment, preferences)
    answer = action.text if isinstance(action, Say) and assessment.intent is Intent.ANSWER else ""
    return replace(decision, lesson=seen_help.after_turn(lesson, decision.lesson, decision.messages, answer))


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
        case AskHint():
            return moves.give_hint(scene, lesson, hints.STARTER if action.with_starter else hints.GOAL)
        case Adjust():
            return moves.adjust(scene, lesson, action)
        case Translate():
            return Decision(lesson, Move.HINT, explains=True)
        case Skip():
            return moves.move_on(scene, lesson)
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
    if assessment.intent in PLEAS:
        return _on_plea(scene, lesson, said, assessment)
    noted, withheld = lesson.to_mend, lesson.answer_withheld
    lesson = role_memory.heard(lesson.but(to_mend=None, answer_withheld=False), said.text, assessment.established)
    if noted and corrections.is_retry(noted, said.text, meets_goal=assessment.met):
        return _on_retry(scene, lesson, said, assessment, noted)
    assessment = assessment.but(mistakes=worth_keeping(said, assessment))
    found = corrections.by_sentence(said.text, assessment)
    lesson = credit.note_worded(lesson, said, assessment)
    decision = _respond(scene, corrections.keep(lesson, found), said, assessment)
    if noted and withheld and corrections.shows_repair(noted, said.text):
        return _mended(decision, noted, said)
    if noted and withheld:
        note: Note | None = Note(correction=noted, style=NoteStyle.REVEAL)
    elif decision.messages:
        note = None  # someone who needs a hint does not need a correction on top
    else:
        note = corrections.choose_note(scene, lesson, found, preferences.strictness, can_retry=not decision.ends)
    if note:
        return decision.led_by(note, corrections.after_note(decision.lesson, note))
    if found and decision.cue:
        recast = found[0].model_sentence or found[0].mistakes[0].right
        return replace(decision, cue=decision.cue.but(recast=recast))
    return _with_praise(scene, lesson, decision, said) if assessment.met else decision


def _on_plea(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment) -> Decision:
    if assessment.intent is Intent.NOT_UNDERSTOOD:
        return Decision(lesson, Move.HINT, explains=True)
    if assessment.intent is not Intent.HELP and assessment.english:
        lesson, english = hints.give_english(lesson, said.text, assessment.english)
        return Decision(lesson, Move.HINT, (english,))
    if assessment.word_help:
        return Decision(hints.give_words(lesson, assessment.word_help), Move.HINT, (assessment.word_help,))
    return moves.give_hint(scene, lesson)


def _on_retry(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment, noted: Correction) -> Decision:
    """Another go at a corrected sentence answers the note, so it cannot fail the role's next question."""
    was_accepted = any(noted.said in (outcome.answer or "") for outcome in lesson.outcomes.values())
    if assessment.met and not was_accepted:
        decision = moves.advance(scene, lesson, said, assessment)
    else:
        decision = Decision(lesson, Move.STAY, cue=cue.resume(scene, lesson))
    if corrections.has_mended(noted, said.text):
        return _mended(decision, noted, said)
    note = Note(correction=noted, style=NoteStyle.REVEAL)
    return decision.led_by(note, corrections.after_note(decision.lesson, note).but(to_mend=None))


def _mended(decision: Decision, noted: Correction, said: Say) -> Decision:
    """Only the model sentence is called right. Any other try may have errors beside the one that it mends."""
    lesson = corrections.mark_repaired(decision.lesson, noted)
    if corrections.is_model_sentence(noted, said.text):
        return decision.led_by(credit.praise(lesson, Merit.MENDED), lesson)
    return decision.led_by(credit.praise(lesson, Merit.MENDED_PHRASE, noted.mistakes[0].wrong), lesson)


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
        return Decision(lesson, Move.STAY, cue=cue.answer_then_ask(scene, lesson, assessment.answer))
    if assessment.intent is Intent.PLEASANTRY or len(lesson.outcomes) > told_before:
        return Decision(lesson, Move.STAY, cue=cue.resume(scene, lesson))
    if (said.out_of_step or said.doubtful) and lesson.attempt.excused < MAX_EXCUSED:
        return moves.excuse(scene, lesson, said)
    off_topic = assessment.intent is Intent.OFF_TOPIC
    return moves.fail(scene, lesson, said, Failure.OFF_TOPIC if off_topic else assessment.failure or Failure.INCOMPLETE)


def _with_praise(scene: Scene, before: Lesson, decision: Decision, said: Say) -> Decision:
    after = decision.lesson
    praise = None if decision.ends else credit.earned_praise(scene, before, after, credit.credit_for(before, said.text))
    if praise is None:
        return decision
    return decision.led_by(praise, after.but(praised_turns=(*after.praised_turns, after.turns)[-20:]))
