"""`/slower`, `/faster`, `/easier` and `/harder`. Each holds, in later scenes too, until it is changed back."""

import asyncio

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import Rich, fill, lines
from bots.chat import activity, next_steps, wanted_scenes
from bots.chat.command import Command
from bots.chat.conversation import Conversation
from bots.chat.dialogue import is_testing
from bots.chat.events import FoundItHard
from bots.chat.feature import Feature
from bots.chat.question import Entry
from bots.chat.reading import leads_on
from bots.chat.requests import requests_of
from bots.chat.state import Lifetime, Slot
from scenarios.schema import StageKind
from scenarios.terms import Level, Value
from storage.learner.learners import Speed
from tutor.lesson.actions import Adjust, AskHint
from tutor.lesson.policy import hints, pitch
from tutor.lesson.state import Pitch
from tutor.profile.placement import is_placement
from tutor.text.words import has_chinese
from tutor.understanding.requests.situations import names_a_situation


class Step(Value):
    before: Pitch
    after: Pitch
    for_speed: bool = False
    """Made for a reader who asked for slower, and so undone by faster."""


_STEPS = Slot("pitch_steps", list[Step], Lifetime.CHAT)
"""So that a step back lands where the learner was."""


async def slower(chat: Conversation, argument: str) -> None:
    """Someone who only reads, or has the slowest speech already, gets simpler words too, but keeps their level."""
    _, speed, scene = chat.gettext, chat.learner.choices.speed, chat.open
    if scene and scene.scene.test:  # whose words stay as they are
        activity.last_line_again(chat, scene, slowly=True)
        return
    chat.learner = chat.learner.choosing(speed=Speed.USUAL if speed is Speed.FULL else Speed.SLOW)
    way_back, to = _("Say “faster” to change back."), _next_pitch(chat, up=False)
    if is_testing(chat) or (chat.hears_replies and speed is not Speed.SLOW):
        _tell_and_repeat(chat, lines(_("🐢 Of course. I'll speak more slowly from now on."), way_back))
    elif scene and to != _pitch(chat) and not scene.scene.kind_of(scene.lesson.step).is_drill:
        chat.tell(lines(_("🐢 Of course, take your time."), _what_is_easier(chat, to), way_back))
        await _move(chat, to, asks_again=True, for_speed=True)
    else:
        chat.tell(_("🐢 Of course. I'll wait as long as you like, and /hint helps whenever you're stuck."))
        if scene:
            activity.last_line_again(chat, scene, slowly=True)


async def faster(chat: Conversation, argument: str) -> None:
    _, speed, before = chat.gettext, chat.learner.choices.speed, _pitch(chat)
    while (step := _last_step(chat)) and step.for_speed:
        await _move(chat, step.before, for_speed=True)
    chat.learner = chat.learner.choosing(speed=Speed.USUAL if speed is Speed.SLOW else Speed.FULL)
    if speed is Speed.SLOW:
        _tell_and_repeat(chat, lines(_("🐇 Back to my usual pace."), _what_is_harder(chat, before)))
    else:
        at_full = _("🐇 When I speak aloud, it's now at full speed. For harder English, say “harder”.")
        _tell_and_repeat(chat, lines(at_full, _what_is_harder(chat, before)))


async def easier(chat: Conversation, argument: str) -> None:
    _, before, to = chat.gettext, _pitch(chat), _next_pitch(chat, up=False)
    if to != before:
        await _ease(chat, to)
    elif chat.open:
        chat.tell(_("🌱 I have no easier way to say this one, so let me help you answer it."))
    else:
        chat.tell(_("🌱 You're at my easiest level. In a scene, /hint helps you to answer."))
    if chat.open is None:
        await _offer_scenes(chat)
        return
    is_shown_again = to != before and chat.open.scene.kind_of(chat.open.lesson.step) is StageKind.READ
    if not (is_shown_again or _has_new_words(chat, before)):  # a reading's only hint is its text
        await activity.play(chat, chat.open, AskHint(with_starter=True))
    if to.level == before.level:
        await chat.emit(FoundItHard())


async def harder(chat: Conversation, argument: str) -> None:
    _, before = chat.gettext, _pitch(chat)
    if (to := _next_pitch(chat, up=True)) != before:
        await _move(chat, to)
        way_back = _("Say “easier” to change back.")
        _tell_and_repeat(chat, lines(_("💪 Good, let's step it up."), _what_is_harder(chat, before), way_back))
    elif chat.open and not _is_moving_on(chat):  # or the notice would be about a scene yet to begin
        none_left = _("💪 These are the hardest lines that I have here. Try longer answers, or another scene: /scenes")
        _tell_and_repeat(chat, lines(none_left))
    if chat.open is None:
        await _offer_scenes(chat)


def _is_moving_on(chat: Conversation) -> bool:
    return chat.wish is not None and any(map(leads_on, chat.wish.others))


async def _offer_scenes(chat: Conversation) -> None:
    """Between scenes, whoever asks for easier or harder wants such a scene, which may be the last one again."""
    if _is_moving_on(chat) or chat.has_more_to_do or isinstance(chat.question, Entry):
        return
    at, listings = await next_steps.standpoint(chat), chat.services.catalogue.listings
    last = [listings[each] for each in list(at.profile.scenes)[-1:] if each in listings]
    again = [each for each in last if each.is_role_play and each.easiest_level.rank <= at.level.rank]
    is_named = await asyncio.to_thread(names_a_situation, chat.incoming.text)
    named = (await wanted_scenes.scenes_for(chat, chat.incoming.text)).scenes if is_named else ()
    offered = named or list(dict.fromkeys((*next_steps.fitting_scenes(at)[:2], *again)))
    wanted_scenes.offer(chat, offered, fill(chat.gettext("Shall we try one of these at {level}?"), level=at.level))


async def _ease(chat: Conversation, to: Pitch) -> None:
    """Takes a step down, and has the role ask again."""
    _, is_above = chat.gettext, _is_above_them(chat)
    level = fill(_("Your level is now: {choice}"), choice=to.level) if to.level != _pitch(chat).level else None
    too_hard = _("This scene is a hard one for your level, so you may enjoy an easier one more.")
    other = ((Choice(label=_("📚 An easier scene"), command="/scenes"),),) if is_above else ()
    news = lines(_what_is_easier(chat, to), too_hard if is_above else level)
    chat.tell(lines(_("🌱 Of course."), news, _("Say “harder” to change back.")), other)
    await _move(chat, to, asks_again=True)


def _what_is_easier(chat: Conversation, to: Pitch) -> str:
    _, before = chat.gettext, _pitch(chat)
    if to.supported and _is_lost(chat) and to.level != before.level and _reads_chinese(chat):
        return _("I'll use simpler English from now on, and add the Chinese.")
    if to.supported == before.supported:
        return _("I'll use simpler English from now on.")
    if chat.services.tutor.engines.model:
        return _("I'll keep my lines as short and simple as I can.")
    return _("I can't put it more simply, so from now on I'll add the Chinese to my lines.")


def _next_pitch(chat: Conversation, *, up: bool) -> Pitch:
    now, has_model = _pitch(chat), chat.services.tutor.engines.model is not None
    if is_testing(chat) or (chat.open and is_placement(chat.open.lesson)):  # its questions are the measure
        return now
    if (step := _last_step(chat)) and (step.before.rank > now.rank) == up:
        return step.before
    if chat.open and not up and _is_lost(chat):
        to = pitch.far_down(chat.open.scene, chat.open.lesson)
    elif chat.open and not has_model:
        to = (pitch.authored_step_up if up else pitch.authored_step_down)(chat.open.scene, chat.open.lesson)
    else:
        to = pitch.step_up(now) if up else pitch.step_down(now)
    return to if up or has_model or _reads_chinese(chat) else to.but(supported=now.supported)


async def _move(chat: Conversation, to: Pitch, *, asks_again: bool = False, for_speed: bool = False) -> None:
    last = _last_step(chat)
    steps = (chat.state.get(_STEPS) or []) if last else []
    step = Step(before=_pitch(chat), after=to, for_speed=for_speed)
    chat.state.put(_STEPS, steps[:-1] if last and last.before == to else [*steps, step])
    own = chat.learner.choices.level
    is_theirs = own is None or not _is_above_them(chat) or to.level.rank < own.rank  # or it is only the scene's
    chat.learner = chat.learner.choosing(level=to.level if is_theirs and not for_speed else own, supported=to.supported)
    await activity.amend(chat, Adjust(pitch=to, asks_again=asks_again))


def _is_above_them(chat: Conversation) -> bool:
    return chat.open is not None and chat.open.is_above(chat.learner.choices.level)


def _is_lost(chat: Conversation) -> bool:
    """They have answered nothing, even with a starter, or have picked a scene beyond their level."""
    lesson = chat.open.lesson if chat.open else None
    return _is_above_them(chat) or bool(lesson and not lesson.outcomes and lesson.attempt.hints >= hints.STARTER)


def _pitch(chat: Conversation) -> Pitch:
    choices = chat.learner.choices
    usual = Pitch(level=choices.level or Level.A2, supported=choices.supported)
    return pitch.pitch_of(chat.open.lesson) if chat.open else usual


def _last_step(chat: Conversation) -> Step | None:
    """None if the level has been changed in another way since."""
    steps = chat.state.get(_STEPS)
    return steps[-1] if steps and steps[-1].after == _pitch(chat) else None


def _has_new_words(chat: Conversation, before: Pitch) -> bool:
    if chat.open is None or chat.services.tutor.engines.model:
        return _pitch(chat) != before
    task = chat.open.lesson.task(chat.open.scene)
    return task.line(before.level) != task.line(chat.open.lesson.level)


def _reads_chinese(chat: Conversation) -> bool:
    if (subtitles := chat.learner.choices.subtitles) is not None:
        return subtitles
    return "zh" in (chat.language, chat.learner.choices.explain_in) or has_chinese(chat.incoming.text)


def _what_is_harder(chat: Conversation, before: Pitch) -> Rich:
    _, now = chat.gettext, _pitch(chat)
    return lines(
        _("My lines will come without the extra help.") if before.supported and not now.supported else None,
        fill(_("My next lines will be at level {level}."), level=now.level) if now.level != before.level else None,
    )


def _tell_and_repeat(chat: Conversation, text: Rich) -> None:
    chat.tell(text)
    if chat.open:
        activity.question_again(chat, chat.open)


FEATURE = Feature(
    commands=(
        Command("slower", slower, N_("Have me go more slowly"), ("慢一点", "慢点"), is_aside=True),
        Command("faster", faster, words=("说快一点",), is_aside=True),
        Command("easier", easier, N_("Have me use simpler English"), ("简单一点", "简单点"), is_aside=True, helps=True),
        Command("harder", harder, words=("难一点",), is_aside=True),
    ),
    requests=requests_of(__name__),
)
