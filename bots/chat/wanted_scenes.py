"""Finding the scene that someone has asked for in plain words. Those that they were lately offered come first."""

import asyncio
from collections.abc import Sequence

from bots.base.messages import Outgoing
from bots.chat.catalogue import learner_catalogue
from bots.chat.conversation import Conversation
from bots.chat.events import SceneFinished, TurnEnded
from bots.chat.state import Lifetime, Slot
from scenarios.listing import Listing
from scenarios.terms import bare
from tutor.understanding.requests.scenes import scene_about, search
from tutor.understanding.requests.situations import MOST_OFFERED, is_named, is_titled, names_a_situation, scenes_named

OFFERED = Slot("offered", list[str], Lifetime.SCENE)
"""The ids of the scenes last listed or recommended, whatever has been said since."""


async def note_offers(chat: Conversation, ended: TurnEnded) -> None:
    rows = (row for reply in chat.replies if isinstance(reply, Outgoing) for row in reply.choices)
    ids = (each.command.removeprefix("/scene ") for row in rows for each in row if each.command.startswith("/scene "))
    finished = {each.scene.scene_id for each in chat.happened(SceneFinished)}
    if offered := [each for each in ids if each not in finished]:
        chat.state.put(OFFERED, offered)


def was_offered(chat: Conversation, scene: Listing) -> bool:
    return scene.scene_id in (chat.state.get(OFFERED) or ())


def is_an_offered_title(chat: Conversation, text: str) -> bool:
    listings = chat.services.catalogue.listings
    titles = (listings[each].title for each in chat.state.get(OFFERED) or () if each in listings)
    return any(bare(text) in (bare(each.en), bare(each.say("zh"))) for each in titles)


async def scene_in(chat: Conversation, topic: str) -> str:
    """The id of the one scene that is meant, or else the topic as it stands."""
    if topic in chat.services.catalogue.listings:
        return topic
    named = await scenes_for(chat, topic)
    return named[0].scene_id if len(named) == 1 else topic


async def scenes_for(chat: Conversation, topic: str) -> list[Listing]:
    """Only those that it names. One that is merely near is never started in their place."""
    catalogue, offered = await learner_catalogue(chat.services, chat.learner.id), chat.state.get(OFFERED) or []

    def find() -> list[Listing]:
        unlisted = [catalogue.listings[each] for each in offered if each in catalogue.listings]
        unlisted = [each for each in unlisted if each.folder and not each.is_role_play]  # a unit's phrases or check
        named = scenes_named(topic, [*catalogue.browsable, *unlisted], offered)
        return named if all(each.scene_id in offered for each in named) else _borne_out(topic, named)

    return await asyncio.to_thread(find)


async def scenes_near(chat: Conversation, topic: str) -> list[Listing]:
    """Those that its words point towards, or else the one that is about the same."""
    listed = (await learner_catalogue(chat.services, chat.learner.id)).browsable

    def find() -> list[Listing]:
        if scenes_named(topic, listed):
            return search(topic, listed)[:MOST_OFFERED]
        return list(filter(None, [scene_about(topic, listed)]))

    return await asyncio.to_thread(find)


async def scenes_mentioned(chat: Conversation, text: str) -> list[Listing]:
    """In words that ask for nothing, only a situation that is known by name counts."""
    return await scenes_for(chat, text) if await asyncio.to_thread(names_a_situation, text) else []


def _borne_out(text: str, named: Sequence[Listing]) -> list[Listing]:
    """In a large library most words are in some title, so one that is no known situation needs the meaning to agree."""
    named = [each for each in named if is_named(text, each)]
    if not named or names_a_situation(text):
        return [each for each in named if is_titled(text, each) or names_a_situation(each.heading)] or named
    return [each for each in named if is_titled(text, each)] or list(filter(None, [scene_about(text, named)]))
