"""Getting into a scene: the welcome, the list, and starting one."""

from collections.abc import Sequence

from bots.base.locales import N_
from bots.base.messages import Choice, Choices
from bots.base.rich_text import bold, fill, paragraphs
from bots.chat import activity
from bots.chat.activity import make_way, may_be_old_tap
from bots.chat.catalogue import learner_catalogue
from bots.chat.command import Command, Takes
from bots.chat.conversation import Conversation
from bots.chat.dialogue import LONGEST_LABEL, page_of
from bots.chat.feature import Feature
from bots.chat.next_steps import recommendation
from bots.chat.preferences import level_choices, parse_level
from bots.features.scenes import moves
from scenarios.schema import Scene
from scenarios.terms import Level, fold


async def start(chat: Conversation, argument: str) -> None:
    """The welcome's buttons send `/start A2` or `/start zh`; a link to a scene sends `/start coffee_shop`."""
    if level := parse_level(argument):
        chat.learner = chat.learner.choosing(level=level)
        await play(chat, "")
    elif argument == "zh":
        chat.learner = chat.learner.choosing(language="zh")
        await start(chat, "")
    elif argument and (wanted := await _find(chat, argument)):
        await enter(chat, wanted, ask_first=True)
    elif chat.open:
        activity.resume(chat, chat.open)
    else:
        welcome(chat)


def welcome(chat: Conversation) -> None:
    _ = chat.gettext
    text = paragraphs(
        bold(_("👋 Welcome to SceneTalk!")),
        _("We act out short everyday scenes in English. I play the other person, and help whenever you get stuck."),
        _("Have a code from your teacher? Just send it. Are you a teacher? Send /class."),
        _("How is your spoken English? Pick one and we'll begin."),
    )
    in_chinese = ((Choice(label="🌐 中文", command="/start zh"),),) if chat.language != "zh" else ()
    chat.tell(text, (*level_choices(chat, "/start"), *in_chinese))


async def play(chat: Conversation, argument: str) -> None:
    if argument:
        await scene(chat, argument)
    elif chat.open:
        activity.resume(chat, chat.open)
    else:
        await activity.begin(chat, (await recommendation(chat, chat.learner.choices.level or Level.A1)).scene)


async def scenes(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if argument and not argument.isdecimal():
        await scene(chat, argument)
        return
    listed = list((await learner_catalogue(chat.services, chat.learner.id)).scenes.values())
    page = page_of(chat, listed, argument, "/scenes")
    rows = _scene_choices(chat, page.items)
    heading = fill(_("📚 Choose a scene (page {page} of {pages})"), page=page.number, pages=page.count)
    chat.tell(heading, (*rows, page.arrows) if page.arrows else rows)


async def scene(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if not argument:
        await scenes(chat, "")
    elif wanted := await _find(chat, argument):
        await enter(chat, wanted, ask_first=may_be_old_tap(chat))
    else:
        near = (await learner_catalogue(chat.services, chat.learner.id)).near(argument)
        everything = (Choice(label=_("📚 All scenes"), command="/scenes"),)
        chat.tell(
            fill(_("I have no scene called “{name}”."), name=argument[:60]), (*_scene_choices(chat, near), everything)
        )


async def enter(chat: Conversation, wanted: Scene, *, ask_first: bool) -> None:
    if chat.open and ask_first and chat.open.scene.scene_id == wanted.scene_id:
        activity.last_line_again(chat, chat.open)
    elif await make_way(chat, wanted, f"/scene {wanted.scene_id}", ask_first=ask_first):
        await activity.begin(chat, wanted)


async def _find(chat: Conversation, name: str) -> Scene | None:
    """A library scene's own id, which is what buttons send, needs no query."""
    known = chat.services.catalogue.scenes.get(fold(name))
    return known or (await learner_catalogue(chat.services, chat.learner.id)).find(name)


def _scene_choices(chat: Conversation, listed: Sequence[Scene]) -> Choices:
    def label(each: Scene) -> str:
        levels = each.level if each.easiest_level.rank >= each.level.rank else f"{each.easiest_level}–{each.level}"
        mark = "" if each.scene_id in chat.services.catalogue.scenes else "⭐ "
        return f"{mark}{each.title.say(chat.language)[:LONGEST_LABEL]} · {levels}"

    return tuple((Choice(label=label(each), command=f"/scene {each.scene_id}"),) for each in listed)


FEATURE = Feature(
    commands=(
        *moves.COMMANDS,
        Command("start", start),
        Command("play", play, N_("Carry on, or start a scene that suits you"), ("开始", "继续")),
        Command("scenes", scenes, N_("Choose a scene"), ("场景", "场景列表"), Takes.WORD),
        Command("scene", scene),
    )
)
