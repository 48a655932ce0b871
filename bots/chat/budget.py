"""The daily budgets of tokens. A turn or an errand that begins within them may finish, and is counted afterwards."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date, datetime, time, timedelta
from math import ceil
from zoneinfo import ZoneInfo

import structlog

from bots.base import journal
from bots.base.rich_text import fill, lines
from bots.chat.conversation import Conversation
from bots.chat.feature import ErrandRunner
from bots.chat.replies import Foreword
from bots.chat.services import Services
from storage.db.database import Effect
from storage.db.failures import DATABASE_ERRORS
from storage.learner import usage
from storage.learner.learners import DEFAULT_ZONE
from storage.learner.usage import Spent
from storage.queue.errands import Errand
from tutor.engines.meter import Meter, OverBudgetError

# One zone for everybody, or changing one's own would begin a new day.
_ZONE = ZoneInfo(DEFAULT_ZONE)

log = structlog.get_logger()


def day_of(moment: datetime) -> date:
    return moment.astimezone(_ZONE).date()


def renewal_after(moment: datetime) -> datetime:
    return datetime.combine(day_of(moment) + timedelta(days=1), time(), _ZONE)


class Budget(Meter):
    """Work that calls no model costs no query."""

    def __init__(self, services: Services, learner_id: int) -> None:
        super().__init__()
        self._services = services
        self._learner_id = learner_id
        self._day = day_of(services.now())
        self._spent: Spent | None = None
        self._reading = asyncio.Lock()

    async def admit(self) -> None:
        async with self._reading:
            self._spent = self._spent or await usage.spent(self._services.database.pool, self._learner_id, self._day)
        settings = self._services.settings
        if 0 < settings.scenetalk_daily_tokens <= self._spent.by_everyone:
            self.refusal = "today's SCENETALK_DAILY_TOKENS are spent"
        elif 0 < settings.scenetalk_learner_daily_tokens <= self._spent.by_learner:
            self.refusal = "this learner's SCENETALK_LEARNER_DAILY_TOKENS are spent"
        if self.refusal:
            raise OverBudgetError(self.refusal)

    def tell_if_spent(self, chat: Conversation) -> None:
        """Once a day, ahead of the first replies that had to do without the model."""
        if not (self.refusal and self._spent) or self._spent.told:
            return
        _ = chat.gettext
        now = self._services.now()
        hours = ceil((renewal_after(now) - now) / timedelta(hours=1))
        spent = _("🔋 Today's AI allowance is used up, so my replies will be simpler. You can keep practising!")
        renews = _("It renews within the hour.") if hours == 1 else _("It renews in about {hours} hours.")
        chat.reply(Foreword(lines(spent, fill(renews, hours=hours))))
        chat.on_commit(lambda db: usage.mark_told(db, self._learner_id, self._day))

    async def settle(self) -> None:
        if not self.charges:
            return
        journal.spent(self.charges)
        try:
            await usage.add(self._services.database.pool, self._learner_id, self._day, self.charges)
        except DATABASE_ERRORS:  # failing the work would only spend its tokens again
            log.exception("tokens went uncounted", tokens=sum(each.tokens for each in self.charges))


@asynccontextmanager
async def budgeted(services: Services, learner_id: int) -> AsyncIterator[Budget]:
    """Counts outside the commit, since work that fails or is stopped has been paid for too."""
    budget = Budget(services, learner_id)
    try:
        with budget.fitted():
            yield budget
    finally:
        await budget.settle()


def metered(runner: ErrandRunner) -> ErrandRunner:
    async def run(services: Services, errand: Errand) -> Effect | None:
        async with budgeted(services, errand.learner.id):
            return await runner(services, errand)

    return run
