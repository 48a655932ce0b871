"""A message that shows distress is answered with a kind word, and is not played, corrected or remembered."""

from contextlib import suppress

from bots.conversation import Conversation
from tutor.safety.distress import concern_in, is_acted
from tutor.tutor import LessonLostError
from tutor.words import has_chinese


async def answer_distress(chat: Conversation, text: str) -> bool:
    """False, having changed nothing, for an ordinary message."""
    if (concern := concern_in(text)) is None:
        return False
    with suppress(LessonLostError):
        await chat.load()
    if chat.open and is_acted(concern, chat.open.lesson.task(chat.open.scene)):
        return False
    chat.comfort(concern, "zh" if has_chinese(text) else chat.language)
    return True
