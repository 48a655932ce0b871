"""A message that shows distress is answered with a kind word, and is not played, corrected or remembered."""

from contextlib import suppress
from dataclasses import dataclass

from bots.base.channel import MediaGoneError
from bots.base.messages import Form, Incoming, Kind, Outgoing
from bots.chat import activity
from bots.chat.command import Commands, Reads, meant_call, parse
from bots.chat.conversation import Conversation
from bots.chat.feature import Feature
from bots.chat.presenting.care import kind_word
from bots.chat.question import Question
from bots.chat.replies import announce
from bots.chat.services import Services
from scenarios.schema import Task
from storage.db.database import Effect
from storage.learner import learners
from storage.queue.errands import Errand
from tutor.safety.check import find_concern
from tutor.safety.distress import Concern
from tutor.speech import SpeechError
from tutor.text.words import CHINESE, has_chinese, words
from tutor.tutor import LessonLostError

_LISTEN = "listen_for_distress"
_LONGEST_HEADWORD = 2
"""In English words or Chinese characters."""


@dataclass(frozen=True)
class Words:
    """What there is to check in a message."""

    text: str
    is_material: bool = False
    """Written for a command to work on, as a scene or a roster is, and so seldom about the writer."""

    async def concern(self, task: Task | None = None) -> Concern | None:
        return await find_concern(self.text, task, is_material=self.is_material)


def words_of(incoming: Incoming, commands: Commands, asked: Question | None) -> Words:
    if incoming.form not in (Form.TEXT, Form.EDIT, Form.TOO_LONG):
        return Words(incoming.unread)
    return typed_words(incoming.unread or incoming.text, commands, asked)


def typed_words(text: str, commands: Commands, asked: Question | None = None) -> Words:
    """Without the name of a command, or a single word that is being looked up or practised."""
    call = meant_call(text, commands.values(), asked, in_scene=True)
    if call is None or call.name not in commands:
        return Words(text)
    is_answer = parse(text, commands.values(), in_scene=True) is None
    said = text if is_answer else call.argument
    if call.name in ("word", "say") and len(words(said)) + len("".join(CHINESE.findall(said))) <= _LONGEST_HEADWORD:
        return Words("")
    # An answer of one paragraph may have nothing to do with the question.
    return Words(said, is_material=commands[call.name].reads is not Reads.SHORT and (not is_answer or "\n" in said))


async def answer_distress(chat: Conversation, said: Words) -> bool:
    """False, having changed nothing, for an ordinary message."""
    if (concern := await said.concern()) is None:
        return False
    with suppress(LessonLostError):
        await activity.load(chat)
    if chat.open and (concern := await said.concern(chat.open.lesson.task(chat.open.scene))) is None:
        return False
    activity.comfort(chat, concern, "zh" if has_chinese(said.text) else chat.language)
    return True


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
