"""A day's poster, for a WeChat group, a robot or the class page."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date

from bots.chat.services import Services
from bots.features.classroom.invitations.entrance import find_entrance
from scenarios.schema import Scene
from storage.classroom.classes import Classroom
from tutor.resources.waiting import queued

# One at a time, so that a morning's posters leave threads and processor time for the turns that are being played.
_EASEL = ThreadPoolExecutor(1, "posters")


async def poster(services: Services, classroom: Classroom, scene: Scene, day: date, code: str) -> bytes:
    """A PNG that leads to `code`."""
    from bots.features.classroom.invitations.picture import Poster, draw

    wanted = Poster(classroom.name, day, scene, await find_entrance(services, code))
    return await queued(_EASEL.submit(draw, wanted))
