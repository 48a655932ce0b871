"""What an edit needs besides likelihood: the probe must see it mend something, and no other mend may come close.

Likelihood alone prefers a commoner sentence to a rarer one that is just as right. The probe knows better.
"""

from collections.abc import Iterator, Mapping
from math import inf

from scenarios.terms import ErrorType
from tutor.engines.offline.grammar.edits import KINDS, NON_WORDS, TELLTALE, Edit
from tutor.engines.offline.grammar.proposals.nouns import in_full
from tutor.engines.offline.grammar.soundness import Probe
from tutor.text.lexicon import group
from tutor.text.sentence import Sentence, Word, written

SEQUEL_WORDS = 2
"""Words after an edit at which its error may first show."""

# Set by hand, on model-labelled edits to model-written learners' messages. Margins are log-odds.
_SOUND_RISK = 0.15
_LEAST_RELIEF, _UNAIDED_MARGIN = 0.5, 2.0
_FAULTY_RISK, _MENDED_RISK, _BENEFIT_OF_DOUBT = 1.8, 0.3, 2.0
_CLEAR_LEAD = 1.0

_SELF_EVIDENT = (
    TELLTALE | NON_WORDS | group("word_class sound_alike feeling be_agreement past_in_story participle passive")
)
"""Kinds that the probe is often blind to: "a advertisement", "some breads", "I feel boring"."""
_KEEP_THE_SENSE = group(
    "missing_a missing_the unique_the missing_be missing_do needed_preposition to_after_want "
    "plain_third_person plain_other_person counted_plural question_order third_person be_agreement participle "
    "base_after_helper set_preposition extra_preposition a_or_an"
)
"""Kinds that only do what grammar demands. A plural or an -ing form may read well and mean something else."""
_CHOICES = {ErrorType.VERB_FORM, ErrorType.TENSE, ErrorType.WORD_CHOICE, ErrorType.PREPOSITION, ErrorType.SPELLING}
"""Where rival mends are seldom both right, as "a" and "the" often are."""


def worth_weighing(probe: Probe, sentence: Sentence, edits: list[Edit]) -> list[Edit]:
    """In a sentence that seems sound, only errors that the probe would not see are looked for."""
    evident = [edit for edit in edits if edit.kind in _SELF_EVIDENT]
    return edits if evident == edits or probe.risk(sentence.reading()) > _SOUND_RISK else evident


def corroborated(probe: Probe, sentence: Sentence, margins: Mapping[Edit, float]) -> Iterator[tuple[Edit, float]]:
    """The edits that pass once the probe has been heard, and by how much."""

    def risk_at(edit: Edit) -> float:
        return probe.risks_within(sentence, [range(edit.start, edit.stop + SEQUEL_WORDS)])[0]

    def risk_after(edit: Edit) -> float:
        words = list(sentence.words)
        words[edit.start : edit.stop] = added = [Word(0, word, written(word)) for word in edit.words.split()]
        run = range(edit.start, edit.start + len(added) + SEQUEL_WORDS)
        return probe.risks_within(sentence.with_words(words), [run])[0]

    is_all_english = not any(word.is_stand_in for word in sentence.words)
    for edit, margin in margins.items():
        if margin > 0:
            stands_alone = margin > _UNAIDED_MARGIN or edit.kind in _SELF_EVIDENT
            if stands_alone or (risk_at(edit) > _LEAST_RELIEF and risk_at(edit) - risk_after(edit) > _LEAST_RELIEF):
                yield edit, margin
        elif margin > -_BENEFIT_OF_DOUBT and edit.kind in _KEEP_THE_SENSE and is_all_english:
            is_best_here = lead(sentence, edit, margins) > 0
            if is_best_here and risk_at(edit) > _FAULTY_RISK and risk_after(edit) < _MENDED_RISK:
                yield edit, 0


def lead(sentence: Sentence, edit: Edit, margins: Mapping[Edit, float]) -> float:
    """Over the best other mend of the same words or their neighbours."""
    nearby = (other for other in margins if other.start <= edit.stop and edit.start <= other.stop)
    rivals = (margins[other] for other in nearby if in_full(sentence, other) != in_full(sentence, edit))
    return margins[edit] - max(rivals, default=-inf)


def is_contested(sentence: Sentence, edit: Edit, margins: Mapping[Edit, float]) -> bool:
    """As in "the gap would be widen", where "widening" and "widened" read almost equally well."""
    return KINDS[edit.kind].type in _CHOICES and lead(sentence, edit, margins) < _CLEAR_LEAD
