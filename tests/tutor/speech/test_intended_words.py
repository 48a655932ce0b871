import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.speech.intended_words import likeliest_sentence, near_misses
from tutor.speech.values import Word
from tutor.text.words import words

EXPECTED = ["I'd like a window seat, please.", "Good morning. I have a reservation.", "Just one bag."]


def missed(text, expected):
    """A word that ends in ~ was heard with doubt."""
    said = [Word(f" {word.rstrip('~')}", -2.0 if word.endswith("~") else -0.01) for word in text.split()]
    meant = likeliest_sentence(said, expected)
    return tuple(word for index in near_misses(said, meant) for word in words(meant[index]))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("I'd like a widow~ seat, please.", "window"),
        ("I want a wind~ oh~ seat.", "window"),
        ("I have a resolution~", "reservation"),
        ("I have a reservation~", "reservation"),
    ],
)
def test_a_doubtful_near_miss_in_an_expected_place_names_the_word_that_was_meant(text, named):
    assert missed(text, EXPECTED) == (named,)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("I'd like a widow seat, please.", id="heard clearly"),
        pytest.param("I'd like a free~ seat, please.", id="another choice"),
        pytest.param("I'd like a~ seat, please.", id="left out"),
        pytest.param("My aunt is a widow~ who travels a lot.", id="another sentence"),
        pytest.param("Just one back~", id="too short to tell"),
        pytest.param("", id="nothing"),
    ],
)
def test_nothing_is_named_when_unsure(text):
    assert missed(text, EXPECTED) == ()


TEXTS = st.lists(st.sampled_from(["window", "widow~", "seat.", "a~", "座位~", "42", "zzyzxq~", "-"])).map(" ".join)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(TEXTS, st.lists(TEXTS, max_size=3))
def test_only_expected_words_are_ever_named(text, expected):
    assert set(missed(text, expected)) <= set(words(" ".join(expected)))
