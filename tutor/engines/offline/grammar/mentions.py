"""Words that a sentence talks about, and does not use. Their form is the subject, so it is never a mistake."""

import re
from dataclasses import replace

from tutor.text.lexicon import FUNCTION_WORDS, parts
from tutor.text.sentence import Sentence, Word

_LONGEST_GLOSS = 4
"""Words, in a sentence such as “xiexie is thank you”."""
_WORD = r"[^ ,;:]+"
_NO_VERB = r"(?!(?:is|are|was|means?|have|has)\b)"
_MENTIONS = [
    re.compile(pattern)
    for pattern in (
        r"""["“「] (.+?) ["”」]""",
        r"['‘] (.+?) ['’]",
        rf"\b((?:the|this|that) (?:word|verb|noun|adjective) (?:[,:] )?{_NO_VERB}{_WORD})",
        rf"\b((?:the|this|that) (?:phrase|expression|idiom) {_NO_VERB}.+)",
        rf"\b(?:meaning|plural|singular|tense|opposite|spelling) of ({_WORD})",
        rf"\b(?:spell|pronounce) (?!(?:my|your|his|her|the)\b)({_WORD})",
        rf"\bwhat (is {_WORD})$",
        r"\b((\w{3,})(?:e?d|e?s|ing)? (?:or|not) \2(?:e?d|e?s|ing)?)\b",
        r"\bwhat (?:does|do|is) (?!you\b)(.+) means?\b",
        rf"\b(?:i|you) (?:said|wrote|typed) ({_WORD})(?= (?:,|but|not|and)(?: |$)|$)",
        rf"\bsay ({_WORD} (?:, )?not {_WORD})",
        rf"\bguess (?:it is|it's|it means) ({_WORD})$",
    )
]


def without_mentions(sentence: Sentence) -> Sentence:
    """The sentence, with the words that it mentions out of any edit's reach."""
    text = " ".join(sentence.keys)
    mentioned = {
        place
        for pattern in _MENTIONS
        for found in pattern.finditer(text)
        if found[0] != text or text[0].isalpha()  # a sentence that is all quotation is there to be checked
        for place in range(text.count(" ", 0, found.start(1)), text.count(" ", 0, found.end(1)) + 1)
    }
    if _is_foreign(sentence.words[0]) and sentence[1] in ("is", "means") and len(sentence) <= _LONGEST_GLOSS:
        mentioned.update(range(1, len(sentence)))
    words = [replace(word, taken=True) if i in mentioned else word for i, word in enumerate(sentence.words)]
    return sentence.with_words(words)


def _is_foreign(word: Word) -> bool:
    """With a capital, it may be a name."""
    is_unknown = word.typed.islower() and word.typed not in FUNCTION_WORDS and not parts(word.typed)
    return word.is_stand_in or is_unknown
