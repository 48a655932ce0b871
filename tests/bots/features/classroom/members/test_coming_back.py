"""Leaving, being removed, and coming back."""

import pytest

from bots.features.privacy import expire_old_rows
from storage.classroom.class_people import PLACE_KEPT
from tests.support.bakery import ANSWERS
from tests.support.classes import new_class
from tests.support.coursework import plays
from tests.support.memory import filled_tables, tables_holding
from tests.support.people import background_work, choice
from tests.support.school import open_school


@pytest.fixture
async def group(teacher):
    return await new_class(teacher)


async def line_of(name, group):
    lines = (await group.teacher.says("/class report")).text.splitlines()
    return next((line for line in lines if line.startswith(f"{name} ")), None)


async def two_days(group):
    """Ann does the first and misses the second."""
    ann = await group.joined_by("Ann")
    await plays(ann, await group.invites("bakery"), "/hint", *ANSWERS)
    group.services.now.advance(days=1)
    await group.invites("taxi")
    group.services.now.advance(days=1, hours=1)
    return ann


async def test_leaving_hides_a_history_and_coming_back_finds_it_whole(group, clock):
    ann = await two_days(group)
    await plays(ann, "/leave", "yes")
    report = (await group.teacher.says("/class report")).text
    assert "Ann is no longer in the class" in report and "🎯" not in report
    await group.invites("bakery")
    await plays(ann, "/scene bakery", *ANSWERS)
    assert "/join" in (await ann.says("/today")).text

    clock.advance(days=1, hours=1)
    assert "sees you as Ann" in (await ann.says(group.code)).text
    assert await line_of("Ann", group) == "Ann ✅❌❌ 🎯3/1/0 💬4", "what she played while away is private"
    assert "no longer" not in (await group.teacher.says("/class report")).text


@pytest.mark.parametrize("away", [("remove Ann", "allow Ann"), ("promote Ann", "demote Ann")])
async def test_a_teachers_slip_loses_no_history(group, away):
    ann = await two_days(group)
    await group.teacher.confirms(f"/class {away[0]}")
    assert await line_of("Ann", group) is None
    await group.teacher.confirms(f"/class {away[1]}")
    await ann.says(group.code)
    assert await line_of("Ann", group) == "Ann ✅❌ 🎯3/1/0 💬4"


async def test_the_place_of_someone_who_stays_away_is_deleted(group, services, clock):
    await plays(await two_days(group), "/leave", "yes")
    for days, kept in ((PLACE_KEPT.days - 1, {"class_members", "attempts"}), (2, set())):
        clock.advance(days=days)
        await expire_old_rows(services)
        assert await filled_tables(group.db) & {"class_members", "attempts"} == kept


async def test_leaving_first_does_not_dodge_removal(group):
    ann = await group.joined_by("Ann")
    await plays(ann, "/leave", "yes")
    await group.teacher.confirms("/class remove Ann")
    assert "removed" in (await ann.says(f"/join {group.code} Ann")).text
    assert await group.names() == []


async def test_erasure_leaves_the_bar_but_no_name_or_address(group, services, teacher):
    zed, other = await group.joined_by("Pupil Zed"), await new_class(teacher, "Other")
    await teacher.confirms(f"/class #{group.id} remove Pupil Zed")
    await plays(zed, "/forget", "confirm")
    await background_work(services)
    assert await tables_holding(group.db, "Pupil Zed") == set()

    assert "removed" in (await zed.says(f"/join {group.code} Zed")).text
    await zed.says(f"/join {other.code} Zed")
    await group.joined_by("Ann")
    assert (await group.names(), await other.names()) == (["Ann"], ["Zed"])

    await teacher.taps(choice(await teacher.says("/class allow Pupil Zed"), "erased"))
    await zed.says(f"/join {group.code} Zed")
    assert await group.names() == ["Ann", "Zed"]
    assert "class_bars" not in await filled_tables(group.db)


async def test_unfollowing_does_not_lift_the_bar_and_the_pupil_can_tell_the_teacher_how_to(services):
    async with open_school(services) as school:
        teacher, pupil = school.on_telegram(), school.on_wechat()
        code = (await teacher.says("/class new 7B")).split("/join ")[1][:8]
        await pupil.says(f"加入 {code} 王芳")
        await teacher.says("/class remove 王芳")
        await teacher.says("yes")
        for event in ("unsubscribe", "subscribe"):
            await school.works(minutes=15)
            await pupil.sends(school.wechat.event(pupil.address, event))
        refusal = await pupil.says(f"加入 {code} 王小芳")
        assert "王小芳" not in await teacher.says("/class members")
        await teacher.says(refusal.splitlines()[-1])
        await pupil.says(f"加入 {code} 王小芳")
        assert "王小芳" in await teacher.says("/class members")


async def test_the_bar_goes_with_the_class(group, teacher):
    await group.joined_by("Ann")
    await plays(teacher, "/class remove Ann", "yes", "/class delete", "yes")
    assert not await filled_tables(group.db) & {"class_bars", "class_removals", "class_members"}
