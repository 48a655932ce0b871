"""Without a model, what is meant for the tutor is never glossed, counted as a miss or taken for free talk."""

import pytest

from tests.support.bakery import ANSWERS
from tests.support.cards import BAGS, WORKS, Deck
from tests.support.wechat import on_wechat

pytestmark = pytest.mark.models

RAMBLE = "我孙子在澳洲上学，他的老师人特别好，上个月还请我们吃饭了"


async def after_a_summary(learner):
    for said in ("/scene bakery", ANSWERS[0], "/end"):
        await learner.says(said)


@pytest.fixture
async def ordering(learner):
    for said in ("/scene coffee_shop", "A latte, please."):
        await learner.says(said)
    return learner


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("我不是都说了嘛", "漏掉了"),
        ("You still haven't answered my question", "missed your point"),
        ("给我打几分", "我不打分"),
        ("你们这个软件收费吗", "不收钱"),
        ("名字可以随便起一个吗", "随便编"),
        ("美国的医院是不是特别贵啊", "现实生活"),
        (RAMBLE, "没太看懂"),
    ],
)
async def test_a_remark_gets_an_honest_word_and_the_same_question(ordering, said, reply):
    replies = await ordering.says(said)
    assert reply in replies.text
    assert "💡" not in replies.text
    assert replies.stage == "size"
    await ordering.says("Large, please.")
    assert (await ordering.says("/end")).text.count("✅") == 2


async def test_asking_whether_they_may_type_leaves_the_voice_on(learner):
    await after_a_summary(learner)
    assert "打字完全可以" in (await learner.says("我不敢发语音，只打字可以吗")).text


async def test_someone_in_no_class_is_not_told_of_a_teachers_comments(ordering):
    assert "评语" not in (await ordering.says("老师怎么一直说这个")).text
    assert "comment" not in (await ordering.says("what did my teacher say")).text


async def test_having_forgotten_brings_a_hint(ordering):
    assert (await ordering.says("我忘了……")).kinds == ["hint"]


@pytest.mark.parametrize(("said", "reply"), [("My face has many 疹子", "rash"), ("I want one as big as 油条", "💡")])
async def test_english_that_lacks_one_word_is_not_sent_back_to_the_start(ordering, said, reply):
    heard = (await ordering.says(said)).text
    assert reply in heard
    assert "Start like this" not in heard
    assert "可以这样开头" not in heard


async def test_two_in_a_row_are_worded_differently(ordering):
    first, second = [(await ordering.says(RAMBLE))[0].text for _ in range(2)]
    assert first != second


async def test_a_short_try_in_chinese_still_gets_its_words(ordering):
    assert "中杯 medium" in (await ordering.says("中杯吧，别太烫")).text


@pytest.mark.parametrize(("said", "notices"), [("Large. 国外喝咖啡要给小费吗？", 1), ("Large. 我下午还要开会", 0)])
async def test_beside_an_answer_a_question_is_acknowledged_and_nothing_is_glossed(ordering, said, notices):
    replies = await ordering.says(said)
    assert replies.kinds == ["notice"] * notices + ["line"]
    assert replies.stage == "milk"


async def test_english_that_runs_on_into_chinese_is_still_judged(ordering):
    assert (await ordering.says("large 大杯是这么说吧")).stage == "milk"


async def test_a_card_counts_though_a_question_follows(learner, services):
    await learner.says("/start")
    await Deck(services).add(WORKS, BAGS)
    await learner.says("/review")
    heard = (await learner.says(f"{WORKS.correction.mended} What does receipt mean?")).text
    assert heard.index("✅") < heard.index("📖 receipt") < heard.index(BAGS.text)
    assert heard.count(BAGS.text) == 1


async def test_each_hint_in_a_review_gives_more(learner, services):
    await learner.says("/start")
    await Deck(services).add(WORKS, BAGS)
    await learner.says("/review")
    _reason, letters, answer = [(await learner.says(said)).text for said in ("/hint", "第一个字母是什么", "/hint")]
    assert "wo___" in letters
    assert "The answer" in answer


async def test_questions_after_a_summary_are_for_the_coach_and_news_opens_a_talk(learner):
    await after_a_summary(learner)
    for said in (
        "Was there really nothing I could have phrased better? I'd like some tougher feedback.",
        "leave 不是离开吗？我是要住在女儿家，不是离开呀",
        "好吧。那 Which gate should I go 后面要不要加 to？",
        'so I say "my head is hurt"?',
    ):
        assert "Sam" not in (await learner.says(said)).text
    assert "Sam" in (await learner.says("I played football with my brother today.")).text


async def test_a_corrected_sentence_said_again_is_checked(learner, services):
    await after_a_summary(learner)
    await Deck(services).add(WORKS)
    for said in ("He works in a bank.", "好吧。那我再说一遍：He works in a bank."):
        assert "“work”" in (await learner.says(said)).text


async def test_asking_which_level_keeps_the_levels_on_offer(services):
    async with on_wechat(services) as learner:
        await learner.says("你好")
        assert "简单的句子" in await learner.says("我六年级，应该选哪个呀")
        assert "🎬" in await learner.says("嗯…好吧 1")


async def test_words_that_are_not_followed_leave_the_welcome_open(services):
    async with on_wechat(services) as learner:
        await learner.says("你好")
        assert "电脑程序" in await learner.says("你是谁呀")
        assert "没" not in await learner.says("1")


async def test_a_number_after_some_hesitation_takes_up_an_offer(services):
    async with on_wechat(services) as learner:
        for said in ("你好", "/hint"):
            await learner.says(said)
        assert "🎬" in await learner.says("嗯…好吧 1")


@pytest.mark.parametrize(
    "said", ["I don't want free chat. I want to review my mistakes.", "I worked. 不聊了，我想复习一下错题"]
)
async def test_a_review_asked_for_in_a_talk_gets_its_answer(learner, services, said):
    await learner.says("/talk")
    await Deck(services).add(WORKS, BAGS)
    asked = (await learner.says(said)).text
    assert WORKS.text in asked
    assert "⏸" not in asked
    assert BAGS.text in (await learner.says(WORKS.correction.mended)).text


@pytest.mark.parametrize(
    ("said", "switches"),
    [("yes switch", True), ("OK, switch please", True), ("yeah, go on then", True), ("no, carry on", False)],
)
async def test_a_buttons_words_answer_its_question_in_a_scene(learner, said, switches):
    for each in ("/scene bakery", ANSWERS[0]):
        await learner.says(each)
    assert "in the middle of" in (await learner.says("let's just talk")).text
    heard = (await learner.says(said)).text
    assert ("Free talk" if switches else "We're in") in heard
