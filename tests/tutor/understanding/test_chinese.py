"""Without a model, Chinese is translated truly or not at all."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.ops.evaluation.command import read_cases
from bots.ops.evaluation.turns import Case, run_cases, shares
from bots.wiring import FEATURES
from tests.fakes.model_api import Status
from tutor.engines.fallback import Engines
from tutor.text.translation.glosses import everyday_senses, known_words, rough_glosses, usual_senses
from tutor.text.translation.phrases import translate
from tutor.tutor import Tutor

pytestmark = pytest.mark.models


@pytest.mark.parametrize(
    ("stage", "text", "english"),
    [
        ("order", "薯条用英语怎么说", "fries"),
        ("order", "How do I say 打包盒?", "doggy bag"),
        ("order", "番茄汤怎么说", "The tomato soup."),
        ("order", "How do I say 七分熟?", "medium well"),
        ("order", "預算怎么说", "budget"),
        ("order", "我点炸鱼薯条", "Fish and chips for me."),
        ("order", "我要一个苹果", "I'd like an apple."),
        ("allergies", "我对芒果过敏", "I'm allergic to mangoes."),
    ],
)
def test_chinese_that_is_known_gets_its_english(read, stage, text, english):
    found = read(stage, text)
    assert (found.english, found.met, found.failure) == (english, False, None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("我不点炸鱼薯条", {"薯条": "fries"}),
        ("这个汉堡是我朋友点的", {"汉堡": "burger", "我朋友": "my friend"}),
        ("我的预算只够买三明治怎么说", {"预算": "budget", "三明治": "sandwich"}),
        ("How do I say 猫卡拉?", {}),
    ],
)
def test_other_chinese_gets_its_known_words_and_the_starter(read, diner, text, words):
    found = read("order", text)
    assert found.english is None
    assert words.items() <= found.word_help.words.items()
    assert (found.word_help.example, found.word_help.starter) == (None, diner.steps["order"].starter.en)


def test_a_learners_own_english_is_not_handed_back_as_right(read):
    found = read("order", "I very want eat 薯条")
    assert (found.english, found.word_help.words, found.word_help.example) == (None, {"薯条": "fries"}, None)


@pytest.mark.parametrize(
    ("chinese", "english"),
    [
        ("你好，我要两杯拿铁和一份薯条。", "Hello. I'd like two lattes and fries."),
        ("護照", "passport"),
        ("我要２杯 latte", "I'd like two lattes."),
        ("不，加冰", "No. With ice, please."),
        ("我想吃药", "I'd like to take medicine."),
        ("不加冰", "No ice, please."),
        ("这双鞋太小了", "These shoes are too small."),
        ("一周三次", "three times a week"),
        ("不用了，谢谢", "No. Thank you."),
        ("很好吃", "It's delicious."),
        ("晚上十一点半", "half past eleven at night"),
        ("我想订两张机票", "I'd like to book two plane tickets."),
        ("我想退这条裤子", "I'd like to return these trousers."),
        ("二十一天", "twenty-one days"),
        ("我很想你", "I miss you so much."),
        ("我想明天请一天假", "I'd like to take a day off tomorrow."),
        ("不好意思，你能开一下窗户吗？", "Sorry. Could you open the window?"),
    ],
)
def test_a_frame_is_filled_with_the_right_forms(chinese, english):
    assert translate(chinese) == english


@pytest.mark.parametrize(
    "chinese",
    [
        "我对芒果不过敏",
        "他对芒果过敏",
        "我要咖啡？",
        "我要咖啡，但是没带钱",
        "两三天",
        "一百五美元",
        "一点",
        "太好吃了",
        "我要退这个房间",
        "我想订一杯咖啡",
        "我的药坏了",
        "我在市中心工作",
        "我儿子发烧了，睡不着",
        "可以开一下窗户吗",
    ],
)
def test_what_only_resembles_a_frame_is_not_translated(chinese):
    assert translate(chinese) is None


@pytest.mark.parametrize(
    ("chinese", "never"),
    [
        ("我去过那家店", "我去"),
        ("我叫高峰", "高峰"),
        ("大概要一百五美元", "五美元"),
        ("第二天就坏了", "二天"),
        ("师傅麻烦开一下窗户", "麻烦"),
        ("他是小赵", "小"),
        ("他刚上火车", "上火"),
        ("请帮我叫辆车", "我叫"),
        ("你想不想喝茶", "不想"),
        ("这么多我喝不完", "喝"),
    ],
)
def test_a_word_is_not_glossed_where_it_means_something_else(chinese, never):
    assert never not in known_words(chinese, {})


def test_a_dictionary_word_is_given_in_the_sense_that_it_has_here():
    assert known_words("我负责这个项目", {})["项目"] == "project"
    assert usual_senses("告诉")[0] == "tell"


def test_a_denial_is_glossed_with_the_word_that_it_denies():
    assert known_words("来碗不酸的汤面", {})["不"] == "not"


@pytest.mark.parametrize(
    "chinese", ["给孩子弄杯不加冰的可乐", "她爱喝不太热的咖啡", "那种没放冰的奶茶", "别拿大杯拿铁"]
)
def test_no_gloss_cuts_across_a_denial(chinese):
    said = " · ".join(known_words(chinese, {}).values())
    assert not re.search("an iced|a hot|a large", said)
    assert re.search(r"\bnot?\b|n't", said)


@pytest.mark.parametrize(("word", "english"), [("僵尸", "zombie"), ("聪明", "clever"), ("作业", "homework")])
def test_the_everyday_sense_comes_first(word, english):
    assert everyday_senses(word)[0] == english


def test_a_sense_in_doubt_is_left_to_the_dictionary():
    assert usual_senses("大意")
    assert not everyday_senses("大意")


def test_pointing_back_at_a_sentence_is_no_part_of_it(read):
    assert read("order", "我要一个苹果，这个怎么说").english == "I'd like an apple."


def test_a_sense_is_given_once():
    assert known_words("孩子半夜发烧", {"发烧": "fever"})["发烧"] == "fever"


def test_a_scenes_own_word_comes_before_ours():
    assert known_words("给我多放点香菜", {"香菜": "cilantro"}) == {"香菜": "cilantro / coriander"}


@settings(max_examples=500)
@given(st.text(st.characters(min_codepoint=0x4E00, max_codepoint=0x9FA5), min_size=1, max_size=3))
def test_no_dictionary_notation_reaches_a_learner(chinese):
    assert not re.search(r"[\[\]|\u3400-\u9fff]|CL:|\bs(?:b|th)\b|variant of", " ".join(rough_glosses(chinese)))


@given(
    st.lists(st.sampled_from([*"我要不一两十杯个的和太了吗，？ 2", "咖啡", "鞋", "大", "这", "天"]), max_size=9).map(
        "".join
    )
)
def test_a_translation_is_all_english_and_keeps_a_denial(chinese):
    if english := translate(chinese):
        assert english.isascii()
        assert not re.search(r"[{}]", english)
        assert ("不" in chinese) <= bool(re.search(r"\bNo\b|n't", english))


async def test_answers_off_the_script_are_translated_faithfully_or_not_at_all(offline, catalogue):
    cases = read_cases([Path(__file__).with_name("chinese_cases.jsonl")], catalogue)
    unfaithful = cases[0].but(input="我要一杯茶")  # true, but not what the labels describe
    trials = await run_cases(Tutor(Engines(offline)), FEATURES.commands, catalogue, [*cases, unfaithful])
    counts = {share.name: share.hits for share in shares(trials)}
    assert (counts["false translations"], counts["moves right"]) == (1, len(trials))
    assert counts["Chinese translated"] >= 6


async def test_a_model_that_fails_leaves_no_false_translation(model_engines, model_api, catalogue):
    model_api.will_always("assess", Status(503))
    case = Case(scene="restaurant", stage="taste", input="太咸了，能换一份吗")
    [trial] = await run_cases(Tutor(model_engines), FEATURES.commands, catalogue, [case])
    assert trial.english is None
    assert "It's too salty." in trial.reply


async def test_a_beginner_who_writes_chinese_is_told_nothing_false_and_can_go_on(learner):
    stage = (await learner.says("/scene restaurant")).stage
    helped = await learner.says("我和我老婆，还有一个朋友晚点到")
    assert "用英语可以说" not in helped.text
    assert "my wife" in helped.text
    assert helped.stage == stage
    assert (await learner.says("Me, my wife and a friend")).stage != stage


@pytest.mark.parametrize("chinese", ["我不看球", "我爸爸喜欢看球", "他们在干杯"])
def test_an_exclamation_is_no_gloss_for_a_word_in_a_clause(chinese):
    assert "!" not in "".join(known_words(chinese, {}).values())


def test_a_compound_that_only_the_dictionary_has_is_not_taught():
    assert "pressure-resistant" not in known_words("我抗压能力强", {}).values()
    assert everyday_senses("自信") == ["self-confidence"]
