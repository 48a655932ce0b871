"""Turns a voice note into words, or tells the learner why not. A note that is not heard costs them nothing."""

import re

import structlog

from bots.channel import MediaGoneError
from bots.conversation import Conversation
from bots.locales import N_
from bots.pipeline.intake import clean
from tutor.actions import Say
from tutor.speech import AudioRefusedError, Heard, SpeechBusyError, SpeechUnavailableError

_REFUSALS = {
    "too_long": N_("That recording is longer than 2 minutes. Please send a shorter one."),
    "too_large": N_("That file is larger than 20 MB. Please send a shorter recording."),
    "unreadable": N_("I can't play that file: it is damaged, or has no sound. Please record it again."),
}

log = structlog.get_logger()


async def hear(chat: Conversation, media: str) -> Heard | None:
    _ = chat.gettext
    try:
        heard = await chat.services.speech.hear(await chat.channel.fetch_audio(media))
    except AudioRefusedError as refusal:
        chat.tell(_(_REFUSALS[refusal.cause]))
    except MediaGoneError:
        chat.tell(_("I can't find that recording. Please send it again."))
    except SpeechBusyError:
        chat.tell(_("I have too many voice notes right now. Please send it again in a minute, or type it."))
    except SpeechUnavailableError as error:
        log.error("speech recognition failed", reason=str(error))
        chat.tell(_("Sorry, I can't listen to voice notes right now. Please type your answer."))
    else:
        if heard.transcript:
            return heard
        chat.tell(_("🎤 I didn't hear any words. Please try again, close to the microphone."))
    return None


def as_said(heard: Heard) -> Say:
    """The masked transcript. Masking moves words, so the doubtful ones are then looked for again."""
    text = clean(heard.transcript)
    doubtful = heard.doubtful
    if text != heard.transcript:
        doubted = {heard.transcript[start:end] for start, end in doubtful}
        doubtful = tuple(sorted(found.span() for word in doubted for found in re.finditer(re.escape(word), text)))
    return Say(text=text, spoken=True, doubtful=doubtful)
