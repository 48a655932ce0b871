"""The class page as a browser with no script would use it, and a class with a history to show on it."""

import html
import random
import re
from dataclasses import dataclass
from datetime import timedelta

import aiohttp
from yarl import URL

from scenarios.terms import ErrorType, Text
from storage.classroom import recordings
from storage.classroom.recordings import Said
from tests.support.coursework import page_of
from tutor.lesson.coursework import Example, Figures, Snag, Trouble, Work
from tutor.lesson.reading import Reading, WordMark

ONLY_LOOPBACK = [
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
"""Chromium's arguments."""
PASSAGE = "Last Sunday I went to the park with my family. We flew a kite, and had a picnic by the lake."
ERRORS = (
    Example(type=ErrorType.TENSE, said="Yesterday I buy a ticket…", mended="Yesterday I bought a ticket…", version=2),
    Example(type=ErrorType.ARTICLE, said="…I have window seat?", mended="…I have a window seat?", version=2),
)


@dataclass
class Answer:
    status: int
    url: URL
    headers: dict
    body: bytes

    @property
    def text(self):
        """What can be read, with single spaces."""
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.body.decode())).split())

    @property
    def hidden(self):
        found = re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', self.body.decode())
        return {name: html.unescape(value) for name, value in found}


class Desk:
    def __init__(self, link, server=None):
        """With `server`, requests go there in place of the link's host."""
        self.link, self.home = URL(link), URL(link.partition("enter/")[0])
        self.cookies, self.token, self._server = {}, "", server

    @classmethod
    async def of(cls, teacher, server=None):
        desk = cls(await page_of(teacher), server)
        await desk.signs_in()
        return desk

    async def signs_in(self):
        await self.request("POST", self.link)
        self.token = (await self.opens("more")).hidden["token"]

    async def opens(self, path="", **headers):
        return await self.request("GET", self.home.join(URL(path)), headers=headers)

    async def sends(self, path, do, fields=(), *, file=None, headers=None, **more):
        form = aiohttp.FormData()
        for name, value in ({"token": self.token} | dict(fields) | more | {"do": do}).items():
            for each in value if isinstance(value, list) else [value]:
                form.add_field(name, str(each))
        if file:
            form.add_field("file", file[1], filename=file[0])
        return await self.request("POST", self.home.join(URL(path)), data=form, headers=headers)

    async def request(self, method, url, **options):
        target = URL(self._server).join(url.relative()) if self._server else url
        async with aiohttp.request(method, target, cookies=self.cookies, allow_redirects=False, **options) as response:
            self.cookies |= {name: cookie.value for name, cookie in response.cookies.items()}
            if response.status == 303:
                return await self.request("GET", url.join(URL(response.headers["Location"])))
            return Answer(response.status, url, response.headers, await response.read())


async def days_of_work(course, pupils, days, scenes=("coffee_shop", "taxi", "airport_checkin", "doctor", "bakery")):
    """A piece a day, the last of them today's. Some pupils are keener than others, and the last does nothing."""
    chance, pieces = random.Random(7), []
    keenness = [chance.uniform(0.6, 1) for _ in pupils[1:]] + [0]
    for day in range(days):
        course.services.now.advance(days=bool(day))
        scene_id = scenes[day % len(scenes)]
        pieces.append(await course.assigns(scene_id))
        goal = course.services.catalogue.find(scene_id).stages[1].goal
        for pupil, keen in zip(pupils, keenness, strict=True):
            if chance.random() < keen + 0.1 * bool(keen):
                await course.credits(pupil, _work(chance, keen, goal), scene_id, spoken_seconds=chance.randint(30, 150))
    return pieces


async def recorded(course, piece, pupil, audio):
    """Their reading of PASSAGE, with a word unclear and two missed."""
    marks = [WordMark.READ] * len(PASSAGE.split())
    marks[11], marks[19], marks[20] = WordMark.UNCLEAR, WordMark.MISSED, WordMark.MISSED
    heard = "Last Sunday I went to the park with my family. We flow a kite, and had a picnic by"
    task = Text(en="Read this aloud.", zh="大声读出来。")
    said = Said(task=task, transcript=heard, doubtful=((50, 54),), passage=PASSAGE, reading=Reading(marks=marks))
    pool, now = course.services.database.pool, course.services.now()
    query = """
        INSERT INTO recordings (class_id, learner_id, invitation_id, seed, turn, said, seconds, made_at, expires_at)
        VALUES ($1, $2, $3, 0, 0, $4, 9, $5, $6) RETURNING id
    """
    values = piece.class_id, pupil.id, piece.id, said.model_dump(mode="json"), now, now + timedelta(days=30)
    await recordings.add_audio(pool, [recording_id := await pool.fetchval(query, *values)], audio)
    return recording_id


def _work(chance, keen, goal):
    if chance.random() > keen + 0.25:
        return Work(alone=1, turns=3, snags=(Snag(goal=goal, trouble=Trouble.STOPPED),))
    score, helped = min(1, chance.gauss(keen, 0.1)), int(chance.random() > keen)
    return Work(
        finished=True,
        score=score,
        alone=5 - helped,
        helped=helped,
        turns=7,
        figures=Figures(words_read=round(40 * score), words=40),
        snags=(Snag(goal=goal, trouble=Trouble.HELPED),) * helped,
        errors=ERRORS[: chance.choice((0, 0, 0, 1, 2))],
    )
