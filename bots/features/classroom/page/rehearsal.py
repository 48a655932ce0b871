"""A teacher's try at a scene, on the page. Nothing is stored: the form carries the lesson from turn to turn."""

import secrets

from langgraph.checkpoint.memory import InMemorySaver
from pydantic import ValidationError

from bots.base.messages import Outgoing
from bots.base.rich_text import Rich, lines, rich
from bots.chat.presenting import Presenter
from bots.features.classroom.page.visit import Visit
from scenarios.schema import Scene
from scenarios.terms import Value
from tutor.engines.fallback import Engines
from tutor.lesson.actions import Action, AskHint, Begin, Preferences, Say, Skip
from tutor.lesson.messages import Care
from tutor.lesson.state import Lesson
from tutor.tutor import Bookmark, Result, Tutor

LONGEST_ANSWER = 1000


class Bubble(Value):
    text: Rich
    is_theirs: bool = False


class Rehearsal(Value):
    lesson: Lesson
    bubbles: tuple[Bubble, ...]
    is_over: bool


async def next_turn(visit: Visit, scene: Scene) -> Rehearsal:
    """The scene's opening, or the reply to the form. It asks no language model, so it costs no budget."""
    tutor, bookmark = Tutor(Engines(visit.services.tutor.engines.offline)), Bookmark(InMemorySaver(), "rehearsal")
    preferences = Preferences(language=visit.language)
    if not (so_far := _carried(visit, scene)):
        begin = Begin(level=scene.level, seed=secrets.randbelow(2**31))
        return _after(visit, scene, (), await tutor.begin(bookmark, scene, begin, preferences))
    action, said = _action(visit)
    result = await tutor.play(bookmark, scene, so_far.lesson, action, preferences)
    return _after(visit, scene, (*so_far.bubbles, Bubble(text=rich(said), is_theirs=True)), result)


def _carried(visit: Visit, scene: Scene) -> Rehearsal | None:
    try:
        found = Rehearsal.model_validate_json(visit.text("rehearsal"))
    except ValidationError:
        return None
    return found if found.lesson.scene_digest == scene.digest and not found.is_over else None


def _action(visit: Visit) -> tuple[Action, str]:
    _, answer = visit.gettext, visit.text("answer")[:LONGEST_ANSWER]
    if visit.text("do") == "skip":
        return Skip(), _("⏭ Skip")
    return (Say(text=answer), answer) if answer and visit.text("do") == "say" else (AskHint(), _("💡 Hint"))


def _after(visit: Visit, scene: Scene, earlier: tuple[Bubble, ...], result: Result) -> Rehearsal:
    presenter = Presenter(scene, result.lesson, visit.language, result.explain_in, buttons=True)
    replies = (presenter.present(each) for each in result.messages if not isinstance(each, Care))
    bubbles = (*earlier, *(Bubble(text=_in_writing(each)) for each in replies))
    return Rehearsal(lesson=result.lesson, bubbles=bubbles, is_over=result.summary is not None)


def _in_writing(reply: Outgoing) -> Rich:
    return lines(reply.in_full, f"🔊 {reply.voice.text}" if reply.voice and reply.voice.hidden else None)
