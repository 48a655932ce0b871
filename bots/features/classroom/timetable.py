"""What goes out on which day: the work that the teacher has set, then their plan, and then the tutor's rotation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import takewhile

from bots.base.times import DAY, moment_on
from bots.chat.catalogue import class_catalogue
from bots.chat.services import Services
from bots.features.classroom.members.codes import INVITATION_LENGTH, new_code
from scenarios.catalogue import Catalogue
from scenarios.course import Audience
from scenarios.listing import Listing
from scenarios.schema import Scene
from scenarios.terms import fold
from storage.classroom import attempts, invitations, reserved_days
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation, Terms
from storage.classroom.reserved_days import ReservedDay
from storage.db.database import Queries
from storage.learner import scene_copies
from tutor.profile.course_path import suiting
from tutor.profile.recommendation import next_for_class

GRACE = timedelta(hours=3)
"""How late an invitation may be and still go after its day's midnight, or keep its usual closing time."""
_WIDEST_ZONE_CHANGE = 2 * DAY
"""An invitation that is further ahead was sent by a wrong clock, and the class does not wait for its day."""

WEAK_POINTS_OVER = timedelta(days=14)
_AT_SCHOOL = re.compile(
    r"^(?!.*(?:大学|大[一二三四]|研|成人|universit|college|adult)).*"
    r"(?:[初高][一二三123]|[一二三四五六七八九1-9] ?(?:年级|\(\w+\))|小学|中学|初中|高中|少儿|儿童"
    r"|\b(?:grade|year|form) ?\d\d?\b|\b\d\d?th grade"
    r"|\b(?:primary|middle|secondary|high) school|\bkids|\bchildren|\bteens)"
)


Slot = tuple[date, datetime]
"""A sending day, and its moment."""


@dataclass(frozen=True)
class Planned:
    day: date
    send_at: datetime
    code: str
    scene: Scene
    terms: Terms = field(default_factory=Terms)


async def as_planned(db: Queries, invitation: Invitation) -> Planned:
    scene = await scene_copies.load(db, invitation.scene_digest)
    terms = invitation.terms.but(due_at=invitation.terms.due_at and invitation.closes_at)
    return Planned(invitation.day, invitation.sent_at, invitation.code, scene, terms)


def slots(classroom: Classroom, first_day: date) -> Iterator[Slot]:
    """Its sending days, each with its moment, without end. None if it is paused or has no schedule."""
    day = first_day
    while classroom.send_time is not None and classroom.zone and not classroom.paused:
        if (day.weekday() in classroom.weekdays or day in classroom.make_up_days) and day not in classroom.skipped:
            yield day, moment_on(day, classroom.send_time, classroom.timezone)
        day += DAY


def pending(classroom: Classroom) -> Iterator[Slot]:
    """Its slots from the next one to be sent, which may be overdue."""
    if due := classroom.next_send_at:
        yield from (slot for slot in slots(classroom, classroom.day_at(due) - DAY) if slot[1] >= due)


async def rescheduled(db: Queries, classroom: Classroom, not_before: datetime) -> Classroom:
    """With its next send, which is never on a day that has had one. Work with a time of its own is no such send."""
    first_day = classroom.day_at(not_before)
    sent = await invitations.since(db, classroom.id, first_day, with_withdrawn=True)
    had = {each.day for each in sent if each.terms.pupils is None and each.terms.send_at is None}
    first_day = max([first_day, *(day + DAY for day in had if day - first_day <= _WIDEST_ZONE_CHANGE)])
    coming = (moment for day, moment in slots(classroom, first_day) if moment >= not_before and day not in had)
    return classroom.but(next_send_at=next(coming, None))


def is_worth_sending(classroom: Classroom, day: date, due: datetime, now: datetime) -> bool:
    return classroom.day_at(now) <= day or now - due <= GRACE


def sending_time(classroom: Classroom, terms: Terms) -> datetime | None:
    return terms.send_at or classroom.next_send_at


def closing_time(classroom: Classroom, day: date, due: datetime, now: datetime, terms: Terms) -> datetime:
    """Its own due time, if that is still to come. Otherwise the same time on the next day."""
    if terms.due_at and terms.due_at > now:
        return terms.due_at
    opened = (due if now - due <= GRACE else now).astimezone(classroom.timezone)
    return moment_on(max(day, opened.date()) + DAY, opened.time(), classroom.timezone)


async def upcoming(services: Services, classroom: Classroom, days: int = 7) -> list[Planned]:
    """What is still to be sent to the whole class within that many days, counting today."""
    db, now = services.database.pool, services.now()
    end = classroom.day_at(now) + DAY * days
    within = takewhile(lambda slot: slot[0] < end, pending(classroom))
    wanted = [slot for slot in within if is_worth_sending(classroom, *slot, now)]
    coming = await reserve(services, classroom, await left_to_the_plan(db, classroom, wanted))
    for piece in await invitations.waiting(db, classroom.id):
        due = sending_time(classroom, piece.terms)
        if due and classroom.day_at(due) < end and piece.terms.pupils is None:
            scene = await scene_copies.load(db, piece.scene_digest)
            coming.append(Planned(classroom.day_at(due), due, piece.code, scene, piece.terms))
    return sorted(coming, key=lambda each: each.send_at)


async def left_to_the_plan(db: Queries, classroom: Classroom, slots: Sequence[Slot]) -> list[Slot]:
    """Without the days that have other work for the whole class. The first slot is taken to be the class's next."""
    if not slots:
        return []
    first_day = slots[0][0]
    taken = {each.day for each in await invitations.since(db, classroom.id, first_day) if each.terms.pupils is None}
    for terms in (each.terms for each in await invitations.waiting(db, classroom.id) if each.terms.pupils is None):
        taken.add(classroom.day_at(terms.send_at) if terms.send_at else first_day)
    return [slot for slot in slots if slot[0] not in taken]


def fitting_scenes(catalogue: Catalogue, classroom: Classroom) -> list[Listing]:
    """A class's name is all that tells us its age. A school's class gets the scenes for children first."""
    if not _AT_SCHOOL.search(fold(classroom.name)):
        return suiting(catalogue, Audience.ANYONE)
    theirs = {scene_id for scene_id, course in catalogue.course_of.items() if course.audience is Audience.CHILDREN}
    return sorted(suiting(catalogue, Audience.CHILDREN), key=lambda each: each.scene_id not in theirs)


async def reserve(services: Services, classroom: Classroom, slots: Sequence[Slot]) -> list[Planned]:
    """Fixes a code and a scene for each of the class's next slots. Asking again gives the same answer."""
    db = services.database.pool
    catalogue = await class_catalogue(services, classroom.id)
    scenes, role_plays = catalogue.listings, fitting_scenes(catalogue, classroom)
    plan = [scene_id for scene_id in classroom.plan if scene_id in scenes]
    sent = await invitations.scenes_sent(db, classroom.id)
    weak = await attempts.weak_points(db, classroom.id, services.now() - WEAK_POINTS_OVER)
    planned = []
    for day, send_at in slots:
        chosen = None if plan else next_for_class(role_plays, classroom.level, sent, weak).scene_id
        wanted = ReservedDay(class_id=classroom.id, day=day, code=new_code(INVITATION_LENGTH), scene_id=chosen)
        reserved = await reserved_days.reserve(db, wanted)
        if chosen and reserved.scene_id not in scenes:  # withdrawn since
            await reserved_days.forget_scenes(db, classroom.id, reserved.scene_id)
            reserved = await reserved_days.reserve(db, wanted)
        scene = scenes[plan.pop(0) if plan else reserved.scene_id or ""].scene
        sent.append(scene.scene_id)
        planned.append(Planned(day, send_at, reserved.code, scene))
    return planned
