"""Keeps the voice notes of class work, where a teacher has turned that on and the pupil has been told."""

from datetime import datetime, timedelta

from bots.base.locales import N_, translator
from bots.base.messages import Choice
from bots.base.rich_text import Rich, fill, paragraphs
from bots.base.settings import Settings
from bots.chat.conversation import Conversation
from bots.chat.events import Answered, TurnEnded, TurnUndone
from bots.chat.hearing import as_said
from bots.chat.replies import Foreword
from bots.chat.services import Services
from bots.features.classroom.members import class_command, reach
from scenarios.schema import Stage, StageKind
from scenarios.terms import Language
from storage import bucket
from storage.classroom import attempts, class_people, recordings
from storage.classroom.classes import Classroom
from storage.classroom.recordings import Said
from storage.db.database import Queries
from storage.learner import learners
from tutor.lesson.assessment import Assessment, Intent
from tutor.speech import Heard
from tutor.text.words import has_mask

WHAT_IT_MEANS = N_(
    "Your pupils' voice notes in class work, and their words, are kept for {days} days. Only the class's teachers "
    "and the pupil can open them. I tell each pupil before keeping anything. For children, ask their parents first."
)
ACCEPT = "accept"
"""After `/class recordings`, the answer to an offer, which has already said what it means."""
_RULES = N_(
    "🎙 {name} keeps recordings: your spoken answers in its work, and their words, for {days} days. Only its teachers "
    "and you can open them (/recordings). Nothing else that you say is recorded."
)
_TURNED_ON = N_("🎙 {name}: your teacher has turned recordings on, so as to listen to your class work.")
_TURNED_OFF = N_("🎙 {name}: your teacher has turned recordings off, and yours have been deleted.")


def expiry(settings: Settings, made_at: datetime) -> datetime:
    return made_at + timedelta(days=settings.scenetalk_recordings_days)


async def switch(db: Queries, classroom: Classroom, now: datetime, *, on: bool) -> None:
    """Tells the pupils. Turning recordings off deletes them."""

    def wording(language: Language) -> Rich:
        return fill(translator(language)(_TURNED_ON if on else _TURNED_OFF), name=classroom.name)

    if await recordings.switch(db, classroom.id, on=on):
        await reach.send(db, [each.learner_id for each in await class_people.members(db, classroom.id)], wording, now)


def offer(chat: Conversation, classroom: Classroom) -> None:
    """For when spoken work is set. A class is offered recordings once."""
    _, settings = chat.gettext, chat.services.settings
    if classroom.keeps_recordings is None and settings.scenetalk_recordings_mb:
        chat.on_commit(lambda db: recordings.note_offer(db, classroom.id))
        text = _("🎙 To hear your pupils' work, send /class recordings on. Until then, no audio is kept.")
        meaning = fill(_(WHAT_IT_MEANS), days=settings.scenetalk_recordings_days)
        command = class_command(classroom, f"recordings {ACCEPT}")
        chat.tell(paragraphs(text, meaning), ((Choice(label=_("🎙 Turn on"), command=command),),))


def tell_rules(chat: Conversation, class_id: int, name: str) -> Rich:
    """The caller says this in the turn's reply, and recording begins once that has been sent."""
    chat.on_commit(lambda db: recordings.note_told(db, class_id, chat.learner.id, chat.claim.id))
    return fill(chat.gettext(_RULES), name=name, days=chat.services.settings.scenetalk_recordings_days)


async def tell_if_untold(chat: Conversation, ended: TurnEnded) -> None:
    """As a scene begins, or with the reply to a spoken answer, which is itself not kept."""
    if not (chat.spoken_turn or (chat.open and chat.open.lesson.turns == 0)):
        return
    for class_id, name in (await recordings.untold(chat.services.database.pool, chat.learner.id)).items():
        chat.reply(Foreword(tell_rules(chat, class_id, name)))


async def keep(chat: Conversation, answered: Answered) -> None:
    """Sound cannot be masked, so a note with an aside is not kept, and one with a private number only as text."""
    services, heard, lesson, when = chat.services, chat.heard, answered.lesson, chat.claim.received_at
    if not (heard and chat.spoken_turn and services.settings.scenetalk_recordings_mb and _is_work(answered.assessment)):
        return
    words, task, reading = as_said(heard), lesson.task(answered.scene), answered.assessment.reading
    passage = task.passage_text if isinstance(task, Stage) and task.kind is StageKind.READ else ""
    said = Said(task=task.goal, transcript=words.text, doubtful=words.doubtful, passage=passage, reading=reading)

    async def store(db: Queries) -> None:
        pieces = [each.id for each in await attempts.counts_for(db, chat.learner.id, lesson)]
        until = expiry(services.settings, when)
        ids = await recordings.add(db, chat.learner.id, pieces, lesson, said, heard.speech_seconds, when, until)
        if ids and not has_mask(words.text):
            services.background.start("recording", _add_audio(services, chat.learner.id, ids, heard))

    chat.on_commit(store)


async def forget_undone(chat: Conversation, undone: TurnUndone) -> None:
    chat.on_commit(lambda db: recordings.forget_after(db, chat.learner.id, undone.back_to))


async def tidy(services: Services) -> None:
    database, now = services.database, services.now()
    await recordings.delete_lapsed(database.pool, now, services.settings.scenetalk_recordings_mb * 10**6)
    if services.bucket:
        await bucket.clear_out(database.pool, services.bucket, now.date())
        await bucket.move_in(database, services.bucket)


def _is_work(found: Assessment) -> bool:
    is_answer = found.intent in (Intent.ANSWER, Intent.QUESTION) or found.met or found.reading
    return bool(is_answer) and not (found.aside or found.wish or found.answered or found.intent is Intent.DISTRESS)


async def _add_audio(services: Services, learner_id: int, ids: list[int], heard: Heard) -> None:
    """The reply does not wait for this. If the process dies first, only the words are kept."""
    audio = await services.speech.record(heard)
    async with services.database.transaction() as db:
        await learners.lock(db, learner_id)  # which the turn holds until its rows can be seen
        await recordings.add_audio(db, ids, audio)
