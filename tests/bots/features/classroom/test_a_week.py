"""Two teachers set up a class each and fall silent. Forty learners go through a week, and workers are killed."""

import asyncio
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta

import pytest

from bots.base.locales import translator
from tests.fakes.server import serving
from tests.support.bakery import ANSWERS, BAKERY
from tests.support.coursework import csv_rows
from tests.support.desk import Desk
from tests.support.doomed_worker import BEFORE_COMMIT, BEFORE_POSTING, worker_is_killed
from tests.support.engines import ExamplesOnly
from tests.support.library import small_catalogue
from tests.support.school import WeChatUser, open_school, qr_in

MONDAY = date(2030, 3, 4)
FIRST_SEND = datetime(2030, 3, 4, 12, tzinfo=UTC)
KILLS = {2: BEFORE_COMMIT, 4: BEFORE_POSTING}
BREAD, PAY = ANSWERS[0], ANSWERS[-1]
SCENES = [f"bakery_{day}" for day in range(8)]
MARKS = {"on time": "✅", "late": "🕓", "unfinished": "🔸", "missed": "❌"}


@dataclass(frozen=True)
class Way:
    """One way to spend a day, with what the teacher should learn of it."""

    messages: tuple[str, ...]
    status: str
    figures: tuple[int, int, int, int]
    """Goals alone, with help and skipped, and turns."""


FLUENT = Way((BREAD, PAY), "on time", (2, 0, 0, 2))
MISSED = Way((), "missed", (0, 0, 0, 0))
WAYS = (
    FLUENT,
    MISSED,
    Way(("/hint", BREAD, PAY), "on time", (1, 1, 0, 2)),
    Way((BREAD,), "unfinished", (1, 0, 0, 1)),
    FLUENT,
    Way((BREAD, PAY), "late", (2, 0, 0, 2)),
    MISSED,
    Way(("/skip", "/skip"), "unfinished", (0, 0, 2, 0)),
    MISSED,
)


@dataclass
class Pupil:
    number: int
    name: str
    chat: object
    has_joined: bool = False

    def way(self, day):
        return WAYS[(self.number + day) % len(WAYS)]

    async def plays(self, day, post):
        on_wechat = isinstance(self.chat, WeChatUser)
        if self.has_joined and self.number % 7 == 0:
            heard = await self.chat.says(f"/scene {SCENES[day]}")
        elif on_wechat and post.qr:
            heard = await self.chat.sends(self.chat.school.wechat.scan(self.chat.address, post.qr))
        else:
            heard = await self.chat.says(post.code if on_wechat else f"/start {post.code}")
        if not self.has_joined:
            heard, self.has_joined = await self.chat.says(self.name), True
        if "Which bread" not in heard:
            await self.chat.chooses(translator("en" if "in the middle of" in heard else "zh")("Yes, switch"))
        for message in self.way(day).messages:
            await self.chat.says(message)


@dataclass(frozen=True)
class Post:
    code: str
    qr: str | None = None


@dataclass
class Class:
    teacher: object
    language: str
    days: int
    pupils: list[Pupil] = field(default_factory=list)
    posts: list[Post] = field(default_factory=list)

    async def fills(self, code, chats, names):
        """Those who will play on the first day join by its invitation instead."""
        for number, (chat, name) in enumerate(zip(chats, names, strict=True)):
            self.pupils.append(pupil := Pupil(number, name, chat))
            if pupil.way(0) is not FLUENT:
                await chat.says(f"/join {code} {name}")
                pupil.has_joined = True

    async def lives_through(self, today):
        for day, are_late in ((today - 1, True), (today, False)):
            for pupil in self.pupils if 0 <= day < self.days else ():
                if pupil.way(day).messages and (pupil.way(day).status == "late") == are_late:
                    await pupil.plays(day, self.posts[day])

    def finishers(self, day):
        return sum(pupil.way(day).status == "on time" for pupil in self.pupils)


@pytest.fixture
def offline():
    return ExamplesOnly()


@pytest.fixture
async def school(services, tmp_path):
    """With a two-goal scene for each day, which keeps the week short."""
    for scene_id in SCENES:
        stages = (BAKERY.stage("bread"), BAKERY.stage("pay"))
        scene = BAKERY.but(scene_id=scene_id, title=f"Shop {scene_id}", stages=stages, events=())
        (tmp_path / f"{scene_id}.json").write_text(scene.model_dump_json(exclude_defaults=True))
    services = replace(services, catalogue=small_catalogue(tmp_path))
    async with open_school(services, public_url="https://bot.example") as school:
        yield school


async def sets_up(teacher, name, *answers):
    code = re.search(r"[A-Z]{8}", await teacher.says(f"/class new {name}"))[0]
    for message in (*answers, f"/class plan {' '.join(SCENES)}"):
        await teacher.says(message)
    return code


async def send_time_comes(school, day, scenes):
    clock = school.services.now
    clock.advance(seconds=(FIRST_SEND + timedelta(day) - clock()).total_seconds())
    if day in KILLS:
        await worker_is_killed(KILLS[day], school, scenes)
    for minutes in (0, 2, 2):
        await asyncio.gather(school.works(minutes=minutes), school.works())


@pytest.mark.processes
async def test_posts_digests_report_and_csv_agree_with_what_happened(school, tmp_path):
    english, chinese = Class(school.on_telegram(), "en", days=7), Class(school.on_wechat(), "zh", days=5)
    group, robot = school.telegram.group(), school.wecom.robot()
    code = await sets_up(english.teacher, "Evening", "A2", "8pm every day Shanghai")
    await english.teacher.says_in(group, "/link")
    chats = [school.on_telegram() if number % 4 else school.on_wechat() for number in range(20)]
    await english.fills(code, chats, [f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"])
    code = await sets_up(chinese.teacher, "七年级", "A2", "工作日晚上8点")
    await chinese.teacher.says(f"/class robot {school.wecom.webhook(robot)}")
    chats = [school.on_wechat() if number % 4 else school.on_telegram() for number in range(20)]
    await chinese.fills(code, chats, [f"{surname}同学" for surname in "赵钱孙李周吴郑王冯陈褚卫蒋沈韩杨朱秦尤许"])
    await school.works()

    for day in range(8):
        await send_time_comes(school, day, tmp_path)
        english.posts.append(Post(school.telegram.start_payload(group)))
        qr = qr_in(school.wecom.pictures[robot][-1])
        chinese.posts.append(Post(school.wechat.scan("oPasser-by", qr)["EventKey"].removeprefix("qrscene_"), qr))
        await english.lives_through(day)
        await chinese.lives_through(day)
        await english.pupils[1].chat.says("/scene taxi")
        await english.pupils[1].chat.says("/end")

    _greeting, *posts = school.telegram.texts(group)
    digests = [post for post in posts if post.startswith("📊")]
    assert [re.search(r"bakery_\d", post)[0] for post in posts if post not in digests] == SCENES
    assert len(school.wecom.pictures[robot]) == len(set(chinese.posts)) == 6
    check_digests(english, digests)
    check_digests(chinese, school.wecom.texts[robot][1:])
    async with serving(school.services.features.routes(school.services)) as our_url:
        for each in (english, chinese):
            report = await each.teacher.says("/class report last week")
            check_report(each, report)
            desk = Desk(
                re.search(r"https://bot\.example/class/\S+", await each.teacher.says("/class page"))[0], our_url
            )
            await desk.signs_in()
            check_csv(each, csv_rows((await desk.sends("results?period=month&lang=en", "csv")).body))


def check_digests(group, digests):
    told = [(re.search(r"bakery_\d", text)[0], int(re.search(r"🎉\D*(\d+)", text)[1])) for text in digests]
    assert told == [(SCENES[day], group.finishers(day)) for day in range(group.days)]
    assert not [pupil for pupil in group.pupils if pupil.name in "".join(digests)]


def check_report(group, report):
    for day in range(group.days):
        counts = Counter(pupil.way(day).status for pupil in group.pupils)
        assert f"{SCENES[day]} · " + " ".join(f"{mark}{counts[status]}" for status, mark in MARKS.items()) in report
    for pupil in group.pupils:
        ways = [pupil.way(day) for day in range(group.days)]
        alone, helped, skipped, turns = map(sum, zip(*(way.figures for way in ways), strict=True))
        marks = "".join(MARKS[way.status] for way in ways)
        assert f"{pupil.name} {marks} 🎯{alone}/{helped}/{skipped} 💬{turns}" in report.splitlines()
    assert "taxi" not in re.sub(r"http\S+", "", report.lower())  # a link's random letters may spell anything


def check_csv(group, rows):
    figures = ("Goals alone", "Goals with help", "Goals skipped", "Turns")
    assert sorted(
        (row["Learner"], row["Date"], row["Status"], tuple(int(row[column]) for column in figures))
        for row in rows
        if row["Status"] != "not started yet"
    ) == sorted(
        (pupil.name, str(MONDAY + timedelta(day)), pupil.way(day).status, pupil.way(day).figures)
        for pupil in group.pupils
        for day in range(group.days)
    )
