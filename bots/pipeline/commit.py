"""The one transaction that makes a turn count: the new checkpoint, the inbox row, results and replies."""

from datetime import timedelta
from typing import Literal

from bots.chat.conversation import Conversation
from bots.chat.events import SceneFinished
from bots.chat.replies import rows_for
from bots.pipeline.pronunciation import source_of, start_scoring
from bots.pipeline.rendering import render
from storage.chat import quotas, threads, voice_notes
from storage.learner import learners, results
from storage.queue import inbox, outbox


async def commit(chat: Conversation, state: Literal["done", "set_aside"]) -> None:
    """Raises OvertakenError, having changed nothing, if another run got there first."""
    services, claim, now = chat.services, chat.claim, chat.services.now()
    may_push = not chat.abilities.rations or await quotas.may_push(services.database.pool, chat.channel.name)
    rows = [row for message in render(chat, may_push=may_push) for row in rows_for(message, now)]
    async with services.database.transaction() as db:
        # The learner's row first, as intake, errands and erasure lock them in that order too.
        if chat.effects or chat.learner != claim.learner:
            await learners.lock(db, chat.learner.id)
        if chat.learner != claim.learner:
            await learners.change_choices(db, claim.learner, chat.learner)
        question = chat.question and chat.question.model_dump(mode="json")
        await threads.swap(db, chat.thread.but(kept=chat.state.stored, question=question, active_at=claim.received_at))
        await inbox.finish(db, claim.id, state)
        for finished in chat.happened(SceneFinished):
            since = claim.pause if finished.scene.is_free and chat.is_returning else timedelta()  # the talk's own day
            await results.add(db, chat.learner.id, finished.lesson, finished.summary, claim.received_at - since)
        if turn := chat.spoken_turn:
            await voice_notes.expect(db, claim.id, chat.thread.id, turn.lesson, source_of(chat, turn))
        await outbox.add(db, chat.thread.id, claim.id, rows, now)
        await chat.saver.store(db, chat.thread)
        for effect in chat.effects:
            await effect(db)
    chat.effects = ()  # they refer to the chat, and that cycle would keep a note's sound until a full collection
    if chat.spoken_turn:
        start_scoring(chat, chat.spoken_turn)
