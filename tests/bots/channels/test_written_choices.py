"""Lists on a channel without buttons."""

import pytest

from tests.support.channels import in_terminal


@pytest.mark.parametrize("typed", ["7", "７.", "more", "More ➡️"])
async def test_a_choice_is_picked_by_its_number_or_its_label(services, typed):
    async with in_terminal(services) as person:
        await person.says("/scenes")
        assert "page 2" in await person.says(typed)


async def test_a_newcomer_can_answer_the_welcome_with_just_a_level(services):
    async with in_terminal(services) as person:
        await person.says("/start")
        assert "· B1 ·" in await person.says("b1")
