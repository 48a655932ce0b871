"""A drill: a few due cards, with two tries at each."""

from collections.abc import Sequence

from scenarios.terms import Value
from tutor.review.cards import Card, Recall
from tutor.review.marks import Mark

CARDS = 6
"""About two minutes."""
_SHARES = {"sentence": 2, "phrase": 1, "word": 2, "sound": 1}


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


def plan(*due: Sequence[Card]) -> Drill:
    """Given each kind's due cards. Every kind has its share, and what one leaves goes to the others, in order."""
    shares = [card for cards in due if cards for card in cards[: _SHARES[cards[0].item.kind]]]
    listed = [card for cards in due for card in cards]
    chosen = [*shares, *(card for card in listed if card not in shares)][:CARDS]
    return Drill(waiting=tuple(card.id for card in listed if card in chosen))
