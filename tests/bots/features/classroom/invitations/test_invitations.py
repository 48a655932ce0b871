"""One invitation a day, and what accepting it does. The clock starts on a Monday at 9:00 UTC, 17:00 in Shanghai."""

import asyncio
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.chat import activity
from bots.features.classroom import invitations, timetable
from bots.features.classroom.invitations import send_due_invitations
from scenarios.terms import ErrorType, Level
from storage.classroom import attempts
from tests.support.classes import new_class
from tests.support.people import background_work, choice
from tutor.profile.recommendation import next_for_class


@pytest.fixture
async def group(teacher):
    return await new_class(teacher, schedule="8:00 mon-fri Shanghai")


async def days_sent(group):
    return [each.day.day for each in await group.invitations()]


async def scenes_sent(group):
    return [each.scene_id for each in await group.invitations()]


async def test_it_goes_at_its_time_and_closes_a_day_later(services, clock, group):
    due = (await group.stored()).next_send_at
    clock.advance(seconds=(due - clock()).total_seconds() - 1)
    await send_due_invitations(services)
    assert await days_sent(group) == []
    clock.advance(seconds=1)
    await send_due_invitations(services)
    [sent] = await group.invitations()
    assert (sent.sent_at, sent.closes_at) == (due, due + timedelta(days=1))


async def test_a_silent_week_has_a_different_scene_on_each_weekday(group):
    await group.lives(7)
    assert await days_sent(group) == [5, 6, 7, 8, 11]
    assert len(set(await scenes_sent(group))) == 5


async def test_several_workers_send_one_and_use_up_one_scene_of_the_plan(services, clock, teacher, group):
    await teacher.says("/class plan taxi, taxi, bank")
    clock.advance(hours=15)
    class_id = (await group.stored()).id
    past_their_lease = [invitations._catch_up(services, class_id) for _ in range(3)]
    await asyncio.gather(*past_their_lease, *(send_due_invitations(services) for _ in range(3)))
    assert (await scenes_sent(group), (await group.stored()).plan) == (["taxi"], ("taxi", "bank"))


async def test_a_failure_halfway_loses_nothing_and_holds_up_no_other_class(
    services, clock, teacher, group, monkeypatch
):
    other, queue = await new_class(teacher, "Other", "8:00"), invitations.announce_work

    async def fail_for_the_first(db, classroom, invitation, now):
        await queue(db, classroom, invitation, now)
        assert invitation.class_id == other.id

    clock.advance(hours=15)
    with monkeypatch.context() as patch:
        patch.setattr(invitations, "announce_work", fail_for_the_first)
        await send_due_invitations(services)
    assert (await days_sent(group), await days_sent(other)) == ([], [5])
    await send_due_invitations(services)
    assert (await days_sent(group), await days_sent(other)) == ([5], [5])


async def test_after_downtime_only_todays_goes_and_the_teacher_hears_of_the_rest(services, clock, teacher, group):
    clock.advance(days=3)
    await background_work(services)
    await background_work(services)
    [sent] = await group.invitations()
    assert (sent.day.day, sent.closes_at - sent.sent_at) == (7, timedelta(days=1))
    assert teacher.reads().text.count("Tue, Mar 5 – Wed, Mar 6") == 1


@pytest.mark.parametrize(("hours_down", "sent"), [(8, [4]), (16, [])])
async def test_a_late_evenings_invitation_may_cross_midnight_but_not_the_night(
    services, clock, teacher, hours_down, sent
):
    group = await new_class(teacher, schedule="23:30 Shanghai")
    clock.advance(hours=hours_down)
    await send_due_invitations(services)
    assert await days_sent(group) == sent


@pytest.mark.parametrize(("days_on", "at"), [(4, "2:30am"), (242, "1:30am")])
async def test_a_time_that_the_clocks_skip_or_repeat_comes_once(services, clock, teacher, days_on, at):
    clock.advance(days=days_on)
    group = await new_class(teacher, schedule=f"{at} New York")
    for _ in range(3 * 48):
        clock.advance(minutes=30)
        await send_due_invitations(services)
    first, second, third = await group.invitations()
    assert (third.day - first.day).days == 2
    assert third.sent_at - first.sent_at in (timedelta(hours=47), timedelta(hours=49))
    assert timedelta(0) <= second.sent_at - first.closes_at < timedelta(minutes=30)


async def test_moving_the_time_or_zone_gives_no_day_a_second_invitation(teacher, group):
    await group.lives(1)
    assert "Mar 6" in (await teacher.says("/class time 9pm")).text
    await teacher.says("/class zone Los Angeles")
    await group.lives(2, hours_apart=3)
    assert await days_sent(group) == [5, 6]


async def test_a_change_while_one_is_due_does_not_lose_it(services, clock, teacher, group):
    clock.advance(hours=15)
    await teacher.says("/class skip friday")
    await send_due_invitations(services)
    assert await days_sent(group) == [5]


async def test_pausing_and_skipping(teacher, group):
    await teacher.says("/class pause")
    await group.lives(2)
    assert "Mar 7" in (await teacher.says("/class resume")).text
    assert "feb 30" in (await teacher.says("/class skip Feb 30")).text
    assert "Mar 13" in (await teacher.says("2030-03-07 - 2030-03-12")).text
    await teacher.says("/class unskip friday")
    await group.lives(7)
    assert await days_sent(group) == [8, 13]


async def test_the_next_day_can_be_skipped_by_a_button(teacher, group):
    await teacher.taps(choice(await teacher.says("/class skip"), "Mar 5"))
    await group.lives(2)
    assert await days_sent(group) == [6]


async def test_the_button_for_a_later_week_leaves_this_weeks_invitation(teacher):
    group = await new_class(teacher, schedule="8:00 friday Shanghai")
    await teacher.taps(choice(await teacher.says("/class skip"), "Mar 15"))
    assert [day.day for day in (await group.stored()).skipped] == [15]


async def test_sending_now_takes_the_place_of_todays(teacher):
    group = await new_class(teacher, schedule="8pm Shanghai")
    code = await group.invites("Taxi")
    assert await group.invites() == await group.invites("Taxi") == code
    await group.lives(1)
    assert await scenes_sent(group) == ["taxi"]


async def test_a_plan_is_followed_and_then_the_tutor_takes_over(catalogue, teacher, group):
    await teacher.says(f"/class plan 1. taxi\n2. {catalogue.scenes['doctor'].title.zh}，coffee shop")
    assert "moon" in (await teacher.says("/class plan bank, moon")).text
    await group.lives(4)
    *planned, chosen = await scenes_sent(group)
    assert planned == ["taxi", "doctor", "coffee_shop"]
    assert chosen not in planned


async def test_a_plan_can_be_picked_by_number(catalogue, teacher, group):
    await teacher.says("/class plan")
    await teacher.confirms("3 1 12 7 10 2")
    assert list((await group.stored()).plan) == [list(catalogue.scenes)[n - 1] for n in (3, 1, 12, 7, 10, 2)]
    await teacher.confirms("/class plan auto")
    assert (await group.stored()).plan == ()


async def test_the_rotation_follows_the_weak_points_but_keeps_to_posters_already_made(services, group, monkeypatch):
    async def weak_points(*_):
        return [ErrorType.TENSE]

    ahead = await timetable.upcoming(services, await group.stored(), 3)
    monkeypatch.setattr(attempts, "weak_points", weak_points)
    await group.lives(3)
    *kept, chosen = await group.invitations()
    assert [(each.code, each.scene_id) for each in kept] == [(each.code, each.scene.scene_id) for each in ahead]
    assert ErrorType.TENSE in services.catalogue.scenes[chosen.scene_id].grammar


@given(level=st.sampled_from(Level), weak=st.lists(st.sampled_from(ErrorType), unique=True))
def test_the_rotation_suits_the_level_and_never_repeats_within_five_days(catalogue, level, weak):
    sent = []
    for _ in range(30):
        scene = next_for_class(catalogue.browsable, level, sent, weak)
        assert scene.easiest_level.rank <= level.rank
        assert scene.scene_id not in sent[-4:]
        sent.append(scene.scene_id)


async def test_accepting_joins_asks_for_a_name_and_starts_the_scene(learner, group):
    code = await group.invites("bakery")
    assert "private" in (await learner.says(f"/start {code}")).text
    assert (await learner.says("Ann")).of("line")[0].scene == "bakery"
    assert await group.names() == ["Ann"]


async def test_a_scene_starts_at_the_learners_own_level_or_else_the_classs(teacher, group, monkeypatch):
    levels, begin = [], activity.begin

    async def noting_the_level(chat, *arguments, **more):
        await begin(chat, *arguments, **more)
        levels.append(chat.open.lesson.level)

    monkeypatch.setattr(activity, "begin", noting_the_level)
    await teacher.says("/class level B1")
    ann, bob, code = await group.joined_by("Ann"), await group.joined_by("Bob"), await group.invites("restaurant")
    await ann.says("/level A1")
    await ann.says(code)
    await bob.says("/today")
    assert levels == ["A1", "B1"]


@pytest.mark.models
async def test_a_scene_under_way_ends_only_when_the_learner_agrees_and_with_its_summary(group):
    ann, code = await group.joined_by("Ann"), await group.invites("taxi")
    await ann.says("/scene bakery")
    stage = (await ann.says("A loaf of bread, please.")).stage
    question = await ann.says(code.lower())
    assert (question[-1].scene, question.stage) == ("bakery", stage)
    switched = await ann.taps(choice(question, "Yes"))
    assert (switched.of("summary")[0].scene, switched.of("line")[-1].scene) == ("bakery", "taxi")


@pytest.mark.models
async def test_accepting_again_keeps_the_place(group):
    ann, code = await group.joined_by("Ann"), await group.invites("bakery")
    first = (await ann.says(code)).stage
    reached = (await ann.says("A loaf of bread, please.")).stage
    assert (await ann.says(f"/start {code}")).stage == reached != first


async def test_an_old_invitation_still_works_and_says_that_it_is_late(clock, group):
    ann, code = await group.joined_by("Ann"), await group.invites("bakery")
    clock.advance(days=40)
    replies = await ann.says(code)
    assert "late" in replies.of("notice").text
    assert replies.of("line")[0].scene == "bakery"


async def test_a_poster_that_is_used_early_joins_and_works_on_its_day(services, learner, group):
    [tomorrow] = await timetable.upcoming(services, await group.stored(), 2)
    early = await learner.says(f"/join {tomorrow.code} Ann")
    assert ("Mar 5 08:00" in early.text, early.of("line"), await group.names()) == (True, [], ["Ann"])
    await group.lives(1)
    assert (await learner.says(tomorrow.code)).of("line")[0].scene == tomorrow.scene.scene_id


async def test_a_teacher_can_try_the_scene_without_becoming_a_learner(teacher, group):
    assert (await teacher.says(await group.invites("bakery"))).of("line")
    assert await group.names() == []
