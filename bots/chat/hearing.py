"""Turns a voice note into words, or tells the learner why not. A note that is not heard costs them nothing."""

import re
from itertools import pairwise

import structlog

from bots.base.channel import MediaGoneError, MediaLimitError
from bots.base.locales import N_
from bots.base.masking import clean
from bots.chat import refusals
from bots.chat.conversation import Conversation, OpenScene, SpokenTurn
from bots.chat.distress import answer_distress, spoken_words
from bots.chat.presenting import speech
from scenarios.schema import StageKind
from tutor.engines.brake import current_brake
from tutor.lesson.actions import Say
from tutor.lesson.timing import LONG_PAUSE, Timing
from tutor.speech import AudioRefusedError, Heard, SpeechUnavailableError

_REFUSALS = {
    "too_long": N_("That recording is longer than 2 minutes. Please send a shorter one."),
    "too_large": N_("That file is larger than 20 MB. Please send a shorter recording."),
    "unreadable": N_("I can't play that file: it is damaged, or has no sound. Please record it again."),
}

log = structlog.get_logger()


async def take_note(chat: Conversation, in_role: OpenScene | None = None) -> Say | None:
    """Hears this message, and shows what was heard."""
    is_talk = in_role is not None and in_role.scene.kind_of(in_role.lesson.step) is StageKind.TALK
    chat.heard = await _hear(chat, chat.incoming.media, cut_short=is_talk)
    if chat.heard is None:
        chat.renew_question()
        return None
    if in_role:
        chat.heard = await _reconsidered(chat, in_role, chat.heard)
    said = as_said(chat.heard)
    offer_undo = in_role is not None and not in_role.scene.test and (bool(said.doubtful) or in_role.lesson.turns == 0)
    chat.tell(speech.transcript(said.text, chat.language, offer_undo=offer_undo))
    return said


async def _hear(chat: Conversation, media: str, *, cut_short: bool) -> Heard | None:
    """Waits for the recogniser however busy it is, unless the learner sends `/stop`."""
    _ = chat.gettext
    chat.has_listened = True
    try:
        async with current_brake().over_call():
            with chat.services.notes.place():
                heard = await chat.services.speech.hear(await chat.channel.fetch_audio(media), cut_short=cut_short)
    except AudioRefusedError as refusal:
        chat.has_listened = refusal.cause != "too_long"
        chat.tell(_(_REFUSALS[refusal.cause]))
    except MediaLimitError as error:
        refusals.report(chat.services.troubles, chat.channel.name, error)
        chat.tell(_("This account has reached today's limit on voice notes. Please type your answers until tomorrow."))
    except MediaGoneError:
        chat.tell(_("I can't find that recording. Please send it again."))
    except SpeechUnavailableError as error:
        log.error("speech recognition failed", reason=str(error))
        chat.tell(_("Sorry, I can't listen to voice notes right now. Please type your answer."))
    else:
        if heard.transcript:
            return None if await answer_distress(chat, spoken_words(heard.transcript, chat.asked)) else heard
        chat.tell(_("🎤 I didn't hear any words. Please try again, close to the microphone."))
    return None


async def _reconsidered(chat: Conversation, in_role: OpenScene, heard: Heard) -> Heard:
    scene, lesson = in_role.scene, in_role.lesson
    kind = scene.kind_of(lesson.step)
    answers = scene.stage(lesson.step).passage if kind is StageKind.READ else lesson.task(scene).examples
    try:
        return await chat.services.speech.reconsider(heard, [each.en for each in answers], kind)
    except SpeechUnavailableError as error:
        log.warning("a note is taken as it was first heard", reason=str(error))
        return heard


def as_turn(open_scene: OpenScene, heard: Heard) -> SpokenTurn:
    """With the sentences that the learner may have been trying for. They bear on its pronunciation scores."""
    lesson = open_scene.lesson
    given = lesson.attempt.shown, lesson.to_mend.mended if lesson.to_mend else None
    expected = *filter(None, given), *(example.en for example in lesson.task(open_scene.scene).examples)
    return SpokenTurn(lesson.but(turns=lesson.turns + 1), heard, expected)


def as_said(heard: Heard) -> Say:
    """The masked transcript. Masking moves words, so the doubtful ones are then looked for again."""
    text = clean(heard.transcript)
    doubtful = heard.doubtful
    if text != heard.transcript:
        doubted = {heard.transcript[start:end] for start, end in doubtful}
        doubtful = tuple(sorted(found.span() for word in doubted for found in re.finditer(re.escape(word), text)))
    return Say(text=text, spoken=True, doubtful=doubtful, timing=_timing(heard))


def _timing(heard: Heard) -> Timing | None:
    phrases = [(clip.start + start, clip.start + end) for clip, _ in heard.parts for start, end in clip.phrases]
    if not phrases:
        return None
    silences = (round(after[0] - before[1], 1) for before, after in pairwise(phrases))
    pauses = tuple(each for each in silences if each >= LONG_PAUSE)
    return Timing(seconds=round(phrases[-1][1] - phrases[0][0], 1), pauses=pauses)
