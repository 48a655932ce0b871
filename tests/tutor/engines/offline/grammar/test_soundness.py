import pytest

from tutor.lesson.assessment import mend


@pytest.mark.parametrize(
    "text",
    [
        "I have two luggages want to check",
        "This shoes is too small, I can't wear",
        "two people, we no have reservation",
        "I not eat meat, have vegetable dish?",
        "This weekend I will with my friend go to climb mountain",
        "Excuse me, how to go the museum?",
        "He go to 学校 by bus.",
    ],
)
def test_a_sentence_with_an_error_left_is_not_vouched_for(checker, text):
    found = checker.proofread(text)
    assert found.mistakes
    assert found.sound == ()


@pytest.mark.parametrize(
    "text",
    ["He go to work by bus.", "I buy it last week.", "Can I paying by card?", "i have two bag", "I am engineer."],
)
def test_a_sentence_with_one_plain_error_is(checker, text):
    found = checker.proofread(text)
    assert found.sound == (mend(text, found.mistakes),) != (text,)


def test_each_sentence_is_judged_by_itself(checker):
    found = checker.proofread("I have two luggages want to check. She have a ticket.")
    assert found.sound == ("She has a ticket.",)


@pytest.mark.parametrize(
    ("text", "wrong"),
    [("I have reservaton.", "reservaton"), ("I want goed home.", "goed"), ("Today rate is how much?", "today rate")],
)
def test_an_edit_carries_no_other_error_along(checker, text, wrong):
    assert [each.right for each in checker.check(text) if wrong in each.right.lower()] == []


@pytest.mark.parametrize("text", ["", "…", "It is good and " * 30, "!?" * 500 + "a"])
def test_what_is_no_sentence_is_not_sound(checker, text):
    assert not checker.is_sound(text)
