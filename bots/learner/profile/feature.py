from bots.conversation import Conversation
from bots.feature import Feature
from bots.learner.profile import placing, progress, updating, zone


async def _after_turn(chat: Conversation) -> None:
    await placing.conclude(chat)
    updating.schedule(chat)
    await updating.keep_help(chat)


FEATURE = Feature(
    commands=(*progress.COMMANDS, placing.COMMAND, zone.COMMAND),
    after_turn=_after_turn,
    errands={updating.ERRAND: updating.run},
)
