"""Setting work in the chat. The clock starts on Monday 4 March 2030, at 17:00 in Shanghai."""

import re
from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from bots.features.classroom.commands.drafts import scenes_called
from bots.features.privacy import expire_old_rows
from scenarios.catalogue import load_catalogue
from storage.classroom import invitations
from storage.learner import scene_copies
from tests.support.authoring import drafted
from tests.support.classes import new_class
from tests.support.people import Learner, background_work, choice
from tests.support.school import open_school
from tutor.speech import Heard
from tutor.tutor import Tutor

TEXT = "I get up at seven every morning. Then I walk to school with my sister."


@pytest.fixture
def services(services):
    speech = AsyncMock(
        **{
            "hear.side_effect": lambda heard, **_: heard,
            "reconsider.side_effect": lambda heard, *_, **__: heard,
            "appraise.return_value": None,
        }
    )
    return replace(services, speech=speech)


@pytest.fixture
async def group(teacher):
    return await new_class(teacher, "初二1班", "19:00 Shanghai")


async def waiting(group):
    pieces = await invitations.waiting(group.db, group.id)
    return [(each, await scene_copies.load(group.db, each.scene_digest)) for each in pieces]


def text_of(scene):
    return " ".join(each.passage_text or each.model_answer.en for each in scene.stages)


async def sent(teacher, text):
    await teacher.confirms(f"/class assign {text}")
    await teacher.says("/class send")


async def test_a_passage_is_shown_with_its_audio_and_due_time_and_a_yes_sets_it(teacher, group):
    ann = await group.joined_by("Ann")
    shown = await teacher.says(f"/class assign {TEXT}")
    assert TEXT in shown.text
    assert re.search(r"Due Tue.*19:00", shown.text)
    assert [each.text for each in await teacher.listens()] == [TEXT]
    assert not await waiting(group)

    done = await teacher.says("ok")
    assert "/class recordings on" in done.text
    await teacher.taps(choice(done, "Send it"))
    assert TEXT in (await ann.says("/today")).text
    assert "1 of 1" in (await ann.speaks(Heard(TEXT, seconds=8))).text


@pytest.mark.parametrize(
    ("message", "text", "due", "kind"),
    [
        (f"班级 作业 朗读 周五21点截止 {TEXT}", TEXT, 8, "Read aloud"),
        (f"布置作业 背诵：{TEXT}周五截止", TEXT, 8, "Recite"),
        (f"帮我给1班布置背课文，周五前交\n{TEXT}", TEXT, 8, "Recite"),
        (f"/class assign recite, due Friday 9pm: {TEXT}", TEXT, 8, "Recite"),
        (f"/class assign recite {TEXT}\ndue Friday", TEXT, 8, "Recite"),
        ("/class assign Read this book.\nSend it tomorrow.", "Read this book. Send it tomorrow.", None, "Read aloud"),
        ("/class assign It is long. The work is\ndue Friday", "It is long. The work is due Friday", None, "Read aloud"),
        ("/class assign tomorrow\nvoice\ndue to\neveryone", "tomorrow, voice, due to, everyone", None, "Read aloud"),
        ("班级 作业 翻译 明天 tomorrow\n截止日期 deadline\n发送 send", "tomorrow deadline send", None, "Translate"),
        ("班级 作业 周五截止 1. recite 背诵\n2. translate 翻译", "recite, translate", 8, "Read aloud"),
    ],
)
async def test_terms_beside_a_text_are_never_cut_out_of_it(teacher, group, message, text, due, kind):
    await teacher.confirms(message)
    [(piece, scene)] = await waiting(group)
    assert (text_of(scene), piece.terms.due_at and piece.terms.due_at.day) == (text, due)
    assert (piece.title.en.partition(":")[0], piece.terms.send_at, piece.terms.pupils) == (kind, None, None)


async def test_the_preview_takes_changes_for_several_classes_and_one_undo_takes_all_back(teacher, group):
    other = await new_class(teacher, "初二2班", "18:00 Shanghai")
    await teacher.says("布置作业")
    for said in (TEXT, "背诵", "也给1班", "明天发，可以打字", "标题：My day", "好的"):
        await teacher.says(said)
    pieces = [piece for each in (group, other) for piece, _ in await waiting(each)]
    assert [(each.title.en, each.terms.needs_speech, f"{each.terms.send_at:%d %H}") for each in pieces] == [
        ("Recite: My day", False, "05 11"),
        ("Recite: My day", False, "05 10"),
    ]
    await teacher.says("/class undo")
    assert not await waiting(group) + await waiting(other)


async def test_work_for_a_misspelt_pupil_does_not_go_to_everyone(teacher, group):
    await group.joined_by("张三")
    await group.joined_by("李四")
    assert "张山" in (await teacher.says(f"/class assign 只给张山\n{TEXT}")).text
    await teacher.says("yes")
    assert not await waiting(group)
    await teacher.confirms("只给张三")
    assert [len(piece.terms.pupils) for piece, _ in await waiting(group)] == [1]


async def test_send_at_the_preview_sends_this_work_and_a_late_yes_is_asked_again(teacher, group):
    await teacher.says(f"/class assign {TEXT}")
    assert "Goes out now" in (await teacher.says("/class send")).text
    assert "Goes out now" in (await teacher.says("yes", after=3600)).text
    await teacher.says("yes")
    await background_work(teacher.services)
    assert [each.title.en[:10] for each in await group.invitations()] == ["Read aloud"]


async def test_a_paste_that_the_platform_cut_is_one_text_and_a_later_one_is_asked_about(teacher, group):
    first, second = f"{TEXT} " * 20 + "We like", "our teacher. " + f"{TEXT} " * 20
    await teacher.sends(f"/class assign {first}")
    await teacher.sends(second)
    await teacher.waits()
    await teacher.taps(choice(await teacher.says("That is the end of my story."), "Add it"))
    await teacher.says("yes")
    assert [text_of(scene) for _, scene in await waiting(group)] == [f"{first} {second}That is the end of my story."]


async def test_a_scene_is_set_by_name(teacher, group):
    await teacher.confirms("/class assign taxi, due Friday")
    await teacher.taps(choice(await teacher.says("布置作业 咖啡 周六截止"), "offee"))
    await teacher.says("是")
    assert [(each.scene_id, each.terms.due_at.day) for each, _ in await waiting(group)] == [
        ("taxi", 8),
        ("coffee_shop", 9),
    ]


def test_a_unit_is_its_phrases_its_scenes_and_its_check():
    catalogue = load_catalogue()
    course = catalogue.courses["travel"]
    unit = course.units[1]
    for name in ("travel unit 2", f"{course.title.zh}第二单元"):
        found = [each.scene_id for each in scenes_called(name, catalogue)]
        assert found == [course.lesson_id(unit), *unit.scenes, course.check_id(unit)]


async def test_a_correction_is_read_as_a_paste_and_stays_the_same_exercise(teacher, group):
    await teacher.confirms("/class assign recite: I gets up at seven.")
    [(before, _)] = await waiting(group)
    await teacher.confirms("/class correct 1 I get up at se-\nven（七点）.")
    [(after, scene)] = await waiting(group)
    assert (after.scene_id, after.terms) == (before.scene_id, before.terms)
    assert (text_of(scene), scene.stages[0].by_heart) == ("I get up at seven.", True)


@pytest.mark.parametrize(("asks", "sign"), [([], "✅"), (["/hint"], "☑️")])
async def test_a_recitation_hides_its_text_and_a_look_counts_as_help(teacher, group, asks, sign):
    ann = await group.joined_by("Ann")
    await sent(teacher, f"recite {TEXT}")
    task = (await ann.says("/today")).of("line").text
    assert ("I g__ u_ a_ s____" in task, "walk" in task, await ann.listens()) == (True, False, [])
    assert [TEXT in (await ann.says(each)).text for each in asks] == [True] * len(asks)
    assert f"{sign} I heard every word" in (await ann.speaks(Heard(TEXT, seconds=8))).text


@pytest.mark.models
async def test_questions_are_checked_only_where_they_have_an_answer(teacher, group):
    ann = await group.joined_by("Ann")
    await sent(teacher, "1. What is the capital of China? Beijing.\n2. What do you like to eat?")
    await ann.says("/today")
    assert "Not quite" in (await ann.says("It's Shanghai.")).text
    assert "✅" in (await ann.says("It's Beijing.")).text
    assert "Not quite" in (await ann.says("What do you like to eat?")).text
    assert "2 of 2" in (await ann.says("I like noodles.")).text


@pytest.mark.models
@pytest.mark.parametrize(
    ("paste", "answers", "ending"),
    [
        ("translate: apple 苹果\npear 梨", ["banana", "Apple.", "A pear."], "2 of 2"),
        ("take a part: Al: Tea?\nBo: Yes, I would love some.", ["Yes, I would love some."], "1 of 1"),
        (
            "retell: Tom gets up at six. He eats eggs for breakfast. Then he rides his bike to school.",
            ["Tom wakes up at six, he has eggs for breakfast, and he goes to school by bike. That's all."],
            "You covered: Tom gets up …; He eats eggs …; Then he rides …",
        ),
    ],
)
async def test_a_pupil_can_do_the_other_exercises(teacher, group, paste, answers, ending):
    ann = await group.joined_by("Ann")
    await sent(teacher, paste)
    await ann.says("/today")
    replies = [await ann.speaks(Heard(each, seconds=5)) for each in answers]
    assert [each.of("summary") != [] for each in replies] == [False] * (len(answers) - 1) + [True]
    assert ending in replies[-1].text


async def test_a_model_writes_questions_that_wait_for_a_yes(services, model_engines, model_api):
    teacher = Learner(replace(services, tutor=Tutor(model_engines)), "teacher")
    group = await new_class(teacher, schedule="19:00 Shanghai")
    done = await teacher.confirms(f"/class assign {TEXT} Call me on 13812345678.")
    await teacher.taps(choice(done, "Add questions"))
    model_api.will("draft", drafted())
    await background_work(teacher.services)
    assert "/class questions" in teacher.reads().text
    assert (TEXT in (asked := model_api.prompts("draft")[0]), "1381234" in asked) == (True, False)

    shown = await teacher.says("/class questions")
    assert ("When did you move here?" in shown.text, shown[0].by_model, len(await waiting(group))) == (True, True, 1)
    await teacher.says("yes")
    assert len({piece.scene_id for piece, _ in await waiting(group)}) == 2


async def test_pasted_text_goes_a_month_after_its_class_and_results_stay(services, teacher, group):
    async def copies(days):
        services.now.advance(days=days)
        await expire_old_rows(services)
        return await group.db.fetchval("SELECT count(*) FROM scene_copies WHERE scene::text LIKE '%my sister%'")

    ann, bo = await group.joined_by("Ann"), await group.joined_by("Bo")
    await sent(teacher, TEXT)
    await ann.says("/today")
    await ann.speaks(Heard(TEXT, seconds=8))
    await bo.says("/today")
    assert [await copies(0), await copies(31)] == [1, 1]
    await teacher.confirms("/class delete")
    assert [await copies(0), await copies(29), await copies(2)] == [1, 1, 0]
    assert await group.db.fetchval("SELECT count(*) FROM results") == 1
    assert "lost our place" in (await bo.says("Hello")).text


async def test_on_wechat_a_long_paste_is_confirmed_by_number_and_markup_stays_text(services):
    async with open_school(services, scenetalk_synthesiser="none") as school:
        teacher = school.on_wechat()
        await teacher.says("新建班级 初二1班")
        shown = await teacher.says(f'班级 作业 朗读 See <a href="x">this</a> {{name}}. {f"{TEXT} " * 60}')
        assert ('<a href="x">' in shown, "{name}" in shown, "回复：全部" in shown) == (False, True, True)
        assert "已布置" in await teacher.says("1")
