"""A message that shows distress is answered with a kind word, and is not played, corrected or remembered."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass

from bots.base.channel import MediaGoneError
from bots.base.messages import Form, Incoming, Kind, Outgoing
from bots.chat import activity
from bots.chat.budget import budgeted
from bots.chat.command import Commands, Reads, meant_call, parse
from bots.chat.conversation import Conversation
from bots.chat.feature import Feature
from bots.chat.open_card import item_asked
from bots.chat.presenting.care import kind_word
from bots.chat.question import Entry, Question, Rehearsal
from bots.chat.replies import announce
from bots.chat.services import Services
from scenarios.schema import Task
from storage.classroom import classes
from storage.db.database import Effect
from storage.learner import learners
from storage.queue.errands import Errand
from tutor.engines.protocol import EngineError, Tally
from tutor.resources.queues import time_limit
from tutor.review.cards import Item, answer_to
from tutor.safety.check import find_concern
from tutor.safety.distress import Concern, concern_in
from tutor.speech import SpeechError
from tutor.text.usage import is_one_of, likeness
from tutor.text.words import CHINESE, has_chinese, words
from tutor.tutor import LessonLostError

_LISTEN = "listen_for_distress"
_A_TRY = 0.6
_LONGEST_HEADWORD = 2
"""In English words or Chinese characters."""


@dataclass(frozen=True)
class Words:
    """What there is to check in a message."""

    text: str
    is_material: bool = False
    """Written for a command to work on, as a scene or a roster is, and so seldom about the writer."""
    is_recited: bool = False
    """Chosen for its sounds, so only the plain phrases of distress count."""

    async def concern(self, task: Task | None = None, *, is_read_by_model: bool = False) -> Concern | None:
        if self.is_recited:
            return await asyncio.to_thread(concern_in, self.text)
        return await find_concern(self.text, task, is_material=self.is_material, is_read_by_model=is_read_by_model)


def words_of(incoming: Incoming, commands: Commands, asked: Question | None) -> Words:
    if incoming.form not in (Form.TEXT, Form.EDIT, Form.TOO_LONG):
        return Words(incoming.unread)
    return typed_words(incoming.unread or incoming.text, commands, asked)


def spoken_words(transcript: str, asked: Question | None) -> Words:
    return Words(transcript, is_recited=isinstance(asked, Rehearsal) and likeness(transcript, asked.text) >= _A_TRY)


def typed_words(text: str, commands: Commands, asked: Question | None = None) -> Words:
    """Without the name of a command, or a single word that is being looked up or practised."""
    call = meant_call(text, commands.values(), asked, in_scene=True)
    if call is None or call.name not in commands:
        return Words(text)
    is_answer = parse(text, commands.values(), in_scene=True) is None
    said = text if is_answer else call.argument
    if call.name in ("word", "say") and len(words(said)) + len("".join(CHINESE.findall(said))) <= _LONGEST_HEADWORD:
        return Words("")
    if call.name == "say":
        return Words(said, is_recited=True)
    # An answer of one paragraph may have nothing to do with the question.
    return Words(said, is_material=commands[call.name].reads is not Reads.SHORT and (not is_answer or "\n" in said))


async def answer_distress(chat: Conversation, said: Words, *, is_turned_away: bool = False) -> bool:
    """False, having changed nothing, for an ordinary message."""
    is_for_a_model = not is_turned_away and await _is_for_a_model(chat)
    if (concern := await said.concern(is_read_by_model=is_for_a_model)) is None:
        return False
    with suppress(LessonLostError):
        await activity.load(chat)
    if chat.open and (concern := await said.concern(chat.open.lesson.task(chat.open.scene))) is None:
        return False
    if (card := await item_asked(chat)) and await _is_asked_for(card, said.text):
        return False
    if is_for_a_model and await _is_false_alarm(chat, said.text, card):
        return False
    activity.comfort(chat, concern, "zh" if has_chinese(said.text) else chat.language)
    return True


async def _is_asked_for(card: Item, text: str) -> bool:
    """What a review has them say is never distress. Anything that they add to it is checked by itself."""
    wordings = (answer_to(card), card.text)
    if is_one_of(text, wordings):
        return True
    phrases = [r"\W+".join(map(re.escape, words(each))) for each in wordings if len(words(each)) > _LONGEST_HEADWORD]
    added = re.sub(rf"\b(?:{'|'.join(phrases)})\b", "", text, flags=re.IGNORECASE) if phrases else text
    return added != text and not (await asyncio.to_thread(concern_in, text) or await find_concern(added))


async def _is_for_a_model(chat: Conversation) -> bool:
    """Whether one would read it anyway, as it would not a command, a form's answer, or a stranger's message."""
    services, incoming = chat.services, chat.incoming
    if not chat.is_read_by_model or incoming.form not in (Form.TEXT, Form.VOICE) or incoming.unread:
        return False
    is_reviewing = isinstance(chat.asked, Entry) and chat.asked.command == "review"
    if meant_call(incoming.text, chat.commands.values(), None if is_reviewing else chat.asked, in_scene=True):
        return False
    is_private = services.settings.scenetalk_classes_only
    return not is_private or bool(await classes.joined_by(services.database.pool, chat.learner.id))


async def _is_false_alarm(chat: Conversation, text: str, card: Item | None) -> bool:
    """Only the classifier can be overruled, and only by a model that answers."""
    engines, line = chat.services.tutor.engines, chat.open.lesson.last_line if chat.open else None
    if engines.model is None or await asyncio.to_thread(concern_in, text) is not None:
        return False
    told = f"Say: {answer_to(card)}" if card else line.en if line else None
    try:
        async with budgeted(chat.services, chat.learner.id), time_limit(engines.deadline):
            return not await engines.model.hears_distress(text, told, Tally())
    except (EngineError, TimeoutError):
        return False


def listen_later(chat: Conversation) -> None:
    """To a voice note that was turned away unheard. The refusal does not wait for this."""
    chat.schedule(_LISTEN, key=str(chat.claim.id), media=chat.incoming.media)


async def _listen(services: Services, errand: Errand) -> Effect | None:
    learner = errand.learner
    channel = services.channels[(await learners.whereabouts(services.database.pool, learner.id)).channel]
    try:
        with services.notes.place():
            heard = await services.speech.hear(await channel.fetch_audio(errand.details["media"]), cut_short=True)
    except (MediaGoneError, SpeechError):
        return None
    if (concern := await find_concern(heard.transcript)) is None:
        return None
    language = "zh" if has_chinese(heard.transcript) else learner.language
    body = kind_word(concern, language, services.settings.scenetalk_helpline, in_scene=False)
    return lambda db: announce(db, learner.id, [Outgoing(kind=Kind.NOTICE, body=body)], services.now())


FEATURE = Feature(errands={_LISTEN: _listen})
