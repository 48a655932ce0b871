"""More natural phrasings that are safe to offer without a model."""

import re

from scenarios.schema import Task
from tutor.text.usage import content_words
from tutor.text.words import words

_BARE_ANSWER_WORDS = 3
_BLUNT_REQUESTS = [
    (re.compile(r"^i want\b(?! you)", re.IGNORECASE), "I'd like"),
    (re.compile(r"^give me\b(.+?)(?:[.!?]+(?= |$)|$)", re.IGNORECASE), r"Could I have\1?"),
]
_NEGATIVES = {"no", "not", "don't", "never", "without"}


def more_natural(task: Task, text: str) -> str | None:
    for blunt, polite in _BLUNT_REQUESTS:
        if blunt.search(text):
            return blunt.sub(polite, text)
    return _fuller_example(task, text) if len(words(text)) <= _BARE_ANSWER_WORDS else None


def _fuller_example(task: Task, text: str) -> str | None:
    """An example that says in a whole sentence what the learner said in a word or two, and nothing else."""
    said, meaning = words(text), set(content_words(text))
    for example in task.examples:
        theirs, their_meaning = words(example.en), set(content_words(example.en))
        same_meaning = bool(meaning) and meaning == their_meaning
        if same_meaning and len(theirs) >= len(said) + 2 and _NEGATIVES & set(theirs) == _NEGATIVES & set(said):
            return example.en
    return None
