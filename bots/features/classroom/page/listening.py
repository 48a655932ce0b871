"""One pupil's go at one piece: their recordings beside the marked text, and what the teacher says back."""

from collections.abc import Iterable, Iterator

from aiohttp import web

from bots.base.locales import N_
from bots.base.times import UnclearError, tidy
from bots.features.classroom import feedback
from bots.features.classroom.feedback.listening import Unheard, audio, to_hear
from bots.features.classroom.members import reach
from bots.features.classroom.page import rendering
from bots.features.classroom.page.visit import ID, Page, Visit
from bots.features.classroom.reports import Entry, Row, load_report
from bots.features.classroom.reports.periods import WEEK, Period
from storage.bucket import BucketError
from storage.classroom import comments, recordings
from storage.classroom.class_people import Member
from storage.classroom.invitations import Invitation
from storage.classroom.recordings import Said
from tutor.lesson.reading import WordMark

_MARKS = {str(mark): mark for mark in range(101)}


async def show(visit: Visit) -> web.Response:
    row, entry = await _work(visit)
    learner_id = row.member.learner_id
    said = await comments.to(visit.db, learner_id, visit.now, visit.classroom.id)
    return await visit.show(
        "listening.html",
        row=row,
        entry=entry,
        recordings=await recordings.of(visit.db, entry.piece.id, learner_id, visit.now),
        comments=[each for each in said if each.learner_id and each.made_at >= entry.piece.sent_at],
        marked=_marked_passage,
        doubted=_doubted_transcript,
    )


async def answer(visit: Visit) -> web.Response:
    """Saves the mark and the comment, asks for another try if that was the button, and goes on to the next to hear."""
    (row, entry), classroom, now = await _work(visit), visit.classroom, visit.now
    learner_id, text, mark = row.member.learner_id, message(visit), _mark(visit)
    is_marked, is_again = visit.text("mark") != visit.text("mark_shown"), visit.text("do") == "again"
    unreached = await say_unreached(visit, [row.member]) if text or is_marked or is_again else None
    async with visit.services.database.transaction() as db:
        if is_marked:
            await feedback.set_mark(db, classroom, entry.piece, learner_id, mark, now)
        if text:
            await feedback.comment(db, classroom, visit.teacher.learner_id, learner_id, text, now)
        if is_again:
            await feedback.ask_again(db, classroom, entry.piece, learner_id, now)
        await recordings.mark_heard(db, entry.piece.id, learner_id)
    saved = visit.gettext("Saved for {name}.").format(name=row.name)
    path = await _next_to_hear(visit, entry.piece) if visit.request.query.get("then") == "next" else None
    return await visit.done(saved, unreached, to=path)


async def play(visit: Visit) -> web.Response:
    try:
        mp3 = await audio(visit.services, visit.classroom.id, int(visit.request.match_info["recording"]))
    except BucketError:
        return web.Response(status=503)
    if not mp3:
        raise web.HTTPNotFound
    return rendering.sound(visit.request, mp3)


def message(visit: Visit, *, required: bool = False) -> str:
    """The form's comment or notice."""
    if len(text := visit.text("message")) > feedback.MAX_CHARACTERS:
        raise UnclearError(N_("A comment or a notice may be {typed} characters."), str(feedback.MAX_CHARACTERS))
    if required and not text:
        raise UnclearError(N_("Write your message first."), "")
    return text


async def say_unreached(visit: Visit, pupils: list[Member]) -> str | None:
    """Ask before sending."""
    away = await reach.out_of_reach(visit.services, [each.learner_id for each in pupils])
    return reach.say_unreached((each.name for each in pupils if each.learner_id in away), visit.language)


def path_of(unheard: Unheard) -> str:
    return f"work/{unheard.entry.piece.id}/{unheard.row.member.learner_id}?then=next"


async def _work(visit: Visit) -> tuple[Row, Entry]:
    piece, pupil = await visit.piece(), await visit.pupil()
    if isinstance(piece, Invitation):
        report = await load_report(visit.services, visit.classroom, Period(piece.day, piece.day))
        for row in report.rows:
            if row.member.learner_id == pupil.learner_id and piece.id in row.entries:
                return row, row.entries[piece.id]
    raise web.HTTPNotFound


async def _next_to_hear(visit: Visit, piece: Invitation) -> str:
    """Or the first page, if there is none."""
    period = Period(min(piece.day, Period.up_to(visit.today, WEEK).first), visit.today)
    waiting = await to_hear(visit.services, await load_report(visit.services, visit.classroom, period))
    return path_of(waiting[0]) if waiting else ""


def _mark(visit: Visit) -> int | None:
    if (typed := tidy(visit.text("mark"))) and typed not in _MARKS:
        raise UnclearError(N_("A mark is a whole number from 0 to 100, and “{typed}” is not."), typed)
    return _MARKS.get(typed)


def _marked_passage(said: Said) -> Iterable[tuple[str, WordMark]]:
    return zip(said.passage.split(), said.reading.shown if said.reading else (), strict=False)


def _doubted_transcript(said: Said) -> Iterator[tuple[str, bool]]:
    """In parts, each with whether it may have been misheard."""
    at = 0
    for start, end in sorted(said.doubtful):
        yield from ((said.transcript[at:start], False), (said.transcript[max(at, start) : end], True))
        at = max(at, end)
    yield said.transcript[at:], False


PAGES = (
    Page(f"work/{{piece:{ID}}}/{{pupil:{ID}}}", show, {"answer": answer, "again": answer}),
    Page(f"recordings/{{recording:{ID}}}.mp3", play),
)
