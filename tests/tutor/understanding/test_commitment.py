import pytest

from tutor.understanding import commitment


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Steak. No wait, fish", "fish"),
        ("honey hmm no sugar", "sugar"),
        ("Two nights, sorry, I mean three", "three"),
        ("Yes I do. Oh wait, no, I don't", "I don't"),
        ("Yes. Wait, no", "No."),
        ("Actually, I'd like the fish", None),
        ("I can wait, no problem", None),
        ("Do you know what I mean", None),
    ],
)
def test_the_last_word_follows_a_self_correction(text, last):
    assert commitment.last_word(text) == last


@pytest.mark.parametrize(
    ("text", "evades"),
    [
        ("Hmm, it depends on the weather", True),
        ("I can't remember which day", True),
        ("I'm not sure, maybe Friday", False),
        ("I forgot my umbrella", False),
    ],
)
def test_an_evasion_counts_only_if_nothing_is_added(text, evades):
    assert commitment.evades(text) == evades


@pytest.mark.parametrize(
    ("text", "is_puzzled"),
    [
        ("sorry, what is deposit?", True),
        ("i not understand deposit", True),
        ("I don't know this word", True),
        ("Card. What does deposit mean?", False),
        ("What is the deposit?", False),
        ("I don't understand my bill", False),
    ],
)
def test_puzzlement_is_about_the_roles_words(text, is_puzzled):
    assert commitment.is_puzzled(text, {"deposit", "cash", "card"}) == is_puzzled
