"""Pronunciation is scored after the reply has gone. A reading's marks follow it, and the rest joins the summary."""

import asyncio
from datetime import timedelta
from string import punctuation

import structlog

from bots.base.channel import MediaGoneError
from bots.base.masking import clean
from bots.base.messages import AdviceWanted, Kind, Outgoing
from bots.base.rich_text import Rich, paragraphs
from bots.chat.conversation import Conversation, SpokenTurn
from bots.chat.events import Answered, SceneFinished
from bots.chat.pooling import teaching_language
from bots.chat.presenting import speech
from bots.chat.replies import announce
from bots.chat.services import Services
from storage.chat import voice_notes
from storage.chat.voice_notes import Source
from storage.classroom import class_sounds, recordings
from storage.db.database import Queries
from storage.learner import cards, learners, sound_profiles
from storage.queue import outbox
from storage.queue.outbox import Waiting
from tutor.lesson.reading import WordMark
from tutor.review.harvest import sounds_to_practise
from tutor.speech import Advice, Appraisal, Heard, SpeechError, advise, judge_attempt
from tutor.speech.weak_sounds import observed
from tutor.text.words import has_mask, without_masks, words
from tutor.understanding.read_aloud import unscored

MARKS_LIFE = timedelta(minutes=10)
RESCORE_AFTER_SECONDS = 10
"""A score that a summary has awaited for this long may have died with its process."""
_POLL_SECONDS = 0.1
_SCORING = "appraisal"

log = structlog.get_logger()


def source_of(chat: Conversation, turn: SpokenTurn) -> Source:
    source = Source(media=chat.incoming.media, expected=turn.expected)
    if not ((answered := _read_aloud(chat)) and (reading := answered.assessment.reading)):
        return source
    unread = [at for at, mark in enumerate(reading.marks) if mark is WordMark.MISSED]
    return source.but(passage=answered.scene.stage(answered.lesson.step).passage_text, unread=tuple(unread))


def _read_aloud(chat: Conversation) -> Answered | None:
    return next((each for each in chat.happened(Answered) if each.assessment.reading), None)


def start_scoring(chat: Conversation, turn: SpokenTurn) -> None:
    chat.services.background.start(_SCORING, _appraise(chat, turn))


async def _appraise(chat: Conversation, turn: SpokenTurn) -> None:
    """Runs in the process that heard the note, which still has the audio. The summary makes up for a failure."""
    services, answered = chat.services, _read_aloud(chat)
    try:
        appraisal = await _scored(services, turn.heard, source_of(chat, turn))
    except SpeechError as error:
        log.warning("a note will be scored with its summary", reason=type(error).__name__)
        return
    attempt = await asyncio.to_thread(judge_attempt, appraisal) if appraisal and answered else None
    if not (answered and appraisal and attempt and attempt.reading.weak):
        await voice_notes.record(services.database.pool, chat.claim.id, appraisal)
        return
    marks = Outgoing(kind=Kind.NOTICE, body=speech.weak_spots(appraisal, attempt, teaching_language(chat)))
    async with services.database.transaction() as db:
        await learners.lock(db, chat.learner.id)
        if await voice_notes.record(db, chat.claim.id, appraisal):
            await recordings.mark_weak(db, chat.learner.id, answered.lesson, attempt.reading.weak)
            if not (answered.scene.test or chat.happened(SceneFinished)):
                await announce(db, chat.learner.id, [marks], services.now(), MARKS_LIFE)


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
    advice = await asyncio.to_thread(advise, list(appraisals.values()))
    last, marks = appraisals.get(row.turn), None
    if last and last.text_known:  # its marks come here, rather than after the summary
        marks = speech.weak_spots(last, (await asyncio.to_thread(judge_attempt, last)).but(tip=None), wanted.language)
    async with services.database.transaction() as db:
        news = await _learn(services, db, row, wanted, advice) if appraisals else ()
        section = speech.pronunciation(advice, wanted.language) if advice else None
        message = message.but(body=paragraphs(message.body, marks, section, news), advice_wanted=None)
        await outbox.rewrite(db, row.id, message.model_dump(mode="json", exclude_defaults=True))
        await voice_notes.conclude(db, row.thread_id, wanted.seed, advice)
    return message


async def _learn(services: Services, db: Queries, row: Waiting, wanted: AdviceWanted, advice: Advice | None) -> Rich:
    """Makes cards, and pools the sounds. The notes are read again under the lock, so that none is pooled twice."""
    if not (learner_id := await voice_notes.lock_speaker(db, row.thread_id, wanted.seed)):
        return ()
    await cards.add(db, learner_id, sounds_to_practise(advice.practice if advice else ()), services.now())
    heard = observed(*(await voice_notes.appraisals(db, row.thread_id, wanted.seed)).values())
    await class_sounds.pool(db, learner_id, wanted.seed, heard, services.now())
    before = await sound_profiles.load(db, learner_id)
    after = await sound_profiles.pool(db, learner_id, heard, services.now())
    return speech.news(before, after, wanted.language)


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
    await services.background.outlast(_SCORING)  # a score that is only slow here would be no quicker a second time
    db = services.database.pool
    for note_id, source in (await voice_notes.unscored(db, row.thread_id, seed)).items():
        await voice_notes.record(db, note_id, await _fetched_and_scored(services, row, source))


async def _fetched_and_scored(services: Services, row: Waiting, source: Source) -> Appraisal | None:
    try:
        heard = await services.speech.hear(await services.channels[row.channel].fetch_audio(source.media))
        return await _scored(services, heard, source)
    except (MediaGoneError, SpeechError) as error:
        log.warning("a note cannot be scored", reason=type(error).__name__)
        return None


async def _scored(services: Services, heard: Heard, source: Source) -> Appraisal | None:
    """Scores are stored word by word, which would spell out a number that was masked in the transcript."""
    if source.passage:
        return await _scored_reading(services, heard, source.passage, source.unread)
    appraisal, masked = await services.speech.appraise(heard, expected=source.expected), clean(heard.transcript)
    if appraisal is None or not has_mask(masked):
        return appraisal
    kept = set(words(without_masks(masked)))
    public = tuple(each for each in appraisal.words if (said := words(each.text)) and kept.issuperset(said))
    return appraisal.but(words=public, expected=tuple(each for each in appraisal.expected if each in public))


async def _scored_reading(services: Services, heard: Heard, passage: str, unread: tuple[int, ...]) -> Appraisal | None:
    """Nothing is held against a name, a figure, or a word that was not heard at all."""
    if (appraisal := await services.speech.appraise(heard, passage)) is None:
        return None
    names = await asyncio.to_thread(unscored, passage)
    judged = (
        word.but(phones=()) if at in unread or word.text.strip(punctuation) in names else word
        for at, word in enumerate(appraisal.words)
    )
    return appraisal.but(words=tuple(judged))
