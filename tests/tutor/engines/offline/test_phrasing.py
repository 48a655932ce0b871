import pytest

from scenarios.terms import Text
from tests.support.bakery import BAKERY
from tutor.engines.offline.phrasing import fills_patterns_safely, is_worded_as_taught, more_natural


@pytest.mark.parametrize(
    ("text", "better"),
    [
        ("I want a white loaf.", "I'd like a white loaf."),
        ("give me a white loaf", "Could I have a white loaf?"),
        ("Give me a white loaf?", "Could I have a white loaf?"),
        ("Give me 1.5 kilos. Thanks!", "Could I have 1.5 kilos? Thanks!"),
        ("I want you to slice it.", None),
    ],
)
def test_a_blunt_request_is_made_polite(text, better):
    assert more_natural(BAKERY.stages[0], text) == better


@pytest.mark.parametrize(("example", "better"), [("A big one, please.",) * 2, ("Can I have a big one?", None)])
def test_a_bare_answer_is_never_turned_into_a_question(example, better):
    assert more_natural(BAKERY.stages[0].but(examples=(Text(en=example),)), "big") == better


@pytest.mark.parametrize(
    ("said", "example"),
    [("medium", "Medium well, please."), ("can I try", "I'd like to try it on."), ("bread", "I want some bread.")],
)
def test_a_fuller_answer_keeps_their_words_and_their_meaning(said, example):
    assert more_natural(BAKERY.stages[0].but(examples=(Text(en=example),)), said) is None


@pytest.mark.parametrize(("said", "is_safe"), [("Can I pay by card?", True), ("Can I pay by my phone?", False)])
def test_a_pattern_is_praised_only_with_a_filling_that_the_scene_has(said, is_safe):
    scene = BAKERY.but(patterns=(Text(en="Can I pay by ...?"), Text(en="By card.")))
    assert fills_patterns_safely(scene, said) is is_safe


@pytest.mark.parametrize(("verb", "is_safe"), [("open", True), ("make", False)])
def test_a_polite_rewrite_is_offered_only_in_words_that_the_task_joins_so(verb, is_safe):
    task = BAKERY.stages[0].but(examples=(Text(en="I'm here to open a bank account."),))
    assert is_worded_as_taught(task, f"I'd like to {verb} a bank account, please.") is is_safe
