import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.features.classroom.members.name_list import MAX_NAMES, read_list
from bots.features.classroom.members.roster import compare
from tests.support.classes import lines
from tests.support.coursework import open_course
from tests.support.people import choice


@pytest.mark.parametrize(
    ("listed", "given_name"),
    [
        ("Lee, Ann", "ann lee"),
        ("Wang Xiao Ming", "Xiaoming Wang"),
        ("Ann Lee", "ＡＮＮ"),
        ("张三\tTom", "Tom"),
        ("张三", "張三"),
        ("张三", "12号 张三 (Tom)"),
        ("José Díaz", "Jose Diaz"),
    ],
)
def test_a_name_is_known_in_another_form(listed, given_name):
    comparison = compare(read_list(f"{listed}\nZoe Park"), [given_name])
    assert (comparison.absent, comparison.unlisted) == (("Zoe Park",), ())


def test_namesakes_are_counted_and_a_doubtful_name_is_not_guessed():
    comparison = compare(lines("王伟", "王伟", "王伟明", "Ann Lee", "Ann Park"), ["王伟", "Ann"])
    assert (comparison.absent, comparison.unlisted) == (("王伟", "王伟明", "Ann Lee", "Ann Park"), ("Ann",))


@given(st.lists(st.text(max_size=20), max_size=4), st.lists(st.text("张三李 AnB.1", max_size=6), max_size=6))
def test_every_match_takes_one_name_from_each_side(others, members):
    roster = [*others, *members[::2]]
    comparison = compare(lines(*roster), members)
    assert len(roster) - len(comparison.absent) == len(members) - len(comparison.unlisted)


async def test_a_teacher_pastes_a_roster_and_sees_who_has_not_joined(services):
    course = await open_course(services, language="zh")
    await course.enrols("张三")
    await course.enrols("Tiger")
    await course.teacher.says("花名册")
    shown = (await course.teacher.says("20300101\t张三\t13800138000\n20300102\t李四\t13800138001")).text
    assert ("李四" in shown, "Tiger" in shown, "张三" in shown) == (True, True, False)
    assert await services.database.pool.fetchval("SELECT names FROM rosters") == ["张三", "李四"]
    await course.teacher.says("/class roster add 王五")
    await course.enrols("李四")
    assert (await course.report()).against_roster.absent == ("王五",)
    assert "王五" in (await course.teacher.says("/class report")).text
    await course.teacher.confirms("/class roster clear")
    assert (await course.report()).against_roster is None


@pytest.mark.parametrize("pasted", ["1001\n1002", "word " * 30, "张三\n" * (MAX_NAMES + 1)], ids=len)
async def test_a_paste_that_is_no_roster_leaves_the_old_one(course, pasted):
    await course.teacher.says("/class roster Ann, Bo")
    refusal = await course.teacher.says(f"/class roster {pasted}")
    assert "unchanged" in refusal.text
    assert (await course.report()).against_roster.absent == ("Ann", "Bo")

    await course.teacher.taps(choice(refusal, "Try again"))
    await course.teacher.confirms("Cy\nDee")
    assert (await course.report()).against_roster.absent == ("Cy", "Dee")


async def test_a_long_roster_may_follow_its_chinese_word_in_one_message(course):
    pasted = "\n".join(f"{20300100 + number} 13800138000 张三" for number in range(60))
    await course.teacher.says(f"花名册\n{pasted}")
    assert (await course.report()).against_roster.absent == ("张三",) * 60
