import pytest

from tutor.lesson.assessment import mend
from tutor.text.portions import undoes_portion


@pytest.mark.parametrize(
    "text",
    [
        "Two waters, please.",
        "can we get 3 teas and a water",
        "I'd like a coffee.",
        "We'll have two soups and two fried rices.",
        "Two more sparkling waters for us.",
        "A couple of milks, thanks.",
        "We ordered two garlic breads.",
        "I'd like two kombuchas.",
        "Could we get some waters for the table?",
        "I'll have a rice instead.",
    ],
)
def test_an_order_by_the_portion_is_right(checker, text):
    assert checker.check(text) == ()


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("I have two luggages.", "I have two pieces of luggage."),
        ("I have two big luggages.", "I have two big pieces of luggage."),
        ("These luggages are mine.", "These pieces of luggage are mine."),
        ("I have many homeworks.", "I have a lot of homework."),
        ("I need many informations.", "I need a lot of information."),
        ("Can you give me an advice?", "Can you give me some advice?"),
        ("I want a orange juice.", "I want an orange juice."),
        ("He want two waters.", "He wants two waters."),
        ("I'd like two cup of tea.", "I'd like two cups of tea."),
    ],
)
def test_errors_near_them_are_still_found(checker, text, mended):
    assert mend(text, checker.check(text)) == mended


@pytest.mark.parametrize(
    ("said", "mended", "undoes"),
    [
        ("ＴＷＯ waters", "two water", True),
        ("two large waters", "two large bottles of water", True),
        ("I'd like a soup without salt", "I'd like some soup without salt", True),
        ("two horchatas", "two glasses of horchata", True),
        ("two water", "two waters", False),
        ("a cup coffee", "a cup of coffee", False),
        ("a water bottles", "water bottles", False),
        ("I drink many waters", "I drink a lot of water", False),
        ("two breads", "two loaves of bread", False),
        ("two cups of teas", "two cups of tea", False),
    ],
)
def test_which_corrections_undo_a_portion(said, mended, undoes):
    assert undoes_portion(said, mended) is undoes
