import pytest

from bots.chat.command import Call, parse
from bots.wiring import FEATURES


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
        *((typed, Call("word", "苹果")) for typed in ("查词苹果", "/查词苹果", "查單詞苹果")),
        ("查词 押金用英语怎么说", Call("word", "押金用英语怎么说")),
        ("提问过去时怎么用", Call("ask", "过去时怎么用")),
        ("新建班级初二3班", Call("newclass", "初二3班")),
        ("班级帮助", Call("class", "帮助")),
        ("班級時間 8点", Call("class", "時間 8点")),
        ("班级报告", Call("report")),
        ("报告 张三", Call("report", "张三")),
        ("海報 初二3班", Call("poster", "初二3班")),
        *(("複習", Call("review")), ("註銷", Call("forget")), ("關閉提醒", Call("mute")), ("記憶", Call("memory"))),
    ],
)
def test_chinese_commands_work_as_people_type_them(typed, call):
    assert parse(typed, FEATURES.commands.values(), in_scene=True) == call


@pytest.mark.parametrize(
    "typed",
    [
        *("结束 怎么说", "跳过 用英语怎么说", "语言 怎么说", "词典 用英语怎么说？", "提问怎么说", "新建班级怎么弄"),
        *("结束meeting", "开始 the meeting at 9", "结束了吗", "(end)", "查词典", "班级成员很多", "报告 is ready"),
    ],
)
def test_in_a_scene_a_sentence_that_begins_with_a_commands_word_is_an_answer(typed):
    assert parse(typed, FEATURES.commands.values(), in_scene=True) is None


@pytest.mark.parametrize("name", FEATURES.commands)
def test_each_of_a_commands_words_calls_it(name):
    for word in (name, *FEATURES.commands[name].words):
        assert parse(word, FEATURES.commands.values(), in_scene=False) == Call(name)
