"""Marks an answer to a card, with whichever of the rules, the ear and the engines it takes."""

import asyncio

from bots.chat.conversation import Conversation
from scenarios.terms import ErrorType
from tutor.review.cards import Item, Sentence, Sound, Word
from tutor.review.marks import Mark, mark_word
from tutor.review.rewording import mark_any_wording
from tutor.speech import SpeechError, judge_attempt
from tutor.text.usage import uses


async def examine(chat: Conversation, item: Item, answer: str) -> Mark:
    """What may have been misheard is never held against the learner."""
    if isinstance(item, Sound):
        return await _listen_to(chat, item)
    spoken = chat.heard is not None
    if spoken and _is_about_spelling(item):
        return Mark.UNSURE
    if isinstance(item, Word):
        mark = await asyncio.to_thread(mark_word, item, answer, spoken=spoken)
    else:
        mark = await mark_any_wording(chat.services.tutor.engines, item.correction, answer)
    return Mark.UNSURE if chat.heard and chat.heard.doubtful and not mark.is_right else mark


def _is_about_spelling(item: Item) -> bool:
    return isinstance(item, Sentence) and all(each.type is ErrorType.SPELLING for each in item.correction.mistakes)


async def _listen_to(chat: Conversation, sound: Sound) -> Mark:
    if chat.heard is None:
        return Mark.UNSURE
    try:
        appraisal = await chat.services.speech.appraise(chat.heard, sound.text)
    except SpeechError:
        appraisal = None
    if appraisal is None:  # this recogniser gives no scores, so being understood has to do
        return Mark.RIGHT if uses(chat.heard.transcript, sound.text) else Mark.UNSURE
    attempt = await asyncio.to_thread(judge_attempt, appraisal)
    if attempt.unclear:
        return Mark.WRONG
    return Mark.RIGHT if attempt.clear else Mark.UNSURE
