"""The scene format. `docs/scenes.md` describes it for authors."""

from functools import cached_property
from hashlib import sha256
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator
from pydantic_core import PydanticCustomError

from scenarios.terms import Authored, Bend, ErrorType, Level, Named, Text, Words, fold

END = "end"
STAY = "stay"
FREE_TALK = "free-talk"

_Folded = BeforeValidator(lambda value: fold(value) if isinstance(value, str) else value)

# At most 40 characters, so that an id fits in a chat button's 64 bytes.
Id = Annotated[
    str,
    StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]{0,39}$"),
    _Folded,
]
Examples = Annotated[tuple[Text, ...], Field(min_length=1, max_length=60)]
_OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str | dict) else value)
Seconds = Annotated[int, Field(ge=0, le=600), _Folded]
Lines = Annotated[dict[Level, Text], Field(min_length=1)]


class StageKind(Named):
    ROLE_PLAY = "role_play"
    OPEN = "open"  # the learner talks freely, and only the language is judged
    READ = "read"  # hears a passage, and reads it aloud
    ANSWER = "answer"  # hears a passage or a question, with its text hidden
    ASK = "ask"  # says in English what the goal gives
    TALK = "talk"  # speaks at length on the goal, or retells the passage

    @property
    def is_drill(self) -> bool:
        """Each try is marked, and no role is played."""
        return self in (StageKind.READ, StageKind.ANSWER, StageKind.ASK)


class Exam(Named):
    IELTS = "ielts"
    CET4 = "cet4"
    CET6 = "cet6"
    ZHONGKAO = "zhongkao"


_BLANK = {"en": "..."}
_IMPLIED_GOAL = "Answer the question."
_QUESTION = {"starter": _BLANK, "goal": {"en": _IMPLIED_GOAL, "zh": "回答问题。"}}
IMPLIED_LINE = "Your turn."
_ANYHOW = {"starter": _BLANK, "lines": {"A1": {"en": IMPLIED_LINE, "zh": "该你了。"}}}
_UNLESS_WRITTEN: dict[str, dict[str, Any]] = {
    StageKind.READ: _ANYHOW | {"goal": {"en": "Read this aloud.", "zh": "大声读出来。"}},
    StageKind.ANSWER: {"starter": _BLANK, "goal": {"en": "Listen, and answer.", "zh": "听完后回答。"}},
    StageKind.ASK: _ANYHOW,
    StageKind.TALK: _ANYHOW | _QUESTION,
}


def _implied(kind: str, passage: Any) -> dict[str, Any]:
    """A reading's right answer is its passage. If it has none, the checker says so."""
    texts = [passage] if isinstance(passage, str | dict) else passage or [_BLANK]
    return _UNLESS_WRITTEN.get(kind, {}) | ({"examples": texts} if kind == StageKind.READ else {})


def _without(implied: dict[str, Any], data: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in data.items() if implied.get(name) != value}


class Agent(Authored):
    name: Text
    persona: Text
    voice: Annotated[Literal["female", "male", "british"], _Folded] | None = None


class Roles(Authored):
    agent: Agent
    user: Text


class Vocabulary(Authored):
    must: dict[Words, Text] = {}
    bonus: dict[Words, Text] = {}


class Answer(Authored):
    """What the role says to a fair question when no model is there to word it."""

    questions: Examples
    answer: Text


class Departure(Authored):
    """What the role says when the learner leaves the script in a way that the author foresaw."""

    kind: Bend
    reply: Text
    at: Annotated[tuple[Id, ...], _OneOrMore] = ()
    examples: tuple[Text, ...] = Field((), max_length=60)
    """With any, it is only for messages like these; with none, for every one of its kind."""
    next: Id | None = None

    def applies_at(self, task_key: str) -> bool:
        return not self.at or task_key in self.at


class Task(Authored):
    """One thing that the role asks and the learner has to do."""

    goal: Text
    lines: Lines
    starter: Text
    examples: Examples
    wrong: tuple[Words, ...] = Field((), max_length=60)
    """What a learner might well say here that does not meet the goal."""
    keywords: tuple[Words, ...] = ()
    reply: Text | None = None

    @property
    def model_answer(self) -> Text:
        return self.examples[0]

    @property
    def has_model_answer(self) -> bool:
        """A question that a teacher pasted by itself has only a blank."""
        return self.model_answer.en != _BLANK["en"]

    def line(self, level: Level) -> Text:
        """The line for the nearest level; of two equally near, the easier."""
        return self.lines[min(self.lines, key=lambda written: (abs(written.rank - level.rank), written.rank))]


class FollowUp(Task):
    mentions: tuple[Words, ...] = ()
    unless: tuple[Words, ...] = ()
    instead: Annotated[bool, _Folded] = False


class Branch(Authored):
    when: Text
    examples: Examples
    next: Id
    reply: Text | None = None


class Point(Authored):
    """Something that an answer or a talk should cover."""

    about: Text
    facts: Annotated[tuple[Words, ...], _OneOrMore] = Field((), max_length=20)
    """Ways to put the fact, of which any one makes the point."""
    examples: tuple[Words, ...] = Field((), max_length=20)


class Stage(Task):
    id: Id
    kind: StageKind = StageKind.ROLE_PLAY
    turns: Annotated[int, _Folded] = Field(4, ge=1, le=20)
    assumes: tuple[Words, ...] = ()
    cues: tuple[Words, ...] = ()
    follow_ups: tuple[FollowUp, ...] = Field((), max_length=16)
    branches: tuple[Branch, ...] = Field((), max_length=10)
    passage: Annotated[tuple[Text, ...], _OneOrMore] = Field((), max_length=10)
    by_heart: Annotated[bool, _Folded] = False
    """A reading of which only the first letters are shown."""
    frame: Words | None = None
    """For an `ask`: its answer with “...” where a learner may put their own name, country or the like."""
    points: tuple[Point, ...] = Field((), max_length=12)
    prepare: Seconds = 0
    speak: Seconds = 0
    part: Annotated[int, _Folded] = Field(1, ge=1, le=9)
    """Of an exam paper."""
    next: Id | None = None

    @model_validator(mode="before")
    @classmethod
    def _with_what_its_kind_implies(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        written = {fold(name): value for name, value in data.items() if value not in ("", None)}
        kind, passage = fold(str(written.get("kind"))), written.get("passage")
        if kind == StageKind.TALK and isinstance(asked := written.get("follow_ups"), list):
            written["follow_ups"] = [_QUESTION | each if isinstance(each, dict) else each for each in asked]
        return _implied(kind, passage) | written

    @property
    def as_written(self) -> dict[str, Any]:
        """Without defaults, or what its kind implies."""
        data = self.model_dump(mode="json", exclude_defaults=True)
        if self.kind is StageKind.TALK and self.follow_ups:
            data["follow_ups"] = [_without(_QUESTION, each) for each in data["follow_ups"]]
        return _without(_implied(self.kind, data.get("passage")), data)

    @property
    def has_implied_goal(self) -> bool:
        return self.goal.en == _IMPLIED_GOAL

    @property
    def passage_text(self) -> str:
        return " ".join(each.en for each in self.passage)


class Event(Task):
    id: Id
    after: Id
    chance: Annotated[float, Field(ge=0, le=1), _Folded] | None = None
    when: Text | None = None
    triggers: tuple[Text, ...] = Field((), max_length=60)

    @model_validator(mode="after")
    def _has_a_cause(self) -> Self:
        if self.chance is None and self.when is None:
            raise PydanticCustomError("no_trigger", "an event needs `chance` or `when`")
        return self

    @property
    def set_off_by(self) -> tuple[Text, ...]:
        """What a learner might say to cause it."""
        return (self.triggers or self.examples) if self.when else ()


class Scene(Authored):
    scene_id: Id
    title: Text
    level: Level
    minutes: Annotated[int, _Folded] = Field(ge=1, le=120)
    setting: Text
    roles: Roles
    vocabulary: Vocabulary = Vocabulary()
    grammar: tuple[ErrorType, ...] = ()
    patterns: tuple[Text, ...] = Field((), max_length=30)
    stages: tuple[Stage, ...] = Field(min_length=1, max_length=60)
    events: tuple[Event, ...] = Field((), max_length=20)
    answers: tuple[Answer, ...] = Field((), max_length=60)
    departures: tuple[Departure, ...] = Field((), max_length=60)
    test: Annotated[bool, _Folded] = False
    """No help and no correction until the end, and one try at each task."""
    exam: Exam | None = None
    """Makes it a paper: a test that ends in a report by this exam's criteria."""
    critique: Annotated[bool, _Folded] = False
    closing: Text

    @model_validator(mode="before")
    @classmethod
    def _a_paper_is_a_test(cls, data: Any) -> Any:
        return data | {"test": True} if isinstance(data, dict) and data.get("exam") else data

    def but(self, **changes: Any) -> Self:
        """A plain copy would keep the cached digest of the old content."""
        return self.model_validate(self.model_dump() | changes)

    @property
    def as_written(self) -> dict[str, Any]:
        data = self.model_dump(mode="json", exclude_defaults=True)
        return data | {"stages": [stage.as_written for stage in self.stages]}

    @cached_property
    def steps(self) -> dict[str, Stage | Event]:
        """Stages and events by id."""
        steps: tuple[Stage | Event, ...] = (*self.stages, *self.events)
        return {step.id: step for step in steps}

    @property
    def is_free(self) -> bool:
        """Its stages are topics, which the talk wanders among. It has no goals, and ends when the learner likes."""
        return self.scene_id == FREE_TALK and all(stage.kind is StageKind.OPEN for stage in self.stages)

    @property
    def is_drill(self) -> bool:
        return all(stage.kind.is_drill for stage in self.stages)

    def plays(self, stage: Stage) -> bool:
        """Whether its passage is heard first. CET candidates read theirs without a model."""
        return stage.kind is not StageKind.READ or not (stage.by_heart or self.exam in (Exam.CET4, Exam.CET6))

    def passage_for(self, stage: Stage) -> tuple[Text, ...]:
        """Its own, or else the last one that was played, if that holds one of its facts."""
        played = [each for each in self.stages[: self.stages.index(stage)] if each.passage][-1:]
        facts = [fold(fact) for point in stage.points for fact in point.facts]
        shared = (each.passage for each in played if any(fact in fold(each.passage_text) for fact in facts))
        return stage.passage or next(shared, ())

    def kind_of(self, step: str) -> StageKind:
        found = self.steps[step]
        return found.kind if isinstance(found, Stage) else StageKind.ROLE_PLAY

    @property
    def tasks(self) -> list[Task]:
        """Stages, events and follow-ups."""
        return [*self.steps.values(), *(follow_up for stage in self.stages for follow_up in stage.follow_ups)]

    @cached_property
    def digest(self) -> str:
        """Names this exact content, however the file was laid out."""
        return sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:32]

    @property
    def easiest_level(self) -> Level:
        """The lowest level for which every stage has a line that is easy enough."""
        return max((min(stage.lines, key=lambda level: level.rank) for stage in self.stages), key=lambda lv: lv.rank)

    def stage(self, stage_id: str) -> Stage:
        return next(stage for stage in self.stages if stage.id == stage_id)

    def departure(self, kind: Bend, task_key: str) -> Departure | None:
        """The one for every departure of this kind here: the step's own, else the whole scene's."""
        usual = (each for each in self.departures if each.kind is kind and not each.examples)
        return max((each for each in usual if each.applies_at(task_key)), key=lambda each: bool(each.at), default=None)

    def after(self, stage: Stage, branch: int | None = None) -> Stage | None:
        """Where an answer leads: the branch, otherwise `next`, otherwise the stage below. None is the end."""
        target = stage.next if branch is None else stage.branches[branch].next
        ids = [each.id for each in self.stages]
        if target is None:
            below = ids.index(stage.id) + 1
            return self.stages[below] if below < len(ids) else None
        return None if target == END and END not in ids else self.stage(target)

    def exits(self, stage: Stage) -> list[Stage | None]:
        return [self.after(stage, branch) for branch in (None, *range(len(stage.branches)))]

    def distances_to_end(self) -> dict[str, int]:
        """The fewest stages left to play from each stage. One from which the scene cannot end is absent."""
        exits = {stage.id: [to and to.id for to in self.exits(stage)] for stage in self.stages}
        distances: dict[str, int] = {}
        for distance in range(1, len(exits) + 1):
            near = [name for name, targets in exits.items() if any(to is None or to in distances for to in targets)]
            distances = dict.fromkeys(near, distance) | distances
        return distances

    def ahead(self, stage: Stage | None) -> list[Stage]:
        """This stage and those that follow it when no branch is taken."""
        path: dict[str, Stage] = {}
        while stage and stage.id not in path:
            path[stage.id] = stage
            stage = self.after(stage)
        return list(path.values())
