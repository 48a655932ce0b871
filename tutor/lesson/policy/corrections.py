"""Which errors get a note now, which the role mends in passing, and which wait for the summary."""

from itertools import combinations, pairwise

from scenarios.schema import Scene
from scenarios.terms import ErrorType, Level
from tutor.lesson.actions import Strictness
from tutor.lesson.assessment import Assessment, Mistake, Severity, faulty_sentences, mend
from tutor.lesson.messages import Note, NoteStyle
from tutor.lesson.policy.fairness import canonical, has_stray_apostrophe
from tutor.lesson.state import Correction, Lesson
from tutor.text.usage import is_one_of
from tutor.text.words import has_chinese, sentences

MAX_CORRECTIONS = 200
MAX_NOTED = 10
# Errors that follow a rule, which someone who knows the rule can mend unaided.
_MENDABLE = {
    ErrorType.TENSE,
    ErrorType.AGREEMENT,
    ErrorType.VERB_FORM,
    ErrorType.NUMBER,
    ErrorType.NEGATION,
    ErrorType.COMPARISON,
}


def by_sentence(text: str, assessment: Assessment) -> list[Correction]:
    """Keeps each error with its own sentence only, since corrections outlive the scene."""
    found = (
        Correction(said=sentence, mistakes=inside, is_whole=_is_vouched_for(mend(sentence, inside), assessment.sound))
        for sentence, inside in faulty_sentences(text, assessment.mistakes)
    )
    return [each if each.is_whole else _with_the_rest(text, each, assessment.sound) for each in found]


def _with_the_rest(text: str, correction: Correction, sound: tuple[str, ...]) -> Correction:
    """A full stop may cut what was mended as one sentence: in “here. give you”, “you are” needs the “here”."""
    for first, second in pairwise(sentences(text)):
        said = f"{first} {second}"
        if correction.said in (first, second):
            shift = 0 if correction.said == first else len(first) + 1
            mistakes = tuple(each.but(start=each.start + shift) for each in correction.mistakes)
            if said in text and _is_vouched_for(mend(said, mistakes), sound):
                return Correction(said=said, mistakes=mistakes, is_whole=True)
    return correction


def _is_vouched_for(mended: str, sound: tuple[str, ...]) -> bool:
    """Word for word, so it is not if any mistake was lost on the way here. A model may split a run-on sentence."""
    runs = (" ".join(sound[start:stop]) for start, stop in combinations(range(len(sound) + 1), 2))
    alike = (each for each in runs if canonical(each) == canonical(mended))
    return not has_chinese(mended) and any(not has_stray_apostrophe(mended, each) for each in alike)


def weight(scene: Scene, lesson: Lesson, mistake: Mistake) -> tuple[bool, ...]:
    return (
        mistake.severity is Severity.BLOCKING,
        mistake.type in lesson.brief.weak_points,
        mistake.type in scene.grammar,
        mistake.severity is Severity.MEDIUM,
    )


def keep(lesson: Lesson, corrections: list[Correction]) -> Lesson:
    known = {correction.said for correction in lesson.corrections}
    new = [correction for correction in corrections if correction.said not in known]
    return lesson.but(corrections=(*lesson.corrections, *new)[-MAX_CORRECTIONS:])


def withdraw(lesson: Lesson, said: str) -> Lesson:
    disputed = (*lesson.disputed, *(each for each in lesson.corrections if each.said == said))[-MAX_CORRECTIONS:]
    lesson = lesson.but(corrections=tuple(each for each in lesson.corrections if each.said != said), disputed=disputed)
    return lesson.but(to_mend=None, answer_withheld=False) if lesson.to_mend and lesson.to_mend.said == said else lesson


def choose_note(
    scene: Scene, lesson: Lesson, corrections: list[Correction], strictness: Strictness, *, can_retry: bool
) -> Note | None:
    worth_noting = [
        led_by(correction, mistake)
        for correction in corrections
        for mistake in correction.mistakes
        if _deserves_note(scene, lesson, mistake, strictness)
    ]
    if not worth_noting or not _is_time_for_note(lesson, strictness):
        return None
    chosen = max(worth_noting, key=lambda correction: weight(scene, lesson, correction.mistakes[0]))
    prompts = can_retry and _can_mend(lesson, chosen.mistakes[0])
    return Note(correction=chosen, style=NoteStyle.PROMPT if prompts else NoteStyle.SHOW)


def led_by(correction: Correction, mistake: Mistake) -> Correction:
    return correction.but(mistakes=(mistake, *(other for other in correction.mistakes if other != mistake)))


def after_note(lesson: Lesson, note: Note) -> Lesson:
    return lesson.but(
        noted=(*(each for each in lesson.noted if each != note.correction.said), note.correction.said)[-MAX_NOTED:],
        noted_turns=(*(turn for turn in lesson.noted_turns if turn != lesson.turns), lesson.turns)[-2:],
        noted_types=tuple(dict.fromkeys((*lesson.noted_types, note.correction.mistakes[0].type))),
        to_mend=note.correction,
        answer_withheld=note.style is NoteStyle.PROMPT,
    )


def mark_repaired(lesson: Lesson, repaired: Correction) -> Lesson:
    """Not if they were shown the fix, and so have only repeated it."""
    if is_one_of(repaired.mended, lesson.help.english):
        return lesson
    marked = (each.but(repaired=True) if each.said == repaired.said else each for each in lesson.corrections)
    return lesson.but(corrections=tuple(marked))


def _deserves_note(scene: Scene, lesson: Lesson, mistake: Mistake, strictness: Strictness) -> bool:
    if strictness is Strictness.END:
        return False
    if mistake.severity is Severity.BLOCKING:
        return True
    if strictness is Strictness.GENTLE:
        return False
    exacting = strictness is Strictness.STRICT or lesson.level is Level.C1
    is_practised = mistake.type in (*scene.grammar, *lesson.brief.weak_points)
    return is_practised or (exacting and mistake.severity is Severity.MEDIUM)


def _is_time_for_note(lesson: Lesson, strictness: Strictness) -> bool:
    if strictness is Strictness.STRICT:
        return lesson.noted_turns != (lesson.turns - 2, lesson.turns - 1)
    quiet_turns = 2 if strictness is Strictness.GENTLE or lesson.level is Level.A1 else 1
    return not lesson.noted_turns or lesson.turns - lesson.noted_turns[-1] > quiet_turns


def _can_mend(lesson: Lesson, mistake: Mistake) -> bool:
    """From B1 the rules are known; at A2, once this scene has shown one; at A1 we never quiz."""
    knows_rule = lesson.level.rank >= Level.B1.rank or (lesson.level is Level.A2 and mistake.type in lesson.noted_types)
    return knows_rule and mistake.type in _MENDABLE
