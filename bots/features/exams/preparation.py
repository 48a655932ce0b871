"""Times the preparation for a task, and says when it is over, unless the learner has begun."""

from datetime import timedelta
from functools import partial

from bots.base.locales import translator
from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import rich
from bots.chat.conversation import Conversation
from bots.chat.events import TurnEnded
from bots.chat.presenting import moment
from bots.chat.replies import announce
from bots.chat.services import Services
from bots.chat.state import Lifetime, Slot, State
from scenarios.schema import Stage
from storage.chat import threads
from storage.db.database import Effect, Queries
from storage.queue.errands import Errand

TIME_UP = "preparation_over"
_LIFE = timedelta(seconds=30)
"""Any later, it would interrupt or mislead."""
_WORDS_HEARD_A_SECOND = 2

_PREPARING = Slot("preparing", str, Lifetime.SCENE)
"""The moment of the task that is being prepared."""


async def watch(chat: Conversation, ended: TurnEnded) -> None:
    if chat.open is None:
        return
    lesson, stage = chat.open.lesson, chat.open.lesson.task(chat.open.scene)
    has_begun = lesson.task_key in lesson.monologues or lesson.attempt.reading
    if not (isinstance(stage, Stage) and stage.prepare) or has_begun:
        chat.state.take(_PREPARING)
    elif chat.state.get(_PREPARING) != moment(lesson):
        chat.state.put(_PREPARING, moment(lesson))
        listening = len(stage.passage_text.split()) / _WORDS_HEARD_A_SECOND if chat.open.scene.plays(stage) else 0
        due_at = chat.services.now() + timedelta(seconds=listening + stage.prepare)
        chat.schedule(TIME_UP, due_at, moment=moment(lesson))


async def call_time(services: Services, errand: Errand) -> Effect:
    return partial(_call_time, services, errand)


async def _call_time(services: Services, errand: Errand, db: Queries) -> None:
    _, now = translator(errand.learner.language), services.now()
    chat = await threads.presence_of(db, errand.learner.id)
    is_preparing = chat and not chat.has_written and State(chat.thread.kept).get(_PREPARING) == errand.details["moment"]
    if is_preparing and now - errand.due_at <= _LIFE:
        time_up = Outgoing(kind=Kind.NOTICE, body=rich(_("⏱ Your time to prepare is up. Please begin.")))
        await announce(db, errand.learner.id, [time_up], now, _LIFE)
