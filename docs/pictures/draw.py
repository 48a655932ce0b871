"""Has the product draw the READMEs' pictures again: `python -m docs.pictures.draw`.

It needs Debian's chromium, fonts-noto-cjk and fonts-noto-color-emoji. The pupils and their results are placeholders.
"""

import asyncio
import io
import shutil
from dataclasses import replace
from pathlib import Path

from aiohttp import web
from aiohttp.test_utils import TestServer
from PIL import Image
from playwright.async_api import async_playwright

from benchmarks.scratch import scratch_database
from bots.base.settings import Settings
from bots.chat.feature import Runtime
from bots.features.classroom import cards
from bots.features.classroom.invitations import picture
from bots.features.classroom.invitations.entrance import find_entrance
from bots.wiring import open_services
from storage.classroom import class_people
from tests.fakes.server import PATIENCE
from tests.support.clock import Clock
from tests.support.coursework import Course, open_course, page_of
from tests.support.desk import ONLY_LOOPBACK, days_of_work
from tests.support.people import RecordingChannel
from tests.support.processes import free_port

FOLDER = Path(__file__).parent
ADDRESS = "https://bot.example"
NAMES = {"en": ("Example class", "Pupil {}"), "zh": ("示例班级", "学生 {}")}
SCENES = ("coffee_shop", "taxi", "doctor", "restaurant", "airport_checkin")
PUPILS, DAYS = "ABCDEFGH", 5
HEIGHT = 720


async def draw(url: str) -> None:
    async with open_services(Settings(), url, [RecordingChannel()]) as opened:
        for language in NAMES:
            services = replace(opened, now=Clock())
            course = await example_class(services, language)
            save(f"card.{language}", await card(course))
            save(f"desk.{language}", await desk(course))
        save("poster", await poster(course))


async def example_class(services: Runtime, language: str) -> Course:
    name, pupil = NAMES[language]
    course = await open_course(services, name, language)
    pupils = [await course.enrols(pupil.format(letter)) for letter in PUPILS]
    course.pieces = await days_of_work(course, pupils, DAYS, SCENES)
    return course


async def card(course: Course) -> bytes:
    first, *_ = await class_people.members(course.services.database.pool, course.classroom.id)
    return await cards.drawn(await cards.load_week(course.services, course.classroom, first))


async def poster(course: Course) -> bytes:
    """Its QR code leads nowhere."""
    entrance = replace(await find_entrance(course.services, "BCDFGHJKM"), link=ADDRESS)
    name, scene = " · ".join(name for name, _ in NAMES.values()), course.services.catalogue.find(SCENES[-1])
    return picture.draw(picture.Poster(name, course.pieces[-1].day, scene, entrance))


async def desk(course: Course) -> bytes:
    port = free_port()
    settings = Settings(public_url=f"http://127.0.0.1:{port}")
    course.teacher.services = services = replace(course.services, settings=settings)
    app = web.Application()
    app.add_routes(services.features.routes(services))
    async with TestServer(app, port=port), async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=ONLY_LOOPBACK)
        page = await browser.new_page(viewport={"width": 900, "height": HEIGHT})
        page.set_default_timeout(1000 * PATIENCE)
        await page.goto(link := await page_of(course.teacher))
        await page.locator("main button").click()
        await page.locator(".tabs").wait_for()
        await page.goto(f"{link.partition('enter/')[0]}results")
        return await page.screenshot()


def save(name: str, content: bytes) -> None:
    image = Image.open(io.BytesIO(content)).convert("RGB")
    image.thumbnail((image.width, HEIGHT), Image.Resampling.LANCZOS)
    image.save(FOLDER / f"{name}.webp", quality=85, method=6)


if __name__ == "__main__":
    with scratch_database() as (_home, database_url):
        asyncio.run(draw(database_url))
