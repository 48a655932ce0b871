"""Where a message leads: down a branch, into an event, or to an authored answer."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from scenarios.schema import Event, Stage
from scenarios.terms import Text
from tutor.text.encoder import Vectors, nearest, unit
from tutor.text.words import words
from tutor.understanding import wording
from tutor.understanding.logistic import Features, fitted, log_odds
from tutor.understanding.scene_index import Message, Profile, SceneIndex

# Set by hand. `python -m benchmarks.judge --errors` lists the misses that are open for tuning.
_SAME_ANSWER = 0.8
_SETS_OFF_EVENT = 0.45
_SAME_QUESTION = 0.6

_MOST_QUESTIONS = _FEWEST_WORDS = 3
# Stands for the way straight on where every example of a stage belongs to a branch.
_ANYTHING_ELSE = ("Something else.", "Another one.")


def branch_taken(message: Message, stage: Stage, index: SceneIndex) -> int | None:
    odds = [log_odds(evidence, fitted("branch")) for evidence in branch_features(message, stage, index)]
    return int(np.argmax(odds)) if max(odds, default=0) > 0 else None


def branch_features(message: Message, stage: Stage, index: SceneIndex) -> list[Features]:
    """For each branch, the evidence for it against every other way to answer."""
    found = []
    for branch in stage.branches:
        rivals = [example for other in stage.branches if other is not branch for example in other.examples]
        others = _apart_from(branch.examples, [*stage.examples, *rivals], index)
        found.append(_evidence(message, branch.when, [each.en for each in branch.examples], others, index))
    return found


def event_set_off(message: Message, step: Stage | Event, index: SceneIndex) -> str | None:
    """As for a branch, but the message need not answer the step, so it must also stand out from idle talk."""
    for event in index.scene.events:
        if event.after == step.id and event.when:
            triggers = [each.en for each in event.set_off_by]
            likeness = nearest(index.table([event.when.en, *triggers]), message.parts)
            if likeness < max(_SETS_OFF_EVENT, nearest(index.everyday.chatter, message.whole)):
                continue
            others = _apart_from(event.set_off_by, step.examples, index)
            if log_odds(_evidence(message, event.when, triggers, others, index), fitted("branch")) > 0:
                return event.id
    return None


def authored_answer(message: Message, achieved: Sequence[Profile], index: SceneIndex) -> Text | None:
    """The scene's answer to a question in the message, unless asking it is how one of those tasks was achieved."""
    is_the_answer = achieved and not wording.content_words(wording.statements(message.text))
    best, answer = _SAME_ANSWER if is_the_answer and wording.is_request(message.text) else _SAME_QUESTION, None
    for question in _questions(message.text)[:_MOST_QUESTIONS] if index.scene.answers else []:
        asked = message.whole if question == message.text else index.encoder.encode(question)
        as_task = max((nearest(each.examples, asked) for each in achieved), default=0.0)
        is_a_fragment = len(words(question)) < _FEWEST_WORDS  # "Really free?" is as like any other "Is ... free?"
        for entry in index.scene.answers:
            likeness = nearest(index.table(each.en for each in entry.questions), asked)
            if likeness > max(best, as_task, _SAME_ANSWER * is_a_fragment):
                best, answer = likeness, entry.answer
    return answer


def _questions(text: str) -> list[str]:
    """One about "it" is read with the question before, which says what it is: "When is breakfast? Is it free?"."""
    asked = wording.questions(text)
    return asked[:1] + [f"{before} {each}" if "it" in words(each) else each for before, each in pairwise(asked)]


def _apart_from(group: Sequence[Text], examples: Sequence[Text], index: SceneIndex) -> list[str]:
    """The examples that neither repeat nor paraphrase one of the group."""

    def belongs(example: str) -> bool:
        alike = [each.en for each in group if wording.stance(each.en) == wording.stance(example)]
        return nearest(index.encoder.table(alike), index.encoder.table([example])) > _SAME_ANSWER

    return [example.en for example in examples if not belongs(example.en)] or list(_ANYTHING_ELSE)


def _evidence(message: Message, when: Text, group: list[str], others: list[str], index: SceneIndex) -> Features:
    """Embeddings barely see "not", so stance, and which words are affirmed or denied, are counted apart."""
    table = index.table
    own, rest = table([*group, when.en]), table(others)
    own_words, rest_words = (set().union(*map(wording.affirmed_words, texts)) for texts in (group, others))
    own_terms, rest_terms = table(sorted(own_words - rest_words)), table(sorted(rest_words - own_words))
    is_affirmed = np.isin(message.content, list(wording.affirmed_words(message.text)))
    affirmed, denied = message.terms[is_affirmed], message.terms[~is_affirmed]
    stance = wording.stance(message.text)
    odds = math.log(_share(stance, group) / _share(stance, others))
    alike = [each for each in others if stance < 0 or wording.stance(each) >= 0]
    topics = index.everyday.topics
    return {
        "example_lead": nearest(own, message.whole) - nearest(table(alike or others), message.whole),
        "centre_lead": float((_centre(own) - _centre(rest)) @ message.whole),
        "topic_lead": float(
            (np.sqrt(topics(own).mean(0)) - np.sqrt(topics(rest).mean(0))) @ np.sqrt(topics(message.parts)[0])
        ),
        "gist": float(_centre(own) @ message.gist),
        "own_word": _strong(nearest(own_terms, affirmed)),
        "other_word": _strong(nearest(rest_terms, affirmed)),
        "denied_lead": _strong(nearest(own_terms, denied)) - _strong(nearest(rest_terms, denied)),
        "yes_or_no": float(_opens_alike(message.text, group) - _opens_alike(message.text, others)),
        "stance": odds,
        "bare_stance": odds / (1 + len(affirmed)),
        "narrowness": float(np.linalg.norm(own.mean(axis=0))) * bool(message.content),
    }


def _share(stance: int, texts: list[str]) -> float:
    """How usual the stance is among the texts. A plain statement is halfway to a yes."""
    agreement = {0: 1.0, 1: 0.4} if stance >= 0 else {}
    stances = [wording.stance(text) for text in texts]
    alike = sum(agreement.get(abs(stance - each), 0) if each >= 0 else stance < 0 for each in stances)
    return (alike + 0.2) / (len(texts) + 0.6)


def _opens_alike(text: str, examples: list[str]) -> bool:
    """Whether the text and one of the examples are both a yes, or both a no."""
    opening, stance = wording.kinds(text) & wording.YES_OR_NO, wording.stance(text)
    return any(opening & wording.kinds(example) and wording.stance(example) == stance for example in examples)


def _centre(vectors: Vectors) -> Vectors:
    return unit(vectors.mean(axis=0))


def _strong(likeness: float) -> float:
    """Any two words are a little alike; only what exceeds that is evidence."""
    return max(0.0, likeness - 0.4)
