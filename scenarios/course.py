"""The course format, and the two scenes that each unit gets from it. `docs/scenes.md` describes it for authors."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from scenarios import causes
from scenarios.checker import Finding, findings_in, read_as, refuse
from scenarios.schema import Agent, Id, Roles, Scene, Stage, StageKind
from scenarios.terms import Authored, Level, Named, Text, Words, initials

LESSON_SUFFIX = "_phrases"
_LONGEST_ID = 40
COACH = Roles(
    agent=Agent(name=Text(en="Coach", zh="教练"), persona=Text(en="Calm, clear and encouraging.")),
    user=Text(en="Yourself", zh="你自己"),
)


class Audience(Named):
    ANYONE = "anyone"
    CHILDREN = "children"
    ADULTS = "adults"


class Phrase(Authored):
    en: Words
    zh: Words
    also: tuple[Words, ...] = Field((), max_length=20)
    """Other right ways to say it."""
    frame: Words | None = None
    """The phrase with “...” for the part that a learner may make their own."""

    @property
    def gapped(self) -> str:
        """A cue for someone who reads no Chinese: “Could y__ s__ t___ a____?”"""
        first, space, rest = self.en.partition(" ")
        return first + space + initials(rest)


class Unit(Authored):
    id: Id
    title: Text
    can_do: Text
    level: Level
    phrases: tuple[Phrase, ...] = Field(min_length=1, max_length=8)
    scenes: tuple[Id, ...] = Field(min_length=1, max_length=6)
    check: tuple[Stage, ...] = Field(min_length=1, max_length=12)


class Course(Authored):
    course_id: Id
    title: Text
    about: Text
    level: Level
    audience: Audience = Audience.ANYONE
    reasons: tuple[Words, ...] = Field((), max_length=120)
    """Ways in which a learner says that this is why they learn."""
    units: tuple[Unit, ...] = Field(min_length=1, max_length=30)

    @property
    def is_for_beginners(self) -> bool:
        return all(unit.level is Level.A1 for unit in self.units)

    def lesson_id(self, unit: Unit) -> str:
        return f"{self.course_id}_{unit.id}{LESSON_SUFFIX}"

    def check_id(self, unit: Unit) -> str:
        return f"{self.course_id}_{unit.id}_check"

    def lesson(self, unit: Unit) -> Scene:
        """Each phrase is heard and read aloud, and then all are said again from their meaning."""
        stages: list[dict[str, Any]] = [
            {"id": f"read_{number}", "kind": StageKind.READ, "passage": {"en": phrase.en, "zh": phrase.zh}}
            for number, phrase in enumerate(unit.phrases, 1)
        ]
        for number, phrase in enumerate(unit.phrases, 1):
            goal = {"en": f"Say it from memory: {phrase.gapped}", "zh": phrase.zh}
            examples = [{"en": phrase.en, "zh": phrase.zh}, *phrase.also]
            task = {"goal": goal, "examples": examples, "frame": phrase.frame}
            stages.append({"id": f"say_{number}", "kind": StageKind.ASK, **task})
        return self._scene(self.lesson_id(unit), unit, Text(en="phrases", zh="必备句"), stages=stages)

    def check(self, unit: Unit) -> Scene:
        return self._scene(self.check_id(unit), unit, Text(en="check", zh="单元小测"), stages=unit.check, test=True)

    def _scene(self, scene_id: str, unit: Unit, part: Text, **fields: Any) -> Scene:
        number, count = self.units.index(unit) + 1, len(self.units)
        setting = {
            "en": f"{self.title.en}, unit {number} of {count}. The aim: {unit.can_do.en}",
            "zh": f"{self.title.say('zh')}，第 {number}/{count} 单元。目标：{unit.can_do.say('zh')}",
        }
        return Scene(
            scene_id=scene_id,
            title=Text(en=f"{unit.title.en}: {part.en}", zh=f"{unit.title.say('zh')}：{part.zh}"),
            level=unit.level,
            minutes=3,
            setting=Text(**setting),
            roles=COACH,
            closing=Text(en="That's all.", zh="就到这里。"),
            **fields,
        )


def parse_course(content: bytes, name: str) -> Course:
    """Whether its scenes exist is the catalogue's to say."""
    course, document = read_as(Course, content, name)
    refuse(name, document, _findings(course))
    return course


def _findings(course: Course) -> Iterator[Finding]:
    for index, unit in enumerate(course.units):
        if any(unit.id == earlier.id for earlier in course.units[:index]):
            yield ("units", index, "id"), causes.ID_USED_TWICE.about(name=unit.id)
        elif len(course.lesson_id(unit)) > _LONGEST_ID:
            yield ("units", index, "id"), causes.LONG_UNIT_ID.about(name=course.lesson_id(unit))
        else:
            yield from ((("units", index, "check", *at[1:]), cause) for at, cause in findings_in(course.check(unit)))
