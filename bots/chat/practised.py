"""Words that sound like a request, where the task itself calls for them."""

import re

from bots.chat import requests
from bots.chat.conversation import Conversation, OpenScene
from scenarios.schema import StageKind
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.monologue import closes_a_talk, is_brief
from tutor.lesson.requests import Place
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


async def is_practised(chat: Conversation, open_scene: OpenScene, text: str) -> bool:
    """Where the task is to ask for a meaning or a repeat, doing so is the answer, however like a request it is."""
    scene, lesson = open_scene.scene, open_scene.lesson
    is_a_talk = scene.kind_of(lesson.step) is StageKind.TALK
    if is_a_talk and closes_a_talk(text) and not chat.is_read_by_model:
        return True
    if is_a_talk and not is_brief(text):
        return False
    if not has_chinese(text) and is_one_of(text, (asked.en for each in scene.answers for asked in each.questions)):
        return True  # the role has an answer to it
    task = lesson.task(scene)
    alike = sum(bool(_OF_WORDING.search(each.en) or _ASKS_TO_FOLLOW.search(each.en)) for each in task.examples)
    is_its_point = alike > (0 if task.goal.en.startswith("Ask") else len(task.examples) / 2)
    if has_chinese(text) or not is_its_point or requests.place_of(chat) is not Place.SCENE:
        return False
    return await chat.services.tutor.engines.offline.is_right(Situation(scene, lesson, "en", Tally()), text)
