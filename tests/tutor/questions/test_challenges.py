"""Messages that take issue with a correction."""

import pytest

from tests.support.cards import correction_in
from tutor.questions.challenges import turns_down


@pytest.mark.parametrize(
    ("text", "is_objection"),
    [
        ("Man to men? No no, she has only one husband!", True),
        ("man → men is not right", True),
        ("man改成men不对吧", True),
        ("No, I talk to men and women.", False),
        ("oh, men, not man", False),
        ("Why man to men? I do not understand", False),
    ],
)
def test_citing_an_edit_and_saying_no_is_an_objection(text, is_objection):
    assert turns_down(text, [correction_in("She married an Australian {man>men}.")]) is is_objection
