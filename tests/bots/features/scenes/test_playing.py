import pytest

from tests.support.bakery import ANSWERS
from tests.support.people import Learner, choice

pytestmark = pytest.mark.core


@pytest.fixture
async def playing(learner):
    await learner.says("/scene bakery")
    return learner


async def failures_in_summary(learner, database):
    await learner.says("/end")
    outcomes = await database.pool.fetchval("SELECT outcomes FROM results")
    return [failure for outcome in outcomes.values() for failure in outcome["failures"]]


@pytest.mark.models
async def test_the_second_half_of_an_answer_is_not_a_failed_answer_to_the_next_question(playing, database):
    await playing.says("Can I have some brown bread?")
    assert (await playing.says("for my grandmother", after=1)).stage == "slicing"
    await playing.says("Leave it whole.")
    assert await failures_in_summary(playing, database) == []


@pytest.mark.models
async def test_the_first_half_of_an_answer_is_not_a_failure_either(playing, database):
    assert (await playing.says("I'd like")).stage == "bread"
    assert (await playing.says("a white loaf", after=1)).stage == "slicing"
    assert await failures_in_summary(playing, database) == []


async def test_a_miss_after_time_to_read_is_recorded(playing, database):
    await playing.says("asdfghjkl")
    await playing.says(ANSWERS[0])
    assert await failures_in_summary(playing, database) == ["off_topic"]


@pytest.mark.models
async def test_an_error_gets_one_note_apart_from_the_line_and_comes_back_in_the_summary(playing):
    replies = await playing.says("My daughter want a white loaf.")
    assert replies.kinds == ["note", "line"]
    assert "want → wants" in replies[0].text
    assert "My daughter wants a white loaf." in (await playing.says("/end")).of("summary").text


@pytest.mark.models
async def test_a_prompt_does_not_give_the_answer_away(learner):
    await learner.says("/level b1")
    await learner.says("/scene bakery")
    assert "wants" not in (await learner.says("My daughter want a white loaf.")).text
    assert "wants" in (await learner.says("Leave it whole.")).of("note").text


async def test_not_understanding_gets_the_line_in_chinese_and_in_easier_english(playing):
    (explanation,) = await playing.says("听不懂")
    assert "今天想要哪种面包" in explanation.text
    assert "What bread do you want?" in explanation.text


@pytest.mark.models
async def test_chinese_gets_english_to_use_at_once(playing):
    assert "in english: cash" in (await playing.says("How do I say 现金?")).of("hint").text.lower()
    assert "Two baguettes, please." in (await playing.says("我要两根法棍")).of("hint").text


async def test_a_translation_is_not_a_turn_to_undo_and_only_one_turn_can_be_undone(playing):
    await playing.says(ANSWERS[0])
    await playing.says(ANSWERS[1])
    await playing.says("/translate")
    assert (await playing.says("/undo")).stage == "slicing"
    again = await playing.says("/undo")
    assert (again.stage, again.kinds) == ("slicing", ["notice"])


async def test_undo_never_reopens_a_finished_scene(playing):
    await playing.says("/end")
    assert (await playing.says("/undo")).stage is None


async def test_editing_the_last_answer_replaces_its_turn(playing):
    await playing.says("/skip")
    await playing.says("/skip")
    assert (await playing.says("No, just the bread.")).stage == "pay"
    assert await playing.edits("No, just the bread.") == []
    assert (await playing.edits("Yes, a birthday cake.")).stage == "flavour"
    assert (await playing.edits("That's all.")).stage == "pay"


async def test_editing_an_older_message_is_never_a_turn(playing):
    await playing.says(ANSWERS[0])
    older = playing.last_message_id
    await playing.says(ANSWERS[1])
    replies = await playing.edits("No, just the bread.", older)
    assert (replies.kinds, replies.stage) == (["notice"], "cake")


async def test_a_double_tap_on_skip_skips_once(learner):
    skip = choice(await learner.says("/scene bakery"), "Skip")
    assert [(await learner.taps(skip)).stage for _ in "12"] == ["slicing", "slicing"]


async def test_a_button_from_an_earlier_play_does_nothing(learner):
    skip = choice(await learner.says("/scene bakery"), "Skip")
    await learner.says("/scene bakery")
    assert (await learner.taps(skip)).stage == "bread"


async def test_a_tap_on_an_old_list_asks_before_leaving_a_scene(playing):
    taxi = choice(await playing.says("/scenes"), "taxi")
    await playing.says(ANSWERS[0])
    asked = await playing.taps(taxi)
    assert asked[-1].scene == "bakery"
    switched = await playing.taps(choice(asked, "Yes"))
    assert [(reply.kind, reply.scene) for reply in switched] == [
        ("summary", "bakery"),
        ("notice", "taxi"),
        ("line", "taxi"),
    ]


async def test_the_summary_recommends_a_scene_not_yet_played(learner):
    await learner.says("/scene coffee_shop")
    summary = await learner.says("/end")
    assert choice(summary, "▶️").command not in ("/scene coffee_shop", "/play")


async def test_the_level_is_fixed_for_a_scene_and_changes_with_the_next(playing, database):
    await playing.says("/level 入门")
    await playing.says(ANSWERS[0])
    await playing.says("/end")
    assert await database.pool.fetchval("SELECT summary ->> 'level' FROM results") == "A2"
    assert "What bread do you want?" in (await playing.says("/scene Bakery")).text


async def test_the_interface_follows_the_client_until_the_learner_chooses(services):
    learner = Learner(services, language="zh")
    assert "欢迎" in (await learner.says("你好")).text
    await learner.says("/language English")
    assert "Choose a scene" in (await learner.says("/scenes")).text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("/hnit", "Did you mean /hint?"),
        ("/scene cofee_shop", "no scene called"),
        ("/level z9", "“z9” is not one of the choices"),
        ("word " * 300, "more than 1000 characters"),
        ("\0\u200b", "Tell me in words"),
    ],
    ids=range(5),
)
async def test_bad_input_is_explained_and_costs_nothing(playing, database, text, expected):
    (reply,) = await playing.says(text)
    assert expected in reply.text
    await playing.says(ANSWERS[0])
    assert await failures_in_summary(playing, database) == []


@pytest.mark.parametrize("command", ["/hint", "/skip", "/end", "/translate", "/repeat", "/goals"])
async def test_a_scene_command_outside_a_scene_offers_one(learner, command):
    assert (await learner.taps(choice(await learner.says(command), "Start one"))).stage
