from bots.conversation import Conversation
from bots.feature import Feature
from bots.learner.review import collecting, disputing, drilling


async def _after_turn(chat: Conversation) -> None:
    drilling.notice_leaving(chat)
    await collecting.collect(chat)


FEATURE = Feature(
    commands=(*drilling.COMMANDS, *disputing.COMMANDS), intercept=drilling.intercept, after_turn=_after_turn
)
