"""Departures as the offline engine finds them, in a scene with its own lines for them and in one without."""

import pytest

pytestmark = pytest.mark.models


async def test_a_diner_changes_their_mind_and_complains(learner):
    await learner.says("/scene restaurant")
    assert "sorry" in (await learner.says("Two of us. We waited for an hour outside!")).text.lower()
    await learner.says("Just water.")
    assert (await learner.says("Steak.")).stage == "steak"
    changed = await learner.says("Actually, can I have the fish instead?")
    assert (changed.stage, changed.kinds) == ("side", ["line"])
    assert "fish" in changed.text


async def test_walking_out_is_summed_up_as_it_was(learner):
    await learner.says("/scene restaurant")
    replies = await learner.says("No, I do not want to order anything, we are leaving")
    if "summary" not in replies.kinds:
        replies = await learner.says("Yes")
    assert "doesn't count as finished" in replies.of("summary").text
    assert "👍" not in replies.text


async def test_not_wanting_to_chat_ends_nothing(learner):
    await learner.says("/scene small_talk")
    await learner.says("Anna.")
    assert (await learner.says("I don't want to talk")).stage == "work"


async def test_someone_who_thinks_better_of_leaving_is_asked_the_question_again(learner):
    await learner.says("/scene restaurant")
    await learner.says("Bye")
    assert (await learner.says("no wait, we'll stay")).stage == "table"


async def test_a_neighbour_answers_a_question_back_and_moves_on(learner):
    await learner.says("/scene small_talk")
    replies = await learner.says("I'm Mei, and you?")
    assert (replies.stage, "I'm Sam" in replies.text) == ("hometown", True)


async def test_a_scene_with_no_departures_of_its_own_copes(learner):
    await learner.says("/scene bakery")
    assert "fine" in (await learner.says("How are you?")).text.replace("Very well", "fine")
    assert (await learner.says("I haven't made up my mind")).kinds == ["line"]
    assert (await learner.says("I don't know yet")).kinds == ["line"]
    assert (await learner.says("Your service is awful")).kinds == ["line"]
    assert (await learner.says("I don't want anything")).stage == "bread"
    assert (await learner.says("No")).kinds == ["line"]
    assert (await learner.says("A brown loaf, please.")).stage == "slicing"


@pytest.mark.parametrize(
    ("opening", "stage"), [("Momo.", "pay"), ("Hang on.", "name"), ("Hmm.", "name"), ("Medium.", "name")]
)
async def test_an_answer_before_a_second_thought_counts(learner, opening, stage):
    for said in ("/level A1", "/scene coffee_shop", "A latte, please.", "Large.", "Oat milk, to go."):
        await learner.says(said)
    assert (await learner.says(f"{opening} Oh wait, make it a small")).stage == stage


async def test_a_name_given_in_few_words_is_not_asked_for(learner):
    await learner.says("/scene hotel_checkin")
    assert "name" not in (await learner.says("Yes I booked online, name Ana Silva")).of("line").text


async def test_what_may_have_been_said_already_is_not_asked(learner):
    await learner.says("/level A2")
    await learner.says("/scene passport_control")
    line = (await learner.says("Here it is. I came to see my grandson")).of("line")
    assert line.stage != "purpose"


@pytest.mark.parametrize("said", ["Two 大人", "刚说了呀 two people", "Two people. 今天是我妈妈的生日，我们想坐窗边"])
async def test_english_that_answers_by_itself_counts_whatever_chinese_is_beside_it(learner, said):
    await learner.says("/scene restaurant")
    assert (await learner.says(said)).stage == "drink"


async def test_an_answer_is_not_drowned_by_a_question_after_it(learner):
    await learner.says("/scene coffee_shop")
    await learner.says("A latte, please.")
    assert (await learner.says("medium. where is the toilet? i wait a long time")).stage != "size"


async def test_saying_how_you_are_is_not_asking_it(learner):
    await learner.says("/scene bakery")
    line = (await learner.says("A brown loaf, please. I'm perfectly fine.")).of("line")
    assert "thanks for asking" not in line.text and "Very well" not in line.text


async def test_a_question_that_the_role_cannot_answer_does_not_displace_its_reply(learner):
    await learner.says("/scene restaurant")
    for said in ("A table for two, please.", "Water, please.", "The fish, please."):
        await learner.says(said)
    line = (await learner.says("Rice, please. Where is the nearest post office?")).of("line").text
    assert line.index("Thank you") < line.index("where")
