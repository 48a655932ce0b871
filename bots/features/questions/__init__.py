"""Questions about English: `/word`, `/ask`, and `/stop` for an answer that is being written."""

from bots.base.locales import N_
from bots.chat import screen
from bots.chat.activity import last_line_again
from bots.chat.brakes import STOPPED
from bots.chat.command import Command, Takes
from bots.chat.conversation import Conversation
from bots.chat.events import TurnEnded
from bots.chat.feature import Duty, Feature, on
from bots.chat.question import Entry
from bots.chat.requests import requests_of
from bots.chat.services import Services
from bots.features.questions import ask, word
from storage.learner import lookups


async def stop(chat: Conversation, argument: str) -> None:
    """Intake has done the stopping by the time of this turn, which only says what happened."""
    _ = chat.gettext
    if chat.state.take(STOPPED) or isinstance(chat.asked, Entry):
        chat.tell(_("⏹ Stopped."))
        if chat.open:
            last_line_again(chat, chat.open)
    elif chat.open:
        chat.tell(_("I'm not writing anything just now. Your scene will wait for you, or send /end to finish it."))
    else:
        chat.tell(_("I'm not writing anything just now. To turn reminders off, send /remind off."))


async def forget_old_lookups(services: Services) -> None:
    await lookups.delete_expired(services.database.pool, services.now())


async def start_tool_servers(services: Services) -> None:
    """So that no learner waits for one to start, and the log shows a broken one at once."""
    await services.toolbox.offer(try_again=True)


FEATURE = Feature(
    commands=(
        Command(
            "word",
            word.word,
            N_("Look up a word in English or Chinese"),
            ("查词", "查单词", "词典"),
            Takes.QUESTION,
            unspaced="查单?词(?![典汇])",
            helps=True,
            is_aside=True,
        ),
        Command(
            "ask",
            ask.ask,
            N_("Ask a question about English"),
            ("提问",),
            Takes.QUESTION,
            unspaced="提问(?!题)",
            helps=True,
            is_aside=True,
        ),
        Command("stop", stop, N_("Stop the answer that I'm writing"), ("停止",)),
    ),
    requests=requests_of(__name__),
    spotters={"ask": ask.is_plainly_asked},
    listeners=(on(TurnEnded, screen.remember),),
    duties=(
        Duty(forget_old_lookups, pause_seconds=3600),
        Duty(start_tool_servers, pause_seconds=60),
        Duty(word.prepare_phrasebook, pause_seconds=3600),
    ),
)
