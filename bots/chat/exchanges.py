"""What a follow-up question may be about: the last few questions with their answers, and a drill's card."""

from datetime import timedelta

from bots.base.rich_text import Rich, unstyled
from bots.chat.conversation import Conversation
from bots.chat.state import Lifetime, Slot
from scenarios.terms import Value
from storage.learner import lookups
from storage.learner.lookups import Lookup
from tutor.lesson.state import Correction
from tutor.questions.exchange import Exchange, Subject
from tutor.review.cards import Item, Sentence

KEPT = 4
LIFE = timedelta(hours=1)
"""From the last question. They are kept among the learner's lookups, which expire, and are exported and erased."""
_LONGEST = 600


class ShownCard(Value):
    text: str
    correction: Correction | None = None
    is_answered: bool
    turn: int
    head: str | None = None


CARD = Slot("shown_card", ShownCard, Lifetime.SCENE)


def show_card(chat: Conversation, item: Item, *, is_answered: bool) -> None:
    shown = ShownCard(text=item.text, is_answered=is_answered, turn=chat.claim.id, head=chat.thread.head)
    chat.state.put(CARD, shown.but(correction=item.correction) if isinstance(item, Sentence) else shown)


async def recent(chat: Conversation) -> list[Exchange]:
    """Oldest first."""
    stored = await lookups.find(chat.services.database.pool, _place(chat), chat.services.now())
    return [Exchange.model_validate(each) for each in stored or ()]


async def remember(chat: Conversation, question: str, answer: Rich, subject: Subject) -> None:
    new = Exchange(
        question=question[:_LONGEST],
        answer=unstyled(answer)[:_LONGEST],
        subject=subject,
        turn=chat.claim.id,
        head=chat.thread.head,
    )
    kept = [each.model_dump(mode="json") for each in [*await recent(chat), new][-KEPT:]]
    chat.on_commit(lambda db: lookups.keep(db, _place(chat), kept, chat.services.now() + LIFE))


def _place(chat: Conversation) -> Lookup:
    return Lookup(("exchanges",), chat.learner.id)
