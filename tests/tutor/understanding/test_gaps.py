"""Which English of a mixed message can be judged without its Chinese."""

import pytest

from tests.support.rehearsal import Rehearsal
from tutor.understanding.gaps import beside_remarks


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("China 山东", "China"),
        ("算了 oat milk", "oat milk"),
        ("我叫王芳，my name is Wang Fang", "my name is Wang Fang"),
        ("我害怕 you tell her please", "you tell her please"),
        ("我很渴。I want some 牛奶", "I want some milk"),
        ("我要 latte", None),
        ("milk 不要", None),
        ("latte 是什么", None),
        ("Rice, please. 算了，换土豆", None),
    ],
)
def test_english_stands_alone_unless_the_chinese_may_alter_it(text, english):
    play = Rehearsal()
    found = beside_remarks(text, play.scene, play.lesson)
    assert (found and found.english) == english
