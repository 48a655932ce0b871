import pytest

from bots.commands.command import Call, parse
from bots.commands.registry import COMMANDS


@pytest.mark.parametrize(
    ("typed", "call"),
    [
        *((typed, Call("hint")) for typed in ("「提示」", "“提示”", "【提示】", "提示，", "提示👍")),
        *((typed, Call("level", "B1")) for typed in ("级别B1", "级别：B1", "/级别B1", "級別　Ｂ１", "级别\nB1")),
        ("結束", Call("end")),
        ("/幫助", Call("help")),
        ("场景2", Call("scenes", "2")),
        ("场景：咖啡店", Call("scenes", "咖啡店")),
        ("跟读 thirty people", Call("say", "thirty people")),
    ],
)
def test_chinese_commands_work_as_people_type_them(typed, call):
    assert parse(typed, COMMANDS.values(), in_scene=True) == call


@pytest.mark.parametrize(
    "typed",
    ["结束 怎么说", "跳过 用英语怎么说", "语言 怎么说", "结束meeting", "开始 the meeting at 9", "结束了吗", "(end)"],
)
def test_in_a_scene_a_sentence_that_begins_with_a_commands_word_is_an_answer(typed):
    assert parse(typed, COMMANDS.values(), in_scene=True) is None
