"""The errands that turn remarks into facts, and a finished scene into a note."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bots.chat.budget import renewal_after
from bots.chat.services import Services
from bots.features.facts.doubts import ask_about_doubt
from storage.db.database import Effect, Queries
from storage.learner import memories, remarks
from storage.queue import errands
from storage.queue.errands import Errand
from tutor.engines.meter import OverBudgetError
from tutor.engines.model.breaker import OutageError
from tutor.engines.protocol import Tally
from tutor.facts.changes import Finding, updated
from tutor.facts.memories import Memory
from tutor.facts.remarks import Remark

READ_REMARKS = "read_remarks"
NOTE_SCENE = "note_scene"
REMARKS_AT_ONCE = 20
AFTER_OUTAGE = timedelta(minutes=2)


async def read_remarks(services: Services, errand: Errand) -> Effect:
    learner, now = errand.learner, services.now()
    await remarks.delete_expired(services.database.pool, now)  # the terminal runs errands, but no duties
    said = await remarks.waiting(services.database.pool, learner.id, now, REMARKS_AT_ONCE)
    try:
        findings = await _findings(services, learner.id, said)
    except (OverBudgetError, OutageError) as error:  # not a failure: the remarks wait for as long as they last
        later = renewal_after(now) if isinstance(error, OverBudgetError) else now + AFTER_OUTAGE
        return lambda db: errands.schedule(db, learner.id, READ_REMARKS, later)

    async def store(db: Queries) -> None:
        all_stand = await remarks.take(db, said)
        if all_stand:
            known = await memories.of_learner(db, learner.id)  # afresh: one may have been removed during the call
            await memories.save(db, learner.id, known, updated(known, findings, now))
        if not all_stand or len(said) == REMARKS_AT_ONCE:
            await errands.schedule(db, learner.id, READ_REMARKS, now)
        else:
            await ask_about_doubt(services, db, learner)

    return store


async def note_scene(services: Services, errand: Errand) -> Effect:
    note = await asyncio.to_thread(Memory.model_validate(errand.details["note"]).embedded)
    return lambda db: memories.replace_scene(db, errand.learner.id, note)


async def _findings(services: Services, learner_id: int, said: Sequence[Remark]) -> list[Finding]:
    if not (said and (model := services.tutor.engines.model)):
        return []
    from tutor.facts.extraction import extract

    known = await memories.of_learner(services.database.pool, learner_id)
    facts = [each for each in known if each.kind == "fact" and each.holds(services.now())]
    found = await extract(model.judge, said, facts, Tally())
    return [replace(each, fact=await asyncio.to_thread(each.fact.embedded)) for each in found]
