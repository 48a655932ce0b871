"""The fields that say when a piece of work goes out, when it is due, and whom it is for."""

from datetime import datetime

from multidict import MultiDict

from bots.base.locales import N_
from bots.base.times import UnclearError, moment_on
from bots.features.classroom import work
from bots.features.classroom.page.visit import Visit
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation, Piece, Terms


def filled_in(classroom: Classroom, piece: Piece) -> MultiDict[str]:
    terms = piece.terms
    due_at = piece.closes_at if isinstance(piece, Invitation) else terms.due_at
    form = MultiDict(
        when="later" if terms.send_at else "next",
        send_at=_written(classroom, terms.send_at),
        due_at=_written(classroom, due_at),
        speech="on" if terms.needs_speech else "",
    )
    form.extend(("pupil", str(each)) for each in terms.pupils or ())
    return form


async def read(visit: Visit, classroom: Classroom, piece: Piece | None = None) -> Terms:
    """For a new piece in this class, or for this piece. A time that was left as it stood is not changed."""
    ticked, old = visit.form.getall("pupil", []), piece.terms if piece else Terms()
    pupils = frozenset(each.learner_id for each in await visit.members() if str(each.learner_id) in ticked)
    stood = filled_in(classroom, piece) if piece else MultiDict[str]()
    send_at, due_at = (
        getattr(old, name) if visit.text(name) == stood.get(name) else _moment(classroom, visit.text(name))
        for name in ("send_at", "due_at")
    )
    if isinstance(piece, Invitation):
        send_at = old.send_at
    elif visit.text("when") != "later":
        send_at = None
    elif send_at is None or (send_at < visit.now and send_at != old.send_at):
        raise UnclearError(N_("Choose a day and a time to come, or send the work now."), "")
    needs_speech = bool(visit.text("speech"))
    terms = Terms(pupils=pupils if ticked else None, needs_speech=needs_speech, send_at=send_at, due_at=due_at)
    if objection := await work.objection(visit.db, classroom, terms, visit.now, piece):
        raise UnclearError(objection, "")
    return terms


def _written(classroom: Classroom, moment: datetime | None) -> str:
    return f"{moment.astimezone(classroom.timezone):%Y-%m-%dT%H:%M}" if moment else ""


def _moment(classroom: Classroom, typed: str) -> datetime | None:
    if not typed:
        return None
    try:
        local = datetime.fromisoformat(typed)
        return moment_on(local.date(), local.time(), classroom.timezone)
    except (ValueError, OverflowError):
        raise UnclearError(N_("I can't read “{typed}” as a day and a time."), typed) from None
