"""Two children on a parent's phone."""

import json
from datetime import timedelta

import pytest

from storage import retention
from storage.chat import checkpoints, quotas
from storage.classroom import class_people
from storage.learner import learners
from tests.support.bakery import ANSWERS
from tests.support.classes import new_class
from tests.support.people import Learner, background_work, choice
from tests.support.school import open_school


@pytest.fixture
async def phone(services):
    """Ann is one answer into a scene, and it is Bo's turn."""
    phone = Learner(services, "parent")
    for text in ("/scene bakery", ANSWERS[0], "/child add", "Bo", "Ann"):
        await phone.says(text)
    return phone


async def column(services, query):
    return [row[0] for row in await services.database.pool.fetch(query)]


async def test_each_has_their_own_scene_and_progress(phone, services):
    await phone.says("/level B2")
    began = await phone.says("/scene bakery")
    assert "👤 Bo" in "".join(span.text for span in began[-1].footer)
    await checkpoints.delete_orphans(services.database.pool)

    assert "Ann" in (await phone.says("/swap")).text
    for answer in ANSWERS[1:]:
        await phone.says(answer)
    finishers = "SELECT child_name FROM results JOIN learners l ON l.id = learner_id ORDER BY results.id"
    assert await column(services, finishers) == ["Ann"]
    await phone.says("/child bo")
    assert (await phone.says("/play")).stage == began.stage
    assert await column(services, "SELECT choices ->> 'level' FROM learners ORDER BY id") == [None, "B2"]


async def test_a_code_asks_whose_it_is_and_a_message_for_either_is_named(phone, services):
    group = await new_class(Learner(services, "teacher"))
    await phone.taps(choice(await phone.says(group.code), "Ann"))
    [ann] = await class_people.members(group.db, group.id)
    assert (ann.name, (await learners.load(group.db, ann.learner_id)).child_name) == ("Ann", "Ann")

    await phone.says("/swap")
    await group.teacher.confirms("/class name Ann Ann Lee")
    await background_work(services)
    assert "For Ann" in phone.reads().text
    assert await quotas.within_reach(group.db, [ann.learner_id], [], services.now()) == {ann.learner_id}


async def test_a_class_joined_for_a_sister_goes_to_her_when_she_is_added_on_wechat(services):
    teacher = Learner(services, "teacher")
    his, hers = await new_class(teacher, "3B"), await new_class(teacher, "5A")
    async with open_school(services) as school:
        parent = school.on_wechat()
        await parent.says(f"加入 {his.code} 王小明")
        assert "添加孩子 王丽" in await parent.says(f"加入 {hers.code} 王丽")
        assert "👤 王丽" in await parent.says("添加孩子 王丽")
        assert "哪个孩子" in await parent.says(his.code)
        assert "👤 王小明" in await parent.says("1")
    query = "SELECT child_name = name FROM class_members JOIN learners ON id = learner_id"
    assert await column(services, query) == [True, True]


async def test_the_export_holds_both(phone):
    await phone.says("/export")
    await background_work(phone.services)
    data = json.loads(phone.channel.documents[phone.name][-1].content)
    [other] = data["other_children"]
    assert [each["learners"][0]["child_name"] for each in (data, other)] == ["Bo", "Ann"]
    assert (data["open_scene"], other["open_scene"]["scene_id"]) == (None, "bakery")


async def test_forgetting_erases_both(phone, services):
    assert "Ann, Bo" in (await phone.says("/forget")).text
    await phone.says("/confirm")
    await background_work(services)
    assert await column(services, "SELECT id::text FROM learners UNION SELECT thread_id FROM checkpoints") == []


async def test_one_child_can_be_erased_and_the_other_keeps_the_phone(phone, services):
    before = await column(services, "SELECT id FROM learners WHERE child_name = 'Bo'")
    await phone.confirms("/child remove Ann")
    assert await column(services, "SELECT thread_id FROM checkpoints") == []
    assert "👤" not in str(await phone.says("/scene bakery"))
    assert await column(services, "SELECT id FROM learners WHERE child_name IS NULL") == before


async def test_a_resting_childs_scene_lapses_but_the_phone_is_not_idle(phone, services):
    services.now.advance(days=200)
    await background_work(services)
    assert await column(services, "SELECT thread_id FROM checkpoints") == []
    await phone.says("/help")
    assert await retention.erase_idle_learners(services.database, services.now() - timedelta(days=1)) == 0
    services.now.advance(days=2)
    await retention.erase_idle_learners(services.database, services.now() - timedelta(days=1))
    assert await column(services, "SELECT id FROM learners") == []
