"""Finding the scene that someone has asked for in plain words. Those that they were lately offered come first."""

import asyncio
from collections.abc import Sequence

from bots.base.messages import Choice, Choices, Outgoing
from bots.base.rich_text import Rich, bold, fill
from bots.chat.catalogue import learner_catalogue
from bots.chat.conversation import Conversation
from bots.chat.courses import chosen_course
from bots.chat.dialogue import LONGEST_LABEL
from bots.chat.events import SceneFinished, TurnEnded
from bots.chat.question import Offer
from bots.chat.state import Lifetime, Slot
from scenarios.listing import Listing
from scenarios.terms import bare
from tutor.text.words import CHINESE
from tutor.understanding.requests.scenes import Match, scene_for_part, scenes_described
from tutor.understanding.requests.situations import is_only_named, is_titled, scenes_named, wanted_in

_SHORTEST_TITLE = 4

OFFERED = Slot("offered", list[str], Lifetime.SCENE)
"""The ids of the scenes last listed or recommended, whatever has been said since."""


async def note_offers(chat: Conversation, ended: TurnEnded) -> None:
    rows = (row for reply in chat.replies if isinstance(reply, Outgoing) for row in reply.choices)
    ids = (each.command.removeprefix("/scene ") for row in rows for each in row if each.command.startswith("/scene "))
    finished = {each.scene.scene_id for each in chat.happened(SceneFinished)}
    if offered := [each for each in ids if each not in finished]:
        chat.state.put(OFFERED, offered)


def offer(chat: Conversation, named: Sequence[Listing], asked: Rich | str = "") -> None:
    _ = chat.gettext
    everything = (Choice(label=_("📚 All scenes"), command="/scenes"),)
    usual = _("We can practise that. Which one first?") if len(named) > 1 else _("I have a scene for that. Try it?")
    chat.tell(asked or usual, (*scene_choices(chat, named), everything))
    chat.question = Offer(id=chat.claim.id, yes=f"/scene {named[0].scene_id}", no="/cancel")


def scene_choices(chat: Conversation, listed: Sequence[Listing]) -> Choices:
    def label(each: Listing) -> str:
        levels = each.level if each.easiest_level.rank >= each.level.rank else f"{each.easiest_level}–{each.level}"
        mark = "" if each.scene_id in chat.services.catalogue.listings else "⭐ "
        return f"{mark}{each.title.say(chat.language)[:LONGEST_LABEL]} · {levels}"

    return tuple((Choice(label=label(each), command=f"/scene {each.scene_id}"),) for each in listed)


def was_offered(chat: Conversation, scene: Listing) -> bool:
    return scene.scene_id in (chat.state.get(OFFERED) or ())


def is_a_title(chat: Conversation, text: str) -> bool:
    """Of a scene that was offered, or in Chinese and too long to be meant for the role."""
    said, is_long = bare(text), len("".join(CHINESE.findall(text))) >= _SHORTEST_TITLE
    return any(
        said in each.bare_titles and (is_long or was_offered(chat, each))
        for each in chat.services.catalogue.listings.values()
    )


async def scene_in(chat: Conversation, topic: str) -> str:
    """The id of the one scene that is plainly meant, or else the topic as it stands."""
    if topic in chat.services.catalogue.listings:
        return topic
    only = (await scenes_for(chat, topic)).only
    return only.scene_id if only else topic


async def scenes_for(chat: Conversation, topic: str) -> Match:
    """Of those that were offered, the last that they name is picked by a mere word of its title."""
    listed, offered = await _on_hand(chat, topic)
    browsable = [each for each in listed if each.folder is None or each.is_role_play]
    course = chosen_course(chat)
    in_their_course = [each for unit in (course.units if course else ()) for each in unit.scenes]

    def find() -> Match:
        for clause in reversed(wanted_in(topic)):
            if named := scenes_named(clause, listed, offered):
                if all(each.scene_id in offered for each in named) and is_only_named(clause, named[0]):
                    return Match(tuple(named), is_sure=True)
                break
        return scenes_described(topic, browsable, [*offered, *in_their_course])

    return await asyncio.to_thread(find)


async def scenes_named_in(chat: Conversation, text: str) -> list[Listing]:
    """Whether or not they are asked for."""
    return await asyncio.to_thread(scenes_named, text, *await _on_hand(chat, text))


async def offers_the_other_part(chat: Conversation, text: str) -> bool:
    """For someone who wants the part that the tutor plays. False if no scene gives a learner that part."""
    _, current = chat.gettext, chat.open.scene if chat.open and not chat.open.scene.is_free else None
    if (found := await asyncio.to_thread(scene_for_part, text, current, chat.services.catalogue.browsable)) is None:
        return False
    asking = _("I can't swap parts within a scene, but in {title} your part is: {part}. Shall we play that?")
    title, part = found.title.say(chat.language), found.scene.roles.user.say(chat.language)
    yes = Choice(label=f"▶️ {title}", command=f"/scene {found.scene_id}")
    no = (
        Choice(label=_("No, carry on"), command="/play")
        if chat.open
        else Choice(label=_("📚 All scenes"), command="/scenes")
    )
    chat.tell(fill(asking, title=bold(title), part=part), ((yes,), (no,)))
    chat.question = Offer(id=chat.claim.id, yes=yes.command, no=no.command)
    return True


async def _on_hand(chat: Conversation, text: str) -> tuple[list[Listing], list[str]]:
    """With a unit's phrases or check, if offered and called by its title; and the ids of all that were offered."""
    catalogue, offered = await learner_catalogue(chat.services, chat.learner.id), chat.state.get(OFFERED) or []
    shown = (catalogue.listings[each] for each in offered if each in catalogue.listings)
    drills = [each for each in shown if each.folder and not each.is_role_play]
    titled = await asyncio.to_thread(lambda: [each for each in drills if is_titled(text, each)])
    return [*catalogue.browsable, *titled], offered
