"""A possible change to a sentence, and the mistake that it would mend."""

from dataclasses import replace
from importlib.resources import files
from typing import NamedTuple

import yaml

from scenarios.terms import ErrorType, Text, Value
from tutor.lesson.assessment import Mistake, Severity
from tutor.text.lexicon import group
from tutor.text.sentence import Sentence, Word, written


class Kind(Value):
    type: ErrorType
    severity: Severity
    reason: Text


KINDS = {
    name: Kind.model_validate(fields)
    for name, fields in yaml.safe_load(files(__package__).joinpath("kinds.yaml").read_text("utf-8")).items()
}

TELLTALE = group(
    "double_comparison short_comparison extra_preposition set_preposition needed_preposition uncountable "
    "a_with_uncountable irregular_verb irregular_plural negation no_for_not double_negative very_with_verb there_be "
    "double_link extra_to a_or_an base_after_helper wrong_article unique_the future perfect_with_since "
    "present_for_future counted_plural counted_singular question_word_first missing_do indirect_question past "
    "to_after_want spelling extra_word plain_third_person plain_other_person spacing purpose possessive "
    "for_duration sure_spelling second_object"
)
"""Kinds whose pattern is usually an error. They are scored first, and their thresholds are fitted from lower down."""
PLAIN = group("plain_third_person plain_other_person")
"""Kinds that the rule alone all but proves. The model has read much dialect, so it may mildly prefer the error."""
RESPELLINGS = group("spelling sure_spelling distant_spelling rare_word")
"""Kinds that replace a strange word. Any common word is likelier than a brand name, so they are weighed apart."""
NON_WORDS = RESPELLINGS | group("irregular_verb irregular_plural uncountable")
"""Kinds whose word is wrong wherever it stands."""
_OF_WHAT_IS_MEANT = group(
    "plural singular missing_a missing_the extra_the missing_object gerund_subject word_class confused_word pronoun "
    "past_in_story continuous preposition missing_preposition stray_preposition spelling sound_alike"
)


def is_a_guess(mistake: Mistake) -> bool:
    """Whether another mend would be the right one, had the learner meant something else."""
    return any(KINDS[name].reason == mistake.reason for name in _OF_WHAT_IS_MEANT)


class Edit(NamedTuple):
    """`words` take the place of the sentence's words from `start` to `stop`. Either side may be empty."""

    kind: str
    start: int
    stop: int
    words: str


def change(kind: str, index: int, *options: str | None) -> list[Edit]:
    return [Edit(kind, index, index + 1, words) for words in options if words]


def insert(kind: str, index: int, *options: str) -> list[Edit]:
    return [Edit(kind, index, index, words) for words in options]


def delete(kind: str, index: int) -> list[Edit]:
    return [Edit(kind, index, index + 1, "")]


def span(sentence: Sentence, edit: Edit) -> range | None:
    """The words to quote for an edit, or None if it may not be made. An added or dropped word takes a neighbour."""
    own = range(edit.start, edit.stop)
    nearby = sentence.words[max(edit.start - 1, 0) : edit.stop + 1]
    if edit.stop > len(sentence) or any(word.is_stand_in for word in nearby):
        return None
    kept = edit.words.lower().split()
    if any(sentence.words[i].taken or (sentence.words[i].fixed and sentence[i] not in kept) for i in own):
        return None
    if own and edit.words:
        return own
    sides = [(edit.start - 1, range(edit.start - 1, edit.stop)), (edit.stop, range(edit.start, edit.stop + 1))]
    if KINDS[edit.kind].type in (ErrorType.ARTICLE, ErrorType.COMPARISON) or edit.kind == "extra_be":
        sides.reverse()
    return next((quoted for i, quoted in sides if sentence[i] and not sentence.words[i].taken), None)


def apply(
    text: str, sentence: Sentence, edit: Edit, quoted: range, kind: Kind | None = None
) -> tuple[Mistake, Sentence]:
    """The mistake as the learner sees it, and the sentence without it."""
    words = sentence.words
    start, end = words[quoted.start].start, words[quoted.stop - 1].end
    moved = {sentence[i]: words[i] for i in quoted if words[i].fixed}
    added = [moved.get(word.lower(), Word(start, written(word), written(word))) for word in edit.words.split()]
    mended = [*words[quoted.start : edit.start], *added, *words[edit.stop : quoted.stop]]
    right = _in_case_of(text[start:end], mended, opens=quoted.start == 0, shouted=text.isupper())
    mistake = Mistake(start=start, wrong=text[start:end], right=right, **dict(kind or KINDS[edit.kind]))
    rest = [*words[: quoted.start], *(replace(word, taken=True) for word in mended), *words[quoted.stop :]]
    return mistake, sentence.with_words(rest)


def _in_case_of(wrong: str, words: list[Word], *, opens: bool, shouted: bool) -> str:
    right = " ".join(word.typed for word in words)
    if len(wrong) > 1 and wrong.isupper() and (shouted or not any(word.fixed for word in words)):
        return right.upper()
    if not (opens and wrong[0].isupper()):
        return right
    # The sentence's capital passes to whichever word now comes first.
    right = " ".join(word.reading if word.typed.istitle() and not word.fixed else word.typed for word in words)
    return right[0].upper() + right[1:]
