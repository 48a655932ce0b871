"""`/mistakes`: every error of the open scene, or of the last few, whether or not it got a note."""

import re

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, lines, paragraphs, rich
from bots.chat import activity
from bots.chat.command import Command, Takes
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.dialogue import page_of
from bots.chat.feature import Feature
from bots.chat.presenting.mistakes import in_full
from bots.chat.requests import requests_of
from scenarios.terms import ErrorType, Level, fold
from storage.learner import profiles, results
from tutor.lesson.mistakes import Instance, by_kind
from tutor.lesson.summary import focus_of

LAST_SCENES = 3
_ARGUMENT = re.compile(r"(?P<earlier>earlier|before|last|之前|以前|上次)?\D*(?P<page>\d*)")


async def mistakes(chat: Conversation, argument: str) -> None:
    asked = _ARGUMENT.match(fold(argument))
    earlier, page = (asked["earlier"], asked["page"]) if asked else ("", "")
    if chat.open and not earlier:
        _of_this_scene(chat, chat.open, page)
    else:
        await _of_last_scenes(chat, page)


def _of_this_scene(chat: Conversation, open_scene: OpenScene, page: str) -> None:
    _, lesson = chat.gettext, open_scene.lesson
    earlier = Choice(label=_("Earlier scenes"), command=_earlier(chat))
    if kinds := by_kind(lesson.corrections, focus_of(open_scene.scene, lesson)):
        _list(chat, _("✏️ Mistakes in this scene so far: {count}"), kinds, "/mistakes", page)
    elif lesson.worded:
        _tell(chat, rich(_("I haven't noticed any mistakes in this scene, though I can miss some.")), earlier)
    else:
        _tell(chat, rich(_("I haven't checked any English of your own in this scene yet.")), earlier)


async def _of_last_scenes(chat: Conversation, page: str) -> None:
    _, db = chat.gettext, chat.services.database.pool
    profile = await profiles.current(db, chat.learner.id)
    scenes = await results.corrections(db, chat.learner.id, latest=LAST_SCENES)
    kept = (  # not what they have had removed from /memory
        correction.but(mistakes=left, is_whole=correction.is_whole and left == correction.mistakes)
        for play, corrections in scenes.items()
        for correction in corrections
        if (left := tuple(each for each in correction.mistakes if play > profile.forgotten.get(each.type, 0)))
    )
    if kinds := by_kind(kept, profile.weak_points):
        if not next(iter(scenes.values())):
            heading = _("✏️ I noticed no mistakes in your last scene, though I can miss some. Before it: {count}")
        elif len(scenes) > 1:
            heading = _("✏️ Mistakes in your last scenes: {count}")
        else:
            heading = _("✏️ Mistakes in your last scene: {count}")
        _list(chat, heading, kinds, _earlier(chat), page, Choice(label=_("Practise them"), command="/review"))
    elif scenes:
        _tell(chat, rich(_("I have no mistakes on record from your last scenes, though I can miss some.")))
    else:
        start = () if chat.open else (Choice(label=_("▶️ Start one for me"), command="/play"),)
        _tell(chat, rich(_("You haven't finished a scene yet. When you have, your mistakes will be here.")), *start)


def _earlier(chat: Conversation) -> str:
    """In their language, as they may have to type it."""
    return "/mistakes 之前" if chat.language == "zh" else "/mistakes earlier"


def _list(
    chat: Conversation, heading: str, kinds: dict[ErrorType, list[Instance]], command: str, typed: str, *more: Choice
) -> None:
    _, made = chat.gettext, [each for alike in kinds.values() for each in alike]
    level = chat.open.lesson.level if chat.open else chat.learner.choices.level or Level.A2
    page = page_of(chat, made, typed, command)
    activity.note_reading(chat, "", lines(*(each.correction.mended for each in page.items)))
    place = f" ({page.number}/{page.count})" * (page.count > 1)
    listed = in_full(page.items, kinds, chat.learner.preferences.explanation_language(level))
    _tell(chat, paragraphs(bold(heading.format(count=len(made)) + place), listed), *page.arrows, *more)


def _tell(chat: Conversation, text: Rich, *choices: Choice) -> None:
    """In a scene, it ends with the question that is waiting."""
    chat.tell(paragraphs(text, activity.waiting_line(chat)), (choices,) if choices else ())


FEATURE = Feature(
    commands=(
        Command(
            "mistakes", mistakes, N_("See your mistakes, by kind"), ("错误", "我的错误", "错题"), Takes.WORD, helps=True
        ),
    ),
    requests=requests_of(__name__),
)
