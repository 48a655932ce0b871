import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.lesson.actions import Say
from tutor.text.clauses import by_language, clauses, without_courtesies


@pytest.mark.parametrize(
    "marked",
    [
        "Large. |Do you have wifi?",
        "two nights |what does deposit mean",
        "I don't know what does deposit mean",
        "Fine |by the way, |is it far?",
        'Is "yes, please. Thanks" polite?',
        "It's 1,200 for Mr. Li at 7 p.m. today",
        "for here |今天好累",
        "我叫李明，|I am Li Ming",
        "小杯 |small",
        "no sugar |不加糖",
        "我想要 tea",
        "latte 是什么",
        "I like 火锅 best",
        "my name is 我不知道",
        "can you speak slower",
    ],
)
def test_where_a_message_breaks(marked):
    assert [each.text for each in clauses(marked.replace("|", ""))] == marked.split("|")


@given(st.lists(st.sampled_from([*"\"'“”.,?！。 \n", "what is", "tea", "我", "吗", "btw", "7"])).map("".join))
def test_nothing_is_lost(text):
    assert "".join(each.text for each in clauses(text)) == text


def test_courtesies_go_unless_they_are_all():
    assert without_courtesies("好的，2，谢谢") == "2"
    assert without_courtesies("OK, thanks") == "OK, thanks"


def test_languages_are_parted_only_between_clauses():
    assert by_language("By card. 可以开发票吗") == ("By card.", "可以开发票吗")
    assert by_language("这个你都不知道。那就 I eat bread") == ("I eat bread", "这个你都不知道。")
    assert by_language("no sugar 不加糖") == ("no sugar", "不加糖")
    assert by_language("tea，我不喜欢") is None
    assert by_language("I'd like 绿茶, please") is None


def test_a_doubtful_word_is_found_again_in_a_part():
    said = Say(text="What is aisle? Window seat", spoken=True, doubtful=((8, 13), (22, 26)))
    assert said.only("Window seat").doubtful == ((7, 11),)


@pytest.mark.parametrize("noise", ["哈", "那就", "好吧", "ha", "so", "刚", "um", "， ", "说了"])
def test_a_long_run_of_noise_cannot_stall_a_pattern(noise):
    text = f"龙 tea {noise * 400}龙"
    for each in (text, text[6:], f"{text[6:]} tea"):
        assert "龙" in without_courtesies(each)
