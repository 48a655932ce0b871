"""The rules of a `talk` stage. The learner has the floor until they finish, and then there is no second try."""

from dataclasses import replace

from scenarios.schema import Scene
from scenarios.terms import Text
from tutor.lesson.actions import Adjust, AskHint, Say, Skip, Suggest
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.messages import Aside, Hint, Listened, Topic
from tutor.lesson.monologue import Flaw, Monologue, time_limit
from tutor.lesson.policy import credit, cue, hints, moves, route
from tutor.lesson.policy.cue import Purpose
from tutor.lesson.policy.decision import Decision, Move
from tutor.lesson.policy.repairs import Repair
from tutor.lesson.state import Credit, Lesson

ENOUGH = 0.5
"""Of its points; or, where none is known to be missing, of the words that its time allows."""
_STARTER_WORDS = 5


def so_far(scene: Scene, lesson: Lesson) -> Monologue:
    begun = lesson.monologues.get(lesson.task_key)
    if begun and not begun.is_over:
        return begun
    stage, is_follow_up = scene.stage(lesson.step), bool(lesson.follow_ups)
    asked = (lesson.attempt.asked or lesson.task(scene).line(lesson.level)).en
    return Monologue(asked=asked, limit=time_limit(stage, is_follow_up=is_follow_up))


def respond(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment) -> Decision:
    monologue = assessment.monologue or so_far(scene, lesson).extended(said.text, said.timing)[0]
    is_late_word = said.out_of_step and monologue.flaw and not (lesson.attempt.excused or monologue.is_long)
    if not monologue.text or is_late_word:  # the end of their last answer, most likely
        return _ask_again(scene, lesson.but(attempt=lesson.attempt.but(excused=lesson.attempt.excused + 1)))
    lesson = credit.note_language(scene, lesson, said.text, assessment)
    if monologue.is_over:
        return _finish(scene, lesson, monologue, assessment.follow_up)
    return Decision(_with(lesson, monologue), Move.STAY, (Listened(key=lesson.task_key, monologue=monologue),))


def on_plea(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment) -> Decision:
    if assessment.intent is not Intent.HELP and assessment.english:
        lesson, english = hints.give_english(lesson, said.text, assessment.english, assessment.english_of)
        return Decision(lesson, Move.HINT, (english,))
    if assessment.intent is Intent.CHINESE:
        return Decision(lesson, Move.STAY, (Aside(topic=Topic.ENGLISH_ONLY),))
    if assessment.intent is Intent.NOT_UNDERSTOOD:
        return Decision(lesson, Move.HINT, explains=True)
    return _give_hint(scene, lesson)


def on_repair(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment, repair: Repair) -> Decision:
    return _ask_again(scene, lesson)


def on_command(scene: Scene, lesson: Lesson, action: AskHint | Adjust | Skip | Suggest, found: Assessment) -> Decision:
    """Skipping a talk that has begun only ends it."""
    if isinstance(action, AskHint):
        return _give_hint(scene, lesson)
    if isinstance(action, Adjust):
        return moves.adjust(scene, lesson, action)
    monologue = so_far(scene, lesson).but(is_over=True)
    return _finish(scene, lesson, monologue if monologue.text else monologue.but(flaw=Flaw.SILENT), None)


def _with(lesson: Lesson, monologue: Monologue) -> Lesson:
    return lesson.but(monologues=lesson.monologues | {lesson.task_key: monologue})


def _ask_again(scene: Scene, lesson: Lesson) -> Decision:
    asking = cue.ask(scene, lesson, Purpose.RESUME)
    worded = lesson.attempt.asked
    return Decision(lesson, Move.STAY, cue=asking.but(line=worded or asking.line, is_final=True, by_model=bool(worded)))


def _finish(scene: Scene, lesson: Lesson, monologue: Monologue, follow_up: Text | None) -> Decision:
    key, reply = lesson.task_key, lesson.task(scene).reply
    lesson = _with(lesson, monologue).but(attempt=lesson.attempt.but(points=monologue.points))
    lesson = route.record(lesson, _credit(scene, lesson, monologue), monologue.text or None)
    if lesson.follow_ups or monologue.flaw:
        onward = route.after_skip(scene, lesson)
    else:
        onward = route.after_success(scene, lesson, Assessment(follow_up=follow_up), monologue.text)
    decision = moves.go(scene, lesson, onward, None if monologue.flaw else reply)
    if follow_up and onward and onward.follow_ups and decision.cue:
        worded = decision.cue.but(line=follow_up, lead=None, is_final=True, by_model=True)
        decision = replace(decision, lesson=onward.but(attempt=onward.attempt.but(asked=follow_up)), cue=worded)
    is_worth_a_word = monologue.was_cut or not scene.test
    return replace(decision, messages=(Listened(key=key, monologue=monologue),) if is_worth_a_word else ())


def _credit(scene: Scene, lesson: Lesson, monologue: Monologue) -> Credit:
    if not monologue.text:
        return Credit.SKIPPED
    wanted = 0 if lesson.follow_ups else len(scene.stage(lesson.step).points)
    makes_its_points = len(monologue.points) > ENOUGH * wanted
    is_enough = makes_its_points or (not monologue.missed and monologue.fullness >= ENOUGH)
    return credit.credit_for(lesson, monologue.text) if is_enough and not monologue.flaw else Credit.MISSED


def _give_hint(scene: Scene, lesson: Lesson) -> Decision:
    """A way to begin, and then a whole answer."""
    task, attempt = lesson.task(scene), lesson.attempt.but(hints=lesson.attempt.hints + 1)
    if lesson.attempt.hints:
        shown = lesson.but(attempt=attempt.but(shown=task.model_answer.en))
        return Decision(shown, Move.HINT, (Hint(model_answer=task.model_answer),))
    opening = Text(en=f"{' '.join(task.model_answer.en.split()[:_STARTER_WORDS])} ...")
    starter = task.starter if any(map(str.isalpha, task.starter.en)) else opening
    return Decision(lesson.but(attempt=attempt), Move.HINT, (Hint(starter=starter),))
