"""`/stop`. Intake has done the stopping by the time of this turn, which only says what happened."""

from bots.chat.activity import last_line_again
from bots.chat.brakes import STOPPED
from bots.chat.conversation import Conversation
from bots.chat.question import Entry


async def stop(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    before = chat.claim.thread.mode or {}
    chat.set_mode(STOPPED, None)
    if STOPPED in before or isinstance(chat.asked, Entry):
        chat.tell(_("⏹ Stopped."))
        if chat.open:
            last_line_again(chat, chat.open)
    elif chat.open:
        chat.tell(_("I'm not writing anything just now. Your scene will wait for you, or send /end to finish it."))
    else:
        chat.tell(_("I'm not writing anything just now. To turn reminders off, send /remind off."))
