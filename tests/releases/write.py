"""Writes this version's database, which every later version must open: `python -m tests.releases.write`.

Run it when releasing. Once a version is out, its file is never written again.
"""

import asyncio
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from bots.chat.feature import Runtime
from bots.wiring import FEATURES
from scenarios.catalogue import LIBRARY
from scenarios.writer import TEMPLATE
from storage.db.backup import back_up
from storage.db.cluster import private_postgres
from storage.db.database import open_database
from storage.db.migrate import migrate
from storage.db.scratch import temporary_home
from tests.support import authoring, bakery, candidates
from tests.support.classes import new_class
from tests.support.clock import Clock
from tests.support.library import small_catalogue
from tests.support.listening import RecordedSpeech
from tests.support.memory import knows
from tests.support.people import Learner, RecordingChannel, background_work
from tutor.engines.fallback import Engines
from tutor.engines.offline.engine import OfflineEngine
from tutor.tutor import Tutor

FOLDER = Path(__file__).parent
VERSION = tomllib.loads((FOLDER.parents[1] / "pyproject.toml").read_text())["project"]["version"]
THIS_VERSION = FOLDER / f"{VERSION}.sql.gz"
SCENES = FOLDER / "scenes"
"""Files in each version's format."""
MUSEUM, DAYS_OUT = SCENES / "0.2.0.yaml", SCENES / "0.2.0.course.yaml"
PAPER = LIBRARY / "ielts" / "ielts_study_place.yaml"

FAULTY, MENDED = "My daughter want a white loaf.", "My daughter wants a white loaf."
PASSAGE = "I get up at six. Then I walk to school."


class Veteran(Learner):
    """Their messages have keys that no test uses, or the test's own would be dropped as repeats."""

    async def sends(self, text, **more):
        await super().sends(text, key=uuid4().hex, **more)


async def live(services):
    """Leaves each person at a point from which `test_opening.py` carries on."""
    teacher = Veteran(services, "teacher")
    group = await new_class(teacher, "七年级 Evening", "8pm every day Shanghai")
    await teacher.uploads("library.yaml", TEMPLATE)
    await teacher.says("/approve")
    await talks(pupil := Veteran(services, "王同学"), f"/join {group.code} 王同学")
    await talks(pupil, await group.invites("library_card"), *authoring.ANSWERS, "/remind 19:30 Shanghai")
    await knows(services, "Keeps bees", address=pupil.name)

    await talks(Veteran(services, "reviewing"), "/scene bakery", FAULTY, *bakery.ANSWERS[1:], "/review")
    await talks(Veteran(services, "playing"), "/scene bakery", FAULTY, bakery.ANSWERS[1])
    await talks(unanswered := Veteran(services, "unanswered"), "/scene bakery")
    await practise(services)
    await do_homework(services)
    await background_work(services)
    await unanswered.sends(bakery.ANSWERS[0])


async def practise(services):
    for skipped, stage in enumerate(services.catalogue.find("museum").stages):
        await talks(Veteran(services, f"at {stage.kind}"), "/scene museum", *["/skip"] * skipped)
    await talks(Veteran(services, "following"), "/level A2", "/course days_out")
    await talks(Veteran(services, "talking"), "/talk", "I play football with my brother.")
    await talks(Veteran(services, "parent"), "/scene bakery", bakery.ANSWERS[0], "/child add", "Bo", "Ann")
    part_1 = candidates.ANSWERS[PAPER.stem][:7]
    await talks(Veteran(services, "candidate"), "/exam ielts 1", *part_1, "/end", "/exam ielts", part_1[0])


async def do_homework(services):
    teacher, reader = Veteran(services, "listening"), Veteran(services, "reader")
    group = await new_class(teacher, "Readers")
    await talks(teacher, "/class roster 01 Ann\n02 Bo", "/class recordings on", "/confirm")
    await talks(teacher, f"/class assign 现在发\n{PASSAGE}", "/confirm", "/class total out of 30")
    await talks(reader, f"/join {group.code} Ann", "/today")
    await reader.speaks(PASSAGE)
    await services.background.finish()
    await talks(teacher, "/class comment Ann Well read.", "/class mark Ann 85")


async def talks(learner, *messages):
    for message in messages:
        await learner.says(message)


async def fill(url):
    offline = OfflineEngine()
    await offline.warm_up(grammar=True)
    async with open_database(url) as database:
        catalogue = small_catalogue(bakery.FILE.parent, MUSEUM, DAYS_OUT, PAPER)
        channels = {RecordingChannel.name: RecordingChannel()}
        services = Runtime(
            database, Tutor(Engines(offline)), RecordedSpeech(), catalogue, channels, Clock(), features=FEATURES
        )
        await live(services)
        await services.background.finish()


def main():
    if THIS_VERSION.exists():
        sys.exit(f"{THIS_VERSION.name} exists. Raise the version, or delete the file if {VERSION} is not out yet.")
    with TemporaryDirectory() as folder, temporary_home(Path(folder)) as home, private_postgres(home) as url:
        migrate(url)
        asyncio.run(fill(url))
        with THIS_VERSION.open("wb") as file:
            back_up(url, file)


if __name__ == "__main__":
    main()
