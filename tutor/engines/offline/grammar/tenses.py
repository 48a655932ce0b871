"""A mend that must also choose a tense, in a sentence that does not show its time: “nothing happen”, “I no see it”."""

import re
from itertools import pairwise

from tutor.engines.offline.grammar.edits import Edit
from tutor.engines.offline.grammar.proposals.verbs import is_habit, is_over, is_state
from tutor.text.language_model import AS_SPEECH, LanguageModel
from tutor.text.lexicon import MODALS, SUBJECTS, form, group, lemma, tags
from tutor.text.sentence import Sentence
from tutor.text.words import sentences, words

# Set by hand, on the cases in test_checker.py. Both are the past's lead over the present, in log-probability.
_STILL_PRESENT, _SURELY_PAST = 0.5, 1.5

_OF_THE_PAST = re.compile(r"\b(?:did|was|were|happened|how long (?:have|has))\b", re.IGNORECASE)
_AGREEING = group("third_person plain_third_person")
_GO_ON = group("have live work know study learn feel")
_HAPPEN_ONCE = group("happen die break lose steal fall crash disappear give buy send find")
"""Outside a habit, these are hardly ever in the simple present."""


def looks_back(before: str) -> bool:
    """Whether what was said just before, by either speaker, is about the past."""
    last = "".join(sentences(before)[-1:])
    return bool(_OF_THE_PAST.search(last)) or any(
        subject in SUBJECTS and "VBD" in tags(verb) and "VB" not in tags(verb) and verb not in MODALS
        for subject, verb in pairwise(words(last))
    )


def guesses_tense(model: LanguageModel, sentence: Sentence, edit: Edit, *, after_the_past: bool) -> bool:
    def lead_of_the_past(present: str, past: str) -> float:
        readings = (sentence.reading(edit.start, edit.stop, each).strip('"“” ') for each in (present, past))
        texts = [model.encode(AS_SPEECH + each[:1].upper() + each[1:]) for each in readings]
        in_present, in_past = map(sum, model.log_probabilities(texts))
        return in_past - in_present

    if is_habit(sentence):
        return False
    if edit.kind == "negation" and edit.words in ("don't", "doesn't"):
        return after_the_past or (
            not is_state(sentence[edit.stop]) and lead_of_the_past(edit.words, "didn't") > _STILL_PRESENT
        )
    if edit.kind == "negation" and edit.words == "didn't" and not (after_the_past or is_over(sentence, edit.start)):
        presents = ("don't", "doesn't")
        return min(lead_of_the_past(each, edit.words) for each in presents) < _SURELY_PAST
    if edit.kind == "missing_do" and edit.words in ("do", "does"):
        lasts_until_now = sentence.keys[: edit.start][-2:] == ["how", "long"] and sentence[edit.start + 1] in _GO_ON
        return lasts_until_now or lead_of_the_past(edit.words, "did") > _SURELY_PAST
    verb = sentence[edit.start]
    if edit.kind not in _AGREEING or is_state(verb) or verb in ("have", "do") or not (past := form(verb, "VBD")):
        return False
    is_an_event = lemma(verb, "VERB") in _HAPPEN_ONCE or is_over(sentence, edit.start)
    return after_the_past or is_an_event or lead_of_the_past(edit.words, past) > _STILL_PRESENT
