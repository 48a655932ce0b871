"""What a learner takes away from a scene."""

from scenarios.schema import Scene
from scenarios.terms import ErrorType, Level
from tutor.lesson.messages import Critique, Difficulty, Output, Progress, Summary
from tutor.lesson.policy.drills import marked
from tutor.lesson.policy.fairness import EASILY_MISHEARD
from tutor.lesson.policy.hints import commonest
from tutor.lesson.policy.pitch import levels_played
from tutor.lesson.policy.route import progress
from tutor.lesson.policy.testing import has_passed
from tutor.lesson.state import Credit, Lesson, Outcome, task_for
from tutor.text.grammar_forms import forms_in
from tutor.text.words import without_masks, words

MAX_DIFFICULTIES = 2
MIN_ANSWERS_FOR_CRITIQUE = 3
_PHRASINGS_AT = {Level.A1: 1, Level.A2: 1, Level.B1: 2, Level.B2: 3, Level.C1: 3}


def deserves_critique(scene: Scene, lesson: Lesson) -> bool:
    return scene.critique and len(own_answers(lesson)) >= MIN_ANSWERS_FOR_CRITIQUE


def own_answers(lesson: Lesson) -> dict[str, str]:
    """By task, the answers that the learner worded."""
    outcomes = lesson.outcomes.items()
    return {key: each.answer for key, each in outcomes if each.answer and each.credit is not Credit.COPIED}


def focus_of(scene: Scene, lesson: Lesson) -> tuple[ErrorType, ...]:
    """The kinds of error that are being practised."""
    return (*lesson.brief.weak_points, *scene.grammar)


def sum_up(scene: Scene, lesson: Lesson, *, completed: bool, critique: Critique | None = None) -> Summary:
    """It blocks, to read the grammar of the answers."""
    must, bonus = scene.vocabulary.must, scene.vocabulary.bonus
    corrected = [correction.said for correction in lesson.corrections]
    phrasings = [each for each in lesson.phrasings if not any(said in each.said for said in corrected)]
    return Summary(
        scene_id=scene.scene_id,
        title=scene.title,
        level=levels_played(lesson)[0],
        harder_levels=levels_played(lesson)[1:],
        completed=completed,
        left=lesson.left,
        turns=lesson.turns,
        progress=_final_progress(scene, lesson, completed=completed),
        difficulties=_difficulties(scene, lesson),
        corrections=lesson.corrections,
        focus=focus_of(scene, lesson),
        phrasings=tuple(phrasings[: _PHRASINGS_AT[lesson.level]]),
        patterns_used=lesson.patterns_used,
        words_used=tuple(word for word in must if word in lesson.words_used),
        words_missed={word: gloss for word, gloss in must.items() if word not in lesson.words_used},
        bonus_words=tuple(word for word in bonus if word in lesson.words_used),
        critique=critique,
        output=_output(lesson),
        passed=has_passed(scene, lesson, completed=completed),
        tasks=tuple(marked(lesson, key) for key, each in lesson.outcomes.items() if each.credit is not Credit.DROPPED),
    )


def _final_progress(scene: Scene, lesson: Lesson, *, completed: bool) -> Progress:
    so_far = progress(scene, lesson, finished=completed)
    if not lesson.left:
        return so_far
    return Progress(goals=tuple(goal.but(credit=goal.credit or Credit.DROPPED) for goal in so_far.goals))


def _output(lesson: Lesson) -> Output:
    typed = forms_in(each.text for each in lesson.worded if not each.spoken)
    spoken = forms_in(each.text for each in lesson.worded if each.spoken) - EASILY_MISHEARD
    count = lesson.earlier_words + sum(len(words(without_masks(each.text))) for each in lesson.worded)
    return Output(
        messages=lesson.earlier_messages + len(lesson.worded), words=count, forms=tuple(sorted(typed | spoken))
    )


def _difficulties(scene: Scene, lesson: Lesson) -> tuple[Difficulty, ...]:
    attempt = lesson.attempt
    unfinished = Outcome(credit=Credit.HELPED, failures=attempt.failures, hints=attempt.hints)
    outcomes = {lesson.task_key: unfinished} | lesson.outcomes
    hard = sorted((key for key in outcomes if _effort(outcomes[key]) >= 2), key=lambda key: -_effort(outcomes[key]))
    return tuple(
        Difficulty(
            goal=task_for(scene, key).goal,
            failure=commonest(outcomes[key].failures) if outcomes[key].failures else None,
            model_answer=task_for(scene, key).model_answer.en,
        )
        for key in hard[:MAX_DIFFICULTIES]
    )


def _effort(outcome: Outcome) -> int:
    """Asking once for the English of their own answer is not being stuck."""
    return len(outcome.failures) + outcome.hints + 2 * (outcome.credit in (Credit.SKIPPED, Credit.MISSED))
