"""Words that sound like a request, where the task itself calls for them."""

import re

from bots.chat.conversation import Conversation, OpenScene
from scenarios.schema import StageKind
from tutor.engines.drills import is_good_try
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Say
from tutor.lesson.monologue import closes_a_talk, is_brief
from tutor.text.usage import is_one_of
from tutor.text.words import has_chinese

_ASKS_TO_FOLLOW = re.compile(
    r"\b(?:mean|meaning|repeat|(?:say|go over) .*again|slow(?:ly|er| down)|spell|explain|example|understand|pardon)\b",
    re.IGNORECASE,
)
_OF_WORDING = re.compile(
    r"[\"“「][a-z]|(?<![a-z])['‘][a-z].*['’](?![a-z])|\b(?:idiomatic|grammar|grammatical\w*|pronounce|pronunciation"
    r"|(?:this|that|the) (?:word|phrase)|(?:my|this|that) (?:last )?sentence|ways? (?:to|of) (?:say|put)\w*"
    r"|(?:say|said|put) (?:it|that|this) (?:right|correctly|better|more)|my english|should i say"
    r"|say .* in english)\b|这[么样]说",
    re.IGNORECASE,
)


async def is_for_the_task(chat: Conversation, open_scene: OpenScene, said: Say) -> bool:
    """What the scene itself sets or has a reply to is an answer, however like a request it is."""
    scene, lesson = open_scene.scene, open_scene.lesson
    judge = None if chat.is_read_by_model else chat.services.tutor.engines.offline
    if judge and scene.kind_of(lesson.step) is StageKind.TALK and closes_a_talk(said.text):
        return True
    questions = (asked.en for each in scene.answers for asked in each.questions)
    has_a_reply = not has_chinese(said.text) and is_one_of(said.text, questions)
    return has_a_reply or await is_good_try(judge, scene, lesson, said)


async def practises_asking(chat: Conversation, open_scene: OpenScene, text: str) -> bool:
    """Whether it meets a task of asking for a meaning or a repeat. For a model's turn, which spares the tagger."""
    scene, lesson = open_scene.scene, open_scene.lesson
    task, kind = lesson.task(scene), scene.kind_of(lesson.step)
    if has_chinese(text) or kind is StageKind.OPEN or (kind is StageKind.TALK and not is_brief(text)):
        return False
    alike = sum(bool(_OF_WORDING.search(each.en) or _ASKS_TO_FOLLOW.search(each.en)) for each in task.examples)
    if alike <= (0 if task.goal.en.startswith("Ask") else len(task.examples) / 2):
        return False
    return await chat.services.tutor.engines.offline.is_right(Situation(scene, lesson, "en", Tally()), text)
