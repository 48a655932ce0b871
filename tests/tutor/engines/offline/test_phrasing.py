import pytest

from scenarios.terms import Text
from tests.support.bakery import BAKERY
from tutor.engines.offline.engine import more_natural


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
