"""`/placement`: a short scene that finds a learner's level."""

import asyncio

from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import bold, fill, lines, paragraphs, rich
from bots.chat import activity
from bots.chat.activity import make_way, may_be_old_tap, resume
from bots.chat.command import Command
from bots.chat.conversation import Conversation
from bots.chat.events import SceneFinished
from bots.chat.next_steps import with_next_steps
from bots.chat.preferences import LEVEL, level_choices
from bots.chat.presenting.summary import corrections
from tutor.profile.placement import is_placement, placed_level, placement_scene


async def start(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if chat.open and is_placement(chat.open.lesson):
        resume(chat, chat.open)
        return
    scene = placement_scene()
    if not await make_way(chat, scene, "/placement", ask_first=may_be_old_tap(chat)):
        return
    introduction = paragraphs(
        lines(fill("🎬 {title}", title=bold(scene.title.say(chat.language))), scene.setting.say(chat.language)),
        _("Up to five questions, each harder than the last. Say as much as you can, and make up any details."),
        _("If one is too hard, send /skip."),
    )
    # The usual opening would name a level, and give the questions away.
    await activity.begin(chat, scene, scene.level, opening=introduction)


async def give_level(chat: Conversation, finished: SceneFinished) -> None:
    """In the place of the usual summary."""
    _ = chat.gettext
    if not is_placement(finished.lesson):
        return
    result = Outgoing(kind=Kind.SUMMARY, body=(), scene=finished.scene.scene_id, by_model=finished.by_model)
    if level := await asyncio.to_thread(placed_level, finished.lesson):
        chat.learner = chat.learner.choosing(level=level)
        text = lines(
            fill(_("🧭 Your starting level: {level}"), level=bold(_(LEVEL.label(level)))),
            _("It's a first guess, and moves with you as you play. You can change it with /level."),
        )
        result = result.but(body=paragraphs(text, corrections(finished.summary, chat.language)))
        chat.reply(await with_next_steps(chat, result, finished, level, chat.language))
    else:
        text = rich(_("That was too short to tell your level, so I haven't changed it."))
        chat.reply(result.but(body=text, choices=() if finished.makes_way else level_choices(chat, "/start")))


COMMAND = Command("placement", start, words=("测水平", "定级", "水平测试"))
