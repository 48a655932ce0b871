"""A drill: a few due cards, with two tries at each."""

from collections.abc import Sequence

from scenarios.terms import Value
from tutor.review.cards import Card, Recall
from tutor.review.marks import Mark

CARDS = 6
"""About two minutes."""


class Drill(Value):
    waiting: tuple[int, ...]
    """Card ids. The first is being asked."""
    asked: int = 0
    right: int = 0
    hinted: bool = False
    spelt_out: bool = False
    """The second hint has been given, after which there is only the answer."""
    missed: bool = False
    doubted: bool = False

    @property
    def size(self) -> int:
        return self.asked + len(self.waiting)

    def second_try(self, mark: Mark) -> "Drill | None":
        """The drill with the same card asked again, if the mark calls for that."""
        if mark is Mark.UNSURE:
            return None if self.doubted else self.but(doubted=True)
        return None if mark.is_right or self.missed else self.but(missed=True)

    def recall(self, mark: Mark) -> Recall | None:
        """What a card's last mark shows of the learner's memory, if anything."""
        if mark.is_right:
            return Recall.HELPED if self.hinted or self.missed else Recall.ALONE
        return None if mark is Mark.UNSURE else Recall.FORGOTTEN

    def onward(self, *, right: bool) -> "Drill":
        return Drill(waiting=self.waiting[1:], asked=self.asked + 1, right=self.right + right)

    def without_card(self) -> "Drill":
        return Drill(waiting=self.waiting[1:], asked=self.asked, right=self.right)


def plan(sentences: Sequence[Card], words: Sequence[Card], sounds: Sequence[Card]) -> Drill:
    """The learner's own sentences lead, but every kind has its share. What one leaves goes to the others."""
    shares = [*sentences[:3], *words[:2], *sounds[:1]]
    chosen = [*shares, *sentences[3:], *words[2:], *sounds[1:]][:CARDS]
    return Drill(waiting=tuple(card.id for card in (*sentences, *words, *sounds) if card in chosen))
