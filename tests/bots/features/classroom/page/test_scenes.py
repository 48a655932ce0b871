import json

import pytest

from bots.base.messages import MAX_UPLOAD_BYTES
from bots.features.classroom.page import scene_form
from scenarios.catalogue import library_files
from scenarios.checker import load_scene, parse_scene
from tests.support import bakery

LIBRARY_CARD = {
    "title": "Joining a library",
    "title.zh": "办借书证",
    "setting": "Get a library card.",
    "name": "Librarian",
    "user": "A new resident",
    "level": "A2",
    "closing": "Enjoy your reading!",
    "1.id": "",
    "2.id": "",
    "2.lines": "Hello. How can I help?",
    "2.goal": "Ask for a card.",
    "2.examples": "I'd like a library card.\r\n\r\nCan I join the library?",
}


def saved(fields, scene):
    return parse_scene(json.dumps(scene_form.as_written(fields, scene)).encode(), "form.json")


async def test_a_scene_is_written_tried_approved_and_then_played_by_a_pupil(course, desk):
    page = await desk.sends("scenes/new", "save", LIBRARY_CARD)
    assert "five different “Answers to accept” in Step 1" in page.text
    opening = await desk.sends(page.url.path, "say")
    ending = await desk.sends(page.url.path, "say", opening.hidden, answer="Can I join the library?")
    assert "Enjoy your reading!" in ending.text and "Start again" in ending.text
    assert "How can I help?" not in (await course.ann.says("/scene joining_a_library")).text
    await desk.sends(page.url.path, "approve", page.hidden)
    assert "How can I help?" in (await course.ann.says("/scene joining_a_library")).text


async def test_a_version_that_was_not_read_is_not_approved(desk):
    page = await desk.sends("scenes/new", "save", LIBRARY_CARD)
    await desk.sends(f"{page.url.path}/edit", "save", LIBRARY_CARD | {"closing": "Bye!"})
    assert "changed since you read it" in (await desk.sends(page.url.path, "approve", page.hidden)).text


async def test_a_second_scene_with_the_same_title_replaces_nothing(desk):
    assert len({(await desk.sends("scenes/new", "save", LIBRARY_CARD)).url for _ in range(2)}) == 2


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"2.examples": ""}, "Step 2 · Answers to accept:"),
        ({"name": ""}, "The tutor plays:"),
        ({"2.lines": "Kiss me."}, "Step 2 · The role says: a scene may not"),
        ({"2.lines": "", "2.goal": "", "2.examples": ""}, "at least one step"),
    ],
)
async def test_a_fault_is_named_by_its_field_and_nothing_typed_is_lost(desk, change, said):
    refused = await desk.sends("scenes/new", "save", LIBRARY_CARD | change)
    assert refused.status == 422 and said in refused.text and "办借书证" in refused.body.decode()


@pytest.mark.parametrize("file", library_files()[::9], ids=lambda file: file.stem)
def test_the_form_keeps_all_that_it_does_not_show(file):
    scene = load_scene(file)
    assert saved(scene_form.of_scene(scene), scene) == scene


def test_an_edited_line_loses_its_old_chinese_and_nothing_else_changes():
    scene = load_scene(bakery.FILE)
    edited = saved({**scene_form.of_scene(scene), "1.lines": "Good evening!"}, scene)
    assert edited.stages[0].line(scene.level).say("zh") == "Good evening!"
    assert (
        edited.stages[0].but(lines=scene.stages[0].lines) == scene.stages[0] and edited.stages[1:] == scene.stages[1:]
    )


async def test_an_upload_is_saved_or_says_what_is_wrong_with_it(course, desk, online):
    async def upload(content):
        return await desk.sends("scenes", "upload", file=("scene.yaml", content))

    scene = bakery.FILE.read_bytes()
    refused = await upload(scene.replace(b"level: A2", b"level: <b>Z9"))
    assert (refused.status, "Line 4" in refused.text, b"<b>Z9" in refused.body) == (422, True, False)
    assert "KB" in (await upload(scene + b"#" * MAX_UPLOAD_BYTES)).text
    assert await online.database.pool.fetchval("SELECT count(*) FROM custom_scenes") == 0
    assert (await upload(scene.ljust(MAX_UPLOAD_BYTES, b"#"))).status == 200
    assert await online.database.pool.fetchval("SELECT learner_id FROM custom_scenes") == course.teacher.id
