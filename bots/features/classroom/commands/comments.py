"""What a pupil's teachers have said: the latest of it in `/today`, and more in `/comments`."""

from collections.abc import Sequence
from datetime import timedelta

from bots.base.messages import Choice, Excerpt, VoiceReply
from bots.base.rich_text import Rich, bold, fill, join, lines
from bots.base.times import say_day
from bots.chat.conversation import Conversation
from bots.features.classroom.reports import load_report
from bots.features.classroom.reports.periods import MONTH, Period
from bots.features.classroom.reports.phrases import say_mark
from storage.classroom import classes, comments
from storage.classroom.comments import Comment

RECENT = timedelta(days=7)
MOST_IN_TODAY, MOST_LISTED, MOST_MARKS = 2, 8, 3


async def tell_recent(chat: Conversation) -> None:
    now = chat.services.now()
    said = await comments.to(chat.services.database.pool, chat.learner.id, now, most=MOST_IN_TODAY)
    if recent := [each for each in said if now - each.made_at < RECENT]:
        chat.tell(await _listed(chat, recent))


async def show_comments(chat: Conversation, argument: str) -> None:
    """Plays the latest voice note, or the one that a button names."""
    _ = chat.gettext
    said = await comments.to(chat.services.database.pool, chat.learner.id, chat.services.now(), most=MOST_LISTED)
    if not argument and (marks := await _marks(chat)):
        chat.tell(lines(*marks))
    if not said:
        chat.tell(_("Your teacher hasn't sent you a comment yet."))
        return
    spoken = sorted((each for each in said if each.recording_id), key=lambda each: str(each.id) != argument)
    excerpts = [Excerpt(recording_id=each.recording_id or 0, end=each.seconds or 0) for each in spoken[:1]]
    others = tuple((Choice(label=f"🔊 {each.text[:20]}", command=f"/comments {each.id}"),) for each in spoken[1:])
    shown = [each for each in said if str(each.id) == argument] or said
    chat.tell(await _listed(chat, shown), others, voice=VoiceReply.playing(excerpts) if excerpts else None)


async def _marks(chat: Conversation) -> list[Rich]:
    """Their latest in each class."""
    services, found = chat.services, list[Rich]()
    for classroom in await classes.joined_by(services.database.pool, chat.learner.id):
        period = Period.up_to(classroom.day_at(services.now()), MONTH)
        report = await load_report(services, classroom, period, only=chat.learner.id)
        entries = (entry for row in report.rows for entry in row.entries.values())
        marked = [each for each in entries if each.is_done or each.teachers_mark is not None]
        found += (
            fill("✏️ {title} · {mark}", title=each.piece.title.say(chat.language), mark=say_mark(each, chat.language))
            for each in marked[-MOST_MARKS:]
        )
    return found


async def _listed(chat: Conversation, said: Sequence[Comment]) -> Rich:
    _ = chat.gettext
    theirs = {each.id: each for each in await classes.joined_by(chat.services.database.pool, chat.learner.id)}

    def line(comment: Comment) -> Rich:
        classroom = theirs[comment.class_id]
        sign = "📢" if comment.learner_id is None else "🎤" if comment.is_spoken else "💬"
        day = say_day(classroom.day_at(comment.made_at), chat.language)
        whence = join(" · ", [classroom.name if len(theirs) > 1 else None, day])
        return fill("{sign} {whence} · {text}", sign=sign, whence=whence, text=comment.text)

    return lines(bold(_("From your teacher")), *(line(each) for each in said if each.class_id in theirs))
