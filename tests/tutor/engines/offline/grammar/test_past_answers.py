import pytest

from tutor.lesson.assessment import mend

pytestmark = pytest.mark.models

WEEKEND = "Nice to see you! What did you do last weekend?"


@pytest.mark.parametrize(
    ("asked", "text", "mended"),
    [
        (WEEKEND, "I go to the park.", "I went to the park."),
        (WEEKEND, "I stay at home and watch TV", "I stayed at home and watched TV"),
        ("How was your holiday?", "Great, we visit my grandmother.", "Great, we visited my grandmother."),
        ("Where did you buy it?", "I buy it online", "I bought it online"),
        ("Oh no. What happened?", "I lose my wallet.", "I lost my wallet."),
        ("What did she say?", "She tell me to wait.", "She told me to wait."),
    ],
)
def test_an_answer_about_the_past_is_put_in_the_past(checker, asked, text, mended):
    assert mend(text, checker.proofread(text, asked=asked).mistakes) == mended


@pytest.mark.parametrize(
    ("asked", "text"),
    [
        ("What do you do at weekends?", "I go to the park."),
        (WEEKEND, "I usually stay at home."),
        (WEEKEND, "I don't remember."),
        (WEEKEND, "I think I slept."),
        (WEEKEND, "I went out to buy shoes and socks."),
        (WEEKEND, "I had eggs and toast."),
        (WEEKEND, "I played tennis. I play with my brother a lot."),
        ("How did you hear about us?", "I live next door."),
        ("How did you hear about us?", "I walk past your gym on my way to work."),
        ("What happened?", "I need a new card."),
        ("How was your trip?", "Fine. I leave on Friday."),
        ("What did you want to order?", "I'll take the fish."),
    ],
)
def test_what_may_be_true_now_is_left_alone(checker, asked, text):
    assert checker.proofread(text, asked=asked).mistakes == ()
