"""A verb that is right by itself, but answers a question about the past: “What did you do?” “I go hiking.”"""

import re
from collections.abc import Iterator

from tutor.engines.offline.grammar.edits import Edit, span
from tutor.engines.offline.grammar.proposals.verbs import is_state
from tutor.engines.offline.grammar.rivals import Context
from tutor.text import lexicon
from tutor.text.language_model import LanguageModel
from tutor.text.lexicon import form, group, lemma, tags
from tutor.text.sentence import Sentence, is_finite
from tutor.text.words import words

# Set by hand, on the cases in test_past_answers.py.
_LEAST_GAIN = 1.5
_LONGEST_ANSWER = 200

_ASKS_WHAT_HAPPENED = re.compile(
    r"\b(?:(?:what|where|when|who)(?: \w+){0,3} did (?!you say)(?:you|he|she|they)\b(?! (?:want|need|have in mind))"
    r"|what happened|how was your (?:weekend|day|holiday|vacation))",
    re.IGNORECASE,
)
_NOT_THE_PAST = group(
    "now today tonight tomorrow next will going usually always often sometimes never normally every everyday still if"
)
_LASTING = group("be have do think feel live work hope guess remember forget suppose recommend enjoy miss hurt use")


def past_answer(model: LanguageModel, context: Context, sentence: Sentence) -> tuple[Edit, float] | None:
    """The first verb that the question puts in the past, and by how much it passes.

    Whoever has used the past in an earlier sentence of the message may well mean the present in this one.
    """
    if any("VBD" in tags(word) and "VB" not in tags(word) for word in words(context.earlier)):
        return None
    if (
        not _ASKS_WHAT_HAPPENED.search(context.question)
        or sentence.closing == "?"
        or _NOT_THE_PAST & set(sentence.keys)
    ):
        return None
    acts = list(_acts(sentence))
    edits = [Edit("past", i, i + 1, form(sentence[i], "VBD") or sentence[i]) for i in acts]
    if not edits or not span(sentence, edits[0]) or len(sentence.reading()) > _LONGEST_ANSWER:
        return None
    # They are weighed together, as half a story in the past reads worse than none of it.
    first, last, pasts = acts[0], acts[-1], {edit.start: edit.words for edit in edits}
    told = sentence.reading(
        first, last + 1, " ".join(pasts.get(i, sentence.words[i].reading) for i in range(first, last + 1))
    )
    said, mended = context.likelihoods(model, [sentence.reading(), told])
    return (edits[0], mended - said - _LEAST_GAIN) if mended - said > _LEAST_GAIN else None


def _acts(sentence: Sentence) -> Iterator[int]:
    """The places of verbs in the present that tell of something done."""
    has_begun = False
    for i, word in enumerate(sentence.keys):
        before = sentence[sentence.previous(i)]
        has_doer = before in lexicon.SUBJECTS - {"you", "it"} or (has_begun and before == "and")
        is_present = tags(word) & {"VB", "VBZ"} and "VBD" not in tags(word) and word not in lexicon.MODALS
        lasts = is_state(word) or lemma(word, "VERB") in _LASTING
        if has_doer and is_present and not lasts and is_finite(sentence, i):
            has_begun = True
            yield i
