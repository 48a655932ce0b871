"""Where a learner stands in a course, and its next step. All of it follows from the scenes that they have played."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from scenarios.catalogue import Catalogue
from scenarios.course import Audience, Course, Unit
from scenarios.listing import Listing
from scenarios.terms import Level
from tutor.profile import Profile

TRIES_AT_A_SCENE = 2
"""One that was left this often is not offered again."""
TRIES_AT_A_CHECK = 3
"""After these the course moves on, and leaves the unit for them to come back to."""


class Purpose(Enum):
    LEARN = auto()
    REVISE = auto()
    """After a check that was not passed."""
    CHECK = auto()


@dataclass(frozen=True)
class Place:
    """One unit, as one learner has done it."""

    course: Course
    unit: Unit
    profile: Profile

    @property
    def number(self) -> int:
        return self.course.units.index(self.unit) + 1

    @property
    def lesson(self) -> str:
        return self.course.lesson_id(self.unit)

    @property
    def check(self) -> str:
        return self.course.check_id(self.unit)

    @property
    def practice(self) -> tuple[str, ...]:
        return self.lesson, *self.unit.scenes

    @property
    def is_passed(self) -> bool:
        return self.has_done(self.check)

    @property
    def is_begun(self) -> bool:
        """A role-play alone does not begin it, as that may have been played for its own sake."""
        return self.lesson in self.profile.scenes or self.check in self.profile.scenes

    @property
    def is_open(self) -> bool:
        return not self.is_passed and self._tries(self.check) < TRIES_AT_A_CHECK

    def has_done(self, scene_id: str) -> bool:
        record = self.profile.scenes.get(scene_id)
        return record is not None and (record.passed if scene_id == self.check else record.completions > 0)

    @property
    def step(self) -> tuple[str, Purpose]:
        """What is new comes before what was left half-way."""
        left = [each for each in self.practice if not self.has_done(each) and self._tries(each) < TRIES_AT_A_SCENE]
        if left:
            return min(left, key=self._tries), Purpose.LEARN
        if _latest(self.profile, (*self.practice, self.check)) == self.check:
            return min(self.practice, key=lambda each: self.profile.scenes[each].mastery), Purpose.REVISE
        return self.check, Purpose.CHECK

    def _tries(self, scene_id: str) -> int:
        record = self.profile.scenes.get(scene_id)
        return record.tries if record else 0


def places(course: Course, profile: Profile) -> list[Place]:
    return [Place(course, unit, profile) for unit in course.units]


def ahead(course: Course, profile: Profile, level: Level) -> list[Place]:
    """Its open units, from the one that they last worked on or else the first at their level."""
    units = places(course, profile)
    by_scene = {scene_id: at for at, each in enumerate(units) for scene_id in (each.lesson, each.check)}
    if latest := _latest(profile, by_scene):
        start = by_scene[latest]
    else:
        fitting = min(level.rank, max(unit.level.rank for unit in course.units))
        start = next(at for at, unit in enumerate(course.units) if unit.level.rank >= fitting)
    passed_over = (each for each in units[:start] if each.is_begun or each.unit.level.rank >= level.rank)
    return [each for each in (*units[start:], *passed_over) if each.is_open]


def next_place(catalogue: Catalogue, chosen: Course, profile: Profile, level: Level) -> Place | None:
    """In another course while the chosen one is too hard for them, and once it is finished."""
    return next(_in_order(catalogue, chosen, profile, level), None)


def suiting(catalogue: Catalogue, audience: Audience) -> list[Listing]:
    """The role-plays for such a person. Someone who is not known to be a child is taken for an adult."""
    courses = catalogue.course_of
    role_plays = [each for each in catalogue.browsable if each.is_role_play]
    suitable = [each for each in role_plays if each.scene_id not in courses or _suits(courses[each.scene_id], audience)]
    return suitable or list(catalogue.listings.values())


def _in_order(catalogue: Catalogue, chosen: Course, profile: Profile, level: Level) -> Iterator[Place]:
    own = ahead(chosen, profile, level)
    yield from (each for each in own if each.is_begun or each.unit.level.rank <= level.rank + 1)
    others = [each for each in catalogue.courses.values() if _suits(each, chosen.audience)]
    others.sort(key=lambda each: each.audience is not Audience.ANYONE)
    units = [each for course in (chosen, *others) for each in places(course, profile) if each.is_open]
    for steps_up in ((0, 1), (-1,)):
        yield from (each for each in units if each.unit.level.rank - level.rank in steps_up)


def _suits(course: Course, audience: Audience) -> bool:
    is_for_children = course.audience is Audience.CHILDREN
    return course.audience is Audience.ANYONE or is_for_children == (audience is Audience.CHILDREN)


def _latest(profile: Profile, scene_ids: Iterable[str]) -> str | None:
    wanted = set(scene_ids)
    return next((each for each in reversed(profile.scenes) if each in wanted), None)
