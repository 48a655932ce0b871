import pytest
from aiohttp import web

from bots.channels.wechat.menu import MENU
from bots.features.classroom.invitations.wecom import OWN_ADDRESS
from storage.classroom import class_people, invitations
from tests.bots.features.classroom.invitations.classes import new_class
from tests.support.school import ACCOUNT_NAME, FOLLOW_URL, open_school, qr_in


async def joins_by(learner, poster):
    await learner.scans(poster)
    return await learner.says("小明")


@pytest.fixture
async def taught(school):
    return await new_class(school.on_wechat(), "初二3班")


@pytest.fixture
async def robot(school, taught):
    """Its key."""
    await taught.teacher.says(f"/class robot {school.wecom.webhook(key := school.wecom.robot())}")
    await school.works()
    return key


@pytest.fixture
def title(catalogue):
    return catalogue.scenes["taxi"].title.zh


async def test_a_silent_teacher_gets_the_poster_and_digest_for_one_word(school, taught, title):
    await school.works(days=3)
    yesterday = await taught.invite()
    await school.works(days=1)
    today = await taught.invite()
    await school.works()
    assert not taught.teacher.reads(), "the window has closed"

    text = await taught.teacher.says("海报")
    await school.works()

    assert all(each in text for each in (yesterday.code, today.code, title, ACCOUNT_NAME))
    assert "<a" not in text, "it is forwarded as it stands"
    (poster,) = taught.teacher.pictures
    assert title in await joins_by(school.on_wechat(), poster)
    assert len(await class_people.members(school.services.database.pool, taught.classroom.id)) == 1


async def test_the_menu_gets_the_poster_within_a_taps_quota(school, taught, title):
    (key,) = (key for items in MENU.values() if isinstance(items, dict) for key in items.values() if "poster" in key)
    await school.works(days=3)
    await taught.invite()
    await school.works()

    await taught.teacher.sends(school.wechat.event(taught.teacher.address, "CLICK", key))
    await school.works()

    follower = school.on_wechat()
    await follower.says("你好")
    assert title in await joins_by(follower, *taught.teacher.pictures)


async def test_inside_the_window_the_poster_comes_unasked(school, taught):
    await taught.invite()
    await school.works()

    assert "初二3班" in taught.teacher.reads()
    assert qr_in(*taught.teacher.pictures).startswith("http://weixin.qq.com/q/")


async def test_the_code_works_mid_scene_and_after_the_qr_code_has_expired(school, taught, title):
    invitation, learner = await taught.invite(), school.on_wechat()
    await school.works(days=31)
    await learner.says("/scene bakery")

    await learner.says(invitation.code.lower())

    assert title in await learner.says("小明")


async def test_a_poster_that_is_fetched_early_opens_the_scene_at_its_time(school, taught):
    await taught.teacher.says("/class time 晚上8点")
    await taught.teacher.says("海报")
    await school.works()
    (poster,) = taught.teacher.pictures

    await school.works(hours=4)

    invitation = await invitations.latest(school.services.database.pool, taught.classroom.id)
    assert school.services.catalogue.scenes[invitation.scene_id].title.zh in await joins_by(school.on_wechat(), poster)


async def test_on_a_day_without_an_invitation_the_teacher_can_send_one_at_a_tap(school, taught):
    await taught.teacher.says("海报")
    await school.works()
    assert not taught.teacher.pictures

    await taught.teacher.chooses("现在就发")
    await school.works()

    assert len(taught.teacher.pictures) == 1


async def test_a_teacher_of_two_classes_is_asked_which(school, taught):
    await new_class(taught.teacher, "初三1班")
    invitation = await taught.invite()

    assert invitation.code not in await taught.teacher.says("海报")
    assert invitation.code in await taught.teacher.chooses("初二3班")
    assert invitation.code in await taught.teacher.says("海报 初二3班")


async def test_a_learner_gets_no_poster_and_cannot_change_where_posts_go(school, taught, robot):
    invitation, learner = await taught.invite(), school.on_wechat()
    await learner.says(f"/join {taught.classroom.code} 小明")
    before, other = await taught.groups(), school.wecom.webhook(school.wecom.robot())

    for action in ("poster", "unlink", f"robot {other}"):
        assert invitation.code not in await learner.says(f"/class #{taught.classroom.id} {action}")

    assert await taught.groups() == before


async def test_an_account_that_cannot_send_pictures_gives_a_link_to_the_poster(services):
    async with open_school(services, can_push=False, public_url="https://bot.example") as school:
        taught = await new_class(school.on_wechat())
        invitation = await taught.invite()
        text = await taught.teacher.says("海报")

    assert invitation.code in text
    assert "https://bot.example/files/" in text
    assert qr_in(await services.database.pool.fetchval("SELECT content FROM downloads")) == FOLLOW_URL


async def test_a_robot_posts_the_poster_and_the_digest(school, taught, robot, title, log):
    await taught.digest(await taught.invite(), "5 人完成")
    await school.works()
    await school.works(minutes=5)

    greeting, digest = school.wecom.texts[robot]
    assert taught.classroom.code in greeting
    assert digest == "5 人完成"
    assert title in await joins_by(school.on_wechat(), *school.wecom.pictures[robot])
    assert not taught.teacher.pictures
    assert robot not in await taught.teacher.says("/class group") + log.getvalue()


async def test_wecoms_own_address_can_be_pasted_when_asked_for(school, taught):
    """The key alone is kept, so the posts go to the server that the operator named."""
    key = school.wecom.robot()
    await taught.teacher.says("班级 机器人")
    await taught.teacher.says(school.wecom.webhook(key).replace(school.wecom.url, OWN_ADDRESS))
    await school.works()

    assert len(school.wecom.texts[key]) == 1


async def test_another_servers_address_is_refused_and_the_old_robot_stays(school, taught, robot):
    requests, elsewhere = school.wecom.requests, school.wechat.url
    webhook = school.wecom.webhook(school.wecom.robot()).replace(school.wecom.url, elsewhere)

    assert OWN_ADDRESS in await taught.teacher.says(f"/class robot {webhook}")
    await school.works()

    assert [group.address for group in await taught.groups()] == [robot]
    assert (school.wecom.requests, school.wechat.calls["webhook/send"]) == (requests, 0)


async def test_a_busy_or_redirecting_server_is_tried_again_and_never_followed(school, taught, robot, log):
    redirect = web.Response(status=307, headers={"Location": f"{school.wechat.url}/cgi-bin/webhook/send"})
    school.wecom.failures = [45009, -1, redirect, web.Response(status=502, text="<html>")]
    await taught.digest(await taught.invite(), "5 人完成")

    for _ in range(5):
        await school.works(minutes=1)

    assert len(school.wecom.pictures[robot]) == 1
    assert not school.wechat.calls["webhook/send"]
    assert robot not in log.getvalue()


async def test_a_silent_teacher_hears_of_a_removed_robot_when_they_next_write(school, taught, robot):
    school.wecom.keys.clear()
    await school.works(days=3)
    await taught.invite()
    await school.works()
    await school.works(days=2)

    assert "机器人" in await taught.teacher.says("/scenes")
    assert not await taught.groups()


async def test_classes_that_differ_only_in_their_hyphen_are_not_guessed_between(school):
    first = await new_class(school.on_wechat(), "1-12")
    second = await new_class(first.teacher, "11-2")
    codes = [(await each.invite()).code for each in (first, second)]

    for typed, meant in {"112": [], "1-12": codes[:1], "11-2": codes[1:]}.items():
        text = await first.teacher.says(f"海报 {typed}")
        assert [code for code in codes if code in text] == meant
