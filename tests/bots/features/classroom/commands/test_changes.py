"""Whatever replaces or deletes is read back first, and the last change can be taken back."""

import pytest

from storage.classroom import rosters
from tests.support.classes import lines, new_class
from tests.support.memory import tables_holding
from tests.support.people import Learner, choice

ROSTER = ["张子涵", "李明轩", "王诗雨"]


@pytest.fixture
async def group(services):
    group = await new_class(Learner(services, "teacher", "zh"), "初二3班", "8:00 Shanghai")
    await group.teacher.says(f"花名册 {'、'.join(ROSTER)}")
    await group.teacher.says("班级 计划 taxi, bank")
    return group


async def state(group):
    return dict(await group.stored()) | {"roster": await rosters.names(group.db, group.id)}


@pytest.mark.parametrize(
    ("messages", "changed"),
    [
        (["花名册 删除 李明轩"], {"roster": ["张子涵", "王诗雨"]}),
        (["花名册删除李明轩"], {"roster": ["张子涵", "王诗雨"]}),
        (["花名册 刪除：李明轩，王诗雨"], {"roster": ["张子涵"]}),
        (["花名册 把李明轩删掉"], {"roster": ["张子涵", "王诗雨"]}),
        (["/class roster Remove 李明轩"], {"roster": ["张子涵", "王诗雨"]}),
        (["花名册 删除", "李明轩"], {"roster": ["张子涵", "王诗雨"]}),
        (["花名册 清空"], {"roster": []}),
        (["花名册 刘浩然"], {"roster": ["刘浩然"]}),
        (["花名册 Adam Lee"], {"roster": ["Adam Lee"]}),
        (["花名册 改名 李明轩 → 李铭轩"], {"roster": ["张子涵", "李铭轩", "王诗雨"]}),
        (["花名册 把李明轩改成李铭轩"], {"roster": ["张子涵", "李铭轩", "王诗雨"]}),
        (["班级 改名", "就叫初二4班吧"], {"name": "初二4班"}),
        (["班级 改名 张子涵 张紫涵"], {"roster": ["张紫涵", "李明轩", "王诗雨"]}),
        (["班级 改名为初二4班"], {"name": "初二4班"}),
        (["班级改名成初二4班"], {"name": "初二4班"}),
        (["班级 改名 初二3班 初二4班"], {"name": "初二4班"}),
        (["班级 改名 为民中学1班"], {"name": "为民中学1班"}),
        (["/class rename to Night class"], {"name": "Night class"}),
        (["班级 改名", "好的", "初二4班"], {"name": "初二4班"}),
        (["班级 计划 doctor"], {"plan": ("doctor",)}),
        (["班级 计划 自动"], {"plan": ()}),
        (["班级 计划", "doctor"], {"plan": ("doctor",)}),
    ],
)
async def test_a_change_is_read_back_made_on_a_yes_and_taken_back(group, messages, changed):
    before = await state(group)
    for text in messages:
        question = await group.teacher.says(text)
    assert "初二3班" in question.text
    assert await state(group) == before
    await group.teacher.says("是的")
    assert await state(group) == before | changed
    await group.teacher.says("撤销")
    assert await state(group) == before


@pytest.mark.parametrize(
    "messages",
    [["花名册 添加刘浩然"], ["花名册 加 刘浩然"], ["花名册 添加", "添加：刘浩然"], ["花名册 添加", "还有刘浩然"]],
)
async def test_adding_a_name_keeps_the_others_and_needs_no_yes(group, messages):
    for text in messages:
        await group.teacher.says(text)
    assert (await state(group))["roster"] == [*ROSTER, "刘浩然"]


@pytest.mark.parametrize(
    "messages",
    [
        ["花名册 删除"],
        ["花名册 删除 赵六"],
        ["花名册 添加 李明轩"],
        ["班级 改名", "谢谢"],
        ["班级 解散 李明轩"],
        ["班级 解散"],
        ["班级 解散", "嗯"],
        ["花名册 添加", "没有了"],
        ["班级 计划 5", "不"],
        ["班级 计划", "2", "班级"],
        ["班级 换码", "算了"],
    ],
)
async def test_a_stray_yes_afterwards_changes_nothing(group, messages):
    before = await state(group)
    for text in (*messages, "好的"):
        assert await group.teacher.says(text)
    assert await state(group) == before


@pytest.mark.parametrize("messages", [["/class plan 5"], ["/class plan", "2"]])
async def test_a_bare_number_does_not_overrule_the_tutors_plan_unasked(learner, messages):
    group = await new_class(learner)
    for text in messages:
        await learner.says(text)
    assert (await group.stored()).plan == ()


async def test_the_question_names_who_would_go_and_keeps_no_parents_number(group):
    question = await group.teacher.says("花名册\n姓名\t家长电话\n张子涵\t13800138000\n刘浩然\t13800138001")
    assert all(name in question.text for name in ("李明轩", "王诗雨", "刘浩然"))
    assert await tables_holding(group.db, "13800138000") == set()


async def test_a_yes_is_not_stretched_to_what_a_colleague_has_changed_meanwhile(group):
    await group.teacher.says("花名册 删除 李明轩")
    await rosters.save(group.db, group.id, lines(*ROSTER, "刘浩然"))
    assert "刘浩然" in (await group.teacher.says("是")).text
    assert (await state(group))["roster"] == [*ROSTER, "刘浩然"]


async def test_a_later_undo_is_read_back_and_happens_once(group):
    before = await state(group)
    await group.teacher.says("班级 设置 B2 9:30")
    await group.teacher.says("班级")
    question = await group.teacher.says("班级 撤销")
    assert "B2" in question.text and "09:30" in question.text
    assert await state(group) != before
    await group.teacher.says("好")
    assert await state(group) == before
    await group.teacher.confirms("班级 撤销")
    assert await state(group) == before


@pytest.mark.models
async def test_in_a_scene_undo_is_about_the_class_only_straight_after_a_change(group):
    first = (await group.teacher.says("/scene bakery")).stage
    await group.teacher.says("Four rolls, please.")
    await group.teacher.says("/class level C1")
    await group.teacher.says("/undo")
    assert (await group.stored()).level == "A2"
    assert (await group.teacher.says("/undo")).stage == first


async def test_a_button_on_an_old_list_is_read_back(learner):
    group = await new_class(learner)
    levels = await learner.says("/class level")
    await learner.taps(choice(levels, "B1"))
    question = await learner.taps(choice(levels, "C1"))
    assert (await group.stored()).level == "B1"
    await learner.taps(choice(question, "Yes"))
    assert (await group.stored()).level == "C1"


@pytest.mark.parametrize("pasted", ["把邀请码 {} 发给 SceneTalk 即可开始。", "邀请码：{}", "Our class code: {}"])
async def test_a_pasted_invitation_is_taken_as_its_code(group, services, pasted):
    pupil = Learner(services, "pupil", "zh")
    await pupil.says(pasted.format(group.code))
    await pupil.says("李明轩")
    assert await group.names() == ["李明轩"]


async def test_a_request_for_a_name_that_was_dropped_is_no_change_in_the_report(group):
    await group.joined_by("张子涵")
    pupil = await group.joined_by("李明轩")
    await pupil.confirms("/name 张子涵")
    assert "改名和退班" in (await group.teacher.says("报告")).text
    await pupil.confirms("/name 李明轩")
    assert "改名和退班" not in (await group.teacher.says("报告")).text
