"""Signed, expiring links to a class's page. Each is one teacher's, and ends when they leave or it is revoked."""

from dataclasses import dataclass
from datetime import timedelta

from itsdangerous import BadData, URLSafeSerializer

from bots.chat.services import Services
from bots.features.classroom.members import may_teach
from storage.classroom import class_people, classes
from storage.classroom.class_people import Teacher
from storage.classroom.classes import Classroom
from storage.db import signing

LINK_LIFE = timedelta(days=7)


@dataclass(frozen=True)
class Visit:
    classroom: Classroom
    teacher: Teacher


async def page_link(services: Services, classroom: Classroom, teacher_id: int) -> str | None:
    """None without a PUBLIC_URL."""
    place = await signing.place(services.database.pool, classroom.id, teacher_id)
    if not (place and (root := services.settings.public_url)):
        return None
    expires = int((services.now() + LINK_LIFE).timestamp())
    return f"{root}/class/{(await _signer(services)).dumps([classroom.id, teacher_id, expires, place.link_serial])}/"


async def admit(services: Services, token: str) -> Visit | None:
    try:
        class_id, teacher_id, expires, *serial = (await _signer(services)).loads(token)
    except BadData:
        return None
    pool = services.database.pool
    place = await signing.place(pool, class_id, teacher_id)
    if services.now().timestamp() >= expires or place is None or not _is_current(place, serial, expires):
        return None
    classroom, teachers = await classes.get(pool, class_id), await class_people.teachers(pool, class_id)
    teacher = next((each for each in teachers if each.learner_id == teacher_id), None)
    if classroom and teacher and may_teach(services.settings, teacher.channel, teacher.address):
        return Visit(classroom, teacher)
    return None


def _is_current(place: signing.Place, serial: list[int], expires: int) -> bool:
    """Version 0.1 signed no serial, so only its date shows that a link is not from an earlier spell in the class."""
    if serial:
        return serial == [place.link_serial]
    return place.link_serial == 0 and expires >= int((place.added_at + LINK_LIFE).timestamp())


async def _signer(services: Services) -> URLSafeSerializer:
    return URLSafeSerializer(await signing.key(services.database.pool), salt="class page")
