"""What is known of a scene without opening it: enough to list it, find it and recommend it."""

from functools import cached_property, lru_cache

from pydantic import Field

from scenarios.schema import Exam, Scene, StageKind
from scenarios.terms import ErrorType, Level, Text, Value, bare, texts_in


class Listing(Value):
    scene_id: str
    title: Text
    level: Level
    easiest_level: Level
    hardest_level: Level
    minutes: int
    grammar: tuple[ErrorType, ...]
    kinds: tuple[StageKind, ...]
    is_test: bool
    exam: Exam | None
    about: str
    """Its setting, roles, goals and words, in both languages."""
    body: bytes = Field(repr=False)
    """The whole scene, as JSON. A `str` with any Chinese in it would take twice the room."""
    folder: str | None = None
    """In the library; or the course that it was built from. An operator's or a learner's own scene has none."""

    @classmethod
    def of(cls, scene: Scene, folder: str | None = None) -> "Listing":
        taught = scene.vocabulary.must | scene.vocabulary.bonus
        texts = texts_in((scene.setting, scene.roles.agent.name, taught, *(stage.goal for stage in scene.stages)))
        return cls(
            scene_id=scene.scene_id,
            title=scene.title,
            level=scene.level,
            easiest_level=scene.easiest_level,
            hardest_level=max(scene.stages[0].lines, key=lambda level: level.rank),
            minutes=scene.minutes,
            grammar=scene.grammar,
            kinds=tuple(dict.fromkeys(stage.kind for stage in scene.stages)),
            is_test=scene.test,
            exam=scene.exam,
            about=" ".join([*taught, *(f"{text.en} {text.zh or ''}" for text in texts)]).casefold(),
            body=scene.model_dump_json(exclude_defaults=True).encode(),
            folder=folder,
        )

    @property
    def scene(self) -> Scene:
        """Takes about a millisecond, so never for every scene in a turn."""
        return _opened(self.body)

    @property
    def is_role_play(self) -> bool:
        return not self.is_test and not {StageKind.ROLE_PLAY, StageKind.OPEN}.isdisjoint(self.kinds)

    @cached_property
    def bare_id(self) -> str:
        return bare(self.scene_id)

    @cached_property
    def bare_titles(self) -> tuple[str, str]:
        return bare(self.title.en), bare(self.title.say("zh"))


@lru_cache(256)
def _opened(body: bytes) -> Scene:
    return Scene.model_validate_json(body)
