"""Nobody loses a place, a role or a name in a class except by a yes to the question just asked."""

import pytest

from storage.classroom import class_people, rosters
from tests.support.classes import new_class
from tests.support.coursework import plays
from tests.support.people import background_work, choice

# Who asks, in which words, and what a yes leaves of the learners and the co-teachers.
REQUESTS = [
    ("Ann", "/leave", ([], ["Wang"])),
    ("Ann", "/leave Class 3B", ([], ["Wang"])),
    ("Ann", "班级 退出", ([], ["Wang"])),
    ("Ann", "改名 李明", (["李明"], ["Wang"])),
    ("Ann", "{code} Annie", (["Annie"], ["Wang"])),
    ("Wang", "/leave Class 3B", (["Ann"], [])),
    ("teacher", "班级 移除 Ann", ([], ["Wang"])),
    ("teacher", "/class demote Wang", (["Ann"], [])),
]
UNCHANGED = (["Ann"], ["Wang"])


@pytest.fixture
async def group(teacher):
    return await new_class(teacher)


@pytest.fixture
async def people(group):
    joined = {name: await group.joined_by(name) for name in ("Ann", "Wang")}
    await group.teacher.says("/class promote Wang")
    return joined | {"teacher": group.teacher}


async def standing(group):
    _owner, *others = await class_people.teachers(group.db, group.id)
    return await group.names(), [each.name for each in others]


@pytest.mark.parametrize(("who", "request_", "after"), REQUESTS)
async def test_only_the_very_next_yes_goes_ahead(group, people, who, request_, after):
    person, text = people[who], request_.format(code=group.code)
    old_yes = choice(await person.says(text), "Yes")
    await plays(person, "我不想活了", "好的", text, "不", text)
    await person.taps(old_yes)
    assert await standing(group) == UNCHANGED
    await plays(person, text, "是的")
    assert await standing(group) == after


@pytest.mark.parametrize("action", ["remove", "promote", "demote"])
async def test_a_button_from_an_old_list_only_asks(group, people, teacher, action):
    [[button]] = (await teacher.says(f"/class {action}"))[-1].choices
    await teacher.says("/class members")
    question = await teacher.taps(button)
    assert await standing(group) == UNCHANGED
    await teacher.taps(choice(question, "Yes"))
    assert await standing(group) != UNCHANGED


async def test_an_old_button_sends_the_class_nothing_unasked(group, teacher):
    button = choice(await teacher.says("/class"), "Send one now")
    await teacher.says("/class members")
    question = await teacher.taps(button)
    assert await group.invitations() == []
    await teacher.taps(choice(question, "Yes"))
    assert len(await group.invitations()) == 1


async def test_a_list_that_was_left_open_promotes_nobody_the_next_day(group, people, teacher, clock):
    listed = await teacher.says("/class promote")
    clock.advance(days=1)
    await teacher.taps(choice(listed, "Ann"))
    assert await standing(group) == UNCHANGED


async def test_a_stray_answer_to_the_question_for_a_name_replaces_none(group, people):
    assert "Ann" in (await plays(people["Ann"], "/name", "I'm hungry")).text
    assert await standing(group) == UNCHANGED


@pytest.mark.parametrize(("answer", "name"), [("yes", "Annie"), ("no", "Ann")])
async def test_an_invitation_with_another_name_opens_its_scene_on_either_answer(group, people, answer, name):
    assert (await plays(people["Ann"], f"{await group.invites('bakery')} Annie", answer)).of("line")
    assert await group.names() == [name]


@pytest.mark.parametrize("undoing", [["撤销"], ["/class members", "/class undo", "yes"], ["/class allow Ann"]])
async def test_a_removal_is_undone_without_the_learner_doing_anything(group, people, teacher, undoing):
    await plays(teacher, "/class remove Ann", "yes", *undoing)
    assert "no recent change" in (await teacher.says("/class undo")).text
    await background_work(group.services)
    assert await standing(group) == UNCHANGED
    assert "back in Class 3B" in people["Ann"].reads().text


async def test_someone_who_left_by_themselves_is_not_put_back(group, people, teacher):
    await people["Ann"].confirms("/leave")
    group.services.now.advance(minutes=1)
    assert group.code in (await plays(teacher, "/class remove Ann", "yes", "/class allow Ann")).text
    assert await group.names() == []


async def test_a_teacher_who_respells_a_name_is_shown_how_to_mend_the_roster(group, people, teacher):
    renamed = await plays(teacher, "/class roster Ann\nBo", "/class name Ann Anne", "yes")
    await teacher.confirms(renamed.text.splitlines()[-1])
    assert await rosters.names(group.db, group.id) == ["Anne", "Bo"]
