"""Requests in words that no phrasing has, with the real tagger."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.wiring import FEATURES
from tutor.engines.wishes import may_be_in_role
from tutor.lesson.requests import Place, Repertoire, Request
from tutor.understanding.requests import MOST_CHARACTERS, Reading, declared, read
from tutor.understanding.requests.parts import parts_of
from tutor.understanding.requests.scenes import scenes_described

IN_SCENE = Repertoire(requests=FEATURES.learners_requests)
OUTSIDE, IN_TALK = IN_SCENE.but(place=Place.OUTSIDE), IN_SCENE.but(place=Place.TALK)
SEATS = ["A window seat, please."]


@pytest.mark.models
@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("Can you give me a hint, please?", "hint"),
        ("我不知道该怎么回他", "hint"),
        ("ＳＯＲＲＹ Ｉ ＤＯＮＴ ＵＮＤＥＲＳＴＡＮＤ", "translate"),
        ("聽不懂啦", "translate"),
        ("can you say that again more slowly", "slower"),
        ("能不能换个场景", "scenes"),
        ("but my sentence is right", "dispute"),
    ],
)
def test_a_request_in_other_words(text, call):
    wish = read(text, IN_SCENE, SEATS).request
    assert call in (wish.call, wish.or_call)


@pytest.mark.models
@pytest.mark.parametrize(
    "text",
    ["Can you help me with my suitcase?", "I don't understand why I was charged twice", "我想换个座位", "2", "😀", ""],
)
def test_words_for_the_role_are_no_request(text):
    assert read(text, IN_SCENE, SEATS) == Reading(answer=text)


@pytest.mark.models
def test_a_request_that_the_task_practises_is_left_to_the_judge():
    for said in ("Can you repeat that please?", "say that again"):
        assert not may_be_in_role(read(said, IN_SCENE, SEATS).request)
        assert may_be_in_role(read(said, IN_SCENE, ["Sorry, could you repeat that?"]).request)


@pytest.mark.models
def test_a_new_command_needs_only_its_phrasings():
    say = "show the leaderboard | who is top of the ranking | where do I rank | 看看排行榜 | 我排第几 | 谁是第一名"
    theirs = OUTSIDE.but(requests=(*OUTSIDE.requests, Request(call="ranking", means="Rank", say=say)))
    assert read("排行榜上我是第几名", theirs).request.call == "ranking"
    assert read("给我看看有哪些场景", theirs).request.call == "scenes"


@pytest.mark.models
@pytest.mark.parametrize(
    ("text", "answer", "asked"),
    [
        ("A window seat. what means overhead bin?", "A window seat.", [("ask", "meaning", ("overhead bin",))]),
        (
            "I want the steak. What is the difference of medium and medium well? Customers always ask me",
            "I want the steak.",
            [("ask", "difference", ("medium", "medium well"))],
        ),
        ('Could you speak more slowly? What is "spill"?', "", [("slower", "", ()), ("ask", "meaning", ("spill",))]),
        ("two nights 加一张床怎么说", "two nights", [("ask", "english", ("加一张床",))]),
        ("Yes, I have one. 说慢点好吗", "Yes, I have one.", [("slower", "", ())]),
        ("哈哈哈 the blue one", "the blue one", []),
        ("I had 馄饨 for lunch", "I had 馄饨 for lunch", []),
    ],
)
def test_a_message_is_taken_apart(text, answer, asked):
    found = read(text, IN_SCENE)
    assert (found.answer, [(each.call, each.detail, each.terms) for each in found.wishes]) == (answer, asked)


@pytest.mark.models
@pytest.mark.parametrize(
    ("text", "theirs", "calls"),
    [
        ("用中文解释，还有这个场景有几步", IN_SCENE, ["explain zh", "goals"]),
        ("Please correct all my mistakes and speak slower", IN_SCENE, ["corrections all", "slower"]),
        ("Is it free? I want to practise job interview", OUTSIDE, ["remark", "scene"]),
    ],
)
def test_two_requests_in_one_breath(text, theirs, calls):
    assert [each.call for each in read(text, theirs).wishes] == calls


@pytest.mark.models
def test_a_question_at_the_end_of_a_long_answer_is_found():
    answer = " ".join(["We tested the payment page and found a few more problems."] * 8)
    found = read(f"{answer} What does deadline mean?", IN_SCENE)
    assert (found.answer, found.wishes[0].terms) == (answer, ("deadline",))


@pytest.mark.models
@settings(max_examples=40)
@given(st.text(alphabet="我想練的场景吧？ ,Itheaonc'-{}ßİ😀\n", max_size=MOST_CHARACTERS))
def test_the_parts_are_the_message_end_to_end_and_hold_their_arguments(text):
    parts = parts_of(text, OUTSIDE)
    assert "".join(each.text for each in parts) == text
    assert all(argument in text for each in parts for argument in each.arguments)


@pytest.mark.models
@pytest.mark.parametrize(
    ("text", "theirs", "topic"),
    [
        ("Not the doctor. Could we do a job interview next?", OUTSIDE, "job interview"),
        ("打车不用，我要酒店入住", OUTSIDE, "酒店入住"),
        ("i never go there before. i want practice taxi", IN_TALK, "taxi"),
        ("換場景，看醫生", IN_SCENE, "醫生"),
        ("can we do the airport instead", IN_SCENE, "airport"),
        ("I want to practise going to the dentist", IN_SCENE, "dentist"),
    ],
)
def test_a_scene_is_asked_for_without_the_one_that_is_turned_down(text, theirs, topic):
    wish = read(text, theirs).wishes[-1]
    assert wish.call == "scene"
    assert wish.argument.endswith(topic)
    assert not {"doctor", "打车"} & {wish.argument[:2], *wish.argument.split()}


@pytest.mark.models
@pytest.mark.parametrize(
    ("text", "theirs"),
    [
        ("I went to a restaurant yesterday", OUTSIDE),
        ("let's talk about hotels", OUTSIDE),
        ("酒店用英语怎么说", OUTSIDE),
        ("I want to go to the gym", IN_TALK),
        ("a restaurant", IN_TALK),
        ("I like the scene in the hotel where they dance", IN_TALK),
        ("I practise yoga at the gym", IN_TALK),
        ("I need a taxi", IN_SCENE),
        ("the hotel, please", IN_SCENE),
        ("我要去银行", IN_SCENE),
    ],
)
def test_a_mention_or_an_answer_asks_for_no_scene(text, theirs):
    assert "scene" not in [each.call for each in read(text, theirs).wishes]


@pytest.mark.models
@pytest.mark.parametrize(
    ("topic", "scene_id"),
    [
        ("ordering coffee", "coffee_shop"),
        ("点菜", "restaurant"),
        ("英文面试", "job_interview"),
        ("returning clothes", "shopping_return"),
        ("看病", "doctor"),
        ("过海关", "passport_control"),
        ("hotel", "hotel_checkin"),
        ("打车", "taxi"),
        ("playing chess", None),
        ("修电脑", None),
    ],
)
def test_a_scene_by_its_topic(catalogue, topic, scene_id):
    found = scenes_described(topic, catalogue.browsable).only
    assert (found and found.scene_id) == scene_id


def test_a_phrasing_brings_its_own_argument():
    assert declared("I want to practise ORDERING COFFEE!", IN_SCENE).argument == "ordering coffee"


@pytest.mark.models
@pytest.mark.parametrize("text", ["不好意思，我不太会", "太难了，看不懂", "a little clue pls"])
def test_a_harmless_request_needs_no_reading_back(text):
    assert read(text, IN_SCENE, SEATS).request.is_harmless
