"""Pronunciation is scored after the reply has gone, and joins the summary when that is sent."""

import asyncio
from contextlib import suppress

import structlog

from bots.conversation import SpokenTurn
from bots.messages import Outgoing
from bots.presenting.speech import pronunciation
from bots.rich_text import paragraphs
from bots.services import Services
from storage import cards, outbox, voice_notes
from storage.outbox import Waiting
from tutor.learner.harvest import sounds_to_practise
from tutor.speech import SpeechError, advise

SUMMARY_WAIT_SECONDS = 10
_POLL_SECONDS = 0.1

log = structlog.get_logger()


async def appraise(services: Services, note_id: int, turn: SpokenTurn) -> None:
    """Runs in the process that heard the note, since the audio is nowhere else."""
    try:
        appraisal = await services.speech.appraise(turn.heard, expected=turn.expected)
    except SpeechError as error:
        log.warning("a note was not appraised", reason=type(error).__name__)
        appraisal = None
    await voice_notes.record(services.database.pool, note_id, appraisal)


async def is_scored(services: Services, row: Waiting) -> bool:
    """Whether `completed` would return without waiting."""
    wanted = Outgoing.model_validate(row.message).advice_wanted
    return wanted is None or (await voice_notes.appraisals(services.database.pool, row.thread_id, wanted.seed))[1]


async def completed(services: Services, row: Waiting) -> Outgoing:
    """The row's message, with the pronunciation advice that it was waiting for, if any."""
    message = Outgoing.model_validate(row.message)
    if (wanted := message.advice_wanted) is None:
        return message
    with suppress(TimeoutError):
        async with asyncio.timeout(SUMMARY_WAIT_SECONDS):
            while not await is_scored(services, row):  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
    appraisals, _ = await voice_notes.appraisals(services.database.pool, row.thread_id, wanted.seed)
    advice = await asyncio.to_thread(advise, appraisals)
    section = pronunciation(advice, wanted.language) if advice else None
    message = message.but(body=paragraphs(message.body, section), advice_wanted=None)
    async with services.database.transaction() as db:
        if advice and advice.practice:  # first, since a learner's row is locked before any other
            await cards.add_for_thread(db, row.thread_id, sounds_to_practise(advice.practice), services.now())
        await outbox.rewrite(db, row.id, message.model_dump(mode="json", exclude_defaults=True))
        await voice_notes.conclude(db, row.thread_id, wanted.seed, advice)
    return message
