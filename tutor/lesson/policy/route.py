"""The way through a scene: follow-ups, branches, surprises, and stages that need no asking."""

from collections.abc import Collection
from itertools import dropwhile, takewhile
from random import Random

from scenarios.schema import Event, Scene, Stage, StageKind, Task
from tutor.lesson.assessment import Assessment
from tutor.lesson.messages import Detour, Goal, Line, Progress
from tutor.lesson.policy.credit import credit_for
from tutor.lesson.state import Attempt, Credit, Lesson, Outcome
from tutor.text.usage import uses

MAX_FOLLOW_UPS = 2


def progress(scene: Scene, lesson: Lesson, *, finished: bool = False) -> Progress:
    """The goals dealt with, then those on the way to the end. Surprises appear only once they happen."""
    if scene.is_free:
        return Progress(goals=())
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
    if scene.is_free:
        return Line(text=text, by_model=by_model, goal=lesson.task(scene).goal)
    surprise = None if isinstance(scene.steps[lesson.step], Stage) else Detour.SURPRISE
    detour = Detour.FOLLOW_UP if lesson.follow_ups else surprise
    if detour and lesson.attempt.asked_about:  # the role asks something else, and may not have sprung it yet
        return Line(text=text, by_model=by_model)
    return Line(
        text=text, by_model=by_model, goal=lesson.task(scene).goal, detour=detour, progress=progress(scene, lesson)
    )


def note_volunteered(scene: Scene, lesson: Lesson, assessment: Assessment, answer: str) -> Lesson:
    """Records later goals that this message met or made pointless, so that the role does not ask for them."""
    role_plays = {stage.id for stage in scene.stages if stage.kind is StageKind.ROLE_PLAY}
    open_stages = role_plays - {lesson.step, *lesson.outcomes}
    ahead = open_stages.intersection(stage.id for stage in _stages_ahead(scene, lesson, assessment))
    settled = {name: Outcome(credit=Credit.DROPPED) for name in assessment.moot if name in ahead} | {
        name: Outcome(credit=credit_for(lesson, answer, name), answer=answer, branch=assessment.branches.get(name))
        for name in assessment.also_met
        if name in open_stages
    }
    branches = {name: outcome.branch for name, outcome in settled.items()}
    return lesson.but(volunteered=lesson.volunteered | branches, outcomes=lesson.outcomes | settled)


def _stages_ahead(scene: Scene, lesson: Lesson, assessment: Assessment) -> list[Stage]:
    step = scene.steps[lesson.step]
    if isinstance(step, Stage) and not lesson.follow_ups:
        return scene.ahead(scene.after(step, assessment.branches.get(step.id)))
    return scene.ahead(next((each for name in lesson.agenda if isinstance(each := scene.steps[name], Stage)), None))


def record(lesson: Lesson, credit: Credit, answer: str | None = None, branch: int | None = None) -> Lesson:
    attempt = lesson.attempt
    outcome = Outcome(credit=credit, failures=attempt.failures, hints=attempt.hints, answer=answer, branch=branch)
    outcome = outcome.but(points=attempt.points, reading=attempt.reading)
    return lesson.but(outcomes=lesson.outcomes | {lesson.task_key: outcome}, attempt=Attempt())


def after_success(scene: Scene, lesson: Lesson, assessment: Assessment, answer: str) -> Lesson | None:
    """The lesson at its next task, or None when the scene is over."""
    step = scene.steps[lesson.step]
    if not isinstance(step, Stage):
        return _next_on_agenda(scene, lesson)
    if not lesson.follow_ups:
        target = scene.after(step, assessment.branches.get(step.id))
        agenda = _agenda(scene, lesson, step, target, assessment.event)
        pointless = {event.id for event in scene.events}.intersection(assessment.moot)
        lesson = lesson.but(agenda=tuple(name for name in agenda if name not in pointless))
    follow_up = _follow_up(step, lesson, answer, assessment.moot)
    if follow_up is None and assessment.follow_up and step.follow_ups:
        follow_up = 0  # only its place is used
    if follow_up is None:
        return _next_on_agenda(scene, lesson)
    return lesson.but(follow_ups=(*lesson.follow_ups, follow_up))


def after_skip(scene: Scene, lesson: Lesson) -> Lesson | None:
    step = scene.steps[lesson.step]
    if isinstance(step, Stage) and not lesson.follow_ups:
        target = _way_out(scene, lesson, step)
        lesson = lesson.but(agenda=(target.id,) if target else ())
    return _next_on_agenda(scene, lesson)


def without_task(scene: Scene, lesson: Lesson, target: str | None) -> tuple[Lesson, Lesson | None]:
    """Drops the task and the stages that hang on its answer. Gives that lesson, and the lesson at its next task."""
    lesson, step = record(lesson, Credit.DROPPED), scene.steps[lesson.step]
    if isinstance(step, Stage) and not lesson.follow_ups:
        onward = scene.stage(target) if target else _where_branches_meet(scene, step)
        if onward is None or (onward.id in lesson.outcomes and onward.id not in lesson.volunteered):
            onward = _way_out(scene, lesson, step)
        path = scene.ahead(scene.after(step))
        passed = takewhile(lambda stage: stage != onward, path) if onward in path else ()
        dropped = {stage.id: Outcome(credit=Credit.DROPPED) for stage in passed if stage.id not in lesson.outcomes}
        lesson = lesson.but(outcomes=lesson.outcomes | dropped, agenda=(onward.id,) if onward else ())
    return lesson, _next_on_agenda(scene, lesson)


def _where_branches_meet(scene: Scene, stage: Stage) -> Stage | None:
    usual, *others = map(scene.ahead, scene.exits(stage))
    return next((each for each in usual if all(each in other for other in others)), None)


def after_change(scene: Scene, lesson: Lesson, changed: Stage) -> Lesson | None:
    """Goes on from a stage whose answer now takes another branch, without asking anything a second time."""
    stages = {stage.id for stage in scene.stages}
    revived = {name for name in lesson.volunteered if lesson.outcomes[name].credit is Credit.DROPPED}
    outcomes = {key: outcome for key, outcome in lesson.outcomes.items() if key not in revived}
    _, *since = dropwhile(changed.id.__ne__, outcomes)
    settled = {name: outcomes[name].branch for name in (*lesson.volunteered, *since) if name in stages - revived}
    target = scene.after(changed, outcomes[changed.id].branch)
    rewound = lesson.but(outcomes=outcomes, volunteered=settled, agenda=(target.id,) if target else ())
    onward = _next_on_agenda(scene, rewound)
    return onward.but(attempt=Attempt()) if onward and onward.task_key != lesson.task_key else onward


def interrupted(scene: Scene, lesson: Lesson, event_id: str | None) -> Lesson | None:
    """The lesson at a surprise that the learner set off without meeting the goal, which is asked again after it."""
    event = next((event for event in scene.events if event.id == event_id and event.after == lesson.step), None)
    if event is None or event.id in lesson.outcomes or lesson.follow_ups:
        return None
    return lesson.but(step=event.id, agenda=(lesson.step,), attempt=Attempt())


def events_to_set_off(scene: Scene, lesson: Lesson) -> list[Event]:
    return [event for event in scene.events if event.when and event.after == lesson.step]


def detours_ahead(scene: Scene, lesson: Lesson) -> dict[str, Task]:
    """By key, the follow-ups and chance events that could come straight after this task."""
    step = scene.steps[lesson.step]
    follow_ups = enumerate(step.follow_ups if isinstance(step, Stage) else ())
    detours: dict[str, Task] = {f"{step.id}/{index}": each for index, each in follow_ups}
    detours |= {event.id: event for event in scene.events if event.after == step.id and event.chance}
    return {key: task for key, task in detours.items() if key not in (lesson.task_key, *lesson.outcomes)}


def _follow_up(stage: Stage, lesson: Lesson, answer: str, moot: Collection[str]) -> int | None:
    if len(lesson.follow_ups) >= MAX_FOLLOW_UPS or stage.kind is StageKind.OPEN:  # which has asked its own
        return None
    fitting = [
        index
        for index, follow_up in enumerate(stage.follow_ups)
        if index not in lesson.follow_ups
        and f"{stage.id}/{index}" not in moot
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
