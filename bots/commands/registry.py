"""Every command, in the order of the menu, and the help that lists them."""

from bots.commands import choosing, playing, preferences, speaking
from bots.commands.command import Command
from bots.conversation import Conversation
from bots.features import FEATURES
from bots.locales import N_, translator
from bots.rich_text import bold, lines, paragraphs
from scenarios.terms import Language


async def show_help(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    listed = [
        f"/{command.name}{f' {command.words[0]}' if chat.language == 'zh' else ''} · {_(command.about)}"
        for command in COMMANDS.values()
        if command.about
    ]
    chat.tell(
        paragraphs(
            bold(_("How SceneTalk works")),
            _(
                "Answer the other person in English, by text or voice. If you're stuck, answer in Chinese or "
                "ask “How do I say …?” You can leave at any time and carry on days later."
            ),
            lines(*listed),
        )
    )


COMMANDS = {
    command.name: command
    for command in (
        *choosing.COMMANDS,
        *playing.COMMANDS,
        *speaking.COMMANDS,
        *(command for feature in FEATURES for command in feature.commands),
        *preferences.COMMANDS,
        Command("help", show_help, N_("How it works"), ("帮助",)),
    )
}


def menu(language: Language) -> dict[str, str]:
    """Descriptions by command name."""
    return {name: translator(language)(command.about) for name, command in COMMANDS.items() if command.about}
