"""Changing one's mind in plain words."""

import pytest


@pytest.mark.parametrize(
    ("before", "words"),
    [
        ("/course trip", "Wait, office English is more useful for me than a trip abroad."),
        ("/course trip", "还是职场吧"),
        ("/talk", "I don't want free talk. Please change my course to Office English."),
        ("/level B1", "switch from the trip course to office"),
        ("/level B1", "不想学旅行了，换成职场的课"),
    ],
)
async def test_another_course(learner, before, words):
    await learner.says("/language en")
    await learner.says(before)
    assert "Your course: Office English" in (await learner.says(words)).text


@pytest.mark.models
async def test_speaking_of_ones_level_changes_no_course(learner):
    await learner.says("/course trip")
    assert "Office English" not in (await learner.says("I get by at the office")).text


@pytest.mark.models
@pytest.mark.parametrize(
    "words", ["I don't want theater now, I prefer only to talk with you, can be?", "我就想随便聊聊"]
)
async def test_a_chat_in_place_of_a_course(learner, words):
    await learner.says("/start")
    assert "Free talk" in (await learner.says(words)).text


@pytest.mark.models
@pytest.mark.parametrize(
    ("words", "scene_id"),
    [
        ("Could we skip the drills and go straight to the real thing?", "taxi"),
        ("I don't want to read aloud. Give me a role-play, please.", "taxi"),
        ("别让我读句子了，直接对话吧", "taxi"),
        ("Where is station", "trip_town_phrases"),
        ("skip this please", "trip_town_phrases"),
        ("这个词怎么读", "trip_town_phrases"),
    ],
)
async def test_a_role_play_in_place_of_the_phrases(learner, words, scene_id):
    await learner.says("/scene trip_town_phrases")
    assert (await learner.says(words))[-1].scene == scene_id


@pytest.mark.models
@pytest.mark.parametrize("words", ["我想练雅思", "I want to practise for IELTS"])
async def test_a_wish_for_an_exam_is_none_for_a_role_play(learner, words):
    await learner.says("/scene trip_town_phrases")
    assert "taxi" not in {reply.scene for reply in await learner.says(words)}


@pytest.mark.parametrize("words", ["我要出租车那个！", "the taxi one"])
async def test_a_scene_from_the_list_even_in_another(learner, words):
    await learner.says("/scene trip_town_phrases")
    await learner.says("/scenes trip")
    assert (await learner.says(words))[-1].scene == "taxi"
