"""Edits worth trying. These rules only say where an error is possible; the language model says whether it is there."""

from collections.abc import Iterator

from tutor.engines.offline.grammar.edits import Edit
from tutor.engines.offline.grammar.proposals import agreement, clauses, nouns, order, prepositions, verbs, word_choice
from tutor.text.sentence import Sentence

# Where two rules reach the same sentence, the earlier one names the error.
_RULES = [
    rule for module in (clauses, agreement, verbs, nouns, prepositions, order, word_choice) for rule in module.RULES
]


def propose(sentence: Sentence) -> Iterator[Edit]:
    for rule in _RULES:
        for index in range(len(sentence)):
            yield from rule(sentence, index)
