"""`/memory`."""

import pytest

from storage.learner import memories
from tests.support import bakery
from tests.support.channels import CHANNELS
from tests.support.memory import facts, knows
from tests.support.people import Learner, background_work, choice

FACTS = [{"en": "Is vegetarian", "zh": "吃素"}, "Has a dog", "Has a cat", "Plays chess"]
ALL = {"Is vegetarian", "Has a dog", "Has a cat", "Plays chess"}


@pytest.fixture
async def known(learner, services):
    await learner.says("/help")
    await knows(services, *FACTS)
    return learner


async def gone(learner):
    return ALL - set(await facts(learner.services))


@pytest.mark.parametrize(
    ("text", "removed"),
    [
        ("/memory remove 2", {"Has a dog"}),
        ("/Memory DELETE #2.", {"Has a dog"}),
        ("记忆 删除第２条", {"Has a dog"}),
        ("/memory remove 1，4", {"Is vegetarian", "Plays chess"}),
        ("/memory remove 2-3", {"Has a dog", "Has a cat"}),
        ("/memory forget Chess", {"Plays chess"}),
        ("/memory remove 2, 9", set()),
        ("/memory remove 0", set()),
        ("/memory remove has", set()),
        ("/memory remove tennis", set()),
        ("/memory remove all", set()),
        ("/memory nonsense", set()),
    ],
)
async def test_an_item_is_removed_as_people_ask_and_never_on_a_guess(known, text, removed):
    await known.says("/memory")
    assert await known.says(text)
    assert await gone(known) == set()
    await known.says("ok")
    assert await gone(known) == removed


async def test_a_number_means_what_the_learner_saw(known, services):
    await known.confirms("/memory remove 1")
    assert await gone(known) == set()
    await known.says("/memory")
    await knows(services, "Keeps bees")
    for number in (1, 1, 2):
        await known.confirms(f"/memory remove {number}")
    assert await gone(known) == {"Is vegetarian", "Has a dog"}


async def test_a_button_removes_only_the_learners_own_item(known, services):
    button = choice(await known.says("/memory"), "🗑 2")
    await Learner(services, "second").confirms(button.command)
    assert await gone(known) == set()
    await known.taps(choice(await known.taps(button), "Yes"))
    assert await gone(known) == {"Has a dog"}


async def test_a_long_list_comes_in_pages_and_the_oldest_facts_give_way(known, services):
    await knows(services, *(f"Owns thing {number}" for number in range(memories.MOST_KEPT["fact"])))
    assert await gone(known) == ALL
    first = await known.says("/memory")
    second = await known.taps(choice(first, "More"))
    assert "13. Owns thing 12 " in second.text and "Owns thing 12 " not in first.text
    await known.confirms("/memory remove 13")
    assert "Owns thing 12" not in await facts(services)


async def test_profile_cards_and_scene_notes_are_shown_and_can_all_be_removed(learner, services):
    nothing = (await learner.says("/memory")).text
    for text in ("/scene bakery", *bakery.ANSWERS):
        await learner.says(text)
    await background_work(services)
    shown = await learner.says("/memory")
    buttons = [each for row in shown[0].choices for each in row]
    assert {each.command.rpartition("-")[2] for each in buttons} == {"profile", "card", "memory"}
    for button in buttons:
        await learner.taps(choice(await learner.taps(button), "Yes"))
    assert (await learner.says("/memory")).text == nothing


@pytest.mark.parametrize("channel", CHANNELS)
async def test_it_works_in_chinese_on_every_channel(services, channel):
    async with CHANNELS[channel](services) as person:
        await person.says("/language zh")
        await knows(services, *FACTS, address=await services.database.pool.fetchval("SELECT platform_id FROM learners"))
        assert "1. 吃素" in await person.says("记忆")
        assert "吃素" in await person.says("记忆 删除 吃素")
        await person.says("是")
    assert "Is vegetarian" not in await facts(services)
