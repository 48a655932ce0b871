"""One class with people on Telegram and on WeChat, and the operator's command line."""

import json

import pytest

from storage.classroom import class_people, classes, invitations
from tests.support.classes import new_class
from tests.support.processes import run
from tests.support.school import open_school


@pytest.fixture
async def school(services):
    async with open_school(services) as school:
        yield school


async def test_a_telegram_teacher_sets_up_by_buttons_and_names_a_co_teacher_on_wechat(school, database):
    teacher, colleague = school.on_telegram(), school.on_wechat()
    await teacher.says("/class")
    await teacher.chooses("Create")
    created = await teacher.says("<b>3B</b> & co")
    await teacher.chooses("B1")
    await teacher.says("8am weekdays London")
    [made] = await classes.every(database.pool)
    assert "<b>3B</b> & co" in created
    assert f"?start={made.code}" in created

    await colleague.says(f"加入 {made.code} 王老师")
    await teacher.says("/class promote")
    await teacher.chooses("王老师")
    await school.works()
    assert "3B" in colleague.reads()
    await colleague.says("班级 暂停")
    assert "Paused" in await teacher.says("/class")


async def test_a_wechat_teacher_sets_up_in_words_and_a_learner_switches_scenes_by_typing(school, database):
    teacher, learner = school.on_wechat(), school.on_wechat()
    await teacher.says("新建班级")
    await teacher.says("初二3班")
    await teacher.says("3")
    await teacher.says("周一到周五 晚上八点")
    await teacher.says("班级 跳过 下周")
    await teacher.says("班级 计划")
    await teacher.says("taxi、bank")
    await teacher.says("是")
    assert "班级 解散" in await teacher.says("班级 帮助")
    await school.works(hours=3)
    [made] = await classes.every(database.pool)
    invitation = await invitations.latest(database.pool, made.id)
    assert (made.level, made.plan, invitation.scene_id) == ("B1", ("bank",), "taxi")

    await learner.says("/scene bakery")
    await learner.says("Four rolls.")
    await learner.says(invitation.code.lower())
    assert "确认" in await learner.says("我叫李明")
    assert school.services.catalogue.scenes["taxi"].title.zh in await learner.says(f"切换 {invitation.code}")
    assert [member.name for member in await class_people.members(database.pool, made.id)] == ["李明"]


@pytest.mark.processes
async def test_the_operator_lists_classes_and_sends_an_invitation(teacher, database_url, tmp_path):
    async def scenetalk(*arguments):
        return await run("classes", *arguments, folder=tmp_path, DATABASE_URL=database_url)

    first, second = await new_class(teacher, "初二 [b]", "8:00 Shanghai"), await new_class(teacher, "Other")
    await first.joined_by("Ann")
    listed = json.loads((await scenetalk("list", "--json"))[1])
    assert [(each["name"], each["members"], each["next_send"]) for each in listed] == [
        ("初二 [b]", 1, "2030-03-05 08:00+08:00"),
        ("Other", 0, None),
    ]

    code, _, log = await scenetalk("send", "other", "Nowhere")
    assert (code, "Nowhere" in log, await second.invitations()) == (1, True, [])
    assert (await scenetalk("send", first.code.lower(), str(first.id), "--scene", "taxi"))[0] == 0
    assert ([each.scene_id for each in await first.invitations()], await second.invitations()) == (["taxi"], [])
