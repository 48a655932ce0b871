"""Asking for a scene in plain words: noticing that, and finding the one that is meant."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bots.chat import requests
from bots.chat.catalogue import learner_catalogue, listing_of
from bots.chat.conversation import Conversation
from bots.chat.question import Entry
from scenarios.listing import Listing
from tutor.exams.formats import exam_in, part_in
from tutor.lesson.requests import Place
from tutor.profile.placement import is_placement
from tutor.text.usage import is_one_of
from tutor.understanding.requests import MOST_CHARACTERS
from tutor.understanding.requests.scenes import scene_about, search
from tutor.understanding.requests.situations import (
    MOST_OFFERED,
    Wanted,
    may_ask_for_a_scene,
    names_a_situation,
    outweighs,
    picked_from,
    scenes_named,
    wanted_in,
)


async def is_asked_for(chat: Conversation, text: str) -> bool:
    tutor, wanted = chat.services.tutor, await _wanted(chat, text)
    if wanted is None or (wanted.says_more and tutor.engines.model):  # which can act out their own details
        return False
    return not outweighs(await tutor.engines.offline.recognise(text, await requests.repertoire(chat)), wanted)


async def scene_in(chat: Conversation, topic: str) -> str:
    """The id of the one scene that is meant. Otherwise the topic as it stands, or nothing if any other will do."""
    if topic in chat.services.catalogue.listings:
        return topic
    if wanted := await _wanted(chat, topic):
        if not wanted.is_plain or len(wanted.scenes) > 1:
            return topic
        return wanted.scenes[0].scene_id if wanted.scenes else ""
    if named := await scenes_for(chat, topic):
        return named[0].scene_id if len(named) == 1 else topic
    found = await asyncio.to_thread(scene_about, topic, await _listed(chat))
    return found.scene_id if found else topic


async def scenes_for(chat: Conversation, topic: str) -> list[Listing]:
    """Where its words name several, the rest of them say which are nearest."""
    listed = await _listed(chat)
    named = await asyncio.to_thread(lambda: _borne_out(topic, scenes_named(topic, listed)))
    return (await asyncio.to_thread(search, topic, listed))[: len(named)] if len(named) >= MOST_OFFERED else named


async def _wanted(chat: Conversation, text: str) -> Wanted | None:
    place = requests.place_of(chat)
    offered = _on_the_list(chat)
    may_ask = offered or may_ask_for_a_scene(text, place)
    if isinstance(chat.asked, Entry) or len(text) > MOST_CHARACTERS or not may_ask:
        return None
    if exam_in(text)[0] or part_in(text)[0]:  # which is for /exam
        return None
    if chat.open:
        examples = chat.open.lesson.task(chat.open.scene).examples
        if is_placement(chat.open.lesson) or is_one_of(text, (each.en for each in examples)):
            return None
    current = listing_of(chat.open.scene) if chat.open and place is Place.SCENE else None
    wanted = await asyncio.to_thread(wanted_in, text, await _listed(chat), place, current)
    is_settled = wanted and wanted.is_plain and (len(wanted.scenes) == 1 or wanted.says_more)
    if not is_settled and (picked := await asyncio.to_thread(picked_from, text, offered)):
        return Wanted((picked,))
    if wanted is None or not wanted.scenes or (wanted.is_plain and not wanted.says_more):
        return wanted
    meant = await asyncio.to_thread(_borne_out, text, wanted.scenes)
    return replace(wanted, scenes=tuple(meant)) if meant else None


def _on_the_list(chat: Conversation) -> list[Listing]:
    """The scenes of the list that they have just been shown."""
    commands = dict.fromkeys(chat.asked.picks.values()) if chat.asked else {}
    return list(filter(None, (chat.services.catalogue.listings.get(each.removeprefix("/scene ")) for each in commands)))


def _borne_out(text: str, named: Sequence[Listing]) -> list[Listing]:
    """In a large library most words are in some title, so one that is no known situation needs the meaning to agree."""
    if not named or names_a_situation(text):
        return list(named)
    return list(filter(None, [scene_about(text, named)]))


async def _listed(chat: Conversation) -> list[Listing]:
    return (await learner_catalogue(chat.services, chat.learner.id)).browsable
