"""Where a message leads: down a branch, into an event, or to an authored answer."""

from collections.abc import Sequence

from scenarios.schema import Event, Stage
from scenarios.terms import Text
from tutor.engines.offline.judge import wording
from tutor.engines.offline.judge.encoder import nearest
from tutor.engines.offline.judge.profiles import Message, Profile, SceneIndex

_OPPOSITE_POLARITY = 0.3
_KEY_WORD = 0.15
_SAME_ANSWER = 0.8
_SETS_OFF_EVENT = 0.5
_SAME_QUESTION = 0.6


def branch_taken(message: Message, stage: Stage, index: SceneIndex) -> int | None:
    """The branch whose examples the message is most like, unless the stage's other examples are nearer."""
    if not stage.branches:
        return None
    groups = [branch.examples for branch in stage.branches]
    others = _apart_from([example for group in groups for example in group], stage.examples, index)
    fits = {number: _fit(message, group, others, index) for number, group in enumerate(groups)}
    best = max(fits, key=fits.__getitem__)
    # With no example of the way straight on, only a message unlike every branch takes it.
    straight_on = _fit(message, others, [], index) if others else 0.1
    return best if fits[best] > straight_on else None


def event_set_off(message: Message, step: Stage | Event, index: SceneIndex) -> str | None:
    for event in index.scene.events:
        if event.after == step.id and event.set_off_by:
            others = _apart_from(event.set_off_by, step.examples, index)
            ordinary = max(_fit(message, others, [], index), nearest(index.everyday.chatter, message.whole))
            if _fit(message, event.set_off_by, others, index) > max(_SETS_OFF_EVENT, ordinary):
                return event.id
    return None


def authored_answer(message: Message, achieved: Profile | None, index: SceneIndex) -> Text | None:
    """The scene's answer to a question in the message, unless asking it is how the task was achieved."""
    best, answer = _SAME_QUESTION, None
    for question in wording.questions(message.text)[:3] if index.scene.answers else []:
        asked = message.whole if question == message.text else index.encoder.encode(question)
        as_task = nearest(achieved.examples, asked) if achieved else 0.0
        for entry in index.scene.answers:
            likeness = nearest(index.encoder.table(each.en for each in entry.questions), asked)
            if likeness > max(best, as_task):
                best, answer = likeness, entry.answer
    return answer


def _apart_from(group: Sequence[Text], examples: Sequence[Text], index: SceneIndex) -> list[Text]:
    """The examples that neither repeat nor paraphrase one of the group."""

    def belongs(example: Text) -> bool:
        alike = [each.en for each in group if wording.is_negative(each.en) == wording.is_negative(example.en)]
        gists = index.encoder.table(map(wording.gist, alike))
        return nearest(gists, index.encoder.table([wording.gist(example.en)])) > _SAME_ANSWER

    return [example for example in examples if not belongs(example)]


def _fit(message: Message, group: Sequence[Text], others: Sequence[Text], index: SceneIndex) -> float:
    """Likeness to the nearest of a group. Embeddings barely see "not", so polarity is compared by rule."""
    negative = wording.is_negative(message.text)
    gist = message.gist if message.content else message.whole
    likeness = 0.0
    for example in group:
        whole, bare = index.encoder.table([example.en, wording.gist(example.en)])
        opposed = wording.is_negative(example.en) != negative
        likeness = max(
            likeness, (nearest(message.parts, whole) + float(gist @ bare)) / 2 - opposed * _OPPOSITE_POLARITY
        )
    return likeness + _KEY_WORD * _key_word_vote(message, group, others)


def _key_word_vote(message: Message, group: Sequence[Text], others: Sequence[Text]) -> int:
    """When every example, and no other answer, names one thing (tea): 1 if the message asks for it, else -1."""
    if len(group) < 2 or not others:
        return 0
    shared = set.intersection(*(wording.affirmed_words(example.en) for example in group))
    shared -= {word for example in others for word in wording.content_words(example.en)}
    if not shared:
        return 0
    return 1 if shared & wording.affirmed_words(message.text) else -1
