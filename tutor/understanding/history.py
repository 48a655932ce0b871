"""The role's next question, held against what the learner has said so far."""

from scenarios.schema import Scene, StageKind
from tutor.lesson.assessment import Assessment
from tutor.lesson.policy import route
from tutor.lesson.state import Lesson
from tutor.understanding.judge import Judge
from tutor.understanding.volunteered_goals import needs_its_reply

_MESSAGES_RECALLED = 4


def with_history(found: Assessment, text: str, scene: Scene, lesson: Lesson, judge: Judge) -> Assessment:
    """What seems answered is left out but earns no credit, since we may be wrong. It blocks."""
    if scene.test or not found.met:
        return found
    said = [*(each.text for each in lesson.window if each.speaker == "learner"), text][-_MESSAGES_RECALLED:]
    while onward := route.after_success(scene, route.note_volunteered(scene, lesson, found, text), found, text):
        is_open = scene.kind_of(onward.step) is StageKind.ROLE_PLAY and onward.task_key not in found.moot
        if not (is_open and judge.need_not_ask(scene, said, lesson.task(scene), onward.task(scene))):
            break
        found = found.but(moot=(*found.moot, onward.task_key))
        if needs_its_reply(task := onward.task(scene)) and not onward.follow_ups:  # what the role grants is done
            found = found.but(also_met=(*found.also_met, onward.step), answer=found.answer or task.reply, stopgap=None)
    return found
