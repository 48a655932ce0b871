import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.dictionary import english_for, glosses


@pytest.mark.parametrize(
    ("chinese", "english"),
    [
        ("七分熟", "medium well"),
        ("靠窗的座位", "seat by the window"),
        ("打包", "to go"),
        ("发票", "receipt"),
        ("少冰", "less ice"),
        ("押金", "deposit"),
        ("不要香菜", "no coriander"),
        ("拿铁", "latte"),
        ("護照", "passport"),
        ("成都", "Chengdu"),
    ],
)
def test_everyday_phrases(chinese, english):
    assert english_for(chinese) == english


def test_known_glosses_outrank_the_dictionary():
    assert english_for("不要香菜", {"香菜": "cilantro"}) == "no cilantro"


def test_a_word_that_the_dictionary_lacks_is_not_guessed_from_its_characters():
    assert english_for("猫卡") is None
    assert glosses("猫卡")[0] == "cat"


@settings(max_examples=500)
@given(st.text(st.characters(min_codepoint=0x4E00, max_codepoint=0x9FA5), min_size=1, max_size=3))
def test_no_dictionary_notation_reaches_a_learner(chinese):
    assert not re.search(r"[\[\]()|/\u3400-\u9fff]|CL:|\bs(?:b|th)\b|variant of", " ".join(glosses(chinese)))
