"""The ways that a role-play can go from one message, so that a model can judge it and reply in the same call.

Each comes from trying a made-up assessment on the policy. The real one still decides; a line for another is dropped.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from scenarios.schema import END, STAY, Scene, Stage
from scenarios.terms import Bend
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Departure, Failure
from tutor.lesson.policy import departures, moves, repairs, route
from tutor.lesson.policy.cue import Cue, Purpose, ask
from tutor.lesson.state import Credit, Lesson

CHECK = "leaving?"
"""No stage can have this id."""
_LOOK_AHEAD = 3
_MET = Assessment(met=True)


@dataclass(frozen=True)
class Way:
    finding: Assessment
    """What must be found in the message."""
    names: tuple[str, ...]
    """Where the scene then goes: to the first of these that the message has not settled."""


def name_of(cue: Cue) -> str:
    return STAY if cue.stays else CHECK if cue.purpose is Purpose.CHECK else cue.task_key or END


def ways_from(scene: Scene, lesson: Lesson, said: Say) -> list[Way]:
    """The usual way for a goal that is met, and then only those findings that make a difference."""
    repair = None if scene.test else repairs.in_message(lesson, said.text, _MET)
    if repair and repair.is_all and repairs.was_accepted(lesson, repair.correction):
        return []
    usual = Way(_MET, _onward(scene, lesson, said, _MET))
    met = (Way(each, _onward(scene, lesson, said, each)) for each in _ways_to_meet(scene, lesson))
    unmet = (Way(each, (name_of(cue),)) for each, cue in _ways_not_to(scene, lesson, said) if cue and not cue.stays)
    return [usual, *(way for way in met if way.names != usual.names), *unmet]


def _ways_to_meet(scene: Scene, lesson: Lesson) -> Iterator[Assessment]:
    if isinstance(task := lesson.task(scene), Stage):
        yield from (Assessment(met=True, branches={task.id: at}) for at in range(len(task.branches)))
    yield from (Assessment(met=True, event=event.id) for event in route.events_to_set_off(scene, lesson))


def _ways_not_to(scene: Scene, lesson: Lesson, said: Say) -> Iterator[tuple[Assessment, Cue | None]]:
    for event in route.events_to_set_off(scene, lesson):
        surprised = route.interrupted(scene, lesson, event.id)
        yield Assessment(event=event.id), ask(scene, surprised, Purpose.NEXT) if surprised else None
    authored = (kind for kind in Bend if scene.departure(kind, lesson.task_key))
    bends = [Departure(kind=kind) for kind in dict.fromkeys((Bend.REFUSAL, Bend.UNDECIDED, *authored))]
    for bend in (*bends, Departure(kind=Bend.REFUSAL, next=STAY)):
        if bend.kind not in (Bend.LEAVING, Bend.CHANGE):
            finding = Assessment(departure=bend)
            yield finding, departures.follow(scene, lesson, said, finding, bend).cue
    if scene.test or lesson.attempt.failures:
        yield Assessment(), moves.fail(scene, lesson, said, Failure.INCOMPLETE).cue


def _onward(scene: Scene, lesson: Lesson, said: Say, finding: Assessment) -> tuple[str, ...]:
    names: list[str] = []
    while len(names) < _LOOK_AHEAD:
        done = route.record(lesson, Credit.ALONE)
        if (onward := route.after_success(scene, done, finding, said.text)) is None:
            return *names, END
        names.append(onward.task_key)
        # A stage that is passed over takes its follow-ups with it.
        lesson, finding = onward, _MET if onward.follow_ups else _MET.but(moot=_follow_ups(scene, onward))
    return tuple(dict.fromkeys(names))


def _follow_ups(scene: Scene, lesson: Lesson) -> tuple[str, ...]:
    return tuple(key for key in route.detours_ahead(scene, lesson) if key not in scene.steps)
