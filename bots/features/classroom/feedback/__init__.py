"""What a teacher says back: a comment, a mark, a request for another try, or a notice to the class.

Each belongs in a transaction, and trusts that its caller teaches the class. `reach.out_of_reach` says who must wait.
"""

from dataclasses import dataclass
from datetime import datetime

from bots.base.locales import N_, translator
from bots.base.messages import Excerpt, VoiceReply
from bots.base.rich_text import Rich, bold, fill, lines
from bots.base.times import say_moment
from bots.features.classroom.members import reach
from scenarios.terms import Language
from storage.classroom import class_people, comments, recordings, verdicts
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation
from storage.classroom.verdicts import TIME_FOR_ANOTHER_TRY
from storage.db.database import Queries

MAX_CHARACTERS = 500
"""Of a comment or a notice that is typed. In Chinese, that is one WeChat message."""


@dataclass(frozen=True)
class Spoken:
    audio: bytes
    seconds: float
    expires_at: datetime


async def comment(
    db: Queries,
    classroom: Classroom,
    teacher_id: int,
    learner_id: int,
    text: str,
    now: datetime,
    spoken: Spoken | None = None,
) -> None:
    comment_id = await comments.add(db, classroom.id, learner_id, teacher_id, text, now, is_spoken=bool(spoken))
    if comment_id is None:
        return
    voice, heading = None, N_("💬 {name}: your teacher says:")
    if spoken:
        recording_id = await recordings.add_to_comment(db, comment_id, spoken.audio, spoken.seconds, spoken.expires_at)
        voice = VoiceReply.playing([Excerpt(recording_id=recording_id, end=spoken.seconds)])
        heading = N_("🎤 {name}: your teacher has sent a voice note. /comments plays it again. I heard it as:")

    def wording(language: Language) -> Rich:
        return lines(fill(translator(language)(heading), name=classroom.name), text)

    await reach.send(db, [learner_id], wording, now, voice=voice)


async def give_notice(db: Queries, classroom: Classroom, teacher_id: int, text: str, now: datetime) -> None:
    """To each pupil in private, since it may name some of them."""

    def wording(language: Language) -> Rich:
        _ = translator(language)
        return lines(fill(_("📢 {name}: a notice from your teacher:"), name=classroom.name), text)

    await comments.add(db, classroom.id, None, teacher_id, text, now, is_spoken=False)
    await reach.send(db, [each.learner_id for each in await class_people.members(db, classroom.id)], wording, now)


async def set_mark(
    db: Queries, classroom: Classroom, piece: Invitation, learner_id: int, mark: int | None, now: datetime
) -> None:
    """From 0 to 100. None gives the automatic mark back."""

    def wording(language: Language) -> Rich:
        _ = translator(language)
        given = _("✏️ {name}: your teacher's mark for “{title}” is {mark} out of 100.")
        taken_back = _("✏️ {name}: your teacher has taken back their mark for “{title}”.")
        title = bold(piece.title.say(language))
        return fill(taken_back if mark is None else given, name=classroom.name, title=title, mark=mark or 0)

    before = (await verdicts.at(db, [piece.id])).get((learner_id, piece.id), verdicts.Verdict())
    if mark != before.mark:
        await verdicts.set_mark(db, piece.id, learner_id, mark)
        await reach.send(db, [learner_id], wording, now)


async def ask_again(db: Queries, classroom: Classroom, piece: Invitation, learner_id: int, now: datetime) -> None:
    """The piece is owed again. Its mark stands until it has been done again."""

    def wording(language: Language) -> Rich:
        _, due = translator(language), max(piece.closes_at, now + TIME_FOR_ANOTHER_TRY)
        return fill(
            _("🔁 {name}: your teacher asks you to try “{title}” again, by {when}. To start, send /today."),
            name=classroom.name,
            title=bold(piece.title.say(language)),
            when=say_moment(due, classroom.timezone, language),
        )

    await verdicts.hand_back(db, piece.id, learner_id, now)
    await reach.send(db, [learner_id], wording, now)
