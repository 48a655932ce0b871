"""Getting into a scene: the welcome, the list, and starting one."""

from math import ceil

from bots.authoring.shelf import learner_catalogue
from bots.commands import playing
from bots.commands.command import Command, Takes
from bots.commands.dialogue import confirm
from bots.commands.preferences import level_choices, parse_level
from bots.conversation import Conversation
from bots.locales import N_
from bots.messages import Choice, Choices, Form
from bots.presenting.presenter import moment
from bots.rich_text import bold, fill, paragraphs
from scenarios.schema import Scene
from scenarios.terms import Level, fold
from tutor.actions import Finish

PAGE_SIZE = 6
LONGEST_LABEL = 60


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
        playing.resume(chat, chat.open)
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
        playing.resume(chat, chat.open)
    else:
        await chat.begin(await chat.recommend(chat.learner.choices.level or Level.A1))


async def scenes(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if argument and not argument.isdecimal():
        await scene(chat, argument)
        return
    listed = list((await learner_catalogue(chat.services, chat.learner.id)).scenes.values())
    pages = ceil(len(listed) / PAGE_SIZE)
    page = min(max(int(argument[:6] or 1), 1), pages)
    turning = [(page - 1, _("⬅️ Back")), (page + 1, _("More ➡️"))]
    arrows = tuple(Choice(label=label, command=f"/scenes {to}") for to, label in turning if 1 <= to <= pages)
    rows = _scene_choices(chat, listed[(page - 1) * PAGE_SIZE : page * PAGE_SIZE])
    heading = fill(_("📚 Choose a scene (page {page} of {pages})"), page=page, pages=pages)
    chat.tell(heading, (*rows, arrows) if arrows else rows)


async def scene(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if not argument:
        await scenes(chat, "")
    elif wanted := await _find(chat, argument):
        # A typed command is meant; a tap may be on an old list, unless it came from our own question.
        await enter(chat, wanted, ask_first=chat.incoming.form is Form.TAP and chat.incoming.moment is None)
    else:
        near = (await learner_catalogue(chat.services, chat.learner.id)).near(argument)
        everything = (Choice(label=_("📚 All scenes"), command="/scenes"),)
        chat.tell(
            fill(_("I have no scene called “{name}”."), name=argument[:60]), (*_scene_choices(chat, near), everything)
        )


async def enter(chat: Conversation, wanted: Scene, *, ask_first: bool) -> None:
    """Starts a scene. One that is under way ends first, with its summary, so that no work is lost."""
    current = chat.open
    if current and ask_first and current.scene.scene_id == wanted.scene_id:
        playing.last_line_again(chat, current)
        return
    if current and current.lesson.turns:
        if ask_first:
            ask_before_leaving(chat, current.scene, wanted, moment(current.lesson), f"/scene {wanted.scene_id}")
            return
        await chat.play(current, Finish(), suggest_next=False)
    await chat.begin(wanted)


async def _find(chat: Conversation, name: str) -> Scene | None:
    """A library scene's own id, which is what buttons send, needs no query."""
    known = chat.services.catalogue.scenes.get(fold(name))
    return known or (await learner_catalogue(chat.services, chat.learner.id)).find(name)


def ask_before_leaving(chat: Conversation, current: Scene, wanted: Scene, now: str, command: str) -> None:
    _ = chat.gettext
    titles = {"current": current.title.say(chat.language), "wanted": wanted.title.say(chat.language)}
    yes = Choice(label=_("Yes, switch"), command=command, moment=now)
    no = Choice(label=_("No, carry on"), command="/play", moment=now)
    confirm(chat, fill(_("You're in the middle of “{current}”. End it and start “{wanted}”?"), **titles), yes, no)


def _scene_choices(chat: Conversation, listed: list[Scene]) -> Choices:
    def label(each: Scene) -> str:
        levels = each.level if each.easiest_level.rank >= each.level.rank else f"{each.easiest_level}–{each.level}"
        mark = "" if each.scene_id in chat.services.catalogue.scenes else "⭐ "
        return f"{mark}{each.title.say(chat.language)[:LONGEST_LABEL]} · {levels}"

    return tuple((Choice(label=label(each), command=f"/scene {each.scene_id}"),) for each in listed)


COMMANDS = (
    Command("start", start),
    Command("play", play, N_("Carry on, or start a scene that suits you"), ("开始", "继续")),
    Command("scenes", scenes, N_("Choose a scene"), ("场景", "场景列表"), Takes.WORD),
    Command("scene", scene),
)
