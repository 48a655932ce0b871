"""Finding the scene that someone has asked for in plain words."""

import asyncio
from collections.abc import Sequence

from bots.chat.catalogue import learner_catalogue
from bots.chat.conversation import Conversation
from scenarios.listing import Listing
from tutor.understanding.requests.scenes import scene_about, search
from tutor.understanding.requests.situations import MOST_OFFERED, is_named, names_a_situation, scenes_named


async def scene_in(chat: Conversation, topic: str) -> str:
    """The id of the one scene that is meant, or else the topic as it stands."""
    if topic in chat.services.catalogue.listings:
        return topic
    if named := await scenes_for(chat, topic):
        return named[0].scene_id if len(named) == 1 else topic
    found = None if chat.is_read_by_model else await asyncio.to_thread(scene_about, topic, await _listed(chat))
    return found.scene_id if found else topic


async def scenes_for(chat: Conversation, topic: str) -> list[Listing]:
    """Where its words name several, the rest of them say which are nearest. Those on the screen come first."""
    listed = await _listed(chat)
    named = await asyncio.to_thread(lambda: _borne_out(topic, scenes_named(topic, listed)))
    if chat.is_read_by_model:  # which can improvise the very situation, so the nearest will not do
        named = await asyncio.to_thread(lambda: [each for each in named if is_named(topic, each)])
    shown = await asyncio.to_thread(scenes_named, topic, _on_the_list(chat))
    if on_the_screen := [each for each in shown if each in named or not named]:
        return on_the_screen
    return (await asyncio.to_thread(search, topic, listed))[: len(named)] if len(named) >= MOST_OFFERED else named


async def scenes_mentioned(chat: Conversation, text: str) -> list[Listing]:
    """In words that ask for nothing, only a situation that is known by name counts."""
    return await scenes_for(chat, text) if await asyncio.to_thread(names_a_situation, text) else []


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
