"""Sets aside what a learner says of themselves, and later reads it for facts. A trivial turn costs no query or call."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bots.base.messages import Form
from bots.chat.budget import renewal_after
from bots.chat.command import meant_call
from bots.chat.conversation import Conversation
from bots.chat.events import IdleTalk, SceneFinished, TurnEnded, TurnUndone
from bots.chat.hearing import as_said
from bots.chat.services import Services
from bots.features.facts.doubts import ask_about_doubt
from storage.db.database import Effect, Queries
from storage.learner import memories, remarks, scene_copies
from storage.queue import errands
from storage.queue.errands import Errand
from tutor.engines.meter import OverBudgetError
from tutor.engines.model.breaker import OutageError
from tutor.engines.protocol import Tally
from tutor.facts.changes import Finding, updated
from tutor.facts.memories import Memory, note_on
from tutor.facts.remarks import Remark, is_personal
from tutor.lesson.state import Lesson

QUIET = timedelta(minutes=5)
"""A scene's remarks are read together, when it ends or after this long without a new one."""

READ_REMARKS = "read_remarks"
NOTE_SCENE = "note_scene"
REMARKS_AT_ONCE = 20
AFTER_OUTAGE = timedelta(minutes=2)


async def notice_idle_talk(chat: Conversation, talk: IdleTalk) -> None:
    if chat.services.tutor.engines.model and chat.incoming.form is Form.TEXT:
        keep_out_of_role(chat, chat.incoming.text)


async def forget_undone(chat: Conversation, undone: TurnUndone) -> None:
    chat.on_commit(lambda db: remarks.forget_after(db, chat.learner.id, undone.back_to))


async def notice_scene(chat: Conversation, finished: SceneFinished) -> None:
    if chat.services.tutor.engines.model is None:
        return
    chat.schedule(READ_REMARKS)
    if finished.summary.turns and not finished.scene.is_free:
        note = note_on(finished.summary, chat.services.now())
        chat.schedule(NOTE_SCENE, key=note.topic, note=note.model_dump(mode="json", exclude_defaults=True))


async def notice_turn(chat: Conversation, ended: TurnEnded) -> None:
    if chat.services.tutor.engines.model is None:
        return
    text = as_said(chat.heard).text if chat.heard else chat.incoming.text
    if is_personal(text):
        await _keep_if_meant_for_us(chat, text)


def keep_out_of_role(chat: Conversation, text: str) -> None:
    if is_personal(text):
        remark = Remark(id=chat.claim.id, text=text, said_at=chat.claim.received_at)
        chat.on_commit(lambda db: remarks.add(db, chat.learner.id, remark, None))
        chat.schedule(READ_REMARKS)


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


async def delete_expired(services: Services) -> None:
    await remarks.delete_expired(services.database.pool, services.now())


async def _keep_if_meant_for_us(chat: Conversation, text: str) -> None:
    """A line in a scene or a question about English, but not a drill's answer or a teacher's instruction."""
    call = meant_call(text, chat.commands.values(), chat.asked, in_scene=True)
    if call and call.name == "ask":
        keep_out_of_role(chat, call.argument)
    elif call is None and (lesson := _played(chat)):
        scene = await scene_copies.load(chat.services.database.pool, lesson.scene_digest)
        remark = Remark(
            id=chat.claim.id,
            text=text,
            said_at=chat.claim.received_at,
            setting=lesson.talk.situation if scene.is_free else scene.setting.en,
            asked=_line_before(text, lesson),
        )
        chat.on_commit(lambda db: remarks.add(db, chat.learner.id, remark, lesson))
        if not chat.happened(SceneFinished):
            chat.schedule(READ_REMARKS, chat.services.now() + QUIET)


def _played(chat: Conversation) -> Lesson | None:
    """The lesson after this turn, if the turn was one in it."""
    if finished := chat.happened(SceneFinished):
        return finished[-1].lesson
    moved = chat.open and chat.open.lesson.turns and chat.thread.head != chat.claim.thread.head
    return chat.open.lesson if chat.open and moved else None


def _line_before(text: str, lesson: Lesson) -> str | None:
    """A plea or an answer in Chinese is not in the window, and leaves the role's line as it was."""
    place = max((index for index, each in enumerate(lesson.window) if each.text == text), default=None)
    return next((each.text for each in reversed(lesson.window[:place]) if each.speaker == "role"), None)


async def _findings(services: Services, learner_id: int, said: Sequence[Remark]) -> list[Finding]:
    if not (said and (model := services.tutor.engines.model)):
        return []
    from tutor.facts.extraction import extract

    known = await memories.of_learner(services.database.pool, learner_id)
    facts = [each for each in known if each.kind == "fact" and each.holds(services.now())]
    found = await extract(model.judge, said, facts, Tally())
    return [replace(each, fact=await asyncio.to_thread(each.fact.embedded)) for each in found]
