"""Which scene goes out on which day: the teacher's plan, and after it the tutor's rotation."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import takewhile

from bots.base.times import DAY
from bots.chat.catalogue import class_catalogue
from bots.chat.services import Services
from bots.classroom.membership.codes import INVITATION_LENGTH, new_code
from bots.classroom.scheduling.timetable import is_worth_sending, pending
from scenarios.schema import Scene
from storage.classroom import attempts, invitations, reserved_days
from storage.classroom.classes import Classroom
from storage.classroom.reserved_days import ReservedDay
from tutor.rotation import next_for_class

WEAK_POINTS_OVER = timedelta(days=14)


@dataclass(frozen=True)
class Planned:
    day: date
    send_at: datetime
    code: str
    scene: Scene


async def upcoming(services: Services, classroom: Classroom, days: int = 7) -> list[Planned]:
    """What is still to be sent within that many days, counting today."""
    now = services.now()
    end = classroom.day_at(now) + DAY * days
    within = takewhile(lambda slot: slot[0] < end, pending(classroom))
    return await reserve(services, classroom, [slot for slot in within if is_worth_sending(classroom, *slot, now)])


async def reserve(services: Services, classroom: Classroom, slots: Sequence[tuple[date, datetime]]) -> list[Planned]:
    """Fixes a code and a scene for each of the class's next slots. Asking again gives the same answer."""
    db = services.database.pool
    scenes = (await class_catalogue(services, classroom.id)).scenes
    plan = [scene_id for scene_id in classroom.plan if scene_id in scenes]
    sent = await invitations.scenes_sent(db, classroom.id)
    weak = await attempts.weak_points(db, classroom.id, services.now() - WEAK_POINTS_OVER)
    planned = []
    for day, send_at in slots:
        chosen = None if plan else next_for_class(scenes.values(), classroom.level, sent, weak).scene_id
        wanted = ReservedDay(class_id=classroom.id, day=day, code=new_code(INVITATION_LENGTH), scene_id=chosen)
        reserved = await reserved_days.reserve(db, wanted)
        if chosen and reserved.scene_id not in scenes:  # withdrawn since
            await reserved_days.forget_scenes(db, classroom.id, reserved.scene_id)
            reserved = await reserved_days.reserve(db, wanted)
        scene = scenes[plan.pop(0) if plan else reserved.scene_id or ""]
        sent.append(scene.scene_id)
        planned.append(Planned(day, send_at, reserved.code, scene))
    return planned
