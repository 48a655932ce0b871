"""`/placement`: a short scene that finds a learner's level."""

import asyncio

from bots.base.messages import Kind
from bots.base.rich_text import bold, fill, lines, paragraphs, rich
from bots.chat.activity import make_way, may_be_old_tap, resume
from bots.chat.command import Command
from bots.chat.conversation import Conversation
from bots.chat.preferences import LEVEL, level_choices
from bots.chat.presenting.summary import corrections
from tutor.lesson.actions import Finish
from tutor.lesson.messages import Summary
from tutor.lesson.state import Lesson
from tutor.profile.placement import has_seen_enough, is_placement, placed_level, placement_scene


async def start(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if chat.open and is_placement(chat.open.lesson):
        resume(chat, chat.open)
        return
    scene = placement_scene()
    if not await make_way(chat, scene, "/placement", ask_first=may_be_old_tap(chat)):
        return
    await chat.begin(scene, scene.level)
    introduction = paragraphs(
        lines(fill("🎬 {title}", title=bold(scene.title.say(chat.language))), scene.setting.say(chat.language)),
        _("Up to five questions, each harder than the last. Say as much as you can, and make up any details."),
        _("If one is too hard, send /skip."),
    )
    opening, line = chat.replies[-2:]  # the usual opening would name a level and give the questions away
    chat.replies[-2:] = [opening.but(body=introduction), line]


async def conclude(chat: Conversation) -> None:
    """Ends the scene once the level is plain, and puts that level in the place of the usual summary."""
    if chat.open and is_placement(chat.open.lesson) and await asyncio.to_thread(has_seen_enough, chat.open.lesson):
        chat.replies = [reply for reply in chat.replies if reply.kind is not Kind.LINE]
        await chat.play(chat.open, Finish(), suggest_next=False)
    for lesson, summary in chat.finished:
        if is_placement(lesson):
            await _give_level(chat, lesson, summary)


async def _give_level(chat: Conversation, lesson: Lesson, summary: Summary) -> None:
    _ = chat.gettext
    place = next(index for index, reply in enumerate(chat.replies) if reply.kind is Kind.SUMMARY)
    result = chat.replies[place].but(footer=(), choices=(), advice_wanted=None)
    if level := await asyncio.to_thread(placed_level, lesson):
        chat.learner = chat.learner.choosing(level=level)
        text = lines(
            fill(_("🧭 Your starting level: {level}"), level=bold(_(LEVEL.label(level)))),
            _("It's a first guess, and moves with you as you play. You can change it with /level."),
        )
        result = result.but(body=paragraphs(text, corrections(summary, chat.language)))
        chat.replies[place] = result if chat.open else await chat.with_next_steps(result, level, chat.language)
    else:
        text = rich(_("That was too short to tell your level, so I haven't changed it."))
        chat.replies[place] = result.but(body=text, choices=() if chat.open else level_choices(chat, "/start"))


COMMAND = Command("placement", start, words=("测水平", "定级", "水平测试"))
