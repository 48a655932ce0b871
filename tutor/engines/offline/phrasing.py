"""What is safe to say about a learner's choice of words without a model: a better way, or that it was well put."""

import re
from itertools import pairwise

from scenarios.schema import Scene, Task
from tutor.text.usage import content_words, follows
from tutor.text.words import sentences, words

_BARE_ANSWER_WORDS = 3
_BLUNT_REQUESTS = [
    (re.compile(r"^i want\b(?! you| to (?:be|become)\b)", re.IGNORECASE), "I'd like"),
    (re.compile(r"^give me\b(.+?)(?:[.!?]+(?= |$)|$)", re.IGNORECASE), r"Could I have\1?"),
]
_POLITE_OPENING = re.compile(r"^(?:I'd like|Could I have)")
_POLITE_REQUEST = re.compile(r"\b(?:(?:'d|would) like|(?:can|could|may) (?:i|we)|please)\b", re.IGNORECASE)
_TELLING = {"no", "not", "don't", "never", "without", "well", "too", "very"}
"""Small words that change the meaning, as in “medium well”."""


def more_natural(task: Task, text: str) -> str | None:
    """“I want” is blunt only where the task is to ask someone for something."""
    is_a_request = any(_POLITE_REQUEST.search(each.en) for each in task.examples)
    for blunt, polite in _BLUNT_REQUESTS:
        if is_a_request and blunt.search(text):
            return blunt.sub(polite, text)
    return _fuller_example(task, text) if len(words(text)) <= _BARE_ANSWER_WORDS else None


def _fuller_example(task: Task, text: str) -> str | None:
    """An example that makes a whole sentence of the learner's word or two. It keeps them all, and adds no meaning."""
    said, meaning = words(text), set(content_words(text))
    for example in task.examples:
        theirs, their_meaning = words(example.en), set(content_words(example.en))
        same_meaning = bool(meaning) and meaning == their_meaning and ("?" in text) == ("?" in example.en)
        is_fuller = len(theirs) >= len(said) + 2 and set(said) <= set(theirs)
        is_blunt = any(blunt.search(example.en) for blunt, _ in _BLUNT_REQUESTS)
        if same_meaning and is_fuller and not is_blunt and _TELLING & set(theirs) == _TELLING & set(said):
            return example.en
    return None


def is_worded_as_taught(task: Task, text: str) -> bool:
    """Whether the task's examples join its words so. The checker passes “make a bank account”."""
    known = {pair for each in task.examples for pair in pairwise(words(each.en))}
    own = _POLITE_OPENING.sub("", text)
    return all(pair in known or "please" in pair for each in sentences(own) for pair in pairwise(words(each)))


def fills_patterns_safely(scene: Scene, text: str) -> bool:
    """The checker passes “Can I pay by my phone?”, so a pattern's sentence must join its words as the scene does."""
    patterned = [each for each in sentences(text) if any(follows(each, pattern.en) for pattern in scene.patterns)]
    if not patterned:
        return True
    written = (*scene.patterns, *(each for task in scene.tasks for each in (*task.examples, *task.lines.values())))
    known = {pair for each in written for pair in pairwise(words(each.en))}
    return all(pair in known or "please" in pair for each in patterned for pair in pairwise(words(each)))
