"""A teacher and pupils who have read no manual. No duty runs between their messages."""

from dataclasses import replace

import pytest

from storage.classroom import classes, invitations, rosters
from storage.classroom.rosters import Line
from tests.bots.features.classroom.test_work import LINES, passage, sets
from tests.support.classes import new_class
from tests.support.coursework import open_course
from tests.support.listening import RecordedSpeech, reads, recorded_course
from tests.support.people import Learner, choice
from tutor.understanding.read_aloud import unscored

TEXT = "Last Saturday, I went to the park. We had a wonderful time."
LIST = "学号\t姓名\n01\t王小明\n02\t李华\n04\t刘洋"


@pytest.fixture
def services(services):
    return replace(services, speech=RecordedSpeech())


@pytest.fixture
async def group(teacher):
    return await new_class(teacher, "初二3班", "19:00 Shanghai")


async def test_work_for_now_is_there_at_once_and_who_has_done_it_is_not_missing(teacher, group):
    ann, _bo = await group.joined_by("Ann"), await group.joined_by("Bob")
    await teacher.says(f"/class assign {TEXT}")
    await teacher.confirms("现在发，今晚九点半截止")
    assert TEXT in (await ann.says("/today")).text
    await ann.speaks(TEXT)
    missing = (await teacher.says("/class missing")).text
    assert ("Ann" in missing, "Bob" in missing) == (False, True)


async def test_work_that_is_moved_to_now_goes_at_once(teacher, group):
    await teacher.confirms(f"/class assign 明天发\n{TEXT}")
    [piece] = await invitations.waiting(group.db, group.id)
    await teacher.confirms(f"/class correct {piece.code} 现在发")
    assert [each.id for each in await group.invitations()] == [piece.id]


@pytest.mark.parametrize(
    ("message", "about", "day"),
    [
        (f"今晚作业：朗读下面这段课文\nUnit 5  My Weekend\n　　{TEXT}", "Unit 5 My Weekend", None),
        (f"朗读下面这段课文，明天发\nMy Weekend\n{TEXT}", "My Weekend", 5),
        ("再布置一个单词作业，明天发\n1. weekend n. 周末\n2. kite n. 风筝", "weekend, kite", 5),
    ],
)
async def test_a_request_takes_the_lines_under_it(teacher, group, message, about, day):
    await teacher.confirms(message)
    [piece] = await invitations.waiting(group.db, group.id)
    assert (piece.title.en, piece.terms.send_at and piece.terms.send_at.day) == (f"Read aloud: {about}", day)


async def test_a_list_under_its_heading_is_the_roster_even_while_a_time_is_asked_for(teacher, group):
    other = await new_class(teacher, "初二4班")
    await teacher.says(f"未完成作业名单\n{LIST}")
    assert not await rosters.lines(other.db, other.id)
    await teacher.says("/class time")
    await teacher.says(f"这是我们班名单\n{LIST}")
    await teacher.says("这是初二3班的名单：\n张三\n李四")
    assert await rosters.lines(other.db, other.id) == [Line("王小明", "01"), Line("李华", "02"), Line("刘洋", "04")]
    assert await rosters.names(group.db, group.id) == ["张三", "李四"]


async def test_a_number_alone_reveals_no_name_and_is_never_one(services, teacher, group):
    await teacher.says(f"/class roster {LIST}")
    await group.joined_by("02李华")
    pupil = Learner(services, "pupil")
    await pupil.says(f"/join {group.code}")
    for number in ("2号", "9", "9", "4号"):
        asked = (await pupil.says(number)).text
        assert ("有了名字" in asked, "刘洋" in asked) == (True, False)
    await pupil.says("刘洋")
    await pupil.says("/name 4号")
    assert set(await group.names()) == {"李华", "刘洋"}


async def test_a_chat_without_sound_gives_the_page_and_leaves_the_work_unheard(online, monkeypatch):
    course = await recorded_course(online)
    for name in ("Ann", "Bob"):
        await reads(course, name, *LINES)

    async def may_not(*_):
        return False

    with monkeypatch.context() as patched:
        patched.setattr("storage.chat.quotas.may_push", may_not)
        shown = [(await course.teacher.says("/class listen")).text for _ in range(2)]
    assert all("/enter/" in each for each in shown)
    assert {each.split()[1] for each in shown} == {"Ann", "Bob"}
    assert "Still to hear: 1" in (await course.teacher.says("/class listen")).text


async def test_the_offer_of_recordings_says_what_they_mean_and_one_tap_accepts_it(teacher, group):
    done = await teacher.confirms(f"/class assign 现在发\n{TEXT}")
    assert "ask their parents" in done.text
    await teacher.taps(choice(done, "Turn on"))
    assert (await group.stored()).keeps_recordings


async def test_a_daily_time_says_that_scenes_will_be_chosen_and_how_to_stop_that(teacher):
    await teacher.says("/class new 7B")
    for when in ("19:00 Shanghai", "20:00"):
        said = (await teacher.says(f"/class time {when}")).text
        assert "my own choice" in said
        assert "/class pause" in said


async def test_typed_work_is_first_said_not_to_count_and_is_not_reported_as_helped(services):
    course = await open_course(services)
    ann = await course.enrols("Ann")
    await sets(services, course.classroom.id, passage(services), now=True, needs_speech=True)
    await ann.says("/today")
    for line in LINES:
        said = (await ann.says(line)).text
        assert "doesn't count" in said.splitlines()[0]
    assert "Play next" not in said
    assert "work_" not in said
    [entry] = await course.entries("Ann")
    assert (entry.effort.helped, entry.snags, entry.typed) == (0, (), 2)


def test_days_months_and_languages_are_marked_like_other_words():
    assert unscored("Last Saturday, in June, Mum and Lingling spoke English. On Sundays we rest.") == ["Lingling"]


@pytest.mark.models
async def test_a_mark_is_asked_for_and_a_class_named_in_plain_words(services):
    course = await recorded_course(services)
    ann = await reads(course, "Ann", *LINES)
    await course.teacher.says("/class mark Ann 95")
    await ann.says("/today")
    assert "95" in (await ann.says("老师给我打了几分")).text
    teacher = await new_class(Learner(services, "other"))
    await teacher.teacher.says("再建一个班，初二4班")
    query = "SELECT code FROM classes ORDER BY id DESC LIMIT 1"
    assert (await classes.by_code(teacher.db, await teacher.db.fetchval(query))).name == "初二4班"
