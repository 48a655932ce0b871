"""Notes each turn of an assigned scene, however the scene was started."""

from dataclasses import dataclass

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.chat.conversation import Conversation
from bots.chat.events import Event, Rehearsed, SceneFinished, TurnEnded
from bots.chat.replies import Foreword, NoNextStep
from bots.chat.state import Lifetime, Slot
from bots.features.classroom.reports.phrases import SPEAK_IT
from scenarios.schema import Scene, StageKind
from scenarios.terms import Value
from storage.classroom import attempts, class_people
from storage.classroom.invitations import Invitation
from tutor.lesson.coursework import Work, work_done
from tutor.lesson.state import Lesson
from tutor.text.words import is_mostly_chinese


class _Tally(Value):
    """Kept with the open scene, so that an ordinary turn costs no query for someone in no class."""

    spoken_seconds: float = 0
    spoken: frozenset[str] = frozenset()
    """The keys of the tasks that were answered by voice."""
    typed: int = 0
    in_a_class: bool | None = False
    """A class may be assigned this scene at any moment. None until the next turn has asked."""


_TALLY = Slot("coursework", _Tally, Lifetime.SCENE)
_TYPED = N_("⌨️ That was typed, so it doesn't count for your class. Send /undo and say it in a voice message.")
_TYPED_IN_A_TEST = N_("⌨️ That was typed, so it doesn't count for your class. Answer the rest with voice messages.")


class AskedToSpeak(Event):
    pass


@dataclass(frozen=True)
class WorkFinished(Event):
    """This turn earns the tick for a piece, and no other scene begins in it. Nothing of it is stored yet."""

    piece: Invitation
    work: Work
    spoken_seconds: float


async def ask_to_speak(chat: Conversation) -> None:
    """Before a scene opens. Where it was opened some other way, they are told after its first line."""
    chat.tell(chat.gettext(SPEAK_IT))
    await chat.emit(AskedToSpeak())


async def record_finish(chat: Conversation, finished: SceneFinished) -> None:
    tally = _tally(chat, finished.scene, finished.lesson)
    work = _record(chat, finished.scene, finished.lesson, tally, reached_end=finished.summary.completed)
    owed = await _owed(chat, finished.lesson, tally) if work.finished else []
    unearned = [each for each in owed if each.terms.needs_speech and not work.finished_aloud]
    if owed and not (unearned or finished.makes_way):
        await chat.emit(WorkFinished(owed[0], work, tally.spoken_seconds))
    for piece in unearned[:1]:
        text = chat.gettext("⌨️ This doesn't count for your class yet: your teacher asked for it by voice.")
        aloud = Choice(label=chat.gettext("🎤 Do it aloud"), command=f"/join {piece.code}")
        chat.reply(Foreword(text))
        chat.reply(NoNextStep())
        chat.tell(chat.gettext(SPEAK_IT), ((aloud,),))


async def record_turn(chat: Conversation, ended: TurnEnded) -> None:
    if chat.open is None:
        return
    scene, lesson = chat.open.scene, chat.open.lesson
    tally = _tally(chat, scene, lesson)
    if not _is_ordinary_turn(chat):
        # Joining a class may be among this turn's effects, which a query cannot see yet.
        tally = tally.but(in_a_class=None)
    elif tally.in_a_class is None:
        tally = tally.but(in_a_class=await class_people.is_in_a_class(chat.services.database.pool, chat.learner.id))
    may_be_owed = tally.in_a_class is not False
    if may_be_owed:
        work = _record(chat, scene, lesson, tally, reached_end=False)
        has_just_begun = lesson.turns == 0 and chat.state.get(_TALLY) is None and not chat.happened(AskedToSpeak)
        if (has_just_begun or work.typed > tally.typed) and await _needs_speech(chat, lesson, tally):
            if has_just_begun:
                chat.tell(chat.gettext(SPEAK_IT))
            else:
                chat.reply(Foreword(chat.gettext(_TYPED_IN_A_TEST if scene.test else _TYPED)))
        tally = tally.but(typed=work.typed)
    if may_be_owed or tally.spoken_seconds:
        chat.state.put(_TALLY, tally)
    else:
        chat.state.take(_TALLY)


def _is_ordinary_turn(chat: Conversation) -> bool:
    before = chat.claim.thread.head
    return before is not None and chat.thread.prev == before and not chat.is_returning


async def _owed(chat: Conversation, lesson: Lesson, tally: _Tally) -> list[Invitation]:
    if tally.in_a_class is False:
        return []
    return await attempts.counts_for(chat.services.database.pool, chat.learner.id, lesson)


async def _needs_speech(chat: Conversation, lesson: Lesson, tally: _Tally) -> bool:
    return any(each.terms.needs_speech for each in await _owed(chat, lesson, tally))


def _spoken(chat: Conversation, scene: Scene, lesson: Lesson, earlier: frozenset[str]) -> frozenset[str]:
    """A talk may take several notes, and end with a tap. A task that is undone has to be spoken again."""
    if turn := chat.spoken_turn:
        earlier |= {turn.lesson.task_key, *(lesson.outcomes.keys() - turn.lesson.outcomes.keys())}
    in_a_talk = {lesson.task_key} if not scene.is_free and scene.kind_of(lesson.step) is StageKind.TALK else set()
    return earlier & {*lesson.outcomes, *in_a_talk}


def _tally(chat: Conversation, scene: Scene, lesson: Lesson) -> _Tally:
    """With this turn's voice note."""
    tally = chat.state.get(_TALLY) or _Tally()
    tally = tally.but(spoken=_spoken(chat, scene, lesson, tally.spoken))
    spoke = chat.heard if chat.spoken_turn or chat.happened(Rehearsed) else None
    is_english = spoke and not is_mostly_chinese(spoke.transcript)
    return tally.but(spoken_seconds=tally.spoken_seconds + spoke.seconds) if spoke and is_english else tally


def _record(chat: Conversation, scene: Scene, lesson: Lesson, tally: _Tally, *, reached_end: bool) -> Work:
    # When they wrote, so that a wait on our side cannot make anyone late.
    work, when = work_done(scene, lesson, reached_end=reached_end, spoken=tally.spoken), chat.claim.received_at
    chat.on_commit(lambda db: attempts.record(db, chat.learner.id, lesson, work, tally.spoken_seconds, when))
    return work
