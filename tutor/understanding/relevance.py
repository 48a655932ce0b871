"""Whether a talk is about what was asked. It looks for the plain case only: a speech on some other subject."""

from collections.abc import Sequence

import numpy as np

from scenarios.schema import Stage, Task
from tutor.text.encoder import shared_encoder, unit
from tutor.text.words import sentences, words

# Set by hand. `python -m benchmarks.relevance` measures them.
FEWEST_WORDS = 12
"""Fewer may lean on the question for their subject, as "Not really, but my sister does" does."""
_LENGTHS, _LEAST_LIKENESS = (FEWEST_WORDS, 25, 50), (0.2, 0.28, 0.35)
"""The longer an answer, the more of the subject it is bound to touch."""


def is_off_topic(stage: Stage, task: Task, text: str, context: Sequence[str] = ()) -> bool:
    """It blocks. A follow-up's `context` is its question and the answer that led to it."""
    if (length := len(words(text))) < FEWEST_WORDS:
        return False
    encoder = shared_encoder()
    said = unit(np.sum([encoder.encode(each) * len(each) for each in sentences(text)], axis=0))
    subjects = [encoder.table(_authored(stage, each)).sum(axis=0) for each in (stage, task)]
    likeness = max(float(unit(each) @ said) for each in (*subjects, *map(encoder.encode, context)))
    return likeness < float(np.interp(length, _LENGTHS, _LEAST_LIKENESS))


def _authored(stage: Stage, task: Task) -> list[str]:
    texts = [*task.lines.values(), *task.examples]
    if task is not stage:
        return [text.en for text in texts]
    texts += [*stage.passage, *(() if stage.has_implied_goal else (stage.goal,))]
    return [*(text.en for text in texts), *(example for point in stage.points for example in point.examples)]
