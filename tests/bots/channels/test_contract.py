"""What every channel must do."""

import pytest

from tests.support.bakery import ANSWERS
from tests.support.channels import CHANNELS


@pytest.fixture(params=CHANNELS)
async def person(request, services):
    async with CHANNELS[request.param](services) as person:
        await person.says("/language en")
        yield person


async def test_a_newcomer_is_in_a_scene_after_one_choice(person):
    await person.says("/start")
    assert "Barista" in await person.chooses("A1")


async def test_a_scene_opens_with_its_setting_and_goals_and_ends_with_a_summary(person):
    opening = await person.says("/scene bakery")
    assert "You want bread for breakfast." in opening
    assert "Say how you will pay." in opening
    assert "Which bread would you like today?" in opening
    assert "1/4" in await person.says(ANSWERS[0])
    *_, ending = [await person.says(answer) for answer in ANSWERS[1:]]
    assert ending.index("Enjoy your bread!") < ending.index("4 of 4")


async def test_the_list_of_scenes_is_paged_and_starts_one(person):
    await person.says("/scenes")
    assert "page 2" in await person.chooses("More")
    await person.chooses("Back")
    assert "Your goals" in await person.chooses("Taking a taxi")


@pytest.mark.models
async def test_a_voice_note_is_shown_as_heard_and_played_as_a_turn(person):
    await person.says("/scene bakery")
    reply = await person.speaks("Can I have some brown bread?")
    assert reply.lower().index("brown bread") < reply.index("slice")


async def test_undo_takes_back_a_turn(person):
    await person.says("/scene bakery")
    await person.says(ANSWERS[0])
    assert "Which bread" in await person.says("/undo")
    assert "slice" in await person.says("Two baguettes, please.")


@pytest.mark.models
async def test_after_days_away_the_tutor_says_where_we_were(person, clock):
    await person.says("/scene bakery")
    await person.says(ANSWERS[0])
    clock.advance(days=3)
    back = await person.says("hello")
    assert "At the bakery" in back
    assert "Shall I slice it for you?" in back


@pytest.mark.parametrize("typed", ["/hint", "/HINT", "／ｈｉｎｔ", " / hint ", "提示", " 提 示。", "/提示"])
async def test_a_command_works_as_people_type_it(person, typed):
    await person.says("/scene bakery")
    assert "Your goal: Ask for some bread." in await person.says(typed)


@pytest.mark.models
@pytest.mark.parametrize("typed", ["2", "help me find my bag"])
async def test_inside_a_scene_english_and_numbers_are_answers(person, typed):
    await person.says("/scenes")
    await person.says("/scene bakery")
    assert "Baker" in await person.says(typed)


@pytest.mark.models
@pytest.mark.parametrize("typed", ["end", "scenes"])
async def test_a_commands_bare_name_ends_no_scene(person, typed):
    await person.says("/scene bakery")
    await person.says(typed)
    assert "Your goal: Ask for some bread." in await person.says("/hint")


async def test_a_learners_text_is_never_markup(person):
    assert "<b>[red]&amp;*x*" in await person.says("/scene <b>[red]&amp;*x*")


async def test_the_interface_speaks_chinese_when_asked(person):
    await person.says("/language 中文")
    opening = await person.says("/scene bakery")
    assert "你想买面包当早餐。" in opening
    assert "Which bread would you like today?" in opening
