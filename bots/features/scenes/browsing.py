"""`/scenes`: a way in by course, pages of a course, a level or everything, and a search."""

import asyncio
import re
from collections.abc import Sequence

from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, lines
from bots.chat import next_steps
from bots.chat.catalogue import learner_catalogue
from bots.chat.conversation import Conversation
from bots.chat.courses import course_named
from bots.chat.dialogue import PAGE_SIZE, page_of
from bots.chat.preferences import parse_level
from bots.chat.services import Services
from bots.chat.wanted_scenes import scene_choices
from scenarios.catalogue import Catalogue
from scenarios.listing import Listing
from tutor.understanding.requests.scenes import search

_SUGGESTED = 3
_SHELF_AND_PAGE = re.compile(r"(.+?)[\s-]+(\d+)")


async def browse(chat: Conversation, argument: str) -> bool:
    """False if the argument is no page, course or level."""
    _, catalogue = chat.gettext, await learner_catalogue(chat.services, chat.learner.id)
    name, page = parts.groups() if (parts := _SHELF_AND_PAGE.fullmatch(argument)) else (argument, "")
    if not argument and catalogue.courses:
        await _show_shelves(chat, catalogue)
    elif not argument or argument.isdecimal():
        _show_page(chat, _("Choose a scene"), catalogue.browsable, argument, "/scenes ")
    elif course := course_named(chat, name):
        listed = [catalogue.listings[each] for unit in course.units for each in unit.scenes]
        _show_page(chat, course.title.say(chat.language), listed, page, f"/scenes {course.course_id}-")
    elif (level := parse_level(name)) and (listed := [each for each in catalogue.browsable if each.level is level]):
        _show_page(chat, level, listed, page, f"/scenes {level}-")
    else:
        return False
    return True


async def found_by(chat: Conversation, words: str) -> list[Listing]:
    catalogue = await learner_catalogue(chat.services, chat.learner.id)
    return (await asyncio.to_thread(search, words, catalogue.browsable))[:PAGE_SIZE] or catalogue.near(words)


async def prepare_search(services: Services) -> None:
    """The first one reads every title, which no message should wait for."""
    await asyncio.to_thread(search, "hotel 酒店", services.catalogue.browsable)


async def _show_shelves(chat: Conversation, catalogue: Catalogue) -> None:
    """Their own scenes, or else a few new ones at their level; and then the courses."""
    _, own = chat.gettext, [catalogue.listings[each] for each in catalogue.names]
    fitting = next_steps.fitting_scenes(await next_steps.standpoint(chat))
    shelves = [
        Choice(label=f"📂 {each.title.say(chat.language)}", command=f"/scenes {each.course_id}")
        for each in catalogue.courses.values()
    ]
    shelves.append(Choice(label=_("📂 All, easiest first"), command="/scenes 1"))
    text = lines(
        bold(_("📚 {count} scenes").format(count=len(catalogue.browsable))),
        _("Pick one or open a subject. Or search, like this: /scenes hotel"),
    )
    rows = (tuple(shelves[start : start + 2]) for start in range(0, len(shelves), 2))
    chat.tell(text, (*scene_choices(chat, [*own, *fitting][:_SUGGESTED]), *rows))


def _show_page(chat: Conversation, title: str, listed: Sequence[Listing], number: str, command: str) -> None:
    _, page = chat.gettext, page_of(chat, listed, number, command)
    # An argument without a space is a command even in a scene, where WeChat's choices are typed.
    arrows = tuple(each.but(command=command + each.command.split()[-1]) for each in page.arrows)
    rows = scene_choices(chat, page.items)
    heading = fill(_("📚 {title} (page {page} of {pages})"), title=title, page=page.number, pages=page.count)
    chat.tell(heading, (*rows, arrows) if arrows else rows)
