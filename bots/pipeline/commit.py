"""The one transaction that makes a turn count: the new head, the inbox row, results and replies."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Literal

from bots.conversation import Conversation
from bots.messages import Form, Kind, Outgoing
from bots.pipeline.pronunciation import appraise
from bots.rich_text import lines
from storage import checkpoints, inbox, learners, outbox, results, threads, voice_notes
from storage.learners import VoiceReplies
from storage.outbox import Draft, Priority

TEXT_LIFE = timedelta(days=1)
AUDIO_LIFE = timedelta(minutes=5)


async def commit(chat: Conversation, state: Literal["done", "set_aside"]) -> None:
    """Raises OvertakenError, having changed nothing, if another run got there first."""
    services, claim, now = chat.services, chat.claim, chat.services.now()
    async with services.database.transaction() as db:
        # The learner's row first, as intake locks them in that order too.
        if chat.learner != claim.learner:
            await learners.save_choices(db, chat.learner)
        await threads.swap(db, chat.thread.but(active_at=claim.received_at))
        await inbox.finish(db, claim.id, state)
        for lesson, summary in chat.finished:
            await results.add(db, chat.learner.id, lesson, summary, now)
        if chat.taken_back_to:
            await voice_notes.forget_after(db, chat.thread.id, chat.taken_back_to)
        if chat.spoken_turn:
            await voice_notes.expect(db, claim.id, chat.thread.id, chat.spoken_turn.lesson)
        if chat.spoken_try:
            lesson, appraisal = chat.spoken_try
            await voice_notes.expect(db, claim.id, chat.thread.id, lesson)
            await voice_notes.record(db, claim.id, appraisal)
        await outbox.add(db, chat.thread.id, claim.id, list(_drafts(chat, now)), now)
        await checkpoints.prune(db, chat.thread)
    if chat.spoken_turn:
        services.background.start("appraisal", appraise(services, claim.id, chat.spoken_turn))


def _drafts(chat: Conversation, now: datetime) -> Iterator[Draft]:
    for reply in chat.replies:
        shown = _owning_up(chat, _placed(chat, reply))
        text = shown.model_dump(mode="json", exclude_defaults=True, exclude={"voice", "picture"})
        yield Draft(reply.kind, Priority.TEXT, text, None if reply.kind is Kind.SUMMARY else now + TEXT_LIFE)
        if reply.voice and chat.abilities.voice_format and (reply.voice.asked_for or _wants_voice(chat)):
            yield Draft(reply.kind, Priority.AUDIO, reply.voice.model_dump(mode="json"), now + AUDIO_LIFE)
        if reply.picture and chat.abilities.pictures:
            yield Draft(reply.kind, Priority.PICTURE, reply.picture.model_dump(mode="json"), now + TEXT_LIFE)


def _owning_up(chat: Conversation, reply: Outgoing) -> Outgoing:
    _ = chat.gettext
    if reply.picture is None or chat.abilities.pictures:
        return reply
    return reply.but(footer=lines(reply.footer, _("(A picture goes with this, but I can't show pictures here.)")))


def _placed(chat: Conversation, reply: Outgoing) -> Outgoing:
    """With the stage that its scene is at after the turn."""
    if chat.open is None or reply.kind is Kind.SUMMARY:
        return reply
    return reply.but(scene=chat.open.scene.scene_id, stage=chat.open.lesson.step)


def _wants_voice(chat: Conversation) -> bool:
    setting = chat.learner.choices.voice_replies
    return setting is VoiceReplies.ALWAYS or (setting is VoiceReplies.MATCHING and chat.incoming.form is Form.VOICE)
