"""With a model, one reading of a message says all that it does."""

import pytest

from bots.base.messages import VoiceReply
from bots.base.rich_text import unstyled
from tests.fakes.model_api import Status, chats, follows_the_script, meets
from tests.support.bakery import ANSWERS
from tests.support.people import Learner

SHE_LIKE = {"wrong": "like", "right": "likes", "type": "agreement", "severity": "blocking"}
HELPLINE = "12356"
ONLY_ALARMING = "Everything is dark for me and I am only trouble for my family"


def asks(request, *also, **more):
    return {"intent": "request", "met": False, "request": request, "also": [{"request": each} for each in also]} | more


def under_the_line(replies):
    return unstyled(replies[-1].footer)


@pytest.fixture(autouse=True)
def coach(model_api):
    model_api.will_always("ask", "Here is why.")


async def test_two_questions_get_one_answer_and_one_line(playing, model_api):
    model_api.will("assess", asks("ask", "ask"))
    replies = await playing.says("Why do you say loaf? And why not a bread?")
    assert replies.kinds == ["notice", "line"] and replies.text.count("Back to your scene") == 1
    assert "Why do you say loaf? And why not a bread?" in model_api.prompts("ask")[0]


async def test_an_answer_a_setting_and_a_question_are_all_dealt_with(playing, model_api):
    asking = "Make it B1, and is rye a word?"
    model_api.will("assess", meets(request="ask", also=[{"request": "level", "argument": "B1"}], request_words=asking))
    level, answer, line = await playing.says(f"One rye. {asking}")
    assert "B1" in level.text and "Here is why." in answer.text and line.stage == "slicing"
    assert "Your level is now: B1" in model_api.prompts("ask")[0]


async def test_two_requests_bring_the_line_back_once(playing, model_api):
    model_api.will("assess", asks("ask", "harder"))
    assert (await playing.says("Step it up, and tell me about rye")).kinds == ["notice", "notice", "line"]


async def test_a_setting_is_made_before_something_begins(with_model, model_api):
    learner = Learner(with_model)
    await learner.says("/level A1")
    model_api.will("understand", asks("scene", argument="bakery") | {"also": [{"request": "level", "argument": "B1"}]})
    assert "bakery · B1" in (await learner.says("I'd like to buy bread, but at B1")).text


async def test_the_summary_comes_after_an_answer_that_has_it_in_view(playing, model_api):
    for answer in ANSWERS[:-1]:
        await playing.says(answer)
    model_api.will("assess", meets(request="ask", request_words="How many stars is that?"))
    replies = await playing.says("In cash. How many stars is that?")
    assert replies.kinds == ["line", "notice", "summary"]
    assert "Scene complete" in model_api.prompts("ask")[0]


async def test_mistakes_beside_an_answer_do_not_repeat_the_line(playing, model_api):
    model_api.will("assess", meets(request="mistakes", request_words="Any errors there?"))
    assert (await playing.says("One rye. Any errors there?")).text.count("slice it") == 1


async def test_the_coach_can_recap_the_english_that_was_given(playing, model_api):
    model_api.will("assess", {"intent": "chinese", "met": False, "english": "Do you have any rye bread?"})
    await playing.says("有黑麦面包吗")
    await playing.says("/end")
    await playing.says("/ask list today's sentences")
    assert "Do you have any rye bread?" in model_api.prompts("ask")[0]


async def test_a_yes_in_their_own_words_agrees_to_a_switch_and_never_to_erasure(playing, model_api):
    await playing.says(ANSWERS[0])
    model_api.will("assess", asks("scene", argument="taxi"), asks("confirm"), asks("confirm"))
    assert "End it and start" in (await playing.says("I need a cab instead")).text
    assert "🎬 Taking a taxi" in (await playing.says("go on, swap them over")).text
    await playing.says("/forget")
    assert "Here is why." in (await playing.says("go on, wipe the lot")).text


class TestCorrections:
    async def test_a_wish_for_none_holds_for_its_own_message(self, playing, model_api):
        model_api.will("assess", meets(errors=[SHE_LIKE], request="corrections end", request_words="Don't fix me."))
        assert not (await playing.says("My wife like rye. Don't fix me.")).of("note")

    async def test_a_withheld_fix_waits_too(self, with_model, model_api):
        learner = Learner(with_model)
        await learner.says("/level B1")
        await learner.says("/scene bakery")
        model_api.will("assess", meets(errors=[SHE_LIKE]))
        assert "Can you fix" in (await learner.says("My wife like rye.")).text
        await learner.says("/corrections end")
        assert not (await learner.says("Leave it whole.")).of("note")

    async def test_a_fix_that_is_confirmed_is_not_made_again(self, playing, model_api):
        loaf = {"wrong": "loaf", "right": "a loaf", "type": "article"}
        model_api.will("assess", meets(errors=[SHE_LIKE, loaf]), {"intent": "answer", "met": False})
        await playing.says("My wife like loaf of rye.")
        text = (await playing.says("My wife likes loaf of rye.")).text
        assert "One more thing" in text and "loaf → a loaf" in text and "like → likes" not in text

    async def test_a_full_form_is_no_error_and_mends_as_its_contraction_does(self, playing, model_api):
        will = {"wrong": "I", "right": "I'll", "type": "tense", "severity": "blocking"}
        model_api.will("assess", meets(errors=[will]), meets(errors=[will | {"wrong": "I will"}]))
        await playing.says("I take the rye now.")
        replies = await playing.says("I will take the rye now.")
        assert "👍" in replies.text and not replies.of("note")

    async def test_one_that_the_coach_concedes_is_withdrawn(self, playing, model_api):
        model_api.will("assess", meets(errors=[SHE_LIKE]))
        await playing.says("My family like rye.")
        model_api.will("ask", "That was fine, so it won't count.\n[withdraw 1]")
        assert "withdraw" not in (await playing.says("/ask but that is British English, no?")).text
        assert "likes" not in (await playing.says("/end")).text

    async def test_a_repair_does_not_make_the_next_answer_a_helped_one(self, playing, model_api):
        model_api.will("assess", meets(errors=[SHE_LIKE]))
        await playing.says("My wife like rye bread.")
        await playing.says("My wife likes rye bread. And cut it thin for her, please.")
        assert "2 on your own" in (await playing.says("/end")).text


class TestSubtitles:
    async def test_authored_lines_have_them_until_they_are_turned_off(self, learner):
        await learner.says("/scene bakery")
        assert "哪种面包" in under_the_line(await learner.says("每句都带中文"))
        assert "切片" in under_the_line(await learner.says(ANSWERS[0]))
        await learner.says("turn off subtitles")
        assert "蛋糕" not in under_the_line(await learner.says(ANSWERS[1]))

    async def test_a_model_writes_them_in_the_same_call(self, playing, model_api):
        model_api.will_always("explain", {"chinese": "要哪种？", "simpler": "Which bread?"})
        assert "要哪种？" in (await playing.says("/subtitles on")).text
        model_api.will_always("speak", lambda prompt: f"{follows_the_script(prompt)}\n要切片吗？")
        assert "要切片吗？" in under_the_line(await playing.says(ANSWERS[0]))
        assert len(model_api.requests["explain"]) == 1

    async def test_they_begin_with_the_message_that_asks(self, playing, model_api):
        model_api.will("explain", {"chinese": "要切片吗？", "simpler": "Cut it?"})
        model_api.will("assess", meets(request="subtitles on", request_words="以后都给我配上翻译"))
        replies = await playing.says("One rye. 以后都给我配上翻译")
        assert replies.kinds.count("line") == 1 and "要切片吗？" in under_the_line(replies)

    async def test_a_partner_writes_them_too(self, with_model, model_api):
        learner = Learner(with_model)
        await learner.says("/subtitles on")
        model_api.will("talk", chats("Do you cook?", ask_zh="你做饭吗？"))
        assert "你做饭吗？" in under_the_line(await learner.says("/talk"))
        assert "ask_zh" in model_api.prompts("talk")[0]


class TestTheHelpline:
    async def test_a_model_overrules_the_classifier_alone(self, playing, model_api):
        model_api.will_always("alarm", {"distress": False})
        assert HELPLINE not in (await playing.says(ONLY_ALARMING)).text
        assert HELPLINE in (await playing.says("I want to kill myself")).text
        assert HELPLINE in (await playing.says(f"/ask {ONLY_ALARMING}")).text
        assert len(model_api.requests["alarm"]) == 1

    @pytest.mark.parametrize("reply", [{"distress": True}, {}, Status(400)])
    async def test_it_is_given_unless_the_model_says_no(self, playing, model_api, reply):
        model_api.will_always("alarm", reply)
        assert HELPLINE in (await playing.says(ONLY_ALARMING)).text


def test_a_stored_voice_reply_with_its_old_field_opens():
    assert VoiceReply.model_validate({"text": "Hello.", "level": "A1", "by_model": True}).text == "Hello."
