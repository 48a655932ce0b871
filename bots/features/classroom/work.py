"""What a teacher can do with a class's work: set it, send it now, correct it and withdraw it.

The chat and the web both call these, in a transaction. Each tells those whom it concerns, and can be undone.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from bots.base.locales import N_
from bots.base.times import DAY, moment_on
from bots.features.classroom.invitations import send_waiting
from bots.features.classroom.invitations.notices import tell_of_change
from bots.features.classroom.members.codes import INVITATION_LENGTH, LETTERS, new_code
from bots.features.classroom.timetable import closing_time, sending_time
from scenarios.schema import Scene
from scenarios.terms import Value, bare
from storage.classroom import attempts, class_changes, class_posts, classes, invitations
from storage.classroom.class_changes import LastChange
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation, Piece, Terms
from storage.db.database import Queries
from storage.learner import scene_copies
from storage.queue.inbox import Claim

OWN_PREFIX = "work_"
MAX_WAITING = 200
FURTHEST_AHEAD = timedelta(days=366)
USUAL_SENDING_TIME = time(8)
"""For a class that has no daily time."""
END_OF_DAY = time(23, 59)

_UNDO_KEY = "piece "


@dataclass(frozen=True)
class Times:
    send_at: datetime | None
    """None while it waits for `/class send`, as the class is paused or has no daily time."""
    closes_at: datetime | None


class Earlier(Value):
    """A piece as it was before a change."""

    scene_digest: str
    terms: Terms
    stood: bool
    """False if it was withdrawn, or not yet there."""


def own_scene_id() -> str:
    """For a scene that is made for a piece, and is in no catalogue. Its corrections keep the id."""
    return f"{OWN_PREFIX}{secrets.token_hex(8)}"


def fresh_code() -> str:
    return new_code(INVITATION_LENGTH)


def is_code(text: str) -> bool:
    """Whether `fresh_code` could have made it."""
    return len(text) == INVITATION_LENGTH and set(text) <= set(LETTERS)


def sending_on(classroom: Classroom, day: date, at: time | None = None) -> datetime:
    return moment_on(day, at or classroom.send_time or USUAL_SENDING_TIME, classroom.timezone)


def due_on(classroom: Classroom, day: date, at: time | None = None) -> datetime:
    return moment_on(day, at or END_OF_DAY, classroom.timezone)


def times(classroom: Classroom, terms: Terms, now: datetime, piece: Piece | None = None) -> Times:
    """When a new piece would go and close with these terms, or this one."""
    if isinstance(piece, Invitation):
        closes_at = closing_time(classroom, piece.day, piece.sent_at, piece.sent_at, terms)
        return Times(piece.sent_at, piece.closes_at if terms.due_at == piece.terms.due_at else closes_at)
    if not (due := sending_time(classroom, terms)):
        return Times(None, terms.due_at)
    due = max(due, now)
    return Times(due, closing_time(classroom, classroom.day_at(due), due, due, terms))


async def objection(
    db: Queries, classroom: Classroom, terms: Terms, now: datetime, piece: Piece | None = None
) -> str | None:
    """Why a new piece, or this one, cannot have these terms. Untranslated. Ask before setting or correcting."""
    opens_at = piece.sent_at if isinstance(piece, Invitation) else max(terms.send_at or now, now)
    if terms.pupils is not None and not terms.pupils:
        return N_("The work must be for at least one pupil.")
    is_as_before = piece and (piece.terms.send_at, piece.terms.due_at) == (terms.send_at, terms.due_at)
    if terms.due_at and terms.due_at <= now and not is_as_before:
        return N_("That due time has already passed.")
    if terms.due_at and terms.due_at <= opens_at and not is_as_before:
        return N_("The work would be due before it is sent.")
    if max(terms.send_at or now, terms.due_at or now) - now > FURTHEST_AHEAD + DAY:
        return N_("Work can be set up to a year ahead.")
    if piece is None and len(await invitations.waiting(db, classroom.id)) >= MAX_WAITING:
        return N_("A class can have 200 pieces of work waiting. Withdraw some first.")
    return None


async def listed(db: Queries, classroom: Classroom, first_day: date) -> list[Piece]:
    """What was sent since that day, oldest first, and then what is waiting. Nothing that was withdrawn."""
    return [*await invitations.since(db, classroom.id, first_day), *await invitations.waiting(db, classroom.id)]


def called(pieces: Sequence[Piece], typed: str) -> list[Piece]:
    """Those with this code, title or scene id."""
    names = ((each.code, each.scene_id, each.title.en, each.title.say("zh")) for each in pieces)
    return [piece for piece, its in zip(pieces, names, strict=True) if bare(typed) in map(bare, its)]


async def recent(db: Queries, classroom: Classroom, now: datetime, within: timedelta) -> list[Piece]:
    """As `listed`, with any older work that is still open."""
    first_day = classroom.day_at(now - within)
    older = [each for each in await invitations.still_open(db, classroom.id, now) if each.day < first_day]
    return [*older, *await listed(db, classroom, first_day)]


async def assign(
    db: Queries, class_id: int, scene: Scene, terms: Terms, now: datetime, *, code: str = "", turn: Claim | None = None
) -> Piece | None:
    """It waits for its own later time, the class's next one, or `send_now`. None if the class has gone."""
    if not (classroom := await classes.lock(db, class_id)):
        return None
    piece = await invitations.add(db, class_id, code or fresh_code(), scene, terms)
    await _keep_for_undo(db, piece, now, turn, stood=False)
    return await _sent_if_due(db, classroom, piece, now)


async def send_now(
    db: Queries, class_id: int, piece_ids: Sequence[int], now: datetime, *, turn: Claim | None = None
) -> list[Invitation]:
    """Those of them that are still waiting. Undoing this withdraws them."""
    if not (classroom := await classes.lock(db, class_id)):
        return []
    waiting = await invitations.waiting(db, class_id)
    pieces = [each.but(terms=each.terms.but(send_at=None)) for each in waiting if each.id in piece_ids]
    for piece in pieces:
        await invitations.save(db, piece)
        await _keep_for_undo(db, piece, now, turn, stood=False)
    return await send_waiting(db, classroom, pieces, (classroom.day_at(now), now), now)


async def correct(
    db: Queries,
    piece: Piece,
    now: datetime,
    *,
    scene: Scene | None = None,
    terms: Terms | None = None,
    turn: Claim | None = None,
) -> Piece | None:
    """Also brings back a withdrawn piece. Its code stays, and so does the tick of anyone who has finished it."""
    if not (found := await _locked(db, piece)):
        return None
    classroom, old = found
    new = old.but(terms=terms or old.terms, withdrawn_at=None)
    if scene and scene.digest != old.scene_digest:
        await scene_copies.pin(db, scene)
        corrected_at = now if isinstance(old, Invitation) else None
        new = new.but(scene_id=scene.scene_id, scene_digest=scene.digest, title=scene.title, corrected_at=corrected_at)
    if isinstance(new, Invitation):
        closes_at = times(classroom, new.terms, now, old).closes_at
        new = new.but(terms=new.terms.but(send_at=old.terms.send_at), closes_at=closes_at)
    if old.terms.needs_speech and not new.terms.needs_speech:
        await attempts.accept_typed(db, new.id)
    return await _sent_if_due(db, classroom, await _replace(db, classroom, old, new, now, turn), now)


async def withdraw(db: Queries, piece: Piece, now: datetime, *, turn: Claim | None = None) -> Piece | None:
    """It leaves the reports, so it counts neither for nor against anyone. What was handed in is kept."""
    if not (found := await _locked(db, piece)):
        return None
    classroom, old = found
    await class_posts.cancel(db, old.id)
    return await _replace(db, classroom, old, old.but(withdrawn_at=old.withdrawn_at or now), now, turn)


def changed_by(last: LastChange) -> dict[int, Earlier]:
    """By id, the pieces that a class's last change was to."""
    found = {key.removeprefix(_UNDO_KEY): kept for key, kept in last.before.items() if key.startswith(_UNDO_KEY)}
    return {int(piece_id): Earlier.model_validate(kept) for piece_id, kept in found.items()}


async def take_back(db: Queries, piece: Piece, earlier: Earlier, now: datetime) -> None:
    if earlier.stood:
        await correct(db, piece, now, scene=await scene_copies.load(db, earlier.scene_digest), terms=earlier.terms)
    else:
        await withdraw(db, piece, now)


async def _locked(db: Queries, piece: Piece) -> tuple[Classroom, Piece] | None:
    """As it is now: it may have been sent since it was read."""
    classroom, current = await classes.lock(db, piece.class_id), await invitations.get(db, piece.id)
    return (classroom, current) if classroom and current else None


async def _sent_if_due(db: Queries, classroom: Classroom, piece: Piece, now: datetime) -> Piece:
    """A teacher who is told that it goes out now must not depend on a later duty."""
    if isinstance(piece, Invitation) or not (due := piece.terms.send_at) or due > now:
        return piece
    [sent] = await send_waiting(db, classroom, [piece], (classroom.day_at(now), due), now)
    return sent


async def _replace(
    db: Queries, classroom: Classroom, old: Piece, new: Piece, now: datetime, turn: Claim | None
) -> Piece:
    if new != old:
        await invitations.save(db, new)
        await _keep_for_undo(db, old, now, turn, stood=old.withdrawn_at is None)
        if isinstance(old, Invitation) and isinstance(new, Invitation):
            await tell_of_change(db, classroom, old, new, now)
    return new


async def _keep_for_undo(db: Queries, piece: Piece, now: datetime, turn: Claim | None, *, stood: bool) -> None:
    earlier = Earlier(scene_digest=piece.scene_digest, terms=piece.terms, stood=stood)
    before = {f"{_UNDO_KEY}{piece.id}": earlier.model_dump(mode="json")}
    change = LastChange(before=before, made_at=turn.received_at if turn else now)
    await class_changes.keep(db, piece.class_id, turn.id if turn else 0, change)
