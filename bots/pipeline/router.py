"""Decides what an incoming message is: a command, a pick from a list, or a line in the scene."""

from difflib import get_close_matches

import structlog

from bots.base.masking import clean
from bots.base.messages import Form, Incoming
from bots.base.rich_text import Rich, fill, lines
from bots.chat import activity, dialogue, distress, hearing, preferences
from bots.chat.budget import budgeted
from bots.chat.command import Call, Reads, meant_call, parse
from bots.chat.conversation import Conversation
from bots.chat.presenting import moment, speech
from bots.chat.question import Entry, Rehearsal
from bots.features import scenes, voice
from bots.features.help import COMMANDS
from bots.pipeline import message_rate
from bots.pipeline.intake import MAX_CHARACTERS, MAX_PASTED_CHARACTERS
from bots.pipeline.rendering import offer_choices
from bots.pipeline.runtime import FEATURES
from tutor.lesson.actions import Say
from tutor.questions.asking import word_asked
from tutor.tutor import LessonLostError

log = structlog.get_logger()


async def route(chat: Conversation) -> None:
    bucket = message_rate.measure(chat)
    if bucket.may_comfort and await distress.answer_distress(
        chat, distress.words_of(chat.incoming, COMMANDS, chat.asked)
    ):
        message_rate.keep(chat, bucket.but(comforted=bucket.comforted + bucket.refused))
        return
    if chat.incoming.form is Form.CAPTION:
        chat.renew_question()
    elif bucket.refused:
        bucket = message_rate.refuse(chat, bucket)
    else:
        await _answer_within_budget(chat)
    if chat.incoming.form is Form.VOICE and not chat.has_listened and bucket.may_listen:
        distress.listen_later(chat)
        bucket = bucket.but(listened_to=bucket.listened_to + 1)
    message_rate.keep(chat, bucket)


async def _answer_within_budget(chat: Conversation) -> None:
    async with budgeted(chat.services, chat.learner.id) as budget:
        await _answer(chat)
        budget.tell_if_spent(chat)
        for feature in FEATURES:
            if feature.after_turn:
                await feature.after_turn(chat)
    offer_choices(chat)


async def _answer(chat: Conversation) -> None:
    _ = chat.gettext
    try:
        await chat.load()
        if not await _intercepted(chat):
            await _dispatch(chat, chat.incoming)
    except LessonLostError as error:
        log.error("an open scene was lost", reason=str(error))
        chat.close()
        chat.spoken_turn = None
        chat.tell(_("Sorry, I've lost our place in that scene."))
        activity.offer_scenes(chat)


async def _intercepted(chat: Conversation) -> bool:
    preferences.follow_first_message(chat)
    if chat.open and chat.is_returning:
        chat.asked = None  # they have come back to the scene, not to an old question
    for feature in FEATURES:
        if feature.intercept and await feature.intercept(chat):
            return True
    return False


async def _dispatch(chat: Conversation, incoming: Incoming) -> None:
    _ = chat.gettext
    match incoming.form:
        case _ if call := _reading_in_full(chat, incoming.in_full):
            await _run(chat, call)
        case Form.VOICE:
            await _on_voice(chat, incoming.media)
        case Form.TOO_LONG:
            too_long = _("That's more than {limit} characters, so I haven't read it. Please send a shorter answer.")
            _decline(chat, fill(too_long, limit=_most_characters(chat)))
        case Form.UNSUPPORTED | Form.FILE:
            _decline(chat, _("🙂 I can't read stickers, pictures or files. Tell me in words!"))
        case Form.EDIT:
            chat.renew_question()
            if not parse(incoming.text, COMMANDS.values(), in_scene=True):
                await activity.replace_answer(chat, incoming.text)
        case Form.TAP:
            await _on_tap(chat, incoming)
        case Form.TEXT:
            await _on_words(chat, Say(text=incoming.text))


def _decline(chat: Conversation, why: Rich | str) -> None:
    chat.tell(why)
    chat.renew_question()


def _most_characters(chat: Conversation) -> int:
    asked_by = COMMANDS.get(chat.asked.command) if isinstance(chat.asked, Entry) else None
    return MAX_PASTED_CHARACTERS if asked_by and asked_by.reads is not Reads.SHORT else MAX_CHARACTERS


def _reading_in_full(chat: Conversation, text: str) -> Call | None:
    """Intake went by the question that was open then, so what it kept is checked against the one that is now."""
    call = meant_call(text, COMMANDS.values(), chat.asked, in_scene=True) if text else None
    if call is None or call.name not in COMMANDS or (reads := COMMANDS[call.name].reads) is Reads.SHORT:
        return None
    return call if reads is Reads.VERBATIM else Call(call.name, clean(call.argument))


async def _on_tap(chat: Conversation, tap: Incoming) -> None:
    _ = chat.gettext
    answers_question = chat.asked is not None and tap.moment == chat.asked.moment
    is_current = answers_question or tap.moment is None or (chat.open and tap.moment == moment(chat.open.lesson))
    text = (answers_question and dialogue.picked(chat, tap.text)) or tap.text
    if is_current and (call := parse(text, COMMANDS.values(), in_scene=True)) and call.name in COMMANDS:
        await _run(chat, call)
    elif text in (dialogue.CONFIRM, dialogue.CANCEL):
        _decline(chat, _(activity.NOTHING_TO_CONFIRM))
    else:
        _decline(chat, _("That button is from earlier, so I haven't changed anything. Send /play to carry on."))


async def _on_voice(chat: Conversation, media: str) -> None:
    heard = await hearing.hear(chat, media)
    if heard is None:
        chat.renew_question()
        return
    chat.heard, said = heard, hearing.as_said(heard)
    in_role = None if isinstance(chat.asked, Entry | Rehearsal) else chat.open
    offer_undo = in_role is not None and (bool(said.doubtful) or in_role.lesson.turns == 0)
    chat.tell(speech.transcript(said.text, chat.language, offer_undo=offer_undo))
    if isinstance(chat.asked, Rehearsal):
        await voice.judge_try(chat, chat.asked.text, heard)
    else:
        await _on_words(chat, said)


async def _on_words(chat: Conversation, said: Say) -> None:
    text = dialogue.picked(chat, said.text) or said.text
    if call := meant_call(text, COMMANDS.values(), chat.asked, in_scene=chat.open is not None):
        await _run(chat, call)
    elif chat.open:
        chat.spoken_turn = hearing.as_turn(chat.open, chat.heard) if chat.heard else None
        await activity.answer(chat, chat.open, said)
    elif wanted := chat.services.catalogue.find(text):
        await chat.begin(wanted)
    elif chat.thread.active_at is None:
        scenes.welcome(chat)
    elif word_asked(text):
        await _run(chat, Call("word", text))
    else:
        activity.offer_scenes(chat)


async def _run(chat: Conversation, call: Call) -> None:
    _ = chat.gettext
    if call.name in COMMANDS:
        await dialogue.run(chat, COMMANDS, call.name, call.argument)
        return
    near = [fill(_("Did you mean /{name}?"), name=name) for name in get_close_matches(call.name, COMMANDS, n=1)]
    unknown = fill(_("I don't know /{name}. Send /help to see what I can do."), name=call.name[:32])
    _decline(chat, lines(unknown, *near))
