"""Making a class, joining it, and who may do what."""

import textwrap
from dataclasses import replace
from datetime import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.base.masking import clean
from bots.base.messages import Choice
from bots.base.settings import Settings
from bots.base.times import WORKDAYS
from bots.features.classroom import commands
from bots.features.classroom.commands import membership
from bots.features.classroom.members import codes
from bots.features.classroom.members import codes as doors
from bots.wiring import FEATURES
from storage.classroom import class_people, classes
from storage.learner import learners
from tests.support.classes import code_in, new_class
from tests.support.people import Learner, background_work, choice

pytestmark = pytest.mark.core


@pytest.fixture
async def group(teacher):
    return await new_class(teacher)


def limited(services, **settings):
    return replace(services, settings=Settings(**settings))


async def test_a_guided_set_up_takes_a_name_a_level_a_time_and_a_zone(teacher, database):
    await teacher.says("/class new")
    created = await teacher.says("Evening class")
    await teacher.taps(choice(created, "B1"))
    assert "25:00" in (await teacher.says("25:00")).text
    await teacher.says("8pm mon-fri")
    ready = await teacher.says("Shanghai")

    made = await classes.by_code(database.pool, code_in(created))
    assert (made.name, made.level, made.send_time, made.weekdays) == ("Evening class", "B1", time(20), WORKDAYS)
    assert all(part in ready.text for part in ("20:00", "Shanghai, UTC+8", "Mon, Mar 4 20:00"))


async def test_the_same_in_chinese_needs_no_zone(services, database):
    teacher = Learner(services, "teacher", "zh")
    created = await teacher.says("新建班级 初二（3）班")
    await teacher.says("中级")
    assert "3月5日周二 08:00" in (await teacher.says("工作日早上8点")).text
    assert "20:30" in (await teacher.says("班级 时间20：30")).text
    assert "21:00" in (await teacher.says("班級時間 21點")).text
    made = await classes.by_code(database.pool, code_in(created))
    assert (made.level, made.zone, made.language, made.weekdays) == ("B1", "Asia/Shanghai", "zh", WORKDAYS)


async def test_set_up_has_a_one_line_form(teacher, group):
    await teacher.says("/class setup b2 7:30am weekends London")
    made = await group.stored()
    assert (made.level, made.send_time, made.weekdays, made.zone) == ("B2", time(7, 30), {5, 6}, "Europe/London")


async def test_a_class_is_not_made_twice_and_its_name_is_not_masked(teacher):
    first = await teacher.says("/class new 20231204501")
    assert "20231204501" in first.text
    assert code_in(await teacher.says("/class new 20231204501")) == code_in(first)
    assert code_in(await teacher.says("/class new 1-12")) != code_in(await teacher.says("/class new 11-2"))


async def test_a_learner_is_told_what_the_teacher_sees_and_asked_for_a_name(learner, group):
    welcome = await learner.says(f"/join {group.code}")
    assert "private" in welcome.text
    assert len(await group.names()) == 1
    await learner.says("x" * 100)
    await learner.says("My name is Li Ming.")
    assert await group.names() == ["Li Ming"]
    await learner.confirms("/name 李明 13812345678")
    assert await group.names() == ["李明"]


async def test_those_who_give_no_name_are_numbered_within_the_class(services, teacher, group):
    await group.joined_by("Ann")
    await Learner(services, "second").says(f"/join {group.code}")
    await teacher.confirms("/class remove Ann")
    await Learner(services, "third").says(f"/join {group.code}")
    assert await group.names() == ["Learner 2", "Learner 3"]


async def test_a_code_is_taken_however_it_is_typed(services, group):
    code = group.code
    wide = "".join(chr(ord(char) + 0xFEE0) for char in code)
    ways = [
        f"/start {code}",
        code.lower(),
        f"加入{code}",
        f"／ＪＯＩＮ　{wide}",
        f"{code[:4]}-{code[4:]}",
        f"/join “{code}”。",
    ]
    for number, typed in enumerate(ways):
        await Learner(services, str(number)).says(typed)
    assert len(await group.names()) == len(ways)


@given(st.sampled_from([codes.CLASS_LENGTH, codes.INVITATION_LENGTH]), st.sampled_from(["", " Ben", "张三"]))
def test_every_code_survives_intake(length, name):
    code = codes.new_code(length)
    assert codes.split_code(clean(code.lower() + name)) == (code, name.strip())


@pytest.mark.models
@pytest.mark.parametrize("said", ["hmmmmmmm", "pls thx brb", "strengths"])
async def test_an_answer_is_not_taken_for_a_code(learner, said):
    await learner.says("/scene bakery")
    assert "code" not in (await learner.says(said)).text


@pytest.mark.parametrize("first", ["/scene bakery", "/start"])
@pytest.mark.parametrize("size", [3, 4])
async def test_a_code_may_be_typed_in_lower_case_and_in_groups(learner, group, first, size):
    await learner.says(first)
    await learner.says(" ".join(textwrap.wrap(group.code.lower(), size)) + " Ann")
    assert await group.names() == ["Ann"]


@pytest.mark.models
async def test_guesses_that_pass_for_talk_are_counted_too(learner, group):
    await learner.says("/scene bakery")
    for _ in range(doors.MAX_WRONG_CODES - 1):
        await learner.says(f"/join {codes.new_code(codes.CLASS_LENGTH)}")
    await learner.says("bcdf ghjk")
    await learner.says(f"/join {group.code} Ann")
    assert await group.names() == []


async def test_after_too_many_wrong_codes_even_a_right_one_waits(learner, teacher, group):
    await learner.says(f"/join {group.code} Ann")
    other, invitation = await new_class(teacher, "Other"), await group.invites("bakery")
    for _ in range(doors.MAX_WRONG_CODES):
        await learner.says(f"/join {codes.new_code(codes.CLASS_LENGTH)}")

    assert "Other" not in (await learner.says(f"/join {other.code} Ann")).text
    assert await other.names() == []
    assert (await learner.says(invitation)).of("line"), "their own class stays open to them"
    await learner.says(f"/join {other.code} Ann", after=doors.LOCKED_FOR.total_seconds())
    assert await other.names() == ["Ann"]


async def test_renewing_shuts_out_the_old_code_and_old_invitations_but_no_member(learner, teacher, group):
    ann, invitation = await group.joined_by("Ann"), await group.invites("bakery")
    renewed = code_in(await teacher.confirms("/class renew"))
    await learner.says(f"/join {group.code} Bob")
    await learner.says(f"/join {invitation} Bob")
    assert await group.names() == ["Ann"]
    assert (await ann.says(invitation)).of("line")
    await learner.says(f"/join {renewed} Bob")
    assert await group.names() == ["Ann", "Bob"]


async def test_a_full_class_takes_nobody_else(group, monkeypatch):
    monkeypatch.setattr(membership, "MAX_MEMBERS", 1)
    await group.joined_by("Ann")
    await group.joined_by("Bob")
    assert await group.names() == ["Ann"]


async def test_leaving_is_confirmed_and_concerns_one_class(teacher, group):
    ann, other = await group.joined_by("Ann"), await new_class(teacher, "Other")
    await ann.says(f"/join {other.code} Annie")
    question = await ann.says("/leave")
    await ann.taps(choice(question, "3B"))
    assert await group.names() == ["Ann"]
    await ann.says("yes")
    assert (await group.names(), await other.names()) == ([], ["Annie"])


@pytest.mark.parametrize(("said", "left"), [("yes", []), ("不", ["Ann"])])
async def test_leaving_ones_only_class_is_a_yes_or_no_question(group, said, left):
    ann = await group.joined_by("Ann")
    for line in ("/scene bakery", "/leave", said):
        await ann.says(line)
    assert await group.names() == left


@pytest.mark.parametrize("said", ["why?", "为什么要名字"])
async def test_a_question_is_not_taken_for_a_name(learner, group, said):
    await learner.says(await group.invites("bakery"))
    assert not (await learner.says(said)).of("line")
    assert (await learner.says("Ann")).of("line")
    assert await group.names() == ["Ann"]


async def test_someone_who_was_removed_stays_out_until_allowed_back(services, teacher, group):
    ann, invitation = await group.joined_by("Ann Lee"), await group.invites()
    await teacher.confirms("/class remove ann  LEE")
    await background_work(services)
    assert "Class 3B" in ann.reads().text
    await ann.says(f"/join {group.code} Ann")
    assert not (await ann.says(invitation)).of("line")
    assert await group.names() == []
    assert "Ann Lee" in (await teacher.says("/class members")).text

    await teacher.says("/class allow Ann Lee")
    assert await group.names() == ["Ann Lee"]


@pytest.mark.parametrize("first_id", [100, 13812345678], ids=["short ids", "ids like phone numbers"])
async def test_of_two_with_one_name_the_teacher_picks(learner, teacher, group, database, first_id):
    await database.pool.execute(f"ALTER TABLE learners ALTER id RESTART {first_id}")
    await group.joined_by("Li")
    await learner.says(f"/join {group.code} Li 2")
    await database.pool.execute("UPDATE class_members SET name = 'Li'")  # as earlier versions allowed
    first, _ = await class_people.members(database.pool, group.id)
    question = await teacher.says("/class remove Li")
    assert await group.names() == ["Li", "Li"]
    await teacher.taps(question[-1].choices[1][0])
    await teacher.says("yes")
    assert await class_people.members(database.pool, group.id) == [first]


async def test_no_action_works_for_someone_who_does_not_teach_the_class(services, group):
    member, colleague = await group.joined_by("Ann"), Learner(services, "colleague")
    await new_class(colleague, "Another")
    before = await group.stored()
    for outsider in (member, colleague):
        for action in commands.ACTIONS:
            replies = await outsider.taps(Choice(label="", command=action.command(before, "Ann")))
            assert "Only a class's teachers" in replies.text, action.name
    assert (await group.stored(), await group.names(), await group.invitations()) == (before, ["Ann"], [])


async def test_a_co_teacher_runs_the_class_but_cannot_take_it(teacher, group):
    wang = await group.joined_by("Wang")
    await teacher.says("/class promote wang")
    assert await group.names() == []
    buttons = await wang.says("/class")
    await wang.says("/class level C1")
    await wang.says(f"/class delete {group.code}")
    await wang.says("/class demote @1")
    assert "Wang" in (await teacher.says("/class teachers")).text

    await teacher.confirms("/class demote Wang")
    await wang.taps(choice(buttons, "Send one now"))
    assert ((await group.stored()).level, await group.invitations()) == ("C1", [])


async def test_a_class_keeps_a_teacher_or_goes_with_the_last(teacher, group, database):
    await teacher.says("/leave Class 3B")
    wang = await group.joined_by("Wang")
    await teacher.says("/class promote Wang")
    await teacher.confirms("/leave Class 3B")
    assert [each.name for each in await class_people.teachers(database.pool, group.id)] == ["Wang"]
    async with database.transaction() as db:
        await learners.erase(db, wang.channel.name, wang.name)
    assert await group.stored() is None


async def test_deleting_asks_first(teacher, group):
    await group.joined_by("Ann")
    await group.invites()
    question = await teacher.says("/class delete")
    assert await group.stored()
    await teacher.taps(choice(question, "Yes"))
    assert await group.stored() is None


async def test_commands_go_to_the_class_in_hand_and_buttons_to_their_own(teacher, group):
    question = await teacher.says("/class level")
    other = await new_class(teacher, "C1")
    await teacher.says("/class level B2")
    await teacher.says("/class class 3b")
    await teacher.says("/class level C1")
    assert [(await each.stored()).level for each in (group, other)] == ["C1", "B2"]
    await teacher.says("/class use C1")
    await teacher.taps(choice(await teacher.taps(choice(question, "A1")), "Yes"))
    assert [(await each.stored()).level for each in (group, other)] == ["A1", "B2"]


async def test_a_class_can_be_renamed_and_change_its_language(teacher, group):
    await teacher.says("/class rename")
    await teacher.says("x" * 100)
    await teacher.confirms("#1 team")
    await teacher.says("/class language 中文")
    assert (await group.stored()).model_dump(include={"name", "language"}) == {"name": "#1 team", "language": "zh"}


async def test_the_operator_can_limit_who_teaches(services, database):
    services = limited(services, scenetalk_teachers="telegram:stranger， Recording: teacher;7")
    teacher, stranger = Learner(services, "teacher"), Learner(services, "stranger")
    assert "recording:stranger" in (await stranger.says("/class new Mine")).text
    group = await new_class(teacher)
    await stranger.says(f"/join {group.code} Sam")
    await teacher.says("/class promote Sam")
    assert (len(await classes.every(database.pool)), await group.names()) == (1, ["Sam"])

    teacher.services = limited(services, scenetalk_teachers="7")
    assert group.code not in (await teacher.says("/class")).text


async def test_invitations_stop_while_no_teacher_of_the_class_is_approved(services, teacher):
    group = await new_class(teacher, schedule="8:00 daily Shanghai")
    await group.lives(1)
    teacher.reads()
    group.services = limited(services, scenetalk_teachers="7")
    await group.lives(3)
    assert len(await group.invitations()) == 1
    assert teacher.reads().text.count("approved") == 1

    group.services = limited(services, scenetalk_teachers="teacher")
    await group.lives(1)
    assert len(await group.invitations()) == 2
    assert "out of service" not in teacher.reads().text


@pytest.mark.parametrize("teachers", [None, "teacher"])
async def test_a_closed_bot_lets_in_only_members(services, group, teachers):
    stranger = Learner(limited(services, scenetalk_classes_only=True, scenetalk_teachers=teachers), "stranger")
    for said in ("/scene bakery", "/class new Mine", "/start bakery", "/join", "开始", "/language", "场景 bakery"):
        assert not (await stranger.says(said)).of("line")
    await stranger.says(group.code)
    await stranger.says("Sam")
    assert (await stranger.says("/scene bakery")).of("line")
    await stranger.confirms("/leave Class 3B")
    assert not (await stranger.says("A loaf of bread, please.")).of("line")


async def test_a_slip_gets_a_suggestion_and_the_help_lists_each_action(teacher):
    assert "/class pause" in (await teacher.says("/class puase")).text
    listed = (await teacher.says("/class help")).text
    assert all(f"/class {action.name} " in listed for action in commands.ACTIONS if action.about)


@pytest.mark.parametrize("named", [commands.ACTIONS, FEATURES.commands.values()])
def test_no_word_has_two_meanings(named):
    words = [word for each in named for word in (each.name, *each.words)]
    assert [word for word in words if words.count(word) > 1] == []
