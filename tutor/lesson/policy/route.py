"""The way through a scene: follow-ups, branches, surprises, and stages that need no asking."""

from random import Random

from scenarios.schema import Scene, Stage
from tutor.lesson.assessment import Assessment
from tutor.lesson.messages import Detour, Goal, Line, Progress
from tutor.lesson.policy.credit import credit_for
from tutor.lesson.state import Attempt, Credit, Lesson, Outcome
from tutor.text.usage import uses

MAX_FOLLOW_UPS = 2


def progress(scene: Scene, lesson: Lesson, *, finished: bool = False) -> Progress:
    """The goals dealt with, then those on the way to the end. Surprises appear only once they happen."""
    upcoming = lesson.agenda if lesson.step in lesson.outcomes or lesson.agenda else (lesson.step,)
    stage = next((step for name in upcoming if isinstance(step := scene.steps[name], Stage)), None)
    ahead = [] if finished else [lesson.step, *(each.id for each in scene.ahead(stage))]
    played = [name for name in lesson.outcomes if name in scene.steps and name not in lesson.volunteered]
    goals = [
        Goal(
            text=scene.steps[name].goal,
            credit=lesson.outcomes[name].credit if name in lesson.outcomes else None,
            current=name == lesson.step and not finished,
        )
        for name in dict.fromkeys([*played, *ahead, *lesson.volunteered])
    ]
    return Progress(goals=tuple(goals))


def line_at(scene: Scene, lesson: Lesson, text: str, *, by_model: bool) -> Line:
    """The role's line, with what it asks of the learner and how far along they are."""
    surprise = None if isinstance(scene.steps[lesson.step], Stage) else Detour.SURPRISE
    detour = Detour.FOLLOW_UP if lesson.follow_ups else surprise
    return Line(
        text=text, by_model=by_model, goal=lesson.task(scene).goal, detour=detour, progress=progress(scene, lesson)
    )


def note_volunteered(scene: Scene, lesson: Lesson, assessment: Assessment, answer: str) -> Lesson:
    """Records later goals that this message met, so that the role does not ask for them."""
    open_stages = {stage.id for stage in scene.stages} - {lesson.step, *lesson.outcomes}
    met = [name for name in assessment.also_met if name in open_stages]
    return lesson.but(
        volunteered=lesson.volunteered | {name: assessment.branches.get(name) for name in met},
        outcomes=lesson.outcomes
        | {name: Outcome(credit=credit_for(lesson, answer, name), answer=answer) for name in met},
    )


def record(lesson: Lesson, credit: Credit, answer: str | None = None) -> Lesson:
    outcome = Outcome(credit=credit, failures=lesson.attempt.failures, hints=lesson.attempt.hints, answer=answer)
    return lesson.but(outcomes=lesson.outcomes | {lesson.task_key: outcome}, attempt=Attempt())


def after_success(scene: Scene, lesson: Lesson, assessment: Assessment, answer: str) -> Lesson | None:
    """The lesson at its next task, or None when the scene is over."""
    step = scene.steps[lesson.step]
    if not isinstance(step, Stage):
        return _next_on_agenda(scene, lesson)
    if not lesson.follow_ups:
        target = scene.after(step, assessment.branches.get(step.id))
        lesson = lesson.but(agenda=_agenda(scene, lesson, step, target, assessment.event))
    follow_up = _follow_up(step, lesson, answer)
    if follow_up is None:
        return _next_on_agenda(scene, lesson)
    return lesson.but(follow_ups=(*lesson.follow_ups, follow_up))


def after_skip(scene: Scene, lesson: Lesson) -> Lesson | None:
    step = scene.steps[lesson.step]
    if isinstance(step, Stage) and not lesson.follow_ups:
        target = _way_out(scene, lesson, step)
        lesson = lesson.but(agenda=(target.id,) if target else ())
    return _next_on_agenda(scene, lesson)


def interrupted(scene: Scene, lesson: Lesson, event_id: str | None) -> Lesson | None:
    """The lesson at a surprise that the learner set off without meeting the goal, which is asked again after it."""
    event = next((event for event in scene.events if event.id == event_id and event.after == lesson.step), None)
    if event is None or event.id in lesson.outcomes or lesson.follow_ups:
        return None
    return lesson.but(step=event.id, agenda=(lesson.step,), attempt=Attempt())


def _follow_up(stage: Stage, lesson: Lesson, answer: str) -> int | None:
    if len(lesson.follow_ups) >= MAX_FOLLOW_UPS:
        return None
    fitting = [
        index
        for index, follow_up in enumerate(stage.follow_ups)
        if index not in lesson.follow_ups
        and (not follow_up.mentions or any(uses(answer, word) for word in follow_up.mentions))
    ]

    def order(index: int) -> tuple[bool, bool]:
        return f"{stage.id}/{index}" not in lesson.brief.detours, not stage.follow_ups[index].mentions

    return min(fitting, key=order, default=None)


def _agenda(scene: Scene, lesson: Lesson, stage: Stage, target: Stage | None, set_off: str | None) -> tuple[str, ...]:
    surprises = [
        event.id
        for event in scene.events
        if event.after == stage.id
        and event.id not in lesson.outcomes
        and (
            event.id in (set_off, *lesson.brief.detours)
            or Random(f"{lesson.seed}:{event.id}").random() < (event.chance or 0)
        )
    ]
    return (*surprises, target.id) if target else tuple(surprises)


def _next_on_agenda(scene: Scene, lesson: Lesson) -> Lesson | None:
    agenda, volunteered, outcomes = lesson.agenda, dict(lesson.volunteered), dict(lesson.outcomes)
    while agenda and agenda[0] in volunteered:
        stage = scene.stage(agenda[0])
        agenda = _agenda(scene, lesson, stage, scene.after(stage, volunteered.pop(stage.id)), None)
        outcomes[stage.id] = outcomes.pop(stage.id)  # goals are listed in the order of the scene
    if not agenda:
        return None
    return lesson.but(step=agenda[0], agenda=agenda[1:], volunteered=volunteered, outcomes=outcomes, follow_ups=())


def _way_out(scene: Scene, lesson: Lesson, stage: Stage) -> Stage | None:
    """The usual next stage, unless that would go round a loop: skipping must always get nearer the end."""
    usual = scene.after(stage)
    if usual is None or usual.id not in lesson.outcomes or usual.id in lesson.volunteered:
        return usual
    distances = scene.distances_to_end()
    return min(scene.exits(stage), key=lambda target: distances[target.id] if target else 0)
