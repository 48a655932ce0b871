"""Without a model: a message is held against what the tutor has just offered, asked or done.

The tagger reads words alone. To it “let's do the dog one” is a wish to start something, and “so so” is small talk.
"""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from bots.chat import dialogue, preferences, setting_wishes
from bots.chat.conversation import Conversation
from bots.chat.courses import is_choosing_a_course, is_choosing_a_level, unit_named
from bots.chat.question import Confirmation, Entry, Menu, Offer, YesOrNo
from bots.chat.wanted_scenes import is_a_title, scenes_for, scenes_named_in, was_offered
from scenarios.listing import Listing
from scenarios.terms import Level
from tutor.lesson.requests import COACH, COURTESIES, REMARK, Wish
from tutor.understanding.requests import BEYOND_DOUBT, Reading
from tutor.understanding.requests.phrasebook import terms_in
from tutor.understanding.requests.reasons import course_mentioned
from tutor.understanding.requests.replies import is_in_another_script, is_objection, level_told, names_another_language
from tutor.understanding.requests.situations import is_chosen, is_only_named, is_titled, names_a_situation

_FOR_A_SCENE = ("scene", "scenes", "talk practise")
_VAGUE = (*_FOR_A_SCENE, "play", *COURTESIES, REMARK, "help", "skip", "undo", "cancel")
_LOOSE = (*_VAGUE, "talk")
"""Where a scene is named, these were only ways of asking for it."""
_GIVE_A_REASON = ("", "story", "fun", "level", "unanswered", "repeated", "rude", "sorry")
"""And so were remarks of these sorts. Any other needs a reply of its own."""
_ONLY_MENTION_A_SCENE = ("bye", "later", "roles")
_FOR_A_COURSE = ("course", "courses")
_OF_DIFFICULTY = ("level", "easier", "harder")
_OF_LANGUAGE = ("language", "explain", "subtitles", "translate")
_SAYS_SCENE = re.compile(r"\b(?:scene|scenario|role.?play)\b|场景|場景", re.IGNORECASE)
_SAYS_NO = re.compile(r"\W*(?:no\b|不[是对要])", re.IGNORECASE)
_EXPLAINS = re.compile(r"\bi mean\b|我是说|我的意思是", re.IGNORECASE)
_TURNS_TO_OBJECT = 2


async def in_context(chat: Conversation, found: Reading, text: str) -> Reading:
    if isinstance(chat.asked, Entry):  # a card's sentence may name anything
        return _with_reply(chat, found, text)
    if await asyncio.to_thread(_wants_another_language, chat, found, text):
        return Reading(wishes=(Wish(call=REMARK, detail="language", words=text, is_harmless=True),))
    found = await asyncio.to_thread(_with_course_named, chat, setting_wishes.without_mentions(chat, found, text), text)
    scene, level = await _scene_wish(chat, found, text), await _level(chat, found, text)
    if unit := await _unit(chat, found, scene, text):
        return Reading(wishes=(*_besides(found, _FOR_A_COURSE), unit))
    if level:  # `/start` takes both
        return Reading(
            wishes=(*_besides(found, _OF_DIFFICULTY), _choice(f"/start {level} {scene.argument if scene else ''}"))
        )
    if scene:
        return Reading(wishes=(*_besides(found), scene))
    if (is_objection(text) or setting_wishes.questions_a_change(chat, found)) and (undone := _undoing(chat, found)):
        return undone
    found = _for_a_newcomer(chat, _without_reading_back(chat, found, text))
    return _with_reply(chat, await setting_wishes.with_level_wanted(chat, found, text), text)


def _besides(found: Reading, met: Sequence[str] = ()) -> list[Wish]:
    """What else a message asks for, once a scene or the like is found in it."""

    def is_its_own(wish: Wish) -> bool:
        return wish.detail not in _GIVE_A_REASON if wish.call == REMARK else wish.call not in (*_LOOSE, *met)

    return [each for each in found.wishes if each.is_sure and is_its_own(each)]


def _with_course_named(chat: Conversation, found: Reading, text: str) -> Reading:
    """Its name says more than the words that the tagger has picked out."""
    if not any(each.call == "course" for each in found.wishes):
        return found
    course = course_mentioned(text, list(chat.services.catalogue.courses.values()))
    named = (each.but(argument=course.course_id) if course and each.call == "course" else each for each in found.wishes)
    return replace(found, wishes=tuple(named))


async def _unit(chat: Conversation, found: Reading, scene: Wish | None, text: str) -> Wish | None:
    """A unit of their course, unless the words are as much the title of a scene."""
    calls = {each.call for each in found.wishes}
    is_asked = not calls.isdisjoint((*_FOR_A_SCENE, *_FOR_A_COURSE, "play")) and not (chat.open and found.answer)
    if not (is_asked or (chat.open is None and is_listing(chat))) or not calls <= {*_LOOSE, *_FOR_A_COURSE}:
        return None
    listing = chat.services.catalogue.listings.get(scene.argument) if scene else None
    if listing is not None and await asyncio.to_thread(is_titled, text, listing):
        return None
    number = await asyncio.to_thread(unit_named, chat, text)
    return _choice(f"/course {number}") if number else None


def _without_reading_back(chat: Conversation, found: Reading, text: str) -> Reading:
    """With no scene to lose, a doubtful wish for one is met by an offer, and a wish for what is listed picks it."""
    listed = _listed(chat) if isinstance(chat.asked, Menu | Offer) else ()
    changing = {each.call for each in chat.hooks.requests if each.changes and not each.argument}

    def offered(wish: Wish) -> Wish:
        if wish.is_sure and wish.call in changing and f"/{wish.call}" in listed:
            return _choice(f"/{wish.call}")
        if isinstance(chat.asked, Offer) and is_a_go_ahead(found):
            return _choice(chat.asked.yes)
        if wish.or_call in _FOR_A_SCENE and _SAYS_SCENE.search(text):
            wish = wish.but(call=wish.or_call, or_call=None)
        return wish.but(is_harmless=True) if wish.call in (*_FOR_A_SCENE, "play") else wish

    return found if chat.open else replace(found, wishes=tuple(map(offered, found.wishes)))


def is_a_go_ahead(found: Reading) -> bool:
    """Read as outside a scene, it does nothing but agree or ask to begin."""
    agrees = [each.call == "ok" or (each.call == "play" and each.is_sure) for each in found.wishes]
    return not (found.answer or found.reply) and bool(agrees) and all(agrees)


def _for_a_newcomer(chat: Conversation, found: Reading) -> Reading:
    """The welcome answers a vague first message best, and until it is answered there is no progress to show."""
    if chat.thread.active_at is None:
        vague = ("help", "goals", "play", *_OF_DIFFICULTY)
        kept = (each for each in found.wishes if each.call not in vague and (each.call != REMARK or each.detail))
        return replace(found, wishes=tuple(kept))
    if is_choosing_a_course(chat) or is_choosing_a_level(chat):
        lost = (each.but(call="help") if each.call in ("goals", "hint", "translate") else each for each in found.wishes)
        return replace(found, wishes=tuple(lost))
    return found


def _choice(command: str) -> Wish:
    return Wish(call=command.strip(), is_choice=True)


def _wants_another_language(chat: Conversation, found: Reading, text: str) -> bool:
    calls = {each.call.partition(" ")[0] for each in found.wishes}
    if is_in_another_script(text):
        return chat.open is None or not re.search("[a-z]", text)
    is_aside = not calls.isdisjoint(_OF_LANGUAGE) or (calls == {REMARK} if chat.open else COACH not in calls)
    return is_aside and names_another_language(text)


async def _level(chat: Conversation, found: Reading, text: str) -> Level | None:
    """As an answer to the welcome, or told beside a wish for a scene."""
    calls = {each.call for each in found.wishes if each.is_sure}
    is_asked = is_choosing_a_level(chat) and COACH not in calls and not re.search("[?？吗]", text)
    is_beside = "level" in calls and not (chat.open and chat.open.lesson.turns) and await _scene_wish(chat, found, text)
    return await asyncio.to_thread(level_told, text, is_asked=is_asked) if is_asked or is_beside else None


async def _scene_wish(chat: Conversation, found: Reading, text: str) -> Wish | None:
    """None if the message asks for no scene, or only speaks of one. All that they say of it tells which is meant."""
    asking = next((each for call in (*_FOR_A_SCENE, "play") for each in found.wishes if each.call == call), None)
    is_awaited = chat.open is None or is_listing(chat) or is_a_title(chat, text) or _is_wrong_start(chat, found, text)
    if any(map(_only_mentions, found.wishes)) or not (asking or is_awaited or _SAYS_SCENE.search(text)):
        return None
    said = reduce(lambda rest, other: rest.replace(other.words or text, ", "), _besides(found), text)
    is_told_apart = asking and asking.call == "scene" and (asking.argument if found.answer else asking.is_sure)
    topic = asking.words if asking and asking.words and is_told_apart else said
    current = chat.open.scene.scene_id if chat.open else None
    named = [each for each in await scenes_named_in(chat, said) if each.scene_id != current]
    is_meant = bool(named) and await asyncio.to_thread(_is_meant, chat, said, named, is_awaited=is_awaited)
    is_described = asking and (asking.argument or named) and not (chat.open and (found.answer or asking.call == "play"))
    if not (is_meant or is_described):
        return None
    is_sure = is_meant or bool(asking and asking.is_sure and asking.call != "play")
    match = await scenes_for(chat, topic)
    shown = tuple(each for each in match.scenes if is_listing(chat) and was_offered(chat, each))
    is_accepted = is_sure and shown and shown == match.scenes[:1] and shown[0] in named  # so no second list is needed
    only = shown[0] if is_accepted else match.only
    if only and f"being {only.scene.roles.agent.name.en.split()[-1].lower()}" in terms_in(said):
        return Wish(call=REMARK, detail="roles", terms=(only.scene_id,), words=text, is_harmless=True)
    if only and (is_accepted or (is_meant and is_listing(chat))):
        return _choice(f"/scene {only.scene_id}").but(argument=only.scene_id)
    wish = Wish(call="scene", argument=topic, is_sure=is_sure, is_harmless=True)  # which at most makes an offer
    return wish.but(argument=only.scene_id, is_harmless=chat.open is None) if only else wish


def _only_mentions(wish: Wish) -> bool:
    """A scene that is named beside this is not wanted now, as in “not the bank again, let's talk about football”."""
    is_a_topic = wish.call == "talk" and bool(wish.terms)
    return wish.is_sure and (is_a_topic or (wish.detail or wish.call) in _ONLY_MENTION_A_SCENE)


def _is_meant(chat: Conversation, said: str, named: Sequence[Listing], *, is_awaited: bool) -> bool:
    """A word is enough for what was offered. Any other scene needs its title or a situation's name."""
    scene = named[0]
    is_firm = is_titled(said, scene) or names_a_situation(said)
    if _SAYS_SCENE.search(said) and is_firm and is_chosen(said, scene):
        return True
    if was_offered(chat, scene) or (chat.open and is_firm):
        return is_awaited and is_chosen(said, scene)
    return is_awaited and is_firm and is_only_named(said, scene)


def is_listing(chat: Conversation) -> bool:
    """Whether the tutor's last words put scenes before them."""
    return any(each.startswith("/scene ") for each in _listed(chat))


def _listed(chat: Conversation) -> list[str]:
    """The commands on the screen."""
    asked = chat.asked
    return [*asked.picks.values(), *([asked.yes] if isinstance(asked, YesOrNo) else [])] if asked else []


def _is_wrong_start(chat: Conversation, found: Reading, text: str) -> bool:
    """A mere no may be for the role, so it counts only where something is asked of the tutor."""
    turns = chat.open.lesson.turns if chat.open else 0
    is_at_once = turns == 0 and ((found.wishes and _SAYS_NO.match(text)) or _EXPLAINS.search(text))
    return bool(is_at_once) or (turns <= _TURNS_TO_OBJECT and is_objection(text))


def _undoing(chat: Conversation, found: Reading) -> Reading | None:
    """A setting that has just changed goes back, and a scene that has just begun gives way to the list."""
    if way_back := chat.state.get(preferences.WAY_BACK):
        instead = [each for each in found.wishes if each.score >= BEYOND_DOUBT and each.call not in _VAGUE]
        return Reading(wishes=(*(each for each in instead if not is_objection(each.words)), _choice(way_back)))
    is_vague = all(each.call in _VAGUE and not each.argument for each in found.wishes)
    has_just_begun = chat.open and not (chat.open.lesson.turns or chat.open.scene.is_free or chat.asked)
    return Reading(wishes=(_choice("/scenes"),)) if has_just_begun and is_vague else None


def _with_reply(chat: Conversation, found: Reading, text: str) -> Reading:
    """A no needs no reply of its own where the message goes on to something else."""
    if not found.reply:
        return found
    command, has_more = dialogue.picked(chat, found.reply), found.answer or found.wishes
    is_grave = isinstance(chat.asked, Confirmation) and chat.asked.is_grave
    if command and not is_grave and not (found.reply == "no" and has_more):
        return Reading(wishes=(_choice(command), *found.wishes))
    if has_more:
        return found
    is_courtesy = found.reply in ("yes", "no") and chat.open is None
    return Reading(wishes=(Wish(call="ok") if is_courtesy else Wish(call=REMARK, words=text, is_harmless=True),))
