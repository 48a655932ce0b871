"""A feeling gets a human sentence and an easier step. Distress never comes this far, unless only a model sees it."""

import asyncio

import structlog

from bots.base.locales import translator
from bots.base.messages import Choice, Choices
from bots.base.rich_text import Rich, fill, lines
from bots.chat import activity, next_steps
from bots.chat.command import Command
from bots.chat.conversation import Conversation
from bots.chat.dialogue import is_testing
from bots.chat.events import FoundItHard, SceneFinished
from bots.chat.feature import Feature, on
from bots.chat.question import Entry
from bots.chat.reading import leads_on
from bots.chat.state import Lifetime, Slot
from scenarios.terms import Language, Level, Text, Value
from tutor.engines.protocol import EngineError
from tutor.lesson.actions import AskHint
from tutor.lesson.requests import WHOLE_MESSAGE, Place, Request
from tutor.lesson.state import Credit, Lesson
from tutor.questions.feelings import Step, feeling_in, feelings
from tutor.resources.queues import time_limit
from tutor.safety.distress import Concern
from tutor.text.words import has_chinese, words

_TIMES = Slot("feelings", int, Lifetime.SCENE)
"""So that the same feeling twice gets two different sentences."""


class Record(Value):
    """How a scene went."""

    met: int
    corrected: int


_LAST_SCENE = Slot("last_scene_record", Record, Lifetime.CHAT)

log = structlog.get_logger()


async def feeling(chat: Conversation, text: str) -> None:
    level = chat.open.lesson.level if chat.open else chat.learner.choices.level or Level.A2
    language = chat.learner.preferences.explanation_language(level, wrote_chinese=has_chinese(text))
    if (found := await _sympathy(chat, text, level, language)) is None:
        activity.comfort(chat, Concern.DESPAIR, "zh" if has_chinese(text) else chat.language)
        return
    _, (sentence, step, by_model) = translator(language), found
    if chat.wish and any(map(leads_on, chat.wish.others)):  # they have chosen their own next step
        if has_chinese(text) or len(words(text)) > 1:  # "Shame." only leads up to that
            chat.tell(sentence, by_model=by_model)
        return
    if isinstance(chat.question, Entry):  # the drill or form is put again after this
        chat.tell(lines(sentence, _("There's no hurry. /cancel stops this whenever you like.")), by_model=by_model)
        return
    if step is Step.HELP and (chat.held_line or is_testing(chat)):  # they have just answered, or may have no hint
        step = Step.ONWARD
    record = _how_they_did(chat, language) if step is Step.REASSURE else None
    chat.tell(
        lines(sentence, record, _next_step(chat, step, language)), _choices(chat, step, language), by_model=by_model
    )
    if chat.open and step is Step.HELP:
        await activity.play(chat, chat.open, AskHint(with_starter=True))
        await chat.emit(FoundItHard())
    elif chat.open and step is not Step.CHANGE:
        activity.question_again(chat, chat.open)


async def _sympathy(chat: Conversation, text: str, level: Level, language: Language) -> tuple[str, Step, bool] | None:
    """The sentence, the step, and whether a model wrote it. None for distress."""
    engines = chat.services.tutor.engines
    if engines.model:
        from tutor.questions.model_feelings import sympathise  # a model's client is slow to load

        line = chat.open.lesson.last_line if chat.open else None
        try:
            async with time_limit(engines.deadline):
                written = await sympathise(engines.model.speaker, text, level, language, line.en if line else None)
            return None if written.distress or not written.reply else (written.reply, written.step, True)
        except (EngineError, TimeoutError) as error:
            log.warning("a feeling is answered without the model", reason=str(error) or "the model timed out")
    found = await asyncio.to_thread(feeling_in, text)
    times = chat.state.get(_TIMES) or 0
    chat.state.put(_TIMES, times + 1)
    return found.replies[times % len(found.replies)].say(language), found.step, False


async def remember_scene(chat: Conversation, finished: SceneFinished) -> None:
    chat.state.put(_LAST_SCENE, _record(finished.lesson))


def _record(lesson: Lesson) -> Record:
    met = sum(each.credit in (Credit.ALONE, Credit.HELPED) for each in lesson.outcomes.values())
    return Record(met=met, corrected=len(lesson.corrections))


def _how_they_did(chat: Conversation, language: Language) -> Rich | None:
    """Only what happened."""
    _, record = translator(language), _record(chat.open.lesson) if chat.open else chat.state.get(_LAST_SCENE)
    if not (record and record.met):
        return None
    said = _("You got your meaning across in English. Answers that worked: {met}. Sentences to mend: {corrected}.")
    return fill(said, met=record.met, corrected=record.corrected)


def _next_step(chat: Conversation, step: Step, language: Language) -> str | None:
    _ = translator(language)
    if step in (Step.CHANGE, Step.ONWARD) or (chat.open and step in (Step.REASSURE, Step.HELP)):
        return None
    if chat.open is None:
        return _("If you feel like it, we can do something short and easy together.")
    return _("A few words are enough for now, or stop here: the scene will wait for you.")


def _choices(chat: Conversation, step: Step, language: Language) -> Choices:
    _ = translator(language)
    scenes = Choice(label=_("📚 All scenes"), command="/scenes")
    if chat.open is None:
        return ((Choice(label=_("▶️ Start one for me"), command="/play"), scenes),)
    if step is Step.HELP and chat.open.is_above(chat.learner.choices.level):
        return ((Choice(label=_("📚 An easier scene"), command="/scenes"),),)
    harder = Choice(label=_("💪 Make it harder"), command="/harder")
    return ((scenes, harder, next_steps.onward(chat)),) if step is Step.CHANGE else ()


def _request(call: str, means: Text, *, is_personal: bool, where: frozenset[Place]) -> Request:
    said = tuple(text for each in feelings() if each.is_personal == is_personal for text in each.say)
    return Request(
        call=call,
        means=means,
        say=said,
        argument=WHOLE_MESSAGE,
        where=where,
        unasked=is_personal,
        harmless=True,
        for_model=is_personal,
    )


_OF_THE_LESSON = Text(en="Say how the lesson feels (hard, boring, nervous, bad at English)", zh="说说练习时的感受")
_OF_THEIR_LIFE = Text(en="Share a real feeling or trouble, out of role", zh="说说自己的心情")

# In free talk, someone's life is the subject, so the partner answers that.
FEATURE = Feature(
    commands=(Command("feeling", feeling, is_aside=True), Command("mood", feeling, is_aside=True)),
    requests=(
        _request("feeling", _OF_THE_LESSON, is_personal=False, where=frozenset(Place)),
        _request("mood", _OF_THEIR_LIFE, is_personal=True, where=frozenset(Place) - {Place.TALK}),
    ),
    listeners=(on(SceneFinished, remember_scene),),
)
