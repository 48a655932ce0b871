"""A message may answer and ask for something at once. The scripted engine knows the bakery's own answers."""

import pytest

from tests.fakes.model_api import meets
from tests.support.bakery import ANSWERS
from tests.support.drills import drilling
from tests.support.people import choice

pytestmark = pytest.mark.models

LOAF, WHOLE, NOTHING_ELSE, CASH = ANSWERS


@pytest.fixture
async def shopping(learner):
    await learner.says("/scene bakery")
    return learner


async def goals(learner):
    return (await learner.says("/goals")).text


def role_speaks_once_and_last(replies):
    return replies.kinds.count("line") == 1 and replies.kinds[-1] == "line"


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        (f"{LOAF} What does receipt mean?", "📖 receipt"),
        (f"What does receipt mean? {LOAF}", "📖 receipt"),
        ("I'd like a white loaf please what does receipt mean", "📖 receipt"),
        (f"{LOAF} receipt是什么意思", "📖 receipt"),
        (f"{LOAF} By the way, what are my goals", "1 of"),
        (f"{LOAF}用中文", "/language en"),
    ],
)
async def test_the_answer_counts_and_the_aside_is_dealt_with(shopping, message, reply):
    before = (await shopping.says("/repeat")).stage
    replies = await shopping.says(message)
    assert reply in replies.text
    assert role_speaks_once_and_last(replies)
    assert replies.stage != before


@pytest.mark.parametrize("message", [f"{LOAF} 哈哈哈", f"嗯，那就 {LOAF}", f"I already said {LOAF}", f"说了{LOAF}啊"])
async def test_filler_and_insisting_do_not_hide_an_answer(shopping, message):
    await shopping.says(message)
    assert "1 of" in await goals(shopping)


async def test_one_undo_takes_it_back(shopping):
    await shopping.says(f"{LOAF} What does receipt mean?")
    await shopping.says("/undo")
    assert "0 of" in await goals(shopping)


async def test_the_role_is_silent_while_they_are_asked_about_stopping(shopping):
    asked = await shopping.says(f"{LOAF} 不想练了")
    assert "End this scene" in asked.text
    assert "line" not in asked.kinds
    assert "It was my answer" not in [each.label for row in asked[-1].choices for each in row]
    assert (await shopping.taps(choice(asked, "No"))).kinds[-1] == "line"
    assert "1 of" in await goals(shopping)


async def test_a_question_beside_the_last_answer_is_still_answered(shopping):
    for answer in (LOAF, WHOLE, NOTHING_ELSE):
        await shopping.says(answer)
    replies = await shopping.says(f"{CASH} What does receipt mean?")
    assert "summary" in replies.kinds
    assert "📖 receipt" in replies.text


@pytest.mark.parametrize("message", ["Receipt? What does it mean?", "OK, sorry, what does receipt mean?"])
async def test_what_only_leads_up_to_a_question_is_no_answer(shopping, message):
    assert "📖 receipt" in (await shopping.says(message)).text.casefold()
    assert "0 of" in await goals(shopping)


async def test_in_free_talk_the_partner_goes_on(learner):
    opening = await learner.says("/talk food")
    replies = await learner.says("I like noodles. What does receipt mean?")
    assert "📖 receipt" in replies.text
    assert role_speaks_once_and_last(replies)
    assert replies[-1].body[0].text not in opening.text


async def test_a_remark_does_not_hide_a_request(learner):
    await learner.says("/start")
    assert "/language en" in (await learner.says("That was a long day at the office. 用中文")).text


async def test_a_courtesy_does_not_hide_a_pick(shopping):
    await shopping.says(LOAF)
    await shopping.says("不想练了")
    assert "summary" in (await shopping.says("Yes, thank you")).kinds


async def test_a_no_that_says_what_instead_gets_that(shopping):
    await shopping.says("不想练了")
    assert "💡" in (await shopping.says("不是不是，给我个提示")).text


async def test_a_complaint_that_comes_with_a_question_needs_no_apology(shopping):
    replies = await shopping.says("You didn't answer my question. What does receipt mean?")
    assert "📖 receipt" in replies.text
    assert "Sorry" not in replies.text


async def test_a_pause_in_chinese_beside_an_answer_gets_a_word(shopping):
    assert "进度" in (await shopping.says(f"{LOAF} 我要去接孩子了，明天再练")).text
    assert "1 of" in await goals(shopping)


async def test_a_word_that_is_unknown_is_owned_up_to_beside_another_request(shopping):
    text = (await shopping.says("What does zorblat mean? And what are my goals?")).text
    assert "dictionary" in text and "0 of" in text


class TestOutsideAScene:
    @pytest.fixture
    async def known(self, learner):
        await learner.says("/level A2")
        return learner

    async def test_a_question_about_the_tutor_is_answered_before_a_scene_begins(self, known):
        replies = await known.says("Are you a real person? I want to practise taking a taxi")
        assert "computer program" in replies.text
        assert replies[-1].scene == "taxi"

    async def test_a_goodbye_after_a_question_is_returned(self, known):
        first, last = await known.says("What does receipt mean? Thanks, see you tomorrow")
        assert "📖 receipt" in first.text and "Bye" in last.text


class TestInADrill:
    @pytest.mark.parametrize("added", ["What does receipt mean?", "Is the coffee there free?"])
    async def test_no_question_beside_the_set_words_goes_unanswered(self, services, added):
        learner, _ = await drilling(services, "phrase", "train")
        replies = await learner.says(f"Could you say that again? {added}")
        assert "5 of 5 words" in replies.text
        assert replies.of("notice")

    async def test_a_comment_on_the_set_words_is_no_order(self, services):
        learner, _ = await drilling(services, "phrase", "train")
        assert "Remind" not in (await learner.says("Could you say that again? haha for me is 10pm")).text

    async def test_a_question_beside_a_good_try_is_answered(self, services):
        learner, _ = await drilling(services, "train", "breakfast")
        replies = await learner.says("Platform four. what does receipt mean?")
        assert "📖 receipt" in replies.text
        assert "2/2" in replies.text

    async def test_what_is_set_to_be_read_is_no_request(self, services):
        learner, _ = await drilling(services, "phrase", "train")
        assert "5 of 5 words" in (await learner.says("Could you say that again?")).text

    async def test_chinese_is_not_offered_as_their_answer(self, services):
        learner, _ = await drilling(services, "breakfast", "train")
        replies = await learner.says("不想练了")
        assert [each.label for row in replies[-1].choices for each in row] == ["Yes", "No"]


class TestWithTheRealJudge:
    @pytest.fixture
    async def ordering(self, learner):
        await learner.says("/scene coffee_shop")
        await learner.says("A latte, please.")
        return learner

    @pytest.mark.parametrize("message", ["Large. Do you have wifi?", "Large, I need it. Is that OK?"])
    async def test_what_is_for_the_role_stays_with_it(self, ordering, message):
        assert (await ordering.says(message)).kinds == ["line"]
        assert "2 of" in await goals(ordering)

    async def test_a_mood_does_not_take_the_answer_with_it(self, ordering):
        assert role_speaks_once_and_last(await ordering.says("Large. I'm so tired today."))
        assert "2 of" in await goals(ordering)

    async def test_how_a_patient_feels_is_their_answer(self, learner):
        await learner.says("/scene doctor")
        assert "notice" not in (await learner.says("I feel terrible. I have a cough. I can't sleep.")).kinds

    async def test_english_answers_beside_chinese(self, ordering):
        assert "Alipay" in (await ordering.says("Large. 可以用支付宝吗")).text
        assert "2 of" in await goals(ordering)

    async def test_a_word_that_the_chinese_turns_down_is_no_answer(self, ordering):
        await ordering.says("large，我不要")
        assert "1 of" in await goals(ordering)

    async def test_a_word_that_is_only_asked_about_is_not_used(self, ordering):
        await ordering.says('Large. Why you say "oat milk"?')
        summary = (await ordering.says("/end")).text
        assert "oat milk" in summary.partition("next time")[2]
        assert "Why do you say" not in summary


class TestWithAModel:
    async def test_one_call_finds_a_met_goal_and_a_request(self, playing, model_api):
        asking = "how far along is we"
        errors = [{"type": "agreement", "wrong": "is we", "right": "are we"}]
        model_api.will("assess", meets() | {"request": "goals", "request_words": asking, "errors": errors})
        replies = await playing.says(f"One white loaf and {asking}")
        assert "1 of" in replies.text
        assert role_speaks_once_and_last(replies)
        assert len(model_api.requests["assess"]) == 1
        assert "are we" not in replies.text + (await playing.says("/mistakes")).text

    async def test_english_with_a_chinese_remark_is_assessed_as_an_answer(self, playing, model_api):
        model_api.will("assess", meets())
        await playing.says("One loaf. 我家里人都很喜欢吃这种面包")
        assert "1 of" in await goals(playing)
