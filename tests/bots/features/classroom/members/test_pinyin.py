import pytest

from bots.features.classroom.members import pinyin


@pytest.mark.parametrize(
    ("name", "said"),
    [("张重阳", "zhang1 chong2 yang2"), ("张重", "zhang1 zhong4"), ("吕A2", "lv3 A 2"), ("", "")],
)
def test_a_character_is_read_as_in_its_phrase(name, said):
    assert list(pinyin.syllables(name)) == said.split()


def test_a_character_alone_has_each_of_its_sounds_and_rhymes():
    assert pinyin.sounds("曾") == ["ceng", "zeng"]
    assert pinyin.rhymes("晴") == pinyin.rhymes("睛") == {"ing"}
