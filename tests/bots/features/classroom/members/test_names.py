"""Nobody gets a classmate's name without the teacher, who hears of every change."""

import asyncio

import pytest

from bots.features.classroom.members.names import MAX_CHANGES
from storage.classroom import rosters
from tests.support.classes import lines, new_class
from tests.support.coursework import plays
from tests.support.people import Learner, background_work
from tutor.text.words import has_chinese

ROSTER = ["李明", "张华 Tom", "Zoë Wang", "王芳"]


@pytest.fixture
async def group(teacher):
    return await new_class(teacher)


@pytest.fixture
async def listed(group):
    await rosters.save(group.db, group.id, lines(*ROSTER))
    return group


async def news(group):
    await background_work(group.services)
    return group.teacher.reads().text


@pytest.mark.parametrize(
    ("held", "wanted"),
    [("张华", each) for each in ("张华", "張華", "张 华", "张\u200b华", "张华😀", "我叫张华。")]
    + [("Zoë Wang", each) for each in ("zoe wang", "Wang Zoe", "ＺＯＥＷＡＮＧ")],
)
async def test_a_classmates_name_is_not_taken_in_any_spelling(services, group, held, wanted):
    _, thief = await group.joined_by(held), await group.joined_by("李明")
    assert "teacher" in (await thief.confirms(f"/name {wanted}")).text
    await Learner(services, "newcomer").says(f"/join {group.code} {wanted}")
    assert await group.names() == [held, "李明", "学生 3" if has_chinese(wanted) else "Learner 3"]
    told = await news(group)
    assert "李明 asks to be called" in told and "3 asks to be called" in told


@pytest.mark.parametrize("wanted", ["Tom", "张华 2", "张华 Jerry", "3班张华"])
async def test_nor_is_another_name_for_their_line_of_the_roster(listed, wanted):
    thief = await listed.joined_by("Nickname")
    await listed.joined_by("张华")
    await thief.confirms(f"/join {listed.code} {wanted}")
    assert await listed.names() == ["Nickname", "张华"]


@pytest.mark.parametrize("steps", [["王芳"], ["Nobody", "王芳"], ["Learner 9", "王芳"]])
async def test_someone_on_the_roster_cannot_become_someone_who_has_not_joined(listed, steps):
    pupil = await listed.joined_by("李明")
    for name in steps:
        await pupil.confirms(f"改名 {name}")
    assert "王芳" not in await listed.names()
    assert "asks to be called 王芳" in (await listed.teacher.says("/class report")).text


@pytest.mark.parametrize("going", [("/leave", "yes"), ("/name Annie", "yes")])
async def test_a_name_stays_with_someone_who_has_left_or_changed_it(group, going):
    await plays(await group.joined_by("Ann"), *going)
    await (await group.joined_by("Bo")).confirms("/name Ann")
    assert "Ann" not in await group.names()


async def test_leaving_and_joining_again_is_no_way_round(listed):
    await plays(await listed.joined_by("李明"), "/leave", "yes", f"/join {listed.code} 王芳", "yes")
    assert await listed.names() == ["李明"]


async def test_an_honest_change_goes_through_and_the_teacher_can_put_it_back(listed):
    pupil = await listed.joined_by("Tommy")
    await pupil.confirms("/name 张华")
    notice = await news(listed)
    assert "Tommy has changed their name to 张华" in notice
    await pupil.confirms("/name 張華")
    assert (await listed.names(), await news(listed)) == (["張華"], "")
    assert "Tommy → 張華" in (await listed.teacher.says("/class report")).text
    await plays(listed.teacher, notice.splitlines()[-1], "yes")
    assert await listed.names() == ["Tommy"]


async def test_namesakes_add_something_or_are_both_on_the_roster(group):
    await group.joined_by("张伟")
    await group.joined_by("张伟 2")
    await rosters.save(group.db, group.id, lines("王芳", "王芳"))
    for name in ("王芳", "王芳 Amy", "王芳 3"):
        await group.joined_by(name)
    assert await group.names() == ["张伟", "张伟 2", "王芳", "王芳 Amy", "Learner 5"]


async def test_the_teacher_gives_a_name_back_to_its_owner(services, listed):
    squatter, owner = await listed.joined_by("王芳"), Learner(services, "owner")
    assert (await owner.says(f"{await listed.invites('bakery')} 王芳")).of("line"), "she can play meanwhile"
    [agreeing] = [line for line in (await news(listed)).splitlines() if line.startswith("/class #")]
    assert "already" in (await listed.teacher.says(agreeing)).text
    await plays(listed.teacher, "班级 学生改名 王芳 改为 李明", "是", agreeing, "yes")
    await squatter.confirms("/name 王芳")
    await background_work(services)
    assert await listed.names() == ["李明", "王芳"]
    assert "王芳" in owner.reads().text


async def test_someone_whose_name_was_given_away_comes_back_under_a_number(group):
    ann, _ = await group.joined_by("Ann"), await group.joined_by("Bo Li")
    await plays(ann, "/leave", "yes")
    await plays(group.teacher, "/class name Bo Li Ann", "yes")
    await ann.says(group.code)
    assert await group.names() == ["Learner 2", "Ann"]


async def test_a_pupil_cannot_flood_the_teacher(group):
    ann = await group.joined_by("Ann")
    for number in range(10):
        await ann.confirms(f"/name Ann {number}")
    assert (await news(group)).count("✏️") == MAX_CHANGES + 1


async def test_each_class_decides_for_itself(teacher, group):
    other = await new_class(teacher, "Other")
    await other.joined_by("Bo")
    reply = await plays(await group.joined_by("Ann"), f"/join {other.code} Ann", "/name Bo", "yes")
    assert (await group.names(), await other.names()) == (["Bo"], ["Bo", "Ann"])
    assert "Other" in reply.text


async def test_of_those_who_join_at_once_under_one_name_one_gets_it(services, group):
    pupils = [Learner(services, str(number)) for number in range(4)]
    await asyncio.gather(*(each.says(f"/join {group.code} Ann") for each in pupils))
    for each in pupils:
        await each.waits(seconds=5)
    assert sorted(await group.names()) == ["Ann", "Learner 2", "Learner 3", "Learner 4"]
