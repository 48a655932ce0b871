"""People interrupt a question, change their minds, and answer a button in words."""

import pytest

from bots.features.help import menu
from bots.wiring import FEATURES
from storage.classroom import classes
from tests.support.bakery import ANSWERS
from tests.support.cards import BAGS, WORKS, Deck
from tests.support.classes import new_class
from tests.support.people import Learner, choice
from tests.support.wechat import on_wechat
from tutor.text.words import has_chinese, is_mostly_chinese

ASIDES = [["/help"], ["/word bread"], ["/word", "bread"], ["/ask", "What is a loaf?"], ["查词", "帮助"]]


async def class_names(database):
    return [each.name for each in await classes.every(database.pool)]


@pytest.mark.parametrize("aside", ASIDES)
async def test_an_aside_leaves_a_question_open(learner, database, aside):
    await learner.says("/scene bakery")
    await learner.says("/class new")
    for said in aside:
        replies = await learner.says(said)
    assert not replies.of("line"), "the role's line would invite an answer to the role"
    assert "/cancel" in replies[-1].text
    await learner.says("Class 3B")
    assert await class_names(database) == ["Class 3B"]


@pytest.mark.models
@pytest.mark.parametrize("aside", [["查词 bread"], ["查词", "bread"]])
async def test_after_an_aside_a_number_still_picks_from_the_questions_list(services, database, aside):
    async with on_wechat(services) as teacher:
        for said in ("新建班级 初二3班", *aside, "4"):
            await teacher.says(said)
    assert [(each.level, each.send_time) for each in await classes.every(database.pool)] == [("B2", None)]


@pytest.mark.parametrize("aside", ASIDES)
async def test_a_drill_goes_on_after_an_aside(learner, services, aside):
    deck = Deck(services)
    await learner.says("/start")
    await deck.add(WORKS, BAGS)
    await learner.says("/review")
    for said in aside:
        replies = await learner.says(said)
    assert WORKS.text in replies[-1].text
    assert BAGS.text in (await learner.says(WORKS.correction.mended)).text


@pytest.mark.parametrize("said", ["/cancel", "Cancel", "never mind.", "取消", "算了！", "不用了"])
async def test_a_change_of_mind_is_not_taken_for_the_answer(learner, database, said):
    stage = (await learner.says("/scene bakery")).stage
    await learner.says("/class new")
    assert (await learner.says(said)).kinds == ["notice", "line"]
    assert (await learner.says(ANSWERS[0])).stage != stage
    assert await class_names(database) == []


@pytest.mark.models
async def test_cancel_can_still_be_looked_up_or_said_to_the_role(learner):
    await learner.says("/word")
    assert "取消" in (await learner.says("cancel")).text
    await learner.says("/scene bakery")
    assert "notice" not in (await learner.says("cancel")).kinds


@pytest.mark.parametrize(("said", "scene"), [("Yes", "taxi"), ("好的", "taxi"), ("no", "bakery"), ("不要", "bakery")])
async def test_whether_to_switch_scenes_can_be_answered_in_words(learner, services, said, scene):
    code = await (await new_class(Learner(services, "teacher"))).invites("taxi")
    for line in ("/scene bakery", ANSWERS[0], f"{code} Ann"):
        await learner.says(line)
    replies = await learner.says(said)
    assert (replies[-1].scene, replies[0].kind) == (scene, "summary" if scene == "taxi" else "notice")


@pytest.mark.parametrize(
    ("answers", "kept"),
    [(["确认"], False), (["1"], True), (["不"], True), (["班级 邀请码", "1"], True), (["班级 邀请码", "是"], True)],
)
async def test_only_the_very_next_message_can_confirm_a_deletion(services, database, answers, kept):
    async with on_wechat(services) as teacher:
        for said in ("新建班级 初二3班", "班级 解散", *answers):
            await teacher.says(said)
    assert bool(await class_names(database)) is kept


async def test_a_yes_long_after_the_question_confirms_nothing(learner, database):
    await new_class(learner)
    await learner.says("/class delete")
    await learner.says("yes", after=3600)
    assert await class_names(database)


async def test_yes_accepts_the_offer_of_a_scene(learner):
    await learner.says("/hint")
    assert (await learner.says("yes")).of("line")


async def test_a_buttons_label_can_be_typed(learner):
    await learner.says("/start")
    assert "B1" in (await learner.says("b1")).text
    assert (await learner.says("/goals")).stage


async def test_a_city_answers_the_question_about_the_time_zone(learner):
    await learner.says("/timezone")
    assert "London" in (await learner.says("london")).text


@pytest.mark.parametrize("messages", [["你好"], ["帮助"], ["/scene bakery", "中文"]])
async def test_someone_whose_app_is_in_english_gets_chinese_by_writing_it(learner, messages):
    for said in messages:
        await learner.says(said)
    assert is_mostly_chinese((await learner.says("/remind")).text)


async def test_the_welcome_offers_chinese(learner):
    welcome = await learner.taps(choice(await learner.says("hello"), "中文"))
    assert is_mostly_chinese(welcome.text)
    assert (await learner.taps(choice(welcome, "A2"))).of("line")


@pytest.mark.models
async def test_a_later_answer_in_chinese_leaves_the_language_alone(learner):
    await learner.says("/scene bakery")
    await learner.says("我要面包")
    assert not has_chinese((await learner.says("/remind")).text)


async def test_the_chinese_for_progress_fits_where_the_learner_is(learner):
    await learner.says("/scene bakery")
    assert (await learner.says("进度")).text == (await learner.says("/goals")).text
    await learner.says("/end")
    assert (await learner.says("进度")).text == (await learner.says("/progress")).text


async def test_the_help_fits_a_screen_and_still_names_every_command(learner):
    short = await learner.says("/help")
    full = await learner.taps(short[0].choices[0][0])
    assert len(short.text.splitlines()) <= 20
    assert len(menu(FEATURES.commands, "en")) <= 12
    for command in FEATURES.commands.values():
        if command.about and command.name != "help":
            assert f"/{command.name}" in short.text
            assert command.about in full.text


@pytest.mark.parametrize(
    ("said", "is_a_pick"),
    [("3, on a good day", True), ("我选3吧", True), ("第3个", True), ("3, no, 2", False), ("3 years", False)],
)
async def test_a_number_picks_even_with_a_remark(services, said, is_a_pick):
    async with on_wechat(services) as learner:
        await learner.says("/start")
        assert ("· B1 ·" in await learner.says(said)) == is_a_pick


async def test_chinese_is_shown_only_to_someone_who_has_given_a_sign_of_it(learner):
    await learner.says("/scene bakery")
    explained = (await learner.says("I don't understand")).text
    assert "🔎" in explained
    assert not has_chinese(explained)
    assert has_chinese((await learner.says("/translate")).text)
