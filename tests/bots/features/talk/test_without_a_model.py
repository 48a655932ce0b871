"""Free talk with the offline engine, once the tagger has had its say."""

import pytest

pytestmark = pytest.mark.models


@pytest.mark.parametrize(
    ("said", "is_wanted"),
    [
        ("can we talk about bikes?", True),
        ("I don't want to talk about bikes any more", False),
        ("stop asking about bikes", False),
        ("I read every day. but can we not talk about bikes, it's so boring", False),
        ("why don't we talk about bikes?", True),
    ],
)
async def test_a_subject_is_taken_up_unless_it_is_named_to_decline_it(learner, said, is_wanted):
    await learner.says("/talk books")
    assert ("get around" in (await learner.says(said)).text) is is_wanted


@pytest.mark.parametrize(
    "said",
    [
        "hmm ok actually let's try a scene. something fun, like a first date?",
        "我是说我想演场景，不聊天了",
        "enough chat, give me a scene",
    ],
)
async def test_a_wish_for_a_scene_is_no_chat(learner, said):
    await learner.says("/talk books")
    commands = [each.command for row in (await learner.says(said))[-1].choices for each in row]
    assert any(each.startswith("/scene") for each in commands)


async def test_a_scene_of_a_film_is_chat(learner):
    await learner.says("/talk films")
    assert (await learner.says("my favourite scene is the ending")).kinds[-1] == "line"


@pytest.mark.parametrize(
    ("before", "said"),
    [
        ("/remind 08:00", "I am not in Shanghai, I live in Bogota"),
        ("/talk books", "No no, I mean the reminder. Change to Bogota time"),
    ],
)
async def test_a_time_zone_that_is_put_right_is_no_chat(learner, before, said):
    for each in ("/start", before, said):
        await learner.says(each)
    assert "Your time zone: Bogotá" in (await learner.says("yes")).text


@pytest.mark.parametrize("said", ["Could I take your coat, please? like this?", "next week it will know my name?"])
async def test_a_question_that_the_partner_could_only_pass_over_opens_no_talk(learner, said):
    for each in ("/scene bakery", "/end"):
        await learner.says(each)
    assert "Sam" not in (await learner.says(said)).text
