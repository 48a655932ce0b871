"""One piece of work: who has done it, what it holds, and moving or withdrawing it."""

from aiohttp import web

from bots.features.classroom import work
from bots.features.classroom.page import terms_form
from bots.features.classroom.page.new_work import from_pasted, say_sent
from bots.features.classroom.page.visit import ID, Page, Visit
from bots.features.classroom.reports import load_report
from bots.features.classroom.reports.periods import Period
from storage.classroom.invitations import Invitation, Piece
from storage.learner import scene_copies
from tutor.authoring.homework import EXERCISES, Homework


async def show(visit: Visit) -> web.Response:
    piece, classroom = await visit.piece(), visit.classroom
    is_sent = isinstance(piece, Invitation)
    day = piece.day if isinstance(piece, Invitation) and not piece.withdrawn_at else None
    return await visit.show(
        "piece.html",
        piece=piece,
        is_sent=is_sent,
        times=work.times(classroom, piece.terms, visit.now, piece),
        scene=await scene_copies.load(visit.db, piece.scene_digest),
        report=await load_report(visit.services, classroom, Period(day, day)) if day else None,
        members=await visit.members(),
        form=visit.form if visit.text("do") == "change" else terms_form.filled_in(classroom, piece),
    )


async def change(visit: Visit) -> web.Response:
    piece = await visit.piece()
    if piece.withdrawn_at:  # since the page was shown; a correction would bring it back
        return await visit.done()
    terms = await terms_form.read(visit, visit.classroom, piece)
    async with visit.services.database.transaction() as db:
        await work.correct(db, piece, visit.now, terms=terms)
    return await visit.done(visit.gettext("Saved."))


async def preview_text(visit: Visit) -> web.Response:
    piece, made = await _reworded(visit)
    return await visit.show(
        "preview.html",
        scene=made.scene,
        made=made,
        exercises=EXERCISES,
        sendings=[(visit.classroom, work.times(visit.classroom, piece.terms, visit.now, piece))],
        terms=piece.terms,
        members=await visit.members(),
        code="",
    )


async def replace_text(visit: Visit) -> web.Response:
    piece, made = await _reworded(visit)
    if piece.withdrawn_at:
        return await visit.done()
    async with visit.services.database.transaction() as db:
        await work.correct(db, piece, visit.now, scene=made.scene)
    return await visit.done(visit.gettext("Saved."))


async def send(visit: Visit) -> web.Response:
    piece = await visit.piece()
    async with visit.services.database.transaction() as db:
        sent = await work.send_now(db, visit.classroom.id, [piece.id], visit.now)
    return await visit.done(say_sent(visit, piece) if sent else None)


async def withdraw(visit: Visit) -> web.Response:
    piece = await visit.piece()
    async with visit.services.database.transaction() as db:
        await work.withdraw(db, piece, visit.now)
    return await visit.done(visit.gettext("Withdrawn. It no longer counts for or against anyone."))


async def restore(visit: Visit) -> web.Response:
    piece = await visit.piece()
    async with visit.services.database.transaction() as db:
        await work.correct(db, piece, visit.now)
    return await visit.done(visit.gettext("It is set again."))


async def _reworded(visit: Visit) -> tuple[Piece, Homework]:
    piece = await visit.piece()
    return piece, await from_pasted(
        visit, piece.scene_id if piece.scene_id.startswith("work_") else work.own_scene_id()
    )


_ACTIONS = {
    "change": change,
    "preview": preview_text,
    "edit": show,
    "confirm": replace_text,
    "send": send,
    "withdraw": withdraw,
    "restore": restore,
}
PAGES = (Page(f"work/{{piece:{ID}}}", show, _ACTIONS),)
