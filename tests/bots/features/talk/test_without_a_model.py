"""Free talk with the offline engine, once the tagger has had its say."""

import pytest

pytestmark = pytest.mark.models


@pytest.mark.parametrize(
    ("said", "is_wanted"),
    [
        ("can we talk about bikes?", True),
        ("I don't want to talk about bikes any more", False),
        ("stop asking about bikes", False),
    ],
)
async def test_a_subject_is_taken_up_unless_it_is_named_to_decline_it(learner, said, is_wanted):
    await learner.says("/talk books")
    assert ("get around" in (await learner.says(said)).text) is is_wanted
