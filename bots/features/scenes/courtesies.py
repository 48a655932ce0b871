"""A human reply to a greeting, thanks, “ok” or a goodbye, outside a scene."""

from bots.base.locales import N_
from bots.chat import activity, dialogue, next_steps
from bots.chat.command import Command
from bots.chat.conversation import Conversation

_REPLIES = {
    "thanks": N_("You're welcome! Tell me when you'd like to practise some more."),
    "ok": N_("👍 I'm here whenever you'd like to practise, or have a question about English."),
    "bye": N_("Bye for now! Come back whenever you like."),
}


async def hello(chat: Conversation, argument: str) -> None:
    if chat.open or chat.thread.active_at is None:
        await dialogue.run(chat, "start", "")
    else:
        activity.offer_scenes(chat, chat.gettext("👋 Hello! Good to see you. Shall we practise a scene?"))


def _replying(name: str) -> Command[Conversation]:
    async def reply(chat: Conversation, argument: str) -> None:
        _ = chat.gettext
        if chat.thread.active_at is None:
            await hello(chat, "")
            return
        start = next_steps.onward(chat)
        chat.tell(_(_REPLIES[name]), () if name == "bye" else ((start,),))

    return Command(name, reply)


COMMANDS = (Command("hello", hello), *map(_replying, _REPLIES))
