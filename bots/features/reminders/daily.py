"""The daily reminder. One that is ignored is the last, until the learner comes back by themselves."""

from datetime import datetime, time, timedelta
from functools import partial

from bots.base.locales import translator
from bots.base.rich_text import Rich, fill, italic, lines
from bots.base.times import moment_on, next_time
from bots.chat.conversation import Conversation
from bots.chat.events import TurnEnded
from bots.chat.services import Services
from bots.features.reminders import courtesy
from scenarios.terms import Language
from storage.chat import presence
from storage.db.database import Effect, Queries
from storage.learner import cards, reminders
from storage.learner.learners import Learner
from storage.queue import errands
from storage.queue.errands import Errand

REMIND = "remind"
_ABSENCE = timedelta(hours=12)
"""Reminders only ever stop for someone who has been away for longer than this."""
_OUT_OF_REACH = timedelta(days=8)
"""Someone who cannot be written to after this long is not tried every day for ever."""


async def plan_next(db: Queries, learner: Learner, now: datetime) -> None:
    wanted = await reminders.of_learner(db, learner.id)
    if wanted.daily_at is None:
        await errands.cancel(db, learner.id, REMIND)
    else:
        await errands.schedule(db, learner.id, REMIND, next_time(now, wanted.daily_at, learner.zone, wanted.weekdays))


async def watch(chat: Conversation, ended: TurnEnded) -> None:
    """Starts the reminders again for someone who is back, and moves them with a change of zone."""
    active_at = chat.claim.thread.active_at
    is_back = active_at is not None and chat.claim.received_at - active_at > _ABSENCE
    if is_back or chat.learner.choices.zone != chat.claim.learner.choices.zone:
        chat.on_commit(partial(plan_next, learner=chat.learner, now=chat.services.now()))


async def remind(services: Services, errand: Errand) -> Effect:
    return partial(_remind, services, errand)


async def _remind(services: Services, errand: Errand, db: Queries) -> None:
    learner, now = errand.learner, services.now()
    chat, wanted = await presence.of_learner(db, learner.id), await reminders.of_learner(db, learner.id)
    if chat is None or wanted.daily_at is None or courtesy.is_ignored(wanted.reminded_at, chat):
        return
    at_its_time = next_time(errand.due_at - datetime.resolution, wanted.daily_at, learner.zone, wanted.weekdays)
    if errand.attempts == 1 and errand.due_at != at_its_time:  # it was moved back with the clock
        await plan_next(db, learner, now)
        return
    today = moment_on(now.astimezone(learner.zone).date(), time(0), learner.zone)
    is_needed = not courtesy.is_stale(errand.due_at, now) and not await reminders.has_practised(db, learner.id, today)
    if is_needed and await courtesy.may_write(services, db, learner, chat, wanted):
        due = await cards.count_due(db, learner.id, now)
        await courtesy.write(db, learner, _words(due, learner.language, in_scene=chat.thread.head is not None), now)
        await reminders.save(db, learner.id, wanted.but(reminded_at=now))
    elif not chat.has_written and now - (chat.thread.active_at or now) > _OUT_OF_REACH:
        return
    await plan_next(db, learner, now)


def _words(due: int, language: Language, *, in_scene: bool) -> Rich:
    _ = translator(language)
    return lines(
        _("⏰ Time for a little English?"),
        fill(_("Ready to review: {count}. Send /review for a two-minute drill."), count=due) if due else None,
        _("Send /play to carry on with your scene.") if in_scene else _("Send /play for a short scene."),
        italic(_("To stop reminders, send /remind off.")),
    )
