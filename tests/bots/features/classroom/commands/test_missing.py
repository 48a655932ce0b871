"""A teacher's evening on both platforms: who is missing, a reminder, the marks, and the cards."""

import io
import re

import aiohttp
import pytest
from openpyxl import load_workbook

from bots.base.times import UnclearError
from bots.features.classroom.cards import picture
from bots.features.classroom.commands.marks import read_rule
from storage.classroom.classes import TotalRule
from tests.fakes.server import serving
from tests.support.bakery import ANSWERS
from tests.support.classes import new_class
from tests.support.coursework import plays
from tests.support.school import open_school


@pytest.fixture
async def school(services):
    async with open_school(services, public_url="https://bot.example") as school:
        yield school


@pytest.fixture
def cards(monkeypatch):
    """Those that were drawn."""
    drawn, draw = [], picture.draw
    monkeypatch.setattr(picture, "draw", lambda card: drawn.append(card) or draw(card))
    return drawn


async def class_of(school, teacher, **pupils):
    code = re.search(r"[A-Z]{8}", await teacher.says("/class new 初二3班"))[0]
    await plays(teacher, "A2", "8am Shanghai", "/class pause", "/class roster 张三、李四、王五、赵六、周七")
    for name, pupil in pupils.items():
        await pupil.says(f"/join {code} {name}")


async def test_the_list_is_a_message_of_its_own_and_only_its_pupils_are_reminded(school):
    teacher, done, near, away = (school.on_wechat() for _ in range(4))
    abroad = school.on_telegram()
    await class_of(school, teacher, 张三=done, 李四=near, 王五=away, 赵六=abroad)
    await school.works(days=3)
    await plays(teacher, "/class send bakery")
    await plays(done, "/today", *ANSWERS)
    await near.says("/goals")

    await teacher.says("班级 未交")
    listed, note = school.wechat.texts(teacher.address)[-2:]
    assert listed.splitlines()[-4:] == ["未完成（3 人）：李四、王五、赵六", "", "还没加入（1 人）", "周七"]
    assert "提醒这 3 人" in note

    told = await teacher.says("1")
    await school.works()
    assert re.findall(r"）：([\w、]+)", told) == ["李四、赵六", "王五", "周七"]
    assert [bool(each.reads()) for each in (done, near, away, abroad)] == [False, True, False, True]
    assert "一小时内" in await teacher.says("班级 催交")
    await school.works(days=2)
    assert "提醒你" not in await away.says("/goals")


async def test_work_for_some_pupils_stays_out_of_the_list_to_forward(course):
    ann, _ = await course.enrols("Ann"), await course.enrols("Bo")
    await course.assigns("taxi", pupils=frozenset({ann.id}))
    listed, note = await course.teacher.says("/class missing")
    assert ("Ann" in listed.text, "Ann" in note.text, "Bo" in note.text) == (False, True, False)


async def test_a_long_period_gives_a_count_for_each_pupil(course):
    await course.enrols("Ann")
    for _ in range(6):
        await course.assigns()
    assert "Ann ×6" in (await course.teacher.says("/class missing 7B this term")).text
    assert "which days" in (await course.teacher.says("/class missing soon")).text


async def test_the_workbook_is_a_file_on_telegram_and_an_expiring_link_on_wechat(school):
    english, chinese = school.on_telegram(), school.on_wechat()
    for teacher in (english, chinese):
        await class_of(school, teacher)
    await plays(english, "/class total", "completion 40%", "/class marks")
    await school.works()
    [content] = school.telegram.documents(english.address).values()
    assert "40% for completion" in load_workbook(io.BytesIO(content))["Marks"]["A10"].value
    assert "mean mark, out of 100" in await english.says("/class undo")

    path = re.search(r"/files/[\w-]+", await chinese.says("班级 成绩 本学期"))[0]
    async with serving(school.services.features.routes(school.services)) as url:
        async with aiohttp.request("GET", url + path) as response:
            assert load_workbook(io.BytesIO(await response.read()))["成绩"]["A3"].value == "学号"
        school.services.now.advance(hours=1)
        async with aiohttp.request("GET", url + path) as response:
            assert response.status == 404


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("completion 40%, late 80%, drop 2, out of 30", {"completion": 40, "late": 80, "dropped": 2, "out_of": 30}),
        ("完成率40％，迟交八折，去掉2个最低分，满分30", {"completion": 40, "late": 80, "dropped": 2, "out_of": 30}),
        ("平均分占70% 完成率占30%", {"completion": 30}),
        ("60% marks and 40% completion", {"completion": 40}),
        ("迟交一律八五折", {"late": 85}),
        ("迟交扣20%", {"late": 80}),
        ("late work 10% off", {"late": 90}),
        ("迟交不扣分，去掉一个最低分", {"dropped": 1}),
    ],
)
def test_a_rule_is_read_as_teachers_write_it(typed, rule):
    assert read_rule(typed, TotalRule()) == TotalRule(**rule)


@pytest.mark.parametrize(
    "typed",
    ["40", "completion 140%", "迟交扣10分", "marks 70%, completion 40%", "late 8.5", "drop 2, exams 30%", "out of 0"],
)
def test_a_rule_that_could_be_misread_is_refused(typed):
    with pytest.raises(UnclearError):
        read_rule(typed, TotalRule())


async def test_class_work_earns_a_card_once_and_leaves_wechat_sends_for_the_teacher(school, cards):
    teacher, pupil = school.on_telegram(), school.on_wechat()
    await class_of(school, teacher, 张三=pupil)
    await teacher.says("/class send bakery")
    assert "第 1 次打卡" in await plays(pupil, "/today", *ANSWERS)
    await teacher.says("/class comment 张三 Well done")
    await school.works()
    assert ("Well done" in pupil.reads(), len(pupil.pictures)) == (True, 1)

    assert "打卡" not in await plays(pupil, "/scene bakery", *ANSWERS)
    await pupil.says("打卡图")
    first, again = cards
    assert (first, first.name, first.turns) == (again, "张三", len(ANSWERS))


async def test_skipping_through_earns_no_card(course, cards):
    ann = await course.enrols("Ann")
    await course.assigns()
    await plays(ann, "/today", *["/skip"] * len(ANSWERS))
    assert ("Finish a piece" in (await ann.says("/card")).text, cards) == (True, [])


async def test_a_parent_gets_the_same_week_from_the_pupil_or_the_teacher_and_no_other_child(school, cards):
    teacher, pupil, other = school.on_wechat(), school.on_telegram(), school.on_telegram()
    await class_of(school, teacher, 张三=pupil, 李四=other)
    await plays(teacher, "/class send bakery", "/class comment 张三 比李四读得好")
    await plays(pupil, "/today", *ANSWERS)
    school.services.now.advance(minutes=11)
    assert "1 项作业完成了 1 项" in await pupil.says("/week")
    await teacher.says("班级 周报 张三")
    await school.works()
    _, own, teachers = cards
    assert own == teachers
    assert pupil.pictures[-1] in teacher.pictures  # beside the poster, which a teacher on WeChat is also sent
    assert "李四" not in repr(own)
    assert "只有班级的老师" in await other.says("/class parent 张三")


@pytest.mark.models
@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("谁没做作业", "Not done (1): Ann"),
        ("1班今天还有哪些人没交", "Not done (1): Ann"),
        ("who hasn't handed in the reading?", "Not done (1): Ann"),
        ("帮我催一下没交作业的", "Remind these pupils"),
        ("给我一份成绩表", "Feb 10 – Mon, Mar 4"),
        ("Ann的周报", "0 of 1"),
        ("迟交的按八折算", "Do you mean"),
    ],
)
async def test_in_plain_words(teacher, said, heard):
    group = await new_class(teacher, "初二1班", "8:00 Shanghai")
    await group.joined_by("Ann")
    await teacher.says("/class send bakery")
    assert heard in (await teacher.says(said)).text
