"""Makes cards when a scene ends, in the same commit as its result."""

from functools import partial

from bots.conversation import Conversation
from storage import cards, scene_copies
from tutor.learner.cards import Recall
from tutor.learner.harvest import new_items, used_unaided


async def collect(chat: Conversation) -> None:
    pool, learner_id, now = chat.services.database.pool, chat.learner.id, chat.services.now()
    for lesson, summary in chat.finished:
        scene = await scene_copies.load(pool, lesson.scene_digest)
        for card in await cards.due(pool, learner_id, "word", now):
            if used_unaided(scene, lesson, card.item.text):
                chat.on_commit(partial(cards.reschedule, card=card.reviewed(Recall.ALONE, now)))
        chat.on_commit(partial(cards.add, learner_id=learner_id, items=new_items(scene, lesson, summary), now=now))
