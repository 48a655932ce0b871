"""Makes cards when a scene ends, in the same commit as its result."""

from functools import partial

from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import lines
from bots.chat.conversation import Conversation
from bots.chat.feature import Feature
from bots.features.review import dispute, drill
from storage.learner import cards, scene_copies
from tutor.lesson.state import Lesson
from tutor.review.cards import Recall
from tutor.review.harvest import new_items, used_unaided


async def collect(chat: Conversation) -> None:
    pool, learner_id, now = chat.services.database.pool, chat.learner.id, chat.services.now()
    for lesson, summary in chat.finished:
        scene = await scene_copies.load(pool, lesson.scene_digest)
        for card in await cards.due(pool, learner_id, "word", now):
            if used_unaided(scene, lesson, card.item.text):
                chat.on_commit(partial(cards.reschedule, card=card.reviewed(Recall.ALONE, now)))
        if items := new_items(scene, lesson, summary):
            chat.on_commit(partial(cards.add, learner_id=learner_id, items=items, now=now))
            chat.replies = [_inviting(chat, reply, lesson) for reply in chat.replies]


def _inviting(chat: Conversation, reply: Outgoing, lesson: Lesson) -> Outgoing:
    """A summary, with how to practise what it lists."""
    _ = chat.gettext
    if reply.kind is not Kind.SUMMARY:
        return reply
    dispute = _("Was a correction wrong? Send /dispute.") if lesson.corrections else None
    return reply.but(footer=lines(_("To practise these for two minutes, send /review."), dispute, reply.footer))


async def _after_turn(chat: Conversation) -> None:
    drill.notice_leaving(chat)
    await collect(chat)


FEATURE = Feature(commands=(*drill.COMMANDS, *dispute.COMMANDS), intercept=drill.intercept, after_turn=_after_turn)
