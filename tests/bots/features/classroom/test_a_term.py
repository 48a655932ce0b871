"""A teacher on WeChat runs two classes of 45 for 16 weeks. A diary of what everyone did checks what she is shown.

Everyone plays on two of the days, and a seeded few on the others. The clock starts on Monday 4 March 2030.
"""

import io
import random
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from itertools import product
from unittest.mock import AsyncMock
from zoneinfo import ZoneInfo

import aiohttp
import pytest
from openpyxl import load_workbook
from PIL import Image

from tests.fakes.server import serving
from tests.support.bakery import ANSWERS, BAKERY
from tests.support.coursework import plays
from tests.support.desk import Desk
from tests.support.engines import ExamplesOnly
from tests.support.library import small_catalogue
from tests.support.school import WeChatUser, open_school
from tutor.speech import Heard

FIRST_DAY, SHANGHAI = date(2030, 3, 4), ZoneInfo("Asia/Shanghai")
WEEKDAYS = [FIRST_DAY + timedelta(weeks=week, days=day) for week in range(16) for day in range(5)]
HOLIDAY = (date(2030, 5, 1), date(2030, 5, 2), date(2030, 5, 3))
EVERYONE_PLAYS = (date(2030, 3, 4), date(2030, 4, 16))
WITHDRAWAL, TRANSFER, REMINDER = date(2030, 3, 27), date(2030, 5, 9), date(2030, 4, 19)
SCENES = [f"shop_{number}" for number in range(61)]
NAMES = [
    "".join(each)
    for each in product(
        "赵钱孙李周吴郑王冯陈", ("子涵", "浩然", "欣怡", "宇轩", "诗琪", "俊杰", "梦瑶", "天佑", "雨桐")
    )
]
PASSAGE, NOTE_SECONDS = "In {} I walk to school with my sister.", 12
BREAD, PAY = ANSWERS[0], ANSWERS[-1]
RULE = "完成率40%，迟交八折，去掉2个最低分"


@dataclass
class Piece:
    day: date
    scene_id: str | None = None
    passage: str | None = None


@dataclass
class Line:
    """Of the diary: one pupil's piece."""

    group: "Group"
    piece: Piece
    status: str = "missed"
    mark: int = 0
    is_teachers: bool = False
    seconds: int = 0

    @property
    def is_done(self):
        return self.status in ("on_time", "late")


@dataclass(eq=False)
class Pupil:
    name: str
    number: str
    chat: object
    diary: dict[date, Line] = field(default_factory=dict)
    wrote_at: datetime | None = None
    finished: int = 0

    async def says(self, *messages):
        heard = await plays(self.chat, *messages)
        self.wrote_at = self.chat.school.services.now()
        return heard

    async def does(self, line, way):
        self.finished += bool(line.piece.passage) or way != "gives up"
        if passage := line.piece.passage:
            await self.says("/today")
            await self.chat.speaks(passage.encode())
            line.status, line.mark, line.seconds = "on_time", 100, NOTE_SECONDS
            return
        opening = f"/scene {line.piece.scene_id}" if way == "late" else "/today"
        messages, line.status, line.mark = {
            "alone": ((BREAD, PAY), "on_time", 100),
            "helped": (("/hint", BREAD, PAY), "on_time", 75),
            "late": ((BREAD, PAY), "late", 100),
            "gives up": (("/skip", "/skip"), "unfinished", 0),
        }[way]
        await self.says(opening, *messages)

    def totals(self):
        """By RULE: the total, pieces done, pieces due, completion and minutes."""
        lines = self.diary.values()
        marks = sorted(each.mark * (0.8 if each.status == "late" and not each.is_teachers else 1) for each in lines)[2:]
        done = sum(each.is_done for each in lines)
        total = 0.6 * sum(marks) / len(marks) + 40 * done / len(lines)
        minutes = sum(each.seconds for each in lines) / 60
        return pytest.approx(total, abs=0.0501), done, len(lines), pytest.approx(done / len(lines)), round(minutes, 1)


@dataclass(eq=False)
class Group:
    name: str
    pupils: list[Pupil]
    pieces: list[Piece] = field(default_factory=list)
    plan: list[str] = field(default_factory=SCENES.copy)

    def gets(self, piece):
        self.pieces.append(piece)
        for pupil in self.pupils:
            pupil.diary[piece.day] = Line(self, piece)

    def owing(self, day):
        return {each.name for each in self.pupils if day in each.diary and not each.diary[day].is_done}

    def lines_of(self, pupil):
        """One for each of the class's pieces, or None."""
        return [line if (line := pupil.diary.get(each.day)) and line.group is self else None for each in self.pieces]


class Term:
    def __init__(self, school):
        self.school, self.teacher, self.chance = school, school.on_wechat(), random.Random(17)
        chats = [school.on_wechat() if at % 5 else school.on_telegram("zh") for at in range(len(NAMES))]
        pupils = [Pupil(name, f"{at + 1:06}", chat) for at, (name, chat) in enumerate(zip(NAMES, chats, strict=True))]
        self.groups = Group("初二1班", pupils[:45]), Group("初二2班", pupils[45:])
        self.mover = pupils[7]

    async def begins(self):
        for group in self.groups:
            code = re.search(r"[A-Z]{8}", await self.teacher.says(f"新建班级 {group.name}"))[0]
            roster = "\n".join(["学号\t姓名", *(f"{each.number}\t{each.name}" for each in group.pupils)])
            await plays(self.teacher, "A2", "工作日晚上7点", f"班级 计划 {' '.join(SCENES)}", f"班级 花名册 {roster}")
            await plays(self.teacher, "班级 跳过 5月1日到5月3日", f"班级 总评 {RULE}")
            for pupil in group.pupils:
                await pupil.says(f"/join {code} {pupil.name}")

    async def comes_to(self, day, at):
        await self.school.works(
            seconds=(datetime.combine(day, at, SHANGHAI) - self.school.services.now()).total_seconds()
        )

    async def teacher_says(self, group, *messages):
        await self.teacher.says(f"班级 {group.name}")
        return await plays(self.teacher, *messages)

    async def sends_work(self, day):
        """Monday's is a pasted passage, and the rest are the plan's scenes."""
        passage = PASSAGE.format(f"{day:%B}") if day.weekday() == 0 else None
        if passage:
            await self.comes_to(day, time(18, 45))
            await plays(self.teacher, f"班级 作业 朗读 {passage}", "两个班", "好")
        await self.comes_to(day, time(19))
        for group in () if day in HOLIDAY else self.groups:
            group.gets(Piece(day, None if passage else group.plan.pop(0), passage))

    async def evening(self, day):
        few = [self.chance.choice(self.chance.choice(self.groups).pupils), *[self.mover] * (day.day % 9 == 0)]
        for group in self.groups:
            for pupil in (each for each in group.pupils if day in EVERYONE_PLAYS or each in few):
                way = self.chance.choices(("alone", "helped", "late", "gives up"), (6, 1, 2, 1))[0]
                line, earlier = pupil.diary[day], pupil.diary.get(day - timedelta(1))
                if way != "late":
                    await pupil.does(line, way)
                elif earlier and earlier.group is group and earlier.piece.scene_id and earlier.status == "missed":
                    await pupil.does(earlier, way)

    async def answers_a_pupil(self, day):
        """Names are looked up in both classes."""
        done = [each for group in self.groups for each in group.pupils if each.diary[day].is_done]
        for pupil in done[:1]:
            await plays(self.teacher, f"班级 评语 {pupil.name} 有进步{day}", f"班级 打分 {pupil.name} 88")
            pupil.diary[day].mark, pupil.diary[day].is_teachers = 88, True
            await self.school.works()
            assert f"有进步{day}" in pupil.chat.reads()

    async def withdraws(self, day):
        group = self.groups[0]
        await self.teacher_says(group, f"班级 撤回作业 Shop {group.pieces.pop().scene_id}", "是")
        for pupil in group.pupils:
            del pupil.diary[day]

    async def transfers(self):
        """In the morning: yesterday's work is still open, so the new class's counts and the old one's does not."""
        old, new = self.groups
        await plays(self.teacher, f"班级 转班 {self.mover.name} 到 {new.name}", "是")
        old.pupils.remove(self.mover)
        new.pupils.append(self.mover)
        assert not self.mover.diary[new.pieces[-1].day].is_done
        self.mover.diary[new.pieces[-1].day] = Line(new, new.pieces[-1])

    async def checks_missing(self, day):
        for group in self.groups:
            listed = await self.teacher.says(f"班级 未交 {group.name} 今天")
            assert {name for name in NAMES if name in listed} == group.owing(day), (group.name, day)

    async def reminds(self, day):
        group, now = self.groups[1], self.school.services.now()
        told, owing = await self.teacher.says(f"班级 催交 {group.name} 今天"), group.owing(day)
        away = {
            each.name
            for each in group.pupils
            if isinstance(each.chat, WeChatUser) and now - each.wrote_at > timedelta(hours=48)
        }
        await self.school.works()
        assert {name for name in NAMES if name in told.partition("未送达")[2]} == owing & away != set()
        everyone = [each for group in self.groups for each in group.pupils]
        assert {each.name for each in everyone if "老师提醒你" in each.chat.reads()} == owing - away != set()


@pytest.fixture
def offline():
    return ExamplesOnly()


@pytest.fixture
def cards(monkeypatch):
    """Those that were asked for. Drawing some hundreds would take most of the test's time."""
    asked, blank = [], io.BytesIO()
    Image.new("RGB", (64, 64)).save(blank, "PNG")
    monkeypatch.setattr(
        "bots.features.classroom.cards.picture.draw", lambda card: asked.append(card) or blank.getvalue()
    )
    return asked


@pytest.fixture
async def school(services, tmp_path):
    """A recording is its own transcript."""
    for scene_id in SCENES:
        stages = (BAKERY.stage("bread"), BAKERY.stage("pay"))
        scene = BAKERY.but(scene_id=scene_id, title=f"Shop {scene_id}", stages=stages, events=())
        (tmp_path / f"{scene_id}.json").write_text(scene.model_dump_json(exclude_defaults=True))
    speech = AsyncMock(**{"appraise.return_value": None})
    speech.hear.side_effect = lambda audio, **_: Heard(audio.decode(), seconds=NOTE_SECONDS)
    speech.reconsider.side_effect = lambda heard, *_, **__: heard
    services = replace(services, catalogue=small_catalogue(tmp_path), speech=speech)
    async with open_school(services, public_url="https://bot.example", scenetalk_synthesiser="none") as school:
        yield school


@pytest.mark.timeout(900)
async def test_the_desk_the_missing_list_and_the_workbook_agree_with_what_happened(school, cards):
    term = Term(school)
    await term.begins()
    for day in WEEKDAYS:
        if day == TRANSFER:
            await term.comes_to(day, time(9))
            await term.transfers()
        await term.sends_work(day)
        if day in HOLIDAY:
            continue
        await term.evening(day)
        if day.weekday() == 4 or day in EVERYONE_PLAYS:
            await term.checks_missing(day)
        if day.day % 10 == 6:
            await term.answers_a_pupil(day)
        if day == WITHDRAWAL:
            await term.withdraws(day)
        if day == REMINDER:
            await term.reminds(day)
    await term.comes_to(WEEKDAYS[-1] + timedelta(2), time(12))

    lines = [line for group in term.groups for pupil in group.pupils for line in pupil.diary.values()]
    assert {line.status for line in lines} == {"on_time", "late", "unfinished", "missed"}
    assert any(line.is_teachers for line in lines)
    assert any(line.is_done and line.group is term.groups[0] for line in term.mover.diary.values())
    everyone = [pupil for group in term.groups for pupil in group.pupils]
    assert Counter(card.name for card in cards) == Counter({pupil.name: pupil.finished for pupil in everyone})
    async with serving(school.services.features.routes(school.services)) as url:
        for group in term.groups:
            await check_desk(group, await term.teacher_says(group, "班级 网页"), url)
            await check_workbook(group, await term.teacher.says("班级 成绩 本学期"), url)
            counts = re.findall(r"(\w{3}) ×(\d+)", await term.teacher.says("班级 未交 本学期"))
            assert {name: int(count) for name, count in counts} == {
                each.name: sum(not line.is_done for line in group.lines_of(each) if line) for each in group.pupils
            }


async def check_desk(group, told, url):
    desk = Desk(re.search(r"https://\S+/enter/[\w-]+", told)[0], url)
    await desk.signs_in()
    today = (await desk.opens()).text
    assert {name for name in NAMES if name in today} == group.owing(WEEKDAYS[-1])
    grid = (await desk.opens("results?period=term")).body.decode().partition('id="grid"')[2].partition("</table>")[0]
    rows = {re.search(r">(\w+)</a></th>", row)[1]: row for row in grid.split('<th scope="row">')[1:]}
    assert rows.keys() == {each.name for each in group.pupils}
    for pupil in group.pupils:
        cells = re.findall(r'<td></td>|<td><a class="sign (\w+)"[^>]*>(?:<u>)?(\d*)', rows[pupil.name])
        assert cells[::-1] == [
            (line.status, str(line.mark) if line.is_done else "") if line else ("", "")
            for line in group.lines_of(pupil)
        ]


async def check_workbook(group, told, url):
    async with aiohttp.request("GET", url + re.search(r"/files/[\w-]+", told)[0]) as response:
        sheet = load_workbook(io.BytesIO(await response.read())).worksheets[0]
    headings, *rows = sheet.iter_rows(3, 3 + len(group.pupils))
    assert [cell.value[:5] for cell in headings[7:]] == [f"{each.day:%m-%d}" for each in group.pieces]
    for pupil, row in zip(sorted(group.pupils, key=lambda each: each.number), rows, strict=True):
        assert [cell.value for cell in row[:7]] == [pupil.number, pupil.name, *pupil.totals()]
        assert [(cell.value, "*" in cell.number_format, cell.font.i) for cell in row[7:]] == [
            (line.mark, line.is_teachers, line.status == "late") if line else (None, False, False)
            for line in group.lines_of(pupil)
        ]
