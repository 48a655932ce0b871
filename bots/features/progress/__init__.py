from bots.chat.conversation import Conversation
from bots.chat.feature import Feature
from bots.features import preferences
from bots.features.progress import placement, profile
from bots.learner.profile import progress


async def _after_turn(chat: Conversation) -> None:
    await placement.conclude(chat)
    profile.schedule(chat)
    await profile.keep_help(chat)


FEATURE = Feature(
    commands=(*progress.COMMANDS, placement.COMMAND, preferences.COMMAND),
    after_turn=_after_turn,
    errands={profile.ERRAND: profile.run},
)
