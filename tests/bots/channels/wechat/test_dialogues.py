"""WeChat as a learner meets it."""

from dataclasses import replace

import pytest

from tests.fakes.wechat import LINK
from tests.support.bakery import ANSWERS
from tests.support.wechat import USER, on_wechat
from tutor.tutor import Tutor


@pytest.mark.models
@pytest.mark.parametrize("can_push", [True, False], ids=["verified, with voice", "passive, by text"])
async def test_follow_play_leave_for_three_days_resume_and_get_the_summary(services, clock, can_push):
    async with on_wechat(services, can_push=can_push) as follower:
        answers = follower.speaks if can_push else follower.says
        assert "欢迎" in await follower.follows()
        assert "🎬" in await follower.says(" ２ ")
        await follower.says("场景 bakery")
        assert "slice" in await answers("Can I have some brown bread?")
        assert "cake" in await follower.says(ANSWERS[1])
        clock.advance(days=3)
        back = await follower.says("继续")
        assert "欢迎回来" in back
        assert "cake" in back
        await follower.says(ANSWERS[2])
        ending = await answers("By credit card, please.")
        assert ending.index("Enjoy your bread!") < ending.index("🏁")
        assert ("发音" in ending) == can_push
        assert len(follower.wechat.voices(USER)) == 2 * can_push
        assert "Which bread" in await follower.chooses("🔁")


async def test_choices_are_numbered_links_that_still_work_from_inside_a_scene(follower):
    listed = await follower.says("场景")
    assert "\n2. <a href=" in listed
    label = LINK.findall(listed)[1][1]
    await follower.says("/scene bakery")
    await follower.says(ANSWERS[0])
    question = await follower.chooses(label)
    assert "确认 · <a" in question
    switched = await follower.chooses(LINK.findall(question)[0][1])
    assert switched.index("🏁") < switched.index("🎬")
    assert "已经过期" in await follower.chooses(LINK.findall(question)[1][1])


async def test_a_scanned_code_opens_its_scene_for_a_newcomer_and_for_a_follower(follower, wechat):
    assert "面包店" in await follower.follows("qrscene_bakery")
    assert "咖啡" in await follower.sends(wechat.event(USER, "SCAN", "coffee_shop"))


async def test_stickers_pictures_and_reports_are_never_turns(follower, wechat, db):
    await follower.says("/scene bakery")
    head = await db.fetchval("SELECT head FROM threads")
    for text in ("[Unsupported Message]", "/::)", "[微笑]", ""):
        assert "🙂" in await follower.says(text)
    assert "🙂" in await follower.sends(wechat.message(USER, "image", MediaId="picture"))
    assert await follower.sends(wechat.event(USER, "LOCATION")) == ""
    assert await db.fetchval("SELECT head FROM threads") == head


@pytest.mark.parametrize("can_push", [True, False])
async def test_model_output_and_nothing_else_carries_the_ai_label(services, model_engines, model_api, can_push):
    model_api.agree_with_everything()
    async with on_wechat(replace(services, tutor=Tutor(model_engines)), can_push=can_push) as follower:
        for text in ("帮助", "/scene bakery", ANSWERS[0]):
            await follower.says(text)
        authored, _, by_model = [
            each.get("aimsgcontext") == {"is_ai_msg": 1} if can_push else "AI 生成" in each["text"]["content"]
            for each in follower.wechat.received[USER]
        ]
        assert (authored, by_model) == (False, True)
