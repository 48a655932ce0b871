"""The tutor as its callers see it: hand it a checkpoint and an action, get messages and a new checkpoint."""

from dataclasses import dataclass

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from pydantic import ValidationError

from scenarios.schema import Scene
from scenarios.terms import Language
from tutor.engines import wishes
from tutor.engines.fallback import Cast, Engines
from tutor.engines.protocol import Tally
from tutor.graph import Turn, lesson_graph
from tutor.lesson.actions import Action, Begin, Preferences, Say
from tutor.lesson.assessment import Assessment
from tutor.lesson.messages import Message, Summary
from tutor.lesson.policy.decide import new_lesson
from tutor.lesson.policy.decision import Move
from tutor.lesson.requests import Repertoire, Screen
from tutor.lesson.state import Lesson
from tutor.text.words import is_mostly_chinese

# Names no checkpoint. Without an id LangGraph would take the latest, which may be a failed run's.
NO_CHECKPOINT = "00000000-0000-0000-0000-000000000000"


class LessonLostError(Exception):
    """The checkpoint is missing, or this version cannot read it."""


@dataclass(frozen=True)
class Bookmark:
    """Where a lesson is kept."""

    saver: BaseCheckpointSaver[str]
    thread: str
    checkpoint: str | None = None

    @property
    def config(self) -> RunnableConfig:
        place = {"thread_id": self.thread, "checkpoint_ns": "", "checkpoint_id": self.checkpoint or NO_CHECKPOINT}
        return {"configurable": place}

    async def read(self) -> Lesson:
        checkpoint = await self.saver.aget(self.config)
        if checkpoint is None:
            raise LessonLostError("the checkpoint is missing")
        try:
            return Lesson.model_validate(checkpoint["channel_values"].get("saved"))
        except ValidationError:
            raise LessonLostError("the checkpoint does not hold a lesson that this version can read") from None


@dataclass(frozen=True)
class Result:
    checkpoint: str
    lesson: Lesson
    messages: tuple[Message, ...]
    explain_in: Language
    move: Move
    assessment: Assessment
    tally: Tally

    @property
    def summary(self) -> Summary | None:
        return next((message for message in self.messages if isinstance(message, Summary)), None)


class Tutor:
    def __init__(self, engines: Engines) -> None:
        self.engines = engines
        self._graph = lesson_graph().compile()

    async def begin(
        self, bookmark: Bookmark, scene: Scene, begin: Begin, preferences: Preferences, first: Action | None = None
    ) -> Result:
        """Starts from no checkpoint at all, so that nothing of an earlier scene can reach this one.

        With `first`, the learner opens the conversation.
        """
        fresh = Bookmark(bookmark.saver, bookmark.thread)
        return await self.play(fresh, scene, new_lesson(scene, begin), first or begin, preferences)

    async def understand(self, text: str, repertoire: Repertoire, screen: Screen) -> Assessment:
        """What a message outside a scene asks for, if anything."""
        tally = Tally()
        return await wishes.understand(Cast(self.engines, tally), text, repertoire, screen, tally)

    async def play(
        self, bookmark: Bookmark, scene: Scene, lesson: Lesson, action: Action, preferences: Preferences
    ) -> Result:
        """Runs one turn as a fork of the bookmark. It counts only if the caller keeps the new checkpoint."""
        wrote_chinese = isinstance(action, Say) and is_mostly_chinese(action.text)
        language = preferences.explanation_language(lesson.level, wrote_chinese=wrote_chinese)
        tally = Tally()
        turn = Turn(scene, action, preferences, language, Cast(self.engines, tally), tally)
        events = self._graph.copy({"checkpointer": bookmark.saver}).astream(
            {"lesson": lesson}, bookmark.config, context=turn, stream_mode="checkpoints", durability="exit"
        )
        *_, last = [event async for event in events]
        state, checkpoint = last["values"], last["config"]["configurable"]["checkpoint_id"]
        move, assessment = state["decision"].move, state["assessment"]
        language = preferences.as_asked(assessment.aside).explain_in or language
        return Result(checkpoint, state["lesson"], state["messages"], language, move, assessment, tally)
