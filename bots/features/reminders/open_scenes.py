"""A scene that is left open gets one nudge, and is erased after 30 days.

Both errands are set once, when the scene begins. One that wakes to find the scene in use sleeps again, so that an
ordinary turn writes nothing for them.
"""

from datetime import datetime, time, timedelta
from functools import partial

from bots.base.locales import translator
from bots.base.rich_text import Rich, bold, fill, italic, lines
from bots.base.times import next_time
from bots.chat.conversation import Conversation
from bots.chat.events import MessageAdmitted, TurnEnded
from bots.chat.question import LONG_PAUSE
from bots.chat.services import Services
from bots.chat.state import Lifetime, Slot, State
from bots.features.reminders import courtesy
from scenarios.terms import Language, Text
from storage.chat import checkpoints, children, threads
from storage.chat.threads import Thread
from storage.db.database import Effect, Queries
from storage.learner import reminders
from storage.learner.learners import Learner
from storage.queue import errands
from storage.queue.errands import Errand
from tutor.profile import ANSWERS_OF_A_TALK

NUDGE, CLOSE = "nudge", "close_abandoned"
NUDGE_AFTER = timedelta(hours=2)
ABANDONED_AFTER = timedelta(days=30)
_MORNING = time(9)

_PLAYED_AT = Slot("played_at", datetime, Lifetime.SCENE)
_TALKED = Slot("talked", int, Lifetime.SCENE)
"""In a free talk, how many messages they have put into words."""
_CLOSED = Slot("closed", bool, Lifetime.CHAT)
"""Until the learner has been told."""


async def watch(chat: Conversation, ended: TurnEnded) -> None:
    """Reviewing or asking questions does not keep a scene alive: only playing it does."""
    if chat.open is None or chat.thread.head == chat.claim.thread.head:
        return
    now = chat.claim.received_at
    if chat.state.get(_PLAYED_AT) is None:
        title = None if chat.open.scene.is_free else chat.open.scene.title.model_dump()  # a talk is never unfinished
        chat.schedule(NUDGE, now + _patience(chat.learner), title=title)
        chat.schedule(CLOSE, now + ABANDONED_AFTER)
    chat.state.put(_PLAYED_AT, now)
    if chat.open.scene.is_free:
        chat.state.put(_TALKED, len(chat.open.lesson.worded))


def has_open_scene(thread: Thread) -> bool:
    """A free talk is none."""
    return thread.head is not None and State(thread.kept).get(_TALKED) is None


def has_talked(thread: Thread, since: datetime) -> bool:
    """Enough to count as practice, in a talk that has not ended."""
    state = State(thread.kept)
    played_at = state.get(_PLAYED_AT)
    return played_at is not None and played_at >= since and (state.get(_TALKED) or 0) >= ANSWERS_OF_A_TALK


async def explain_closing(chat: Conversation, admitted: MessageAdmitted) -> None:
    _ = chat.gettext
    if chat.state.take(_CLOSED):
        closed = _("Your last scene was left for {days} days, so I closed it and erased its dialogue.")
        chat.tell(fill(closed, days=ABANDONED_AFTER.days))


async def nudge(services: Services, errand: Errand) -> Effect:
    return partial(_nudge, services, errand)


async def close_abandoned(services: Services, errand: Errand) -> Effect:
    return partial(_close, errand.learner.id, services.now())


async def _nudge(services: Services, errand: Errand, db: Queries) -> None:
    learner, now = errand.learner, services.now()
    chat, wanted = await threads.presence_of(db, learner.id), await reminders.of_learner(db, learner.id)
    if chat is None or chat.thread.head is None or not (wanted.nudges and errand.details["title"]):
        return
    quiet_until = (now if chat.has_written else chat.thread.active_at or now) + _patience(learner)
    if quiet_until > now:
        await errands.schedule(db, learner.id, NUDGE, quiet_until, details=errand.details)
    elif courtesy.is_stale(errand.due_at, now):
        return
    elif not courtesy.is_day_for(learner, now) and _knows_zone(learner):
        await errands.schedule(db, learner.id, NUDGE, next_time(now, _MORNING, learner.zone), details=errand.details)
    elif not courtesy.is_ignored(wanted.reminded_at, chat) and await courtesy.may_write(
        services, db, learner, chat, wanted
    ):
        await courtesy.write(db, learner, _words(Text.model_validate(errand.details["title"]), learner.language), now)
        await reminders.save(db, learner.id, wanted.but(nudged_at=now))


async def _close(learner_id: int, now: datetime, db: Queries) -> None:
    """The learner's row is locked, so no message can arrive between the look and the erasing."""
    chat = await threads.presence_of(db, learner_id)
    if chat is None or chat.thread.head is None:
        return
    state = State(chat.thread.kept)
    abandoned_at = (state.get(_PLAYED_AT) or chat.thread.active_at or now) + ABANDONED_AFTER
    if abandoned_at > now or courtesy.is_here(chat, now):
        await errands.schedule(db, learner_id, CLOSE, max(abandoned_at, now + LONG_PAUSE))
        return
    state.expire(Lifetime.SCENE)
    state.put(_CLOSED, True)
    closed = chat.thread.but(head=None, prev=None, last_said=None, kept=state.stored, question=None)
    if not chat.is_playing:
        await children.park(db, learner_id, closed)
        return
    await threads.swap(db, closed)
    await checkpoints.prune(db, closed)
    await threads.erase_dialogue(db, closed.id)


def _knows_zone(learner: Learner) -> bool:
    """The default zone is a safe guess only for someone who reads Chinese."""
    return learner.choices.zone is not None or learner.language == "zh"


def _patience(learner: Learner) -> timedelta:
    """Without a zone, the only hour at which someone is known to be awake is the one at which they played."""
    return NUDGE_AFTER if _knows_zone(learner) else timedelta(days=1)


def _words(title: Text, language: Language) -> Rich:
    _ = translator(language)
    waiting = _("👋 “{title}” is waiting where you left it. Send /play to carry on, or /end for your summary.")
    return lines(fill(waiting, title=bold(title.say(language))), italic(_("To stop reminders, send /remind off.")))
