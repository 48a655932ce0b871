"""The ways that a role-play can go from one message, so that a model can judge it and reply in the same call.

Each comes from deciding the turn on a made-up assessment. The real one still decides; a line for another is dropped.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from scenarios.schema import END, STAY, Scene, Stage
from scenarios.terms import Bend
from tutor.lesson.actions import Preferences, Say
from tutor.lesson.assessment import Assessment, Departure
from tutor.lesson.policy.cue import Cue, Purpose
from tutor.lesson.policy.decide import decide
from tutor.lesson.state import Lesson

CHECK = "leaving?"
"""No stage can have this id."""
_LOOK_AHEAD = 3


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
    usual = Way(met := Assessment(met=True), _names(scene, lesson, said, met))
    others = (Way(each, _names(scene, lesson, said, each)) for each in _findings(scene, lesson))
    return [usual, *(way for way in others if way.names != (usual.names if way.finding.met else (STAY,)))]


def _findings(scene: Scene, lesson: Lesson) -> Iterator[Assessment]:
    task = lesson.task(scene)
    for branch in range(len(task.branches) if isinstance(task, Stage) else 0):
        yield Assessment(met=True, branches={task.id: branch})
    for event in scene.events:
        if event.when and event.after == lesson.step:
            yield from (Assessment(met=met, event=event.id) for met in (True, False))
    earlier = {each.kind for each in lesson.swerves if each.task_key == lesson.task_key}
    for kind in Bend:
        may_lead_on = kind is Bend.REFUSAL or kind in earlier or scene.departure(kind, lesson.task_key)
        if may_lead_on and kind not in (Bend.LEAVING, Bend.CHANGE):
            yield Assessment(departure=Departure(kind=kind))
    if Bend.REFUSAL in earlier:
        yield Assessment(departure=Departure(kind=Bend.REFUSAL, next=STAY))
    if scene.test or lesson.attempt.failures:
        yield Assessment()


def _names(scene: Scene, lesson: Lesson, said: Say, finding: Assessment) -> tuple[str, ...]:
    names: list[str] = []
    for _ in range(_LOOK_AHEAD if finding.met else 1):
        cue = decide(scene, lesson, said, finding.but(moot=tuple(names)), Preferences()).cue
        if (name := name_of(cue) if cue else STAY) in names:
            break
        names.append(name)
        if name in (STAY, END, CHECK):
            break
    return tuple(names)
