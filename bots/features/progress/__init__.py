"""`/progress`: how far a learner has come, in words and in a picture."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bots.base.locales import N_
from bots.base.messages import Choice, Picture
from bots.base.rich_text import Rich, italic, paragraphs
from bots.base.times import say_zone
from bots.chat.command import Command
from bots.chat.conversation import Conversation
from bots.chat.events import SceneFinished, TurnEnded
from bots.chat.feature import Feature, on
from bots.chat.next_steps import next_step, standpoint
from bots.chat.presenting import speech
from bots.chat.requests import requests_of
from bots.features.progress import placement, profile
from bots.features.progress.picture import draw
from bots.features.progress.profile import update_later
from bots.features.progress.report import Report, in_words
from storage.learner import cards, profiles, results, sound_profiles
from tutor.profile.history import history_of
from tutor.resources.queues import queued

_drawing = ThreadPoolExecutor(1, "drawing")  # a class that asks all at once must not take every thread


async def show(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    report = await _report(chat)
    sounds = speech.standing(await sound_profiles.load(chat.services.database.pool, chat.learner.id), chat.language)
    if not report.history.practice:
        start = () if chat.open else ((Choice(label=_("▶️ Start one for me"), command="/play"),),)
        chat.tell(paragraphs(sounds, _("Finish a scene, and your progress will show here.")), start)
        return
    picture = None
    if chat.abilities.pictures:
        picture = Picture(content=await queued(_drawing.submit(draw, report, chat.language)))
    footer = () if chat.open else (await next_step(await standpoint(chat))).why
    chat.tell(paragraphs(in_words(report, chat.language), sounds, _guessed_zone(chat)), footer=footer, picture=picture)


async def _report(chat: Conversation) -> Report:
    db, learner = chat.services.database.pool, chat.learner
    plays, drills = await results.plays(db, learner.id), await cards.drill_times(db, learner.id)
    history = await asyncio.to_thread(history_of, plays, drills, chat.services.now(), learner.zone)
    profile = (await profiles.stored(db, learner.id)).after(plays)
    words = {*profile.words, *map(str.casefold, await cards.words_learned(db, learner.id))}
    return Report(history, profile, len(words), learner.choices.level)


def _guessed_zone(chat: Conversation) -> Rich:
    _ = chat.gettext
    if chat.learner.choices.zone:
        return ()
    zone = say_zone(chat.learner.zone.key, chat.services.now(), chat.language)
    return italic(_("Days are counted by the clock in {zone}. Somewhere else? Send /timezone.").format(zone=zone))


async def _how_far(chat: Conversation, argument: str) -> None:
    """进度 is how far along one is: in the scene if there is one, and otherwise in one's English."""
    await (chat.commands["goals"].run if chat.open else show)(chat, argument)


FEATURE = Feature(
    commands=(
        Command("progress", show, N_("See how far you've come"), ("进步", "学习进度", "我的进度", "学习报告")),
        Command("howfar", _how_far, words=("进度",)),
        placement.COMMAND,
    ),
    listeners=(
        on(SceneFinished, placement.give_level),
        on(SceneFinished, profile.after_scene),
        on(TurnEnded, profile.keep_help),
    ),
    errands={profile.ERRAND: update_later},
    requests=requests_of(__name__),
)
