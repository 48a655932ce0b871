"""A scene as a file: from Telegram, from the class page, or pasted."""

import json

import pytest
import yaml

from bots.features.authoring import scene_files
from bots.features.authoring.scene_files import take_upload
from scenarios.writer import TEMPLATE
from tests.support import bakery
from tests.support.authoring import ANSWERS, TITLE, drafted, edited, hears_later, labels, opening_line, stage
from tests.support.channels import CHAT, on_telegram
from tests.support.people import Learner, background_work, choice
from tests.support.wechat import on_wechat
from tutor.authoring import size
from tutor.text.words import has_chinese


async def versions(database):
    return await database.pool.fetchval("SELECT count(*) FROM custom_scene_versions")


@pytest.mark.models
async def test_on_telegram_the_template_is_edited_sent_back_and_played_offline(services):
    async with on_telegram(services) as person:
        assert "model" in await person.says("/create returning shoes, A2, past tense")
        await background_work(person.services)
        [template] = person.telegram.documents(CHAT).values()
        as_notepad_saves = template.decode().replace("Hello.", "Hi!").replace("\n", "\r\n").encode("utf-8-sig")
        assert TITLE in await person.sends(person.telegram.document(CHAT, "scene.yaml.txt", as_notepad_saves))
        assert "Hi! How can I help?" in await person.chooses("Play")
        assert "What do you like to read?" not in await person.says("The weather is awful today.")
        assert "What do you like to read?" in await person.says(ANSWERS[0])
        assert "Enjoy your reading!" in await person.says(ANSWERS[1])


async def test_on_wechat_the_template_is_pasted_back_with_its_punctuation(services):
    async with on_wechat(services) as follower:
        await follower.says("/language zh")
        assert TEMPLATE.decode().strip() in await follower.says("场景模板")
        assert "你刚搬来，去办一张借书证。" in await follower.says(f"创建场景：\n```yaml\n{TEMPLATE.decode()}```")
        assert "How can I help?" in await follower.chooses("开始练习")


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_faults_come_back_with_their_place_and_cause(services, database, language):
    person = Learner(services, language=language)
    told = (await person.uploads("scene.yaml", edited("starter: I like", "startr: I like"))).text
    line = TEMPLATE[: TEMPLATE.index(b"starter: I like")].count(b"\n") + 1
    [fault] = [each for each in told.splitlines() if "stages[1].startr" in each]
    assert f" {line} " in fault
    assert "`starter`" in fault
    assert has_chinese(fault.partition("startr")[2]) == (language == "zh")
    assert not await versions(database)


async def test_a_flood_of_faults_is_cut_short(learner):
    told = await learner.uploads("scene.yaml", "".join(f"field{n}: x\n" for n in range(500)).encode())
    assert told.text.count("•") == scene_files.MAX_FAULTS_SHOWN
    assert "field0" in told.text


async def test_files_that_are_no_scenes_are_refused_with_the_reason(services):
    async with on_telegram(services) as person:
        assert ".yaml" in await person.sends(person.telegram.document(CHAT, "lesson.docx", b"PK"))
        assert "256 KB" in await person.sends(person.telegram.document(CHAT, "scene.yaml", b"#" * 300_000))


@pytest.mark.parametrize(("count", "example"), [(50, "Yes."), (4, "Yes. " * 110)], ids=["many", "long"])
async def test_a_scene_that_would_hold_up_other_learners_is_refused(learner, database, count, example):
    stages = [stage(f"s{number}", "Agree.", "Yes?", *[example] * count) for number in range(10)]
    told = await learner.uploads("big.json", json.dumps(drafted(scene_id="big", stages=stages)).encode())
    assert str(size.MAX_TEXTS) in told.text
    assert not await versions(database)


async def test_a_weak_scene_is_taken_with_advice(learner):
    told = await learner.uploads("scene.yaml", edited("      - Mostly novels.\n", ""))
    [advice] = [line for line in told.text.splitlines() if line.startswith("💡")]
    assert "interests" in advice
    assert "request" not in advice
    assert await opening_line(learner)


async def test_the_same_scene_again_is_no_new_version(learner, database):
    await learner.uploads("scene.yaml", TEMPLATE)
    await learner.uploads("scene.json", json.dumps(yaml.safe_load(TEMPLATE)).encode())
    await learner.says("/template library_card")
    await hears_later(learner)
    [file] = learner.channel.documents[learner.name]
    assert TITLE in (await learner.uploads(file.filename, file.content)).text
    assert await versions(database) == 1


async def test_an_edited_library_scene_leaves_the_original_alone(learner):
    await learner.uploads("bakery.yaml", bakery.FILE.read_bytes().replace(b"Good morning!", b"Good evening!"))
    assert "morning" in await opening_line(learner, "bakery")
    assert "evening" in await opening_line(learner, "my_bakery")


async def test_a_file_leaves_an_open_scene_as_it_was(learner):
    await learner.says("/scene bakery")
    await learner.uploads("scene.yaml", TEMPLATE)
    assert (await learner.says(bakery.ANSWERS[0])).stage == "slicing"


async def test_from_the_class_page_it_is_approved_in_the_chat(services, database, teacher, pupil):
    teacher_id = await database.pool.fetchval("SELECT learner_id FROM class_teachers")
    refused = await take_upload(services, teacher_id, "a.yaml", edited("level: A2", "level: A9"), "zh")
    assert not refused.version
    assert "A1、A2" in refused.text

    assert (await take_upload(services, teacher_id, "a.yaml", TEMPLATE, "en")).version
    assert not await opening_line(pupil)
    await teacher.taps(choice(await hears_later(teacher), "Approve"))
    assert await opening_line(pupil)


async def test_there_are_limits_on_scenes_kept_and_files_a_day(learner, database, monkeypatch):
    monkeypatch.setattr(scene_files, "MAX_SCENES", 1)
    monkeypatch.setattr(scene_files, "MAX_UPLOADS_A_DAY", 2)
    await learner.uploads("a.yaml", TEMPLATE)
    assert not labels(await learner.uploads("a.yaml", edited("library_card", "another")))
    assert labels(await learner.uploads("a.yaml", edited("Hello.", "Hi.")))
    assert not labels(await learner.uploads("a.yaml", edited("Hello.", "Hey.")))
    await learner.waits(seconds=24 * 3600)
    await learner.uploads("a.yaml", edited("Hello.", "Hey."))
    assert await versions(database) == 3
