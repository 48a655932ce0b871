"""Sets aside, during a turn, what is worth reading later. A trivial turn costs no query and no call."""

from datetime import timedelta

from bots.base.messages import Form
from bots.chat.command import meant_call, parse
from bots.chat.conversation import Conversation
from bots.chat.hearing import as_said
from bots.chat.question import Entry
from bots.features.questions import FEATURE as QUESTIONS
from bots.learner.memory.reading import NOTE_SCENE, READ_REMARKS
from storage.learner import remarks, scene_copies
from tutor.facts.remarks import Remark, is_personal
from tutor.learner.scene_notes import note_on
from tutor.lesson.state import Lesson

QUIET = timedelta(minutes=5)
"""A scene's remarks are read together, when it ends or after this long without a new one."""


def notice_idle_talk(chat: Conversation) -> None:
    """For a message that no other feature has taken."""
    from bots.features.help import COMMANDS  # which imports this feature

    incoming = chat.incoming
    is_free = chat.open is None and not isinstance(chat.asked, Entry) and incoming.form is Form.TEXT
    if chat.services.tutor.engines.model and is_free and not parse(incoming.text, COMMANDS.values(), in_scene=False):
        keep_out_of_role(chat, incoming.text)


async def notice_turn(chat: Conversation) -> None:
    if chat.services.tutor.engines.model is None:
        return
    if back_to := chat.taken_back_to:
        chat.on_commit(lambda db: remarks.forget_after(db, chat.learner.id, back_to))
    text = as_said(chat.heard).text if chat.heard else chat.incoming.text
    if is_personal(text):
        await _keep_if_meant_for_us(chat, text)
    for _, summary in chat.finished:
        chat.schedule(READ_REMARKS)
        if summary.turns:
            note = note_on(summary, chat.services.now())
            chat.schedule(NOTE_SCENE, key=note.topic, note=note.model_dump(mode="json", exclude_defaults=True))


def keep_out_of_role(chat: Conversation, text: str) -> None:
    if is_personal(text):
        remark = Remark(id=chat.claim.id, text=text, said_at=chat.claim.received_at)
        chat.on_commit(lambda db: remarks.add(db, chat.learner.id, remark, None))
        chat.schedule(READ_REMARKS)


async def _keep_if_meant_for_us(chat: Conversation, text: str) -> None:
    """A line in a scene or a question about English, but not a drill's answer or a teacher's instruction."""
    call = meant_call(text, QUESTIONS.commands, chat.asked, in_scene=True)
    if call and call.name == "ask":
        keep_out_of_role(chat, call.argument)
    elif call is None and (lesson := _played(chat)):
        scene = await scene_copies.load(chat.services.database.pool, lesson.scene_digest)
        remark = Remark(
            id=chat.claim.id,
            text=text,
            said_at=chat.claim.received_at,
            setting=scene.setting.en,
            asked=_line_before(text, lesson),
        )
        chat.on_commit(lambda db: remarks.add(db, chat.learner.id, remark, lesson))
        chat.schedule(READ_REMARKS, chat.services.now() + QUIET)


def _played(chat: Conversation) -> Lesson | None:
    """The lesson after this turn, if the turn was one in it."""
    if chat.finished:
        return chat.finished[-1][0]
    moved = chat.open and chat.open.lesson.turns and chat.thread.head != chat.claim.thread.head
    return chat.open.lesson if chat.open and moved else None


def _line_before(text: str, lesson: Lesson) -> str | None:
    """A plea or an answer in Chinese is not in the window, and leaves the role's line as it was."""
    place = max((index for index, each in enumerate(lesson.window) if each.text == text), default=None)
    return next((each.text for each in reversed(lesson.window[:place]) if each.speaker == "role"), None)
