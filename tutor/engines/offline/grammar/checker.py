"""Finds a learner's mistakes: propose small edits, and keep those that a language model much prefers."""

from collections.abc import Collection, Iterator

from tutor.assessment import Mistake, Severity
from tutor.engines.offline.grammar.edits import Edit, apply, span
from tutor.engines.offline.grammar.evidence import Calibration, Evidence, weigh
from tutor.engines.offline.grammar.language_model import LanguageModel
from tutor.engines.offline.grammar.proposals import propose
from tutor.engines.offline.grammar.sentence import Sentence, read
from tutor.engines.offline.grammar.spelling import Speller
from tutor.words import words

MAX_CHARACTERS = 2500
_WORD_BUDGET = 200
"""Words read for one message, counting a sentence again each time it is mended."""
_MISTAKES_PER_SENTENCE = 3
_GRAVEST_FIRST = (Severity.BLOCKING, Severity.MEDIUM, Severity.SLIP)


class GrammarChecker:
    """Both loading and checking block. A check keeps no state, so threads may share one checker."""

    def __init__(self) -> None:
        self.model = LanguageModel()
        self._speller = Speller(self.model.whole_words())
        self._calibration = Calibration.load()
        self.check("This load the word lists.")

    def check(self, text: str, *, names: Collection[str] = ()) -> tuple[Mistake, ...]:
        """The mistakes, gravest first and then surest first. `names` are never spelling errors."""
        known = {word for name in names for word in words(name)}
        found = sorted(self._find(text, known), key=lambda each: (_GRAVEST_FIRST.index(each[0].severity), -each[1]))
        return tuple(mistake for mistake, _ in found)

    def evidence(self, sentence: Sentence, names: Collection[str] = ()) -> dict[Edit, Evidence]:
        """The edits that may mend a sentence, before any threshold."""
        edits: dict[str, Edit] = {}
        for edit in (*propose(sentence), *self._speller.propose(sentence, names)):
            if span(sentence, edit):
                edits.setdefault(sentence.reading(edit.start, edit.stop, edit.words), edit)
        edits.pop(sentence.reading(), None)
        return weigh(self.model, sentence, list(edits.values())) if edits else {}

    def _find(self, text: str, names: Collection[str]) -> Iterator[tuple[Mistake, float]]:
        # Mending one error changes the evidence for the next, so a mended sentence joins the queue again.
        queue = [(sentence, 1) for sentence in read(text[:MAX_CHARACTERS])]
        budget = _WORD_BUDGET
        while queue and budget > 0:
            sentence, attempt = queue.pop(0)
            budget -= max(len(sentence), 8)
            margins = {e: self._calibration.margin(e, each) for e, each in self.evidence(sentence, names).items()}
            best = max(margins, key=margins.__getitem__, default=None)
            if best and margins[best] > 0 and (quoted := span(sentence, best)):
                mistake, mended = apply(text, sentence, best, quoted)
                yield mistake, margins[best]
                if attempt < _MISTAKES_PER_SENTENCE:
                    queue.append((mended, attempt + 1))
