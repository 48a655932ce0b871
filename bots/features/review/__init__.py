"""Cards, made when a scene ends, and the drill that brings them back."""

from functools import partial

from bots.base.rich_text import lines
from bots.chat.conversation import Conversation
from bots.chat.events import MessageAdmitted, SceneFinished, TurnEnded
from bots.chat.feature import Feature, on
from bots.chat.replies import Footnote
from bots.features.review import dispute, drill
from storage.learner import cards
from tutor.review.cards import Recall
from tutor.review.harvest import new_items, used_unaided


async def _make_cards(chat: Conversation, finished: SceneFinished) -> None:
    """In the same commit as the scene's result."""
    _, learner_id, now = chat.gettext, chat.learner.id, chat.services.now()
    scene, lesson = finished.scene, finished.lesson
    for card in await cards.due(chat.services.database.pool, learner_id, "word", now):
        if used_unaided(scene, lesson, card.item.text):
            chat.on_commit(partial(cards.reschedule, card=card.reviewed(Recall.ALONE, now)))
    if items := new_items(scene, lesson, finished.summary):
        chat.on_commit(partial(cards.add, learner_id=learner_id, items=items, now=now))
        disputing = _("Was a correction wrong? Send /dispute.") if lesson.corrections else None
        chat.reply(Footnote(lines(_("To practise these for two minutes, send /review."), disputing)))


FEATURE = Feature(
    commands=(*drill.COMMANDS, *dispute.COMMANDS),
    intercept=drill.intercept,
    listeners=(
        on(MessageAdmitted, drill.carry_on),
        on(SceneFinished, _make_cards),
        on(TurnEnded, drill.notice_leaving),
    ),
)
