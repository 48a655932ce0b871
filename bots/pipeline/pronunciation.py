"""Pronunciation is scored after the reply has gone, and joins the summary when that is sent."""

import asyncio

import structlog

from bots.base.channel import MediaGoneError
from bots.base.masking import clean
from bots.base.messages import Outgoing
from bots.base.rich_text import paragraphs
from bots.chat.conversation import SpokenTurn
from bots.chat.presenting.speech import pronunciation
from bots.chat.services import Services
from storage.chat import voice_notes
from storage.chat.voice_notes import Source
from storage.learner import cards
from storage.queue import outbox
from storage.queue.outbox import Waiting
from tutor.review.harvest import sounds_to_practise
from tutor.speech import Appraisal, Heard, SpeechError, advise
from tutor.text.words import has_mask, without_masks, words

RESCORE_AFTER_SECONDS = 10
"""A score that a summary has awaited for this long may have died with its process."""
_POLL_SECONDS = 0.1

log = structlog.get_logger()


async def appraise(services: Services, note_id: int, turn: SpokenTurn) -> None:
    """Runs in the process that heard the note, which still has the audio. The summary makes up for a failure."""
    try:
        appraisal = await _scored(services, turn.heard, turn.expected)
    except SpeechError as error:
        log.warning("a note will be scored with its summary", reason=type(error).__name__)
    else:
        await voice_notes.record(services.database.pool, note_id, appraisal)


async def is_scored(services: Services, row: Waiting) -> bool:
    """Whether `completed` would return without waiting."""
    wanted = Outgoing.model_validate(row.message).advice_wanted
    return wanted is None or not await voice_notes.unscored(services.database.pool, row.thread_id, wanted.seed)


async def completed(services: Services, row: Waiting) -> Outgoing:
    """The row's message, with the pronunciation advice that it was waiting for, if any."""
    message = Outgoing.model_validate(row.message)
    if (wanted := message.advice_wanted) is None:
        return message
    await _until_scored(services, row, wanted.seed)
    appraisals = await voice_notes.appraisals(services.database.pool, row.thread_id, wanted.seed)
    advice = await asyncio.to_thread(advise, appraisals)
    section = pronunciation(advice, wanted.language) if advice else None
    message = message.but(body=paragraphs(message.body, section), advice_wanted=None)
    async with services.database.transaction() as db:
        if advice and advice.practice:  # first, since a learner's row is locked before any other
            await cards.add_for_thread(
                db, row.thread_id, wanted.seed, sounds_to_practise(advice.practice), services.now()
            )
        await outbox.rewrite(db, row.id, message.model_dump(mode="json", exclude_defaults=True))
        await voice_notes.conclude(db, row.thread_id, wanted.seed, advice)
    return message


async def _until_scored(services: Services, row: Waiting, seed: int) -> None:
    """By the processes that heard the notes or else by this one, whichever is first. The scores are the same."""
    rescoring = asyncio.create_task(_rescore(services, row, seed))
    try:
        while not await is_scored(services, row):
            await asyncio.wait([rescoring], timeout=_POLL_SECONDS)
            if rescoring.done():
                return rescoring.result()
    finally:
        rescoring.cancel()


async def _rescore(services: Services, row: Waiting, seed: int) -> None:
    await asyncio.sleep(RESCORE_AFTER_SECONDS)
    db = services.database.pool
    for note_id, source in (await voice_notes.unscored(db, row.thread_id, seed)).items():
        await voice_notes.record(db, note_id, await _fetched_and_scored(services, row, source))


async def _fetched_and_scored(services: Services, row: Waiting, source: Source) -> Appraisal | None:
    try:
        heard = await services.speech.hear(await services.channels[row.channel].fetch_audio(source.media))
        return await _scored(services, heard, source.expected)
    except (MediaGoneError, SpeechError) as error:
        log.warning("a note cannot be scored", reason=type(error).__name__)
        return None


async def _scored(services: Services, heard: Heard, expected: tuple[str, ...]) -> Appraisal | None:
    """Scores are stored word by word, which would spell out a number that was masked in the transcript."""
    appraisal, masked = await services.speech.appraise(heard, expected=expected), clean(heard.transcript)
    if appraisal is None or not has_mask(masked):
        return appraisal
    kept = set(words(without_masks(masked)))
    public = tuple(each for each in appraisal.words if (said := words(each.text)) and kept.issuperset(said))
    return appraisal.but(words=public)
