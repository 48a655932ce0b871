"""What the offline partner says when the learner asks it something: an authored answer, or that it has none."""

import re

from scenarios.schema import Scene, Stage
from scenarios.terms import Text
from scenarios.topics import reactions
from tutor.lesson.policy.cue import NO_ANSWER, fresh
from tutor.lesson.state import Lesson
from tutor.lesson.talk import name_of
from tutor.understanding.topics import answer_to, topic_in

_ASKED_BACK = re.compile(r"(?:(?:and|what about|how about) )?(?:you|u|yours|yourself)\W*$|那?你呢")
_ABOUT_ITS_LIFE = re.compile(
    r"\byour\b|你|\b(?:do|did|can|have|are|were|would) (?:you|u) (?!know|think|tell|mean|explain|hear|say|help|give)"
)


def answer(scene: Scene, stage: Stage, lesson: Lesson, question: str) -> Text:
    """It blocks. Only the partner of a free talk speaks as an AI; a scene's role stays in its part."""
    is_asked_back = _ASKED_BACK.match(question) is not None
    if is_asked_back:
        question = name_of(stage if scene.is_free else lesson.task(scene))
    if authored := answer_to(scene, question):
        return authored
    if not scene.is_free:
        return fresh(NO_ANSWER, lesson)
    if not _ABOUT_ITS_LIFE.search(question):
        return fresh(reactions()["does_not_know"], lesson)
    on_its_topic = (answer_to(scene, name_of(each)) for each in topic_in(scene, [question])[:1])
    return next(on_its_topic, None) or fresh(reactions()["has_no_life"], lesson)
