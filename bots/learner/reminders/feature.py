from bots.chat.conversation import Conversation
from bots.chat.feature import Feature
from bots.features import reminders
from bots.features.reminders import daily, open_scenes


async def _after_turn(chat: Conversation) -> None:
    open_scenes.watch(chat)
    daily.watch(chat)


FEATURE = Feature(
    commands=reminders.COMMANDS,
    intercept=open_scenes.explain_closing,
    after_turn=_after_turn,
    errands={
        open_scenes.NUDGE: open_scenes.nudge,
        open_scenes.CLOSE: open_scenes.close_abandoned,
        daily.REMIND: daily.remind,
    },
)
