"""The review that a chat is in, and the card that it is waiting on."""

from bots.chat.conversation import Conversation
from bots.chat.state import Lifetime, Slot
from storage.learner import cards
from tutor.review.cards import Item
from tutor.review.drill import Drill

DRILL = Slot("drill", Drill, Lifetime.SCENE)


async def item_asked(chat: Conversation) -> Item | None:
    drill = chat.state.get(DRILL)
    card = await cards.find(chat.services.database.pool, chat.learner.id, drill.waiting[0]) if drill else None
    return card.item if card else None
