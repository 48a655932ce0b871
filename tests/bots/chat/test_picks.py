"""What the tutor has just offered, asked or done is the first thing that a message is held against."""

import pytest

from tests.support.bakery import ANSWERS
from tests.support.cards import BAGS, WORKS, Deck
from tests.support.people import Learner, choice
from tests.support.wechat import on_wechat
from tutor.lesson.requests import Wish
from tutor.text.words import has_chinese
from tutor.understanding.requests import Reading


@pytest.fixture
async def known(learner):
    await learner.says("/start")
    await learner.says("/level A2")
    return learner


@pytest.mark.parametrize("words", ["OK, let's do the taxi one.", "那就试试出租车吧", "Thanks. Taking a taxi"])
async def test_an_offer_is_remembered_after_other_things(known, words):
    await known.says("/scenes taxi ride")
    await known.says("/timezone London")
    assert (await known.says(words))[-1].scene == "taxi"


async def test_a_scene_that_is_only_spoken_of_does_not_begin(known):
    await known.says("/scenes taxi ride")
    assert (await known.says("My uncle drove a taxi for ten years"))[-1].scene != "taxi"


async def test_a_list_still_stands_after_a_request(services):
    async with on_wechat(services) as learner:
        for said in ("/start", "/level A2", "/scenes taxi ride", "你说得太快了"):
            await learner.says(said)
        assert "🎬" in await learner.says("1")


@pytest.mark.parametrize("words", ["The first one, please.", "坐出租车", "the taxi"])
async def test_an_offer_made_in_a_scene_can_be_taken(learner, words):
    for said in ("/scene bakery", ANSWERS[0], "/scene cab"):
        await learner.says(said)
    assert (await learner.says(words))[-1].scene == "taxi"


@pytest.mark.parametrize("words", ["No, that's not it. I meant the doctor.", "不是这个，我要看医生"])
async def test_a_wrong_start_is_put_right(learner, words):
    await learner.says("/scene bakery")
    assert (await learner.says(words))[-1].scene == "doctor"


@pytest.mark.models
async def test_later_in_a_scene_another_ones_name_is_an_answer(learner):
    await learner.says("/scene bakery")
    await learner.says(ANSWERS[0])
    replies = await learner.says("No, I need a doctor")
    assert (replies[-1].scene, replies[-1].kind) == ("bakery", "line")


@pytest.mark.models
async def test_a_try_at_a_card_picks_no_scene(known, services):
    await Deck(services).add(WORKS, BAGS)
    await known.says("/review")
    assert "🎬" not in (await known.says("The bank")).text


async def test_a_setting_goes_back_only_on_the_very_next_message(known):
    await known.says("use Chinese")
    assert not has_chinese((await known.says("That's not what I asked!")).text)
    for said in ("use Chinese", "/progress", "That's not what I asked!"):
        await known.says(said)
    assert has_chinese((await known.says("/remind")).text)


@pytest.mark.parametrize(("words", "level"), [("my english is so so", "A2"), ("日常还行", "B1"), ("not fluent", "A2")])
async def test_a_level_in_their_own_words(learner, words, level):
    await learner.says("/start")
    assert (await learner.says(words)).of("line")
    assert any(
        each.label.startswith(level) and "✓" in each.label for (each,) in (await learner.says("/level"))[0].choices
    )


async def test_a_newcomer_is_asked_their_level_before_anything_begins(learner):
    assert "How is your spoken English?" in (await learner.says("I want to practise English")).text


async def test_a_level_and_a_scene_in_one_breath(learner):
    await learner.says("I need English for a taxi and a hotel")
    assert "Checking in at a hotel · A2" in (await learner.says("hotel first. my english so so")).text


@pytest.mark.parametrize("words", ["español por favor", "In Portuguese, please", "日本語でお願いします"])
async def test_a_language_that_is_lacking_is_owned_up_to(known, words):
    assert "only English and Chinese" in (await known.says(words)).text
    assert "answer in Chinese" not in (await known.says("/help")).text


async def test_whoever_asks_what_to_do_gets_a_way_on_and_no_list_of_commands(known):
    replies = await known.says("how does this work")
    assert "/review" not in replies.text
    assert (await known.says("ok")).of("line")


@pytest.mark.parametrize("words", ["对对对 就是第一个", "yes, the first one", "这个好，第一个吧"])
async def test_a_place_on_a_list_with_a_remark_in_a_scene(learner, words):
    for said in ("/scene bakery", "/scenes taxi ride"):
        await learner.says(said)
    assert (await learner.says(words))[-1].scene == "taxi"


@pytest.mark.models
@pytest.mark.parametrize(
    "words", ["That sounds great, let's do that one.", "1 haha nice", "yeah the first one sounds great"]
)
async def test_a_list_outweighs_the_partner(services, words):
    async with on_wechat(services) as learner:
        for said in ("/level A2", "/talk food", "/scenes taxi ride"):
            await learner.says(said)
        assert "🎬" in await learner.says(words)


@pytest.mark.models
async def test_a_scene_that_is_complained_of_does_not_begin(known):
    await known.says("/scenes taxi ride")
    assert "Free talk" in (await known.says("why always taxi 😂 let's just talk about football")).text


@pytest.mark.models
async def test_an_exam_that_is_turned_down_does_not_begin_again(known):
    await known.says("/exam cet4")
    assert "Examiner" not in (await known.says("不是，我不考四级，我要练工作面试")).text


@pytest.mark.parametrize("words", ["More please", "Sure, more.", "Thanks! More then"])
async def test_a_label_may_be_softened(known, words):
    await known.says("/scenes")
    assert "page 2 of" in (await known.says(words)).text


@pytest.mark.models
async def test_a_faint_yes_takes_an_offer(known):
    await known.says("/scenes taxi ride")
    assert (await known.says("好的，换吧"))[-1].scene == "taxi"


async def test_a_read_back_that_is_turned_down_is_not_asked_again(known, services, monkeypatch):
    async def reads_a_reminder(text, repertoire, answers=()):
        return Reading(wishes=(Wish(call="remind", argument="10pm"),))

    monkeypatch.setattr(services.tutor.engines.offline, "read", reads_a_reminder)
    assert "Do you mean" in (await known.says("for me it is 10pm")).text
    assert "let's leave that" in (await known.says("no no, I mean I finish work at 10pm")).text


async def test_a_doubt_between_two_requests_has_no_favourite(known, services, monkeypatch):
    async def is_torn(text, repertoire, answers=()):
        return Reading(wishes=(Wish(call="review", is_sure=False, or_call="mistakes"),))

    monkeypatch.setattr(services.tutor.engines.offline, "read", is_torn)
    replies = await known.says("those ones from before")
    assert "one of these" in replies.text
    assert choice(replies, "Review my cards") and choice(replies, "Show my mistakes")


async def test_an_offered_title_still_counts_after_an_answer(learner):
    for said in ("/scene bakery", "/scenes taxi ride", ANSWERS[0], "Taking a taxi"):
        await learner.says(said)
    assert (await learner.says("yes"))[-1].scene == "taxi"


@pytest.mark.parametrize("words", ["Just starting", "a1", "第一个"])
async def test_a_menu_opened_in_a_scene_takes_its_labels(learner, words):
    for said in ("/scene bakery", "/level"):
        await learner.says(said)
    assert "Your level is now: A1" in (await learner.says(words)).text


async def test_a_level_that_is_ordered_is_not_read_back(known):
    assert "Your level is now: B1" in (await known.says("make it B1")).text


@pytest.mark.models
@pytest.mark.parametrize("words", ["My level A2? I think it is too high for me", "我不是要把级别改成B2"])
async def test_a_level_that_is_turned_down_is_not_proposed(known, words):
    replies = await known.says(words)
    assert "Set my level:" not in replies.text
    assert "Your level is now" not in replies.text


@pytest.mark.models
async def test_a_wish_for_something_easy_is_met_with_scenes(known):
    await known.says("/hint")
    assert "one of these at A1" in (await known.says("好 来个轻松的")).text


@pytest.mark.models
@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("zh", 'Why do I need "an"? In Chinese we don\'t have this.'),
        ("en", "I don't know Chinese custom. In Korea, we wait until the oldest person starts to eat."),
    ],
)
async def test_speaking_of_chinese_changes_no_language(services, language, words):
    learner = Learner(services, language=language)
    await learner.says("/scene restaurant")
    assert "/language zh" not in (await learner.says(words)).text


@pytest.mark.models
async def test_whoever_cannot_read_chinese_still_gets_english(services):
    learner = Learner(services, language="zh")
    await learner.says("/scene restaurant")
    assert "Menus and messages: English" in (await learner.says("A table for two. Sorry, I can't read Chinese")).text


@pytest.mark.models
@pytest.mark.parametrize("words", ["but I am the waiter, no the customer", "Can we swap roles?", "我想当服务员"])
async def test_the_other_part_cannot_be_had_and_no_goal_is_met(learner, words):
    await learner.says("/scene restaurant")
    assert "🎬" not in (replies := await learner.says(words)).text
    assert "can't swap parts" in replies.text or "不能互换角色" in replies.text
    assert "0 of" in (await learner.says("/goals")).text


@pytest.mark.models
async def test_a_scene_wanted_for_the_other_part_is_only_offered(known):
    replies = await known.says("I want to practise the restaurant, and I want to be the waiter")
    assert "can't swap parts" in replies.text
    assert (await known.taps(choice(replies, "restaurant")))[-1].scene == "restaurant"
