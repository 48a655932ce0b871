"""A day's poster, for a WeChat group, a robot or the class page."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date

from bots.classroom.posting.entrance import find_entrance
from bots.services import Services
from scenarios.schema import Scene
from storage.classes import Classroom
from tutor.waiting import queued

# One at a time, so that a morning's posters leave threads and processor time for the turns that are being played.
_EASEL = ThreadPoolExecutor(1, "posters")


async def poster(services: Services, classroom: Classroom, scene: Scene, day: date, code: str) -> bytes:
    """A PNG that leads to `code`."""
    from bots.classroom.posting.drawing import Poster, draw

    wanted = Poster(classroom.name, day, scene, await find_entrance(services, code))
    return await queued(_EASEL.submit(draw, wanted))
