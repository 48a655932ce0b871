import re

from scenarios.terms import ErrorType, Text
from storage.learner import cards
from tutor.lesson.assessment import Mistake
from tutor.lesson.state import Correction
from tutor.review.cards import Sentence, Word

_MARK = re.compile(r"\{(.*?)>(.*?)\}")


def correction_in(marked: str, *, is_whole: bool = True) -> Correction:
    """From a sentence such as "He {work>works} here."."""
    mistakes = tuple(
        Mistake(type=ErrorType.WORD_CHOICE, start=len(_MARK.sub(r"\1", marked[: at.start()])), wrong=at[1], right=at[2])
        for at in _MARK.finditer(marked)
    )
    return Correction(said=_MARK.sub(r"\1", marked), mistakes=mistakes, is_whole=is_whole)


def sentence(marked):
    return Sentence(correction=correction_in(marked))


WORKS = sentence("He {work>works} in a bank.")
BAGS = sentence("I have two {bag>bags}.")
CASH = Word(text="cash", gloss=Text(en="现金"), example="I'll pay in cash.")


class Deck:
    """The cards of the only learner."""

    def __init__(self, services):
        self._db, self._now = services.database.pool, services.now

    async def add(self, *items):
        await cards.add(self._db, await self._owner(), items, self._now())

    async def all(self, kind=None):
        return {card.item.text: card for card in await cards.of_learner(self._db, await self._owner(), kind)}

    async def due(self):
        return {text for text, card in (await self.all()).items() if card.due_at <= self._now()}

    async def learned(self):
        return await cards.words_learned(self._db, await self._owner())

    async def _owner(self):
        return await self._db.fetchval("SELECT min(id) FROM learners")
