"""The one transaction that makes a turn count: the new head, the inbox row, results and replies."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from bots.base.messages import Form, Kind, Outgoing
from bots.chat.conversation import Conversation
from bots.chat.replies import rows_for
from bots.pipeline.pronunciation import appraise
from storage.chat import checkpoints, threads, voice_notes
from storage.learner import learners, results
from storage.learner.learners import VoiceReplies
from storage.queue import inbox, outbox
from storage.queue.outbox import Draft


async def commit(chat: Conversation, state: Literal["done", "set_aside"]) -> None:
    """Raises OvertakenError, having changed nothing, if another run got there first."""
    services, claim, now = chat.services, chat.claim, chat.services.now()
    async with services.database.transaction() as db:
        # The learner's row first, as intake, errands and erasure lock them in that order too.
        if chat.learner != claim.learner:
            await learners.change_choices(db, claim.learner, chat.learner)
        elif chat.effects:
            await learners.lock(db, chat.learner.id)
        question = chat.question and chat.question.model_dump(mode="json")
        await threads.swap(db, chat.thread.but(question=question, active_at=claim.received_at))
        await inbox.finish(db, claim.id, state)
        for lesson, summary in chat.finished:
            await results.add(db, chat.learner.id, lesson, summary, claim.received_at)
        if chat.taken_back_to:
            await voice_notes.forget_after(db, chat.thread.id, chat.taken_back_to)
        if chat.spoken_turn:
            source = voice_notes.Source(media=chat.incoming.media, expected=chat.spoken_turn.expected)
            await voice_notes.expect(db, claim.id, chat.thread.id, chat.spoken_turn.lesson, source)
        if chat.spoken_try:
            lesson, appraisal = chat.spoken_try
            await voice_notes.expect(db, claim.id, chat.thread.id, lesson)
            await voice_notes.record(db, claim.id, appraisal)
        await outbox.add(db, chat.thread.id, claim.id, list(_drafts(chat, now)), now)
        await checkpoints.prune(db, chat.thread)
        for effect in chat.effects:
            await effect(db)
    if chat.spoken_turn:
        services.background.start("appraisal", appraise(services, claim.id, chat.spoken_turn))


def _drafts(chat: Conversation, now: datetime) -> Iterator[Draft]:
    for reply in chat.replies:
        spoken = reply.voice and chat.abilities.voice_format and (reply.voice.asked_for or _wants_voice(chat))
        yield from rows_for(_placed(chat, reply if spoken else reply.but(voice=None)), now)


def _placed(chat: Conversation, reply: Outgoing) -> Outgoing:
    """With the stage that its scene is at after the turn."""
    if chat.open is None or reply.kind is Kind.SUMMARY:
        return reply
    return reply.but(scene=chat.open.scene.scene_id, stage=chat.open.lesson.step)


def _wants_voice(chat: Conversation) -> bool:
    setting = chat.learner.choices.voice_replies
    return setting is VoiceReplies.ALWAYS or (setting is VoiceReplies.MATCHING and chat.incoming.form is Form.VOICE)
