"""`/help`, and the menu of the everyday commands."""

from bots.base.locales import N_, translator
from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.chat import activity
from bots.chat.command import Command, Commands, Takes
from bots.chat.conversation import Conversation
from bots.chat.courses import is_choosing_a_course, is_choosing_a_level
from bots.chat.feature import Feature
from bots.chat.preferences import reads_chinese
from bots.chat.question import Entry
from bots.chat.requests import requests_of
from scenarios.terms import Language, bare

_EVERYDAY = ("play", "scenes", "talk", "today", "hint", "end", "review", "word", "class")
_MENU = ("play", "scenes", "today", "hint", "end", "review", "word", "ask", "progress", "class", "language", "help")
_PRACTICE = N_("Practice")
_SECTIONS = {
    N_("In a scene"): ("hint", "translate", "goals", "skip", "undo", "repeat", "slower", "easier", "say", "end"),
    _PRACTICE: (
        "play",
        "scenes",
        "talk",
        "mistakes",
        "review",
        "sounds",
        "progress",
        "word",
        "ask",
        "stop",
        "dispute",
        "create",
    ),
    N_("Classes"): ("today", "join", "class", "child"),
    N_("Settings"): ("level", "corrections", "voice", "remind", "language", "explain", "subtitles"),
    N_("Your data"): ("memory", "export", "forget"),
}


async def show_help(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if bare(argument) in ("all", "more", "全部", "更多"):
        sections = (lines(bold(_(title)), _explained(chat, names)) for title, names in _sections(chat.commands).items())
        chat.tell(paragraphs(*sections))
        return
    if chat.wish:
        _say_what_to_do(chat)
        return
    text = paragraphs(
        _how_it_works(chat),
        _explained(chat, _EVERYDAY),
        lines(*(_the_rest(chat, title, names) for title, names in _sections(chat.commands).items())),
    )
    chat.tell(text, ((Choice(label=_("What each command does"), command="/help all"),),))


def _how_it_works(chat: Conversation, introduction: str | None = None) -> Rich:
    _ = chat.gettext
    in_chinese = _(
        "Answer the other person in English, by text or voice. If you're stuck, answer in Chinese or "
        "ask “How do I say …?” You can leave at any time and carry on days later."
    )
    otherwise = _("Answer in English, by text or voice. A few words are enough. If you're stuck, send /hint.")
    return paragraphs(bold(_("How SceneTalk works")), introduction, in_chinese if reads_chinese(chat) else otherwise)


def _say_what_to_do(chat: Conversation) -> None:
    """Whoever asks in their own words wants the next step, not every command."""
    _ = chat.gettext
    scenes = _("We act out short everyday scenes in English. I play the other person, and help whenever you get stuck.")
    text = paragraphs(_how_it_works(chat, None if chat.open else scenes), _("To see all that I can do, send /help."))
    if is_choosing_a_course(chat) or is_choosing_a_level(chat):
        chat.tell(paragraphs(scenes, _("To begin, pick one from the list above.")))
    elif isinstance(chat.question, Entry):
        chat.tell(text)
    elif chat.open:
        chat.tell(text)
        activity.question_again(chat, chat.open)
    else:
        activity.offer_scenes(chat, text)


def menu(commands: Commands, language: Language) -> dict[str, str]:
    """Descriptions by command name."""
    return _descriptions(commands, _MENU, language)


def _explained(chat: Conversation, names: tuple[str, ...]) -> Rich:
    about = _descriptions(chat.commands, names, chat.language)
    return lines(
        *(
            f"/{name}{f' {chat.commands[name].words[0]}' if chat.language == 'zh' else ''} · {about[name]}"
            for name in names
        )
    )


def _the_rest(chat: Conversation, title: str, names: tuple[str, ...]) -> Rich:
    _ = chat.gettext
    rest = [name for name in names if name not in _EVERYDAY]
    in_chinese = chat.language == "zh"
    typed = (
        "、".join(chat.commands[name].words[0] for name in rest)
        if in_chinese
        else " ".join(f"/{name}" for name in rest)
    )
    return fill(_("{section}: {commands}"), section=bold(_(title)), commands=typed)


def _sections(commands: Commands) -> dict[str, tuple[str, ...]]:
    """A described command that has been given no place is listed under practice."""
    placed = {*_MENU, *(name for names in _SECTIONS.values() for name in names)}
    others = sorted(name for name, command in commands.items() if command.about and name not in placed)
    return _SECTIONS | {_PRACTICE: (*_SECTIONS[_PRACTICE], *others)}


def _descriptions(commands: Commands, names: tuple[str, ...], language: Language) -> dict[str, str]:
    return {name: translator(language)(about) for name in names if (about := commands[name].about)}


FEATURE = Feature(
    commands=(Command("help", show_help, N_("How it works"), ("帮助", "菜单"), Takes.WORD, is_aside=True),),
    requests=requests_of(__name__),
)
