"""`/talk`, and talk outside a scene: free conversation, unless the operator or a teacher has turned it off."""

import asyncio
from datetime import timedelta

from bots.base.locales import N_
from bots.base.rich_text import Rich, bold, fill, italic, lines
from bots.chat import activity, dialogue, hearing
from bots.chat.command import Command, Takes, parse
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.events import MessageAdmitted
from bots.chat.feature import Feature, on
from bots.chat.presenting.care import NOT_FOR_CLASS
from bots.chat.requests import requests_of
from scenarios.schema import Scene
from scenarios.topics import free_talk
from storage.classroom import classes
from tutor.engines.offline.partner import is_about_its_life
from tutor.lesson.actions import Say, Suggest
from tutor.lesson.assessment import Intent
from tutor.lesson.plain_intents import screen
from tutor.lesson.requests import REMARK
from tutor.text.decency import is_unfit
from tutor.text.words import has_chinese, words
from tutor.understanding import small_talk
from tutor.understanding.exchanges import heard_in
from tutor.understanding.topics import topic_in

LONGEST_SUBJECT = 300
LEFT_AFTER = timedelta(hours=3)


async def talk(chat: Conversation, argument: str) -> None:
    _, scene = chat.gettext, await asyncio.to_thread(free_talk)
    suggestion = Suggest(subject=argument[:LONGEST_SUBJECT])
    if chat.wish and chat.wish.call == "talk practise" and chat.services.tutor.engines.model is None:
        await dialogue.run(chat, "scene", chat.wish.argument)  # only a model can improvise one
    elif not await _is_allowed(chat):
        _point_to_scenes(chat)
    elif is_unfit(argument):
        chat.tell(_(NOT_FOR_CLASS))
    elif chat.open and chat.open.scene.is_free:
        if argument:
            await activity.play(chat, chat.open, suggestion)
        else:
            activity.resume(chat, chat.open)
    elif await activity.make_way(chat, scene, f"/talk {argument}".strip(), ask_first=activity.may_be_old_tap(chat)):
        await _begin(chat, scene, suggestion)


async def take_up(chat: Conversation, text: str) -> bool:
    """Their words are the first thing said. A stray number or key opens no conversation."""
    _, scene = chat.gettext, await asyncio.to_thread(free_talk)
    is_offline = chat.services.tutor.engines.model is None
    if not await asyncio.to_thread(_is_talk, scene, text):
        return False
    if is_offline and await asyncio.to_thread(_is_unknown_question, text):
        await dialogue.run(chat, REMARK, text)
        return True
    if not await _is_allowed(chat):
        is_low = is_offline and await asyncio.to_thread(_is_trouble, text)
        _point_to_scenes(chat, _("I'm sorry to hear that.") if is_low else "")
        return True
    await _begin(chat, scene, hearing.as_said(chat.heard) if chat.heard else Say(text=text))
    if chat.heard and chat.open:
        chat.spoken_turn = hearing.as_turn(OpenScene(scene, chat.open.lesson.but(turns=0)), chat.heard)
    return True


async def stop_if_over(chat: Conversation, admitted: MessageAdmitted) -> None:
    """Few people say goodbye, so a talk that was left gets its summary and cards when they next write."""
    if not (chat.open and chat.open.scene.is_free):
        return
    call = parse(chat.incoming.text, chat.commands.values(), in_scene=True)
    was_left = chat.claim.pause >= LEFT_AFTER and not (call and call.name == "end")
    if was_left or not await _is_allowed(chat):
        await activity.give_way(chat, chat.open)


async def _is_allowed(chat: Conversation) -> bool:
    """Any one of a pupil's classes can forbid it."""
    if not chat.services.settings.scenetalk_free_talk:
        return False
    return all(each.free_talk for each in await classes.joined_by(chat.services.database.pool, chat.learner.id))


def _is_talk(scene: Scene, text: str) -> bool:
    if screen(text, "", scene.stages[0]) is Intent.OFF_TOPIC or small_talk.says_nothing(text):
        return False
    return has_chinese(text) or sum(not word.isdecimal() for word in words(text)) > 1 or bool(topic_in(scene, [text]))


def _is_unknown_question(text: str) -> bool:
    """That is more likely about the lesson than a way to start a chat, and the partner could only pass over it."""
    reading = small_talk.read(text)
    heard = heard_in(reading)
    if reading.question:
        return not (
            heard.asked or heard.is_trouble or (heard.told and reading.told) or is_about_its_life(reading.question)
        )
    return reading.text.endswith("?") and not heard.is_trouble


def _is_trouble(text: str) -> bool:
    """A model has already read it for a feeling."""
    return heard_in(small_talk.read(text)).is_trouble


async def _begin(chat: Conversation, scene: Scene, first: Say | Suggest) -> None:
    await activity.begin(chat, scene, opening=_introduction(chat, scene), first=first)


def _introduction(chat: Conversation, scene: Scene) -> Rich:
    _ = chat.gettext
    has_model = chat.services.tutor.engines.model is not None
    who = (
        _("💬 {title} with Sam, an AI.")
        if has_model
        else _("💬 {title} with Sam, a simple AI that asks set questions.")
    )
    return lines(
        fill(who, title=bold(scene.title.say(chat.language))),
        italic(_("Say goodbye for your summary, or send /play for a scene.")),
    )


def _point_to_scenes(chat: Conversation, sympathy: str = "") -> None:
    pointer = chat.gettext(
        "Free talk is turned off here, but I'd love to act out a scene with you. Shall we start one?"
    )
    activity.offer_scenes(chat, f"{sympathy} {pointer}".strip())


FEATURE = Feature(
    commands=(Command("talk", talk, N_("Just talk, about anything you like"), ("聊天", "自由聊天"), Takes.WORD),),
    requests=requests_of(__name__),
    small_talk=take_up,
    listeners=(on(MessageAdmitted, stop_if_over),),
)
