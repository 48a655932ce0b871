"""What people say back to the tutor's own lists."""

import pytest

from tutor.understanding.requests.replies import LAST, names_another_language, place_in


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("我只会一点点，选第一个吧", 1),
        ("我上六年级，应该是2吧", 2),
        ("I speak like a goat. 3 maybe", 3),
        ("Let's go with the second one", 2),
        ("no.2 pls", 2),
        ("number one", 1),
        ("the last one", LAST),
        ("First, a question", None),
        ("来一个", None),
        ("the one", None),
        ("1, no wait I mean 2", None),
        ("2, is that easy?", None),
        ("I am 9", None),
        ("6.5", None),
    ],
)
def test_a_place_on_a_list(text, place):
    found = place_in(text)
    assert (found and found[0]) == place


@pytest.mark.parametrize(
    ("text", "is_named"), [("portugues?", True), ("能说日语吗", True), ("Japanese food", False), ("She is Thai", False)]
)
def test_another_language(text, is_named):
    assert names_another_language(text) is is_named
