"""What a person writes is held to the same decency as what a model does."""

import json

import pytest

from bots.features.authoring.scene_files import take_upload
from scenarios.writer import TEMPLATE
from tests.support.authoring import drafted, edited, labels, opening_line
from tests.support.library import FILES
from tests.support.wechat import on_wechat
from tutor.text.words import has_chinese

GLOSSARY = "grammar: [article]\nvocabulary:\n  must:\n    card: 卡\n    {}"


def faults_in(text):
    return [line for line in text.splitlines() if line.startswith("•")]


@pytest.mark.parametrize(
    ("old", "new", "words", "place"),
    [
        ("Of course.", "No {} way.", "fucking", "stages[0].reply"),
        ("Mostly novels.", "Mostly {}.", "porn", "stages[1].examples[1]"),
        (
            "# - {id: a, kind: read, passage: We",
            "- {{id: a, kind: read, passage: We {}",
            "fucking",
            "stages[2].passage[0]",
        ),
        ("说明你想办卡。", "骂他{}", "王八蛋", "stages[0].goal.zh"),
        ("Hello.", "{}?", "Are you home alone", "stages[0].lines.A2"),
        ("Quiet and helpful.", "Says “{}”.", "Don’t tell your parents", "roles.agent.persona"),
        ("grammar: [article]", GLOSSARY + ": 废话", "bullshit", "vocabulary.must"),
    ],
)
async def test_the_place_is_named_and_the_words_are_not_repeated(learner, old, new, words, place):
    content = edited(old, new.format(words))
    line = content[: content.index(words.encode())].count(b"\n") + 1

    told = (await learner.uploads("scene.yaml", content)).text

    [fault] = faults_in(told)
    assert fault.startswith(f"• Line {line} · {place}: ")
    assert words not in told
    assert not await opening_line(learner)


@pytest.mark.parametrize("indent", [None, 2, "\t"])
async def test_json_is_screened_however_it_is_laid_out_and_escaped(learner, indent):
    scene = drafted(scene_id="rude", title="😀", closing={"en": "Goodbye.", "zh": "再见，傻逼"})
    [fault] = faults_in((await learner.uploads("rude.json", json.dumps(scene, indent=indent).encode())).text)
    assert "closing.zh: this is not for a classroom" in fault


async def test_a_refused_version_leaves_the_class_its_scene(teacher, pupil):
    await teacher.uploads("a.yaml", TEMPLATE)
    await teacher.says("/approve")
    await teacher.uploads("a.yaml", edited("Hello.", "Shut up."))
    await teacher.says("/approve")

    assert "Hello." in await opening_line(teacher)
    assert "Hello." in await opening_line(pupil)


async def test_a_chinese_teacher_pastes_it_is_told_where_and_pastes_it_mended(services):
    async with on_wechat(services) as teacher:
        teacher.wechat.banned_words.append("shit")
        told = await teacher.says(f"创建场景 {edited('Of course.', 'Oh shit.').decode()}")

        [fault] = faults_in(told)
        assert "stages[0].reply：这里的内容不适合课堂" in fault
        assert "「创建场景」" in told
        assert "场景已保存" in await teacher.says(f"创建场景 {TEMPLATE.decode()}")


async def test_the_class_page_refuses_it_too(services, database, teacher):
    teacher_id = await database.pool.fetchval("SELECT learner_id FROM class_teachers")
    outcome = await take_upload(services, teacher_id, "a.yaml", edited("Hello.", "Kiss me."), "zh")

    [fault] = faults_in(outcome.text)
    assert not outcome.version
    assert has_chinese(fault.partition("stages[0].lines.A2")[2])


async def test_a_scene_may_listen_for_rudeness_that_it_never_shows(learner):
    scene = drafted(scene_id="calm", answers=[{"questions": ["Will you shut up?"], "answer": "Please be polite."}])
    assert "Play" in labels(await learner.uploads("calm.json", json.dumps(scene).encode()))


async def test_the_librarys_scenes_can_be_uploaded(learner, database):
    for file in FILES:
        replies = await learner.uploads(file.name, file.read_bytes())
        assert "Play" in labels(replies), replies.text
    assert await database.pool.fetchval("SELECT count(*) FROM custom_scenes") == len(FILES) > 0
