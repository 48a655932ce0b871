"""Notes each turn of an assigned scene, however the scene was started."""

from bots.chat.conversation import Conversation
from bots.chat.events import Rehearsed, SceneFinished, TurnEnded
from bots.chat.state import Lifetime, Slot
from scenarios.schema import Scene
from scenarios.terms import Value
from storage.classroom import attempts, class_people
from tutor.lesson.coursework import work_done
from tutor.lesson.state import Lesson
from tutor.text.words import is_mostly_chinese


class _Tally(Value):
    """Kept with the open scene, so that an ordinary turn costs no query for someone in no class."""

    spoken_seconds: float = 0
    in_a_class: bool | None = False
    """A class may be assigned this scene at any moment. None until the next turn has asked."""


_TALLY = Slot("coursework", _Tally, Lifetime.SCENE)


async def record_finish(chat: Conversation, finished: SceneFinished) -> None:
    tally = _tally(chat, finished.lesson)
    _record(chat, finished.scene, finished.lesson, tally, reached_end=finished.summary.completed)


async def record_turn(chat: Conversation, ended: TurnEnded) -> None:
    if chat.open is None:
        return
    scene, lesson = chat.open.scene, chat.open.lesson
    tally = _tally(chat, lesson)
    if not _is_ordinary_turn(chat):
        # Joining a class may be among this turn's effects, which a query cannot see yet.
        tally = tally.but(in_a_class=None)
    elif tally.in_a_class is None:
        tally = tally.but(in_a_class=await class_people.is_in_a_class(chat.services.database.pool, chat.learner.id))
    may_be_owed = tally.in_a_class is not False
    if may_be_owed:
        _record(chat, scene, lesson, tally, reached_end=False)
    if may_be_owed or tally.spoken_seconds:
        chat.state.put(_TALLY, tally)
    else:
        chat.state.take(_TALLY)


def _is_ordinary_turn(chat: Conversation) -> bool:
    before = chat.claim.thread.head
    return before is not None and chat.thread.prev == before and not chat.is_returning


def _tally(chat: Conversation, lesson: Lesson) -> _Tally:
    """With this turn's voice note."""
    tally = chat.state.get(_TALLY) or _Tally()
    spoke = chat.heard if chat.spoken_turn or chat.happened(Rehearsed) else None
    is_english = spoke and not is_mostly_chinese(spoke.transcript)
    return tally.but(spoken_seconds=tally.spoken_seconds + spoke.seconds) if spoke and is_english else tally


def _record(chat: Conversation, scene: Scene, lesson: Lesson, tally: _Tally, *, reached_end: bool) -> None:
    # When they wrote, so that a wait on our side cannot make anyone late.
    work, when = work_done(scene, lesson, reached_end=reached_end), chat.claim.received_at
    chat.on_commit(lambda db: attempts.record(db, chat.learner.id, lesson, work, tally.spoken_seconds, when))
