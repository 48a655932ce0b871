"""A second opinion on a doubtful answer, from a language model, which knows that a lychee is a fruit.

It sets the message at the end of two lists, one of the task's examples, the other of idle talk and other stages'
answers, and sees where it fits better. Bad grammar is unlikely in both, so it largely cancels out.
"""

from collections.abc import Sequence

import numpy as np

from tutor.text.encoder import nearest
from tutor.text.language_model import LanguageModel, Tokens
from tutor.understanding import wording
from tutor.understanding.logistic import Features
from tutor.understanding.scene_index import Message, Profile

_IDLE = ("My brother lives in London.", "I like music.", "It rained yesterday.", "Pandas eat bamboo.")

# Set by hand, and the weights depend on them: refit with `python -m benchmarks.fit.judge --errors`.
_ON_TOPIC = 0.4
_MOST_RIVALS = 4
_MOST_EXAMPLES = 5
# Time grows with the tokens read.
_MOST_LIST_TOKENS = 90
_MOST_MESSAGE_TOKENS = 24


def can_weigh(message: Message, profile: Profile) -> bool:
    """Not so an enquiry where an answer is due: it borrows the task's words, and so seems to fit."""
    enquires = not all(map(wording.is_request, wording.questions(message.text)))
    return profile.goal_is_to_ask or not enquires


def opinion(message: Message, profile: Profile, model: LanguageModel) -> Features:
    said = model.encode(f" {message.text[:1].upper()}{message.text[1:]}")[:_MOST_MESSAGE_TOKENS]
    idle = [text for text in _IDLE if nearest(profile.examples, profile.index.encoder.table([text])) < _ON_TOPIC]
    others = [*idle[:1], *(rival.texts[0] for rival in profile.rivals[:_MOST_RIVALS]), *idle[1:2]]
    lists = (
        _listed(f"Question: {profile.line_texts[0]}\nPossible answers:", profile.texts[:_MOST_EXAMPLES], model),
        _listed("Everyday English answers:", others, model),
    )
    here, elsewhere = (np.array(each[-len(said) :]) for each in model.log_probabilities([x + said for x in lists]))
    gain = here - elsewhere
    return {"gain": float(gain.sum()), "mean_gain": float(gain.mean())}


def _listed(heading: str, items: Sequence[str], model: LanguageModel) -> Tokens:
    """The heading and as many items as fit, ending where another item would begin."""
    tokens = model.encode(f"{heading}\n-")[-_MOST_LIST_TOKENS:]
    for item in items:
        more = model.encode(f" {item}\n-")
        if len(tokens) + len(more) <= _MOST_LIST_TOKENS:
            tokens += more
    return tokens
