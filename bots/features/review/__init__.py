from bots.chat.conversation import Conversation
from bots.chat.feature import Feature
from bots.features.review import dispute, drill
from bots.learner.review import collecting


async def _after_turn(chat: Conversation) -> None:
    drill.notice_leaving(chat)
    await collecting.collect(chat)


FEATURE = Feature(commands=(*drill.COMMANDS, *dispute.COMMANDS), intercept=drill.intercept, after_turn=_after_turn)
