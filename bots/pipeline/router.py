"""A turn up to its commit: the message is admitted, understood and acted on."""

from collections.abc import Sequence
from difflib import get_close_matches

import structlog

from bots.base.masking import clean
from bots.base.messages import Form, Incoming
from bots.base.rich_text import Rich, fill, lines
from bots.chat import activity, asides, dialogue, distress, hearing, preferences, reading, requests
from bots.chat.budget import budgeted
from bots.chat.command import Call, Reads, meant_call, parse
from bots.chat.conversation import Conversation
from bots.chat.events import ErasureAgreed, IdleTalk, MessageAdmitted, TurnEnded
from bots.chat.feature import Features, Taker
from bots.chat.presenting import moment
from bots.chat.question import Entry, Menu, YesOrNo
from bots.pipeline import message_rate
from bots.pipeline.intake import MAX_CHARACTERS, MAX_PASTED_CHARACTERS
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Intent
from tutor.lesson.requests import REMARK
from tutor.questions.question_forms import word_asked
from tutor.safety.distress import Concern
from tutor.text.clauses import without_courtesies
from tutor.text.words import has_chinese
from tutor.tutor import LessonLostError

log = structlog.get_logger()


async def route(chat: Conversation, features: Features) -> None:
    """Distress is looked for even in a message that the limit turns away."""
    bucket = message_rate.measure(chat)
    words = distress.words_of(chat.incoming, chat.commands, chat.asked)
    if bucket.may_comfort and await distress.answer_distress(chat, words, is_turned_away=bool(bucket.refused)):
        if bucket.refused:
            message_rate.count(chat, comforted=1)
        return
    if chat.incoming.form is Form.CAPTION:
        chat.renew_question()
    elif bucket.refused:
        message_rate.refuse(chat, bucket)
    else:
        await _act(chat, features)
    if chat.incoming.form is Form.VOICE and not chat.has_listened and bucket.may_listen:
        distress.listen_later(chat)
        message_rate.count(chat, listened_to=1)


async def _act(chat: Conversation, features: Features) -> None:
    async with budgeted(chat.services, chat.learner.id) as budget:
        try:
            await activity.load(chat)
            if await _is_admitted(chat, features) and not await _is_taken(chat, features.intercepts):
                await _dispatch(chat, chat.incoming)
        except LessonLostError as error:
            _lose_scene(chat, error)
        budget.tell_if_spent(chat)
        if not chat.happened(ErasureAgreed):
            await chat.emit(TurnEnded())


async def _is_admitted(chat: Conversation, features: Features) -> bool:
    preferences.follow_first_message(chat)
    if chat.open and chat.is_returning:
        chat.asked = None  # they have come back to the scene, not to an old question
    if await _is_taken(chat, features.gates):
        return False
    await chat.emit(MessageAdmitted())
    return True


async def _is_taken(chat: Conversation, takers: Sequence[Taker]) -> bool:
    for takes in takers:
        if await takes(chat):
            return True
    return False


def _lose_scene(chat: Conversation, error: LessonLostError) -> None:
    log.error("an open scene was lost", reason=str(error))
    activity.close(chat)
    chat.spoken_turn = None
    chat.tell(chat.gettext("Sorry, I've lost our place in that scene."))
    activity.offer_scenes(chat)


async def _dispatch(chat: Conversation, incoming: Incoming) -> None:
    _ = chat.gettext
    match incoming.form:
        case _ if call := _reading_in_full(chat, incoming.in_full):
            await _run(chat, call)
        case Form.VOICE:
            if said := await hearing.take_note(chat, None if isinstance(chat.asked, Entry) else chat.open):
                await _on_words(chat, said)
        case Form.TOO_LONG:
            too_long = _("That's more than {limit} characters, so I haven't read it. Please send a shorter answer.")
            _decline(chat, fill(too_long, limit=_most_characters(chat)))
        case Form.UNSUPPORTED | Form.FILE:
            _decline(chat, _("🙂 I can't read stickers, pictures or files. Tell me in words!"))
        case Form.EDIT:
            chat.renew_question()
            if not parse(incoming.text, chat.commands.values(), in_scene=True):
                await activity.replace_answer(chat, incoming.text)
        case Form.TAP:
            await _on_tap(chat, incoming)
        case Form.TEXT:
            await _on_words(chat, Say(text=incoming.text))


def _decline(chat: Conversation, why: Rich | str) -> None:
    chat.tell(why)
    chat.renew_question()


def _most_characters(chat: Conversation) -> int:
    asked_by = chat.commands.get(chat.asked.command) if isinstance(chat.asked, Entry) else None
    return MAX_PASTED_CHARACTERS if asked_by and asked_by.reads is not Reads.SHORT else MAX_CHARACTERS


def _reading_in_full(chat: Conversation, text: str) -> Call | None:
    """Intake went by the question that was open then, so what it kept is checked against the one that is now."""
    call = meant_call(text, chat.commands.values(), chat.asked, in_scene=True) if text else None
    if call is None or call.name not in chat.commands or (reads := chat.commands[call.name].reads) is Reads.SHORT:
        return None
    return call if reads is Reads.VERBATIM else Call(call.name, clean(call.argument))


async def _on_tap(chat: Conversation, tap: Incoming) -> None:
    _ = chat.gettext
    answers_question = chat.asked is not None and tap.moment == chat.asked.moment
    is_current = answers_question or tap.moment is None or (chat.open and tap.moment == moment(chat.open.lesson))
    text = (answers_question and dialogue.picked(chat, tap.text)) or tap.text
    if is_current and (call := parse(text, chat.commands.values(), in_scene=True)) and call.name in chat.commands:
        await _run(chat, call)
    elif text in (dialogue.CONFIRM, dialogue.CANCEL):
        _decline(chat, _(activity.NOTHING_TO_CONFIRM))
    else:
        _decline(chat, _("That button is from earlier, so I haven't changed anything. Send /play to carry on."))


async def _on_words(chat: Conversation, said: Say) -> None:
    has_choices = isinstance(chat.asked, Menu | YesOrNo)
    pick = dialogue.picked(chat, said.text) or (has_choices and dialogue.picked(chat, without_courtesies(said.text)))
    text = pick or said.text
    if call := meant_call(text, chat.commands.values(), chat.asked, in_scene=chat.open is not None):
        if text != said.text or not await requests.take_in_form(chat, said):
            await _run(chat, call)
    elif chat.open:
        chat.spoken_turn = hearing.as_turn(chat.open, chat.heard) if chat.heard else None
        await (reading if chat.is_read_by_model else asides).take_in_scene(chat, chat.open, said)
    elif wanted := chat.services.catalogue.find(text):
        await activity.begin(chat, wanted)
    else:
        await _on_idle_talk(chat, said)


async def _on_idle_talk(chat: Conversation, said: Say) -> None:
    found = await (requests if chat.is_read_by_model else asides).understand(chat, said.text)
    if found.intent is Intent.DISTRESS:
        activity.comfort(chat, Concern.DESPAIR, "zh" if has_chinese(said.text) else chat.language)
        return
    await chat.emit(IdleTalk())
    if chat.thread.active_at is None and not (found.wish and found.wish.is_sure):
        await _run(chat, Call("start"))
    elif word_asked(said.text) and (found.wish is None or found.wish.call == REMARK):
        await _run(chat, Call("word", said.text))
    elif found.wish:
        await reading.grant_all(chat, found.wish, said)
    else:
        await requests.small_talk(chat, said.text)


async def _run(chat: Conversation, call: Call) -> None:
    _ = chat.gettext
    if call.name in chat.commands:
        await dialogue.run(chat, call.name, call.argument)
        return
    near = [fill(_("Did you mean /{name}?"), name=name) for name in get_close_matches(call.name, chat.commands, n=1)]
    unknown = fill(_("I don't know /{name}. Send /help to see what I can do."), name=call.name[:32])
    _decline(chat, lines(unknown, *near))
