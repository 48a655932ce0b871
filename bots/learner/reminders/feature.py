from bots.conversation import Conversation
from bots.feature import Feature
from bots.learner.reminders import daily, hanging, setting


async def _after_turn(chat: Conversation) -> None:
    hanging.watch(chat)
    daily.watch(chat)


FEATURE = Feature(
    commands=setting.COMMANDS,
    intercept=hanging.explain_closing,
    after_turn=_after_turn,
    errands={hanging.NUDGE: hanging.nudge, hanging.CLOSE: hanging.close_abandoned, daily.REMIND: daily.remind},
)
