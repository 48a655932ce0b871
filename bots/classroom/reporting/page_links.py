"""Signed, expiring links to a class's page. Each is one teacher's, and works only while they teach the class."""

from dataclasses import dataclass
from datetime import timedelta

from itsdangerous import BadData, URLSafeSerializer

from bots.classroom.membership.access import may_teach
from bots.services import Services
from storage import class_people, classes, signing
from storage.class_people import Teacher
from storage.classes import Classroom

LINK_LIFE = timedelta(days=7)


@dataclass(frozen=True)
class Visit:
    classroom: Classroom
    teacher: Teacher


async def page_link(services: Services, classroom: Classroom, teacher_id: int) -> str | None:
    """None without a PUBLIC_URL."""
    if not (root := services.settings.public_url):
        return None
    expires = int((services.now() + LINK_LIFE).timestamp())
    return f"{root}/class/{(await _signer(services)).dumps([classroom.id, teacher_id, expires])}/"


async def admit(services: Services, token: str) -> Visit | None:
    try:
        class_id, teacher_id, expires = (await _signer(services)).loads(token)
    except BadData:
        return None
    if services.now().timestamp() >= expires:
        return None
    pool = services.database.pool
    classroom, teachers = await classes.get(pool, class_id), await class_people.teachers(pool, class_id)
    teacher = next((each for each in teachers if each.learner_id == teacher_id), None)
    if classroom and teacher and may_teach(services.settings, teacher.channel, teacher.address):
        return Visit(classroom, teacher)
    return None


async def _signer(services: Services) -> URLSafeSerializer:
    return URLSafeSerializer(await signing.key(services.database.pool), salt="class page")
