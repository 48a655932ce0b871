"""What the tutor says about a message's English, before the role replies: a note, a word of praise, or nothing."""

from dataclasses import replace

from scenarios.schema import Scene
from tutor.lesson.actions import Say, Strictness
from tutor.lesson.assessment import Assessment
from tutor.lesson.messages import Merit, Note, NoteStyle
from tutor.lesson.policy import corrections, credit
from tutor.lesson.policy.decision import Decision
from tutor.lesson.policy.repairs import Repair
from tutor.lesson.state import Correction, Lesson


def added(
    scene: Scene,
    before: Lesson,
    decision: Decision,
    said: Say,
    assessment: Assessment,
    repair: Repair | None,
    strictness: Strictness,
) -> Decision:
    """Every error is kept, whether or not it gets a note now."""
    found = _new_errors(said, assessment, repair)
    lesson = corrections.keep(decision.lesson, found).but(to_mend=next(iter(found), None), answer_withheld=False)
    decision = replace(decision, lesson=lesson)
    notes = _notes(scene, before, decision, found, repair, strictness)
    for note in reversed(notes):
        decision = decision.led_by(note, corrections.after_note(decision.lesson, note))
    if repair and repair.fixed:
        return _with_repair_noticed(before, decision, repair)
    if repair or notes:
        return decision
    if found and decision.cue:
        recast = found[0].model_sentence or found[0].mistakes[0].right
        return replace(decision, cue=decision.cue.but(recast=recast))
    praise = None if found or decision.ends else credit.earned_praise(scene, before, lesson, said.text, assessment)
    if praise is None:
        return decision
    return decision.led_by(praise, lesson.but(praised_turns=(*lesson.praised_turns, lesson.turns)[-20:]))


def _new_errors(said: Say, assessment: Assessment, repair: Repair | None) -> list[Correction]:
    found = corrections.by_sentence(said.text, assessment)
    if repair is None or not repair.is_all:
        return found
    known = {(each.wrong.casefold(), each.right.casefold()) for each in repair.correction.mistakes}
    is_new = (
        each for each in found if any((m.wrong.casefold(), m.right.casefold()) not in known for m in each.mistakes)
    )
    return [] if repair.is_ours else list(is_new)


def _notes(
    scene: Scene,
    before: Lesson,
    decision: Decision,
    found: list[Correction],
    repair: Repair | None,
    strictness: Strictness,
) -> list[Note]:
    if strictness is Strictness.END:
        return []
    owed = _owed(before, repair)
    revealed = [Note(correction=owed, style=NoteStyle.REVEAL, fixed=repair.fixed if repair else ())] if owed else []
    if strictness is Strictness.ALL:
        return [*revealed, *(Note(correction=each, style=NoteStyle.SHOW) for each in found)]
    if revealed or decision.messages:  # someone who needs a hint does not need a correction on top
        return revealed
    note = corrections.choose_note(scene, before, found, strictness, can_retry=not (decision.ends or repair))
    return [note] if note else []


def _owed(before: Lesson, repair: Repair | None) -> Correction | None:
    """The fix that they were asked for and did not find, or that a second try still lacks."""
    if repair and repair.repeated and repair.correction.said in before.noted:
        return corrections.led_by(repair.correction, repair.repeated[0])
    has_found_it = repair and repair.fixed and repair.correction == before.to_mend
    return before.to_mend if before.answer_withheld and not has_found_it else None


def _with_repair_noticed(before: Lesson, decision: Decision, repair: Repair) -> Decision:
    """Only the model sentence is called right. Any other try may have errors beside the one that it mends."""
    lesson, correction = decision.lesson, repair.correction
    was_told = correction.said in before.noted and not (before.answer_withheld and correction == before.to_mend)
    if len(repair.fixed) == len(correction.mistakes) and not was_told:
        lesson = corrections.mark_repaired(lesson, correction)
    if repair.is_model_sentence:
        return decision.led_by(credit.praise(lesson, Merit.MENDED), lesson)
    return decision.led_by(credit.praise(lesson, Merit.MENDED_PHRASE, repair.fixed[0].wrong), lesson)
