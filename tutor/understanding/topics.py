"""Which topic of a free talk some words are about, and whether a question has been answered. It all blocks."""

import re
from collections.abc import Sequence
from functools import lru_cache

from scenarios.schema import FollowUp, Scene, Stage, Task
from scenarios.terms import Text
from scenarios.topics import BLANK
from tutor.lesson.talk import name_of
from tutor.text.multilingual import Vectors, multilingual_encoder
from tutor.text.usage import is_one_of
from tutor.text.words import has_chinese, words
from tutor.understanding import details, wording
from tutor.understanding.close_reading import answers
from tutor.understanding.details import Detail
from tutor.understanding.mentions import found_in
from tutor.understanding.wording import Kind

# Set by hand. `tests/tutor/engines/offline/test_interview.py` has the cases that they must pass.
_SAME_SUBJECT = 0.62
_SAME_QUESTION = 0.78
_SAME_ANSWER = 0.7
_RELATED = 0.3
_LIKELY, _SURE = 1.5, 2.0
"""In log-odds."""
_FULL_ANSWER = 5

_GIVEN_BY: dict[re.Pattern[str], set[Kind | Detail]] = {
    re.compile("Why |What do you like about|Which .*, and why"): {Kind.REASON},
    re.compile("How often "): {Detail.FREQUENCY},
    re.compile("How long "): {Detail.PERIOD},
    re.compile("When |What time "): {Detail.DAY, Detail.CLOCK},
}
"""A question that begins like this has been answered by a message with that in it."""


def topic_in(scene: Scene, texts: Sequence[str]) -> list[Stage]:
    """Those whose words the texts have, with the most particular first."""

    def weight(stage: Stage) -> int:
        # A lone word, such as "project", prompts a question only once the talk is on its topic.
        telling = (each for each in stage.follow_ups if BLANK in name_of(each) or len(each.mentions) > 2)
        prompts = (word for each in telling for word in each.mentions)
        return sum(map(len, found_in(texts, stage.cues))) + 2 * sum(map(len, found_in(texts, prompts)))

    weights = {stage.id: weight(stage) for stage in scene.stages}
    return sorted((each for each in scene.stages if weights[each.id]), key=lambda each: -weights[each.id])


def topic_about(scene: Scene, subject: str) -> Stage | None:
    """By its words or, failing that, by its meaning, in either language."""
    titled = [each for each in scene.stages if subject in (each.id, *map(_title, (each.goal.en, each.goal.say("zh"))))]
    if named := titled or topic_in(scene, [subject]):
        return named[0]
    said = multilingual_encoder().encode(subject)
    nearness = {stage.id: max(float(_vector(each) @ said) for each in stage.cues[:3]) for stage in scene.stages}
    best = max(nearness, key=nearness.__getitem__)
    return scene.stage(best) if nearness[best] >= _SAME_SUBJECT else None


def answer_to(scene: Scene, question: str) -> Text | None:
    """The scene's authored answer, if it has one for this very question."""
    listed = [(each.en, answer.answer) for answer in scene.answers for each in answer.questions]
    if exact := next((answer for written, answer in listed if is_one_of(question, [written])), None):
        return exact
    said = multilingual_encoder().encode(question)
    scored = ((float(_vector(written.lower()) @ said), answer) for written, answer in listed)
    nearness, answer = max(scored, key=lambda each: each[0], default=(0, None))
    return answer if nearness >= _SAME_QUESTION else None


def by_nearness(questions: Sequence[FollowUp], text: str) -> list[FollowUp]:
    """Those that bear on the text come first, the nearest leading. The rest keep their order."""
    said = multilingual_encoder().encode(text)
    return sorted(questions, key=lambda each: -max(float(_vector(name_of(each).lower()) @ said), _RELATED))


def has_answered(question: str, text: str, *, is_vague: bool = False) -> bool:
    """If the text has what it asks for, by kind or read closely. Any text seems to answer a vague question a little."""
    given = wording.kinds(text) | details.given(text)
    by_kind = any(opening.match(question) and kinds & given for opening, kinds in _GIVEN_BY.items())
    return by_kind or _tells(question, text, _SURE if is_vague else _LIKELY)


def was_told(question: Task, recent: Sequence[str]) -> bool:
    """If one of these messages is like its example, or one before the last answered it in passing."""
    example, encode = _vector(question.model_answer.en.lower()), multilingual_encoder().encode
    is_like = any(float(encode(each) @ example) >= _SAME_ANSWER for each in recent if each)
    return is_like or any(_tells(name_of(question), each, _SURE) for each in recent[:-1])


def _tells(question: str, text: str, odds: float) -> bool:
    """A close reading alone takes most long messages for an answer to anything, which would use up a topic."""
    if len(words(text)) < _FULL_ANSWER or has_chinese(text):
        return False
    is_related = float(_vector(question.lower()) @ multilingual_encoder().encode(text)) >= _RELATED
    return is_related and answers(question, text) > odds


def _title(goal: str) -> str:
    return re.sub(r"^(?:talk about |聊聊)|[.。]$", "", goal.lower())


@lru_cache(2048)
def _vector(authored: str) -> Vectors:
    return multilingual_encoder().encode(authored)
