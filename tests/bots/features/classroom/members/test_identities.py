"""Which line of the roster a member is, and which member a teacher means."""

from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bots.features.classroom import feedback
from bots.features.classroom.members import lookup
from bots.features.classroom.members.likeness import resembling
from bots.features.classroom.reports import load_report
from bots.features.classroom.reports.periods import Period
from storage.classroom import class_people, comments, invitations, rosters
from storage.classroom.class_people import Member
from storage.classroom.rosters import Line
from tests.bots.features.classroom.test_work import finishes, sets
from tests.support.classes import new_class
from tests.support.people import Learner, choice
from tests.support.school import open_school

ROSTER = [Line("张伟", "030101"), Line("张伟", "030117"), Line("李思琪", "030102"), Line("吕晴", "030103")]


@pytest.fixture
async def group(teacher):
    group = await new_class(teacher, schedule="8:00 Shanghai")
    await rosters.save(group.db, group.id, ROSTER)
    return group


async def report(group):
    classroom = await group.stored()
    return await load_report(group.services, classroom, Period.up_to(classroom.day_at(group.services.now()), 7))


async def numbers(group):
    return {row.name: row.number for row in (await report(group)).rows}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Li Siqi", ["李思琪"]),
        ("siqi li", ["李思琪"]),
        ("李诗琦", ["李思琪"]),
        ("李恩琪", ["李思琪"]),
        ("思琪", ["李思琪"]),
        ("Lyu Qing", ["吕晴"]),
        ("吕睛", ["吕晴"]),
        ("张三", []),
        ("李", []),
        ("Tom", []),
    ],
)
def test_a_name_is_like_those_that_sound_or_look_the_same(typed, meant):
    assert resembling(typed, ["张伟", "李思琪", "吕晴"]) == meant


@pytest.mark.parametrize(
    ("typed", "name", "rest"),
    [
        ("Ann Ann Lee", "Ann", "Ann Lee"),
        ("ann a good try", "Ann", "a good try"),
        ("Tom: well done", "张三 Tom", "well done"),
        ("张三读得很好", "张三 Tom", "读得很好"),
        ("王芳 王芳 2", "王芳", "王芳 2"),
        ("王芳 2 85", "王芳 2", "85"),
        ("Bo O'Neil 90", "Bo O'Neil", "90"),
        ("张三丰 很好", None, "张三丰 很好"),
        ("Anna well done", None, "Anna well done"),
    ],
)
def test_a_name_is_parted_from_what_follows_it(typed, name, rest):
    names = ("Ann", "张三 Tom", "王芳", "王芳 2", "Bo O'Neil")
    members = [Member(learner_id=at, name=each, joined_at=datetime.now(UTC)) for at, each in enumerate(names)]
    found, after = lookup.split([lookup.Pupil(None, each) for each in members], typed)
    assert (next((each.member.name for each in found), None), after) == (name, rest)


async def test_a_likely_line_is_offered_and_never_assumed(group):
    pupil, stranger = Learner(group.services, "pupil"), Learner(group.services, "stranger")
    await stranger.says(f"/join {group.code}")
    asked = await stranger.says("Lv Qing")
    assert [line.name for line in ROSTER if line.name in asked.text] == ["吕晴"]
    await stranger.says("no")
    await pupil.says(f"/join {group.code} Li Siqi")
    await pupil.says("yes")
    assert await numbers(group) == {"Lv Qing": "", "李思琪": "030102"}

    await group.teacher.taps(choice(await group.teacher.says("/class roster"), "Lv Qing"))
    await group.teacher.says("yes")
    assert await numbers(group) == {"吕晴": "030103", "李思琪": "030102"}


async def test_namesakes_on_wechat_pick_their_lines_by_the_end_of_their_numbers(group):
    async with open_school(group.services) as school:
        first, second = school.on_wechat(), school.on_wechat()
        asked = await first.says(f"加入 {group.code} 张伟")
        assert ("张伟 17" in asked, "030117" in asked, "李思琪" in asked) == (True, False, False)
        await first.says("2")
        assert (await report(group)).against_roster.absent == ("张伟 01", "李思琪", "吕晴")
        await second.says(f"加入 {group.code} 张伟")
        await second.says("是")
    assert await numbers(group) == {"张伟 17": "030117", "张伟 01": "030101"}


async def test_a_name_is_found_in_any_class_and_asked_about_when_two_have_it(group):
    await group.joined_by("李思琪")
    await group.joined_by("吕晴")
    other = await new_class(group.teacher, "Class 4A")
    await Learner(group.services, "namesake").says(f"/join {other.code} 吕晴")
    assert "李思琪" in (await group.teacher.says("/class report 030102")).text

    asked = await group.teacher.says("/class name 吕晴改为吕小晴")
    await group.teacher.taps(choice(asked, "Class 4A"))
    await group.teacher.says("yes")
    assert (await group.names(), await other.names()) == (["李思琪", "吕晴"], ["吕小晴"])

    await group.teacher.taps(choice(await group.teacher.says("/class remove lisiqi"), "李思琪"))
    await group.teacher.says("yes")
    assert await group.names() == ["吕晴"]


async def test_merging_keeps_the_work_and_comments_of_both_accounts(group):
    await group.joined_by("李思琪")
    await group.joined_by("Sophie")
    old, new = await class_people.members(group.db, group.id)
    own = await sets(group.services, group.id, "taxi", now=True, pupils={old.learner_id})
    shared = await sets(group.services, group.id, "bank", now=True)
    classroom, [teacher], now = (
        await group.stored(),
        await class_people.teachers(group.db, group.id),
        group.services.now(),
    )
    for member, scene, mark in ((old, "taxi", 60), (new, "bank", 40)):
        await finishes(group.services, SimpleNamespace(id=member.learner_id), scene)
        async with group.services.database.transaction() as db:
            await feedback.comment(db, classroom, teacher.learner_id, member.learner_id, "Well done", now)
            await feedback.set_mark(db, classroom, shared, member.learner_id, mark, now)

    await group.teacher.says("班级 合并 李思琪和Sophie")
    assert len(await group.names()) == 2
    await group.teacher.says("yes")
    [row] = (await report(group)).rows
    assert (row.member.learner_id, row.name, row.number) == (new.learner_id, "李思琪", "030102")
    assert [entry.is_done for entry in row.entries.values()] == [True, True]
    assert row.entries[shared.id].teachers_mark == 60
    assert (await invitations.get(group.db, own.id)).terms.pupils == {new.learner_id}
    assert len(await comments.to(group.db, new.learner_id, group.services.now(), group.id)) == 2


async def test_a_merge_knows_every_table_that_belongs_to_a_member(database):
    query = "SELECT conrelid::regclass::text FROM pg_constraint WHERE confrelid = 'class_members'::regclass"
    assert {row[0] for row in await database.pool.fetch(query)} == set(class_people.KEPT_IN_A_PLACE)
