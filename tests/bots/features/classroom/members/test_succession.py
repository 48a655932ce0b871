"""A class outlasts a teacher who unfollows the WeChat account, or asks to be forgotten."""

import asyncio
import re
from dataclasses import replace

import pytest

from bots.features.classroom.members.codes import MAX_WRONG_CODES
from bots.features.classroom.members.succession import erase_unasked
from bots.ops.classes import list_classes, send_invitations
from scenarios.writer import TEMPLATE
from storage.classroom import class_people, classes
from tests.support.authoring import TITLE, hears_later, opening_line
from tests.support.bakery import ANSWERS
from tests.support.classes import new_class
from tests.support.memory import tables_holding
from tests.support.people import Learner
from tests.support.school import open_school

CODE = re.compile(r"(?:[A-Z]{4}-){3}[A-Z]{4}")


@pytest.fixture
async def group(teacher):
    """With a scene of the teacher's own in its plan."""
    group = await new_class(teacher, schedule="8:00 Shanghai")
    await teacher.uploads("a.yaml", TEMPLATE)
    await teacher.says("/approve")
    await teacher.confirms("/class plan library_card")
    return group


async def code_of(person):
    return CODE.search((await person.says("/class recovery")).text)[0]


async def unfollows(person):
    async with person.services.database.transaction() as db:
        await erase_unasked(db, person.channel.name, person.name, person.services.now())


async def co_teacher(group, name):
    person = await group.joined_by(name)
    await group.teacher.says(f"/class promote {name}")
    assert CODE.search((await hears_later(person)).text)
    return person


async def teachers_of(group):
    return [each.address for each in await class_people.teachers(group.db, group.id)]


def under(services, **settings):
    return replace(services, settings=services.settings.model_copy(update=settings))


@pytest.mark.parametrize("returns_on", ["wechat", "telegram"])
async def test_a_teacher_unfollows_and_gets_the_class_back_on_either_platform(services, database, returns_on):
    async with open_school(services) as school:
        teacher, pupil = school.on_wechat(), school.on_telegram()
        created = await teacher.says("新建班级 初二3班")
        [kept] = [text for text in school.wechat.texts(teacher.address) if CODE.search(text)]
        assert "/join" not in kept  # that message is the one that gets forwarded
        await pupil.says(re.search(r"/join [A-Z]+", created)[0] + " 王芳")
        await teacher.says("班级 发送 bakery")
        for text in ("/today", *ANSWERS, "/end"):
            await pupil.says(text)

        await teacher.sends(school.wechat.event(teacher.address, "unsubscribe"))
        assert await tables_holding(database.pool, teacher.address) == set()
        await school.works(days=89)
        assert "没有老师" in await pupil.says("/today")

        returned = teacher if returns_on == "wechat" else school.on_telegram("zh")
        assert "已找回" in await returned.says(CODE.search(kept)[0])
        await school.works(days=2)
        assert re.search("王芳.*(✅|1/1)", await returned.says("班级 报告 100天"))


async def test_a_teacher_who_comes_back_is_led_to_their_class(services):
    async with open_school(services) as school:
        teacher = school.on_wechat()
        code = CODE.search(await teacher.says("新建班级 初二3班"))[0]
        await teacher.sends(school.wechat.event(teacher.address, "unsubscribe"))
        await teacher.says("班级")
        assert "管理员" in await teacher.chooses("找回班级")
        assert "无效" in await teacher.says("BCDF GHJK LMNP QRST")
        assert "已找回" in await teacher.says(f"我的找回码是{code.lower().replace('-', '－')}。")


async def test_an_account_that_can_only_reply_still_gives_the_code_at_once(services):
    async with open_school(services, can_push=False) as school:
        teacher = school.on_wechat()
        created, _ = await asyncio.gather(teacher.says("新建班级 初二3班"), school.worker.finish())
        assert CODE.search(created) and "/join" in created


async def test_a_waiting_class_sends_nothing_and_carries_on_with_its_plan_once_claimed(services, teacher, group):
    pupil, code = await group.joined_by("Ann"), await code_of(teacher)
    await unfollows(teacher)
    await group.lives(days=3)
    await send_invitations(services, [], None)
    assert await group.invitations() == []
    assert await opening_line(pupil)

    group.teacher = Learner(services, "new phone")
    assert "Class 3B" in (await group.teacher.says(f"班级 认领 {code.lower().replace('-', '')}")).text
    await group.lives(days=1)
    assert [each.scene_id[:4] for each in await group.invitations()] == ["own_"]
    assert "don't know" in (await Learner(services, "second").says(code)).text


async def test_an_unclaimed_class_is_deleted_after_ninety_days(services, teacher, group, database, capsys):
    pupil, code = await group.joined_by("Ann"), await code_of(teacher)
    await unfollows(teacher)
    await list_classes(services, as_json=False)
    assert code.replace("-", "") in capsys.readouterr().out
    await hears_later(pupil, seconds=90 * 86400 - 60)
    assert await group.stored()
    services.now.advance(seconds=60)
    assert "don't know" in (await Learner(services, "late").says(code)).text
    await hears_later(pupil)
    assert await tables_holding(database.pool, "Class 3B") == set()
    assert "aren't in a class" in (await pupil.says("/today")).text


@pytest.mark.parametrize("leaves", [unfollows, lambda teacher: teacher.confirms("/forget")], ids=["unfollow", "forget"])
async def test_the_class_passes_to_a_co_teacher_with_approved_scenes_but_no_draft(teacher, group, database, leaves):
    wang, li, code = await co_teacher(group, "Wang"), await co_teacher(group, "Li"), await code_of(teacher)
    await teacher.uploads("a.yaml", TEMPLATE.replace(b"Hello.", b"A private draft."))
    await leaves(teacher)
    assert "now yours" in (await hears_later(wang)).text
    assert "Wang now leads" in li.reads().text
    assert await tables_holding(database.pool, "A private draft") == set()
    assert TITLE in (await wang.says("/class plan")).text
    await teacher.says(code)
    assert await teachers_of(group) == ["Wang", "Li"]

    await wang.confirms("/class drop library_card")
    assert TITLE not in (await wang.says("/class plan")).text


async def test_a_code_opens_nothing_while_its_teacher_stays_or_once_they_are_demoted(services, teacher, group):
    wang, pupil = await co_teacher(group, "Wang"), await group.joined_by("Ann")
    owners, demoted = await code_of(teacher), await code_of(wang)
    assert not CODE.search((await pupil.says("/class recovery")).text)
    assert "No class is waiting" in (await pupil.says(owners)).text
    await teacher.confirms("/class demote Wang")
    await teacher.says("/class recovery new")
    await teacher.says("yes")
    await unfollows(teacher)
    await wang.says(demoted)
    await unfollows(wang)
    for code in (owners, demoted):
        await Learner(services, "stranger").says(code)
    assert await teachers_of(group) == []


async def test_guessing_is_limited(services, teacher, group):
    code, guesser = await code_of(teacher), Learner(services, "guesser")
    await unfollows(teacher)
    for _ in range(MAX_WRONG_CODES):
        await guesser.says("/class claim BCDF-GHJK-LMNP-QRST")
    assert "too many" in (await guesser.says(code)).text
    await guesser.says(code, after=3600)
    assert await teachers_of(group) == ["guesser"]


async def test_only_an_approved_teacher_can_claim_in_a_closed_school(services, teacher, group):
    await co_teacher(group, "Unapproved")
    saved = (await teacher.says("/class recovery"))[0].text
    await unfollows(teacher)
    closed = under(services, scenetalk_teachers="“recording:teacher”", scenetalk_classes_only=True)
    assert "approved" in (await Learner(closed, "stranger").says(saved)).text
    await Learner(closed, "teacher").says(saved)
    assert await teachers_of(group) == ["Unapproved", "teacher"]


async def test_two_teachers_who_unfollow_at_once_leave_the_class_waiting(services, teacher, group):
    wang = await co_teacher(group, "Wang")
    codes = await code_of(teacher), await code_of(wang)
    await asyncio.gather(unfollows(teacher), unfollows(wang))
    assert (await group.stored()).waits_until
    rivals = [Learner(services, name) for name in ("one", "two")]
    await asyncio.gather(*(rival.says(code) for rival, code in zip(rivals, codes, strict=True)))
    assert len(await teachers_of(group)) == 1


async def test_blocking_the_bot_on_telegram_loses_nothing(services, database):
    async with open_school(services) as school:
        teacher = school.on_telegram()
        await teacher.says("/class new Evening")
        await school.hears(school.telegram.membership(teacher.address, "kicked"))
        await school.works(days=120)
        [classroom] = await classes.every(database.pool)
        assert len(await class_people.teachers(database.pool, classroom.id)) == 1
