"""How hard the role's lines are, and the next step down or up that a learner would notice."""

from scenarios.schema import Scene
from scenarios.terms import Level
from tutor.lesson.state import Lesson, Pitch


def pitch_of(lesson: Lesson) -> Pitch:
    return Pitch(level=lesson.level, supported=lesson.supported)


def adjusted(lesson: Lesson, pitch: Pitch) -> Lesson:
    """A level at which nothing was answered is not remembered."""
    left = (lesson.level,) if (lesson.outcomes or lesson.worded) and pitch.level is not lesson.level else ()
    earlier = tuple(dict.fromkeys((*lesson.earlier_levels, *left)))
    return lesson.but(level=pitch.level, supported=pitch.supported, earlier_levels=earlier)


def levels_played(lesson: Lesson) -> tuple[Level, ...]:
    """Easiest first."""
    return tuple(level for level in Level if level in (*lesson.earlier_levels, lesson.level))


def step_down(now: Pitch) -> Pitch:
    """Where lines can be written at any level. The same pitch if there is none below."""
    return now.but(level=below[0]) if (below := _below(now.level)) else now.but(supported=True)


def step_up(now: Pitch) -> Pitch:
    return now.but(supported=False) if now.supported else now.but(level=next(iter(_above(now.level)), now.level))


def authored_step_down(scene: Scene, lesson: Lesson) -> Pitch:
    """A scene has lines for a few levels only. If the current one has no easier form, support is all that is left."""
    now, task, below = pitch_of(lesson), lesson.task(scene), _below(lesson.level)
    if easier := next((level for level in below if task.line(level) != task.line(now.level)), None):
        return now.but(level=easier)
    return Pitch(level=_first_with_other_lines(scene, now.level, below), supported=True)


def far_down(scene: Scene, lesson: Lesson) -> Pitch:
    """For someone who is lost: the scene's easiest lines at once, and support as well."""
    written = (level for task in scene.tasks for level in task.lines)
    return Pitch(level=min(lesson.level, *written, key=lambda level: level.rank), supported=True)


def authored_step_up(scene: Scene, lesson: Lesson) -> Pitch:
    if lesson.supported:
        return Pitch(level=lesson.level)
    return Pitch(level=_first_with_other_lines(scene, lesson.level, _above(lesson.level)))


def _first_with_other_lines(scene: Scene, now: Level, levels: list[Level]) -> Level:
    return next((level for level in levels if any(task.line(level) != task.line(now) for task in scene.tasks)), now)


def _below(level: Level) -> list[Level]:
    """Nearest first."""
    return list(Level)[: level.rank][::-1]


def _above(level: Level) -> list[Level]:
    return list(Level)[level.rank + 1 :]
