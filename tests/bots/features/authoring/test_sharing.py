"""Approval, versions, and who sees what."""

import re

import pytest

from bots.chat.catalogue import class_catalogue
from scenarios.writer import TEMPLATE
from storage.classroom import class_people
from storage.learner import learners
from tests.support.authoring import ANSWERS, TITLE, edited, labels, opening_line, start_class
from tests.support.classes import code_in
from tests.support.people import Learner, choice

SECOND = edited("Hello.", "Good day.")


@pytest.fixture
async def approved(teacher):
    """The first version's preview."""
    await teacher.taps(choice(shown := await teacher.uploads("a.yaml", TEMPLATE), "Approve"))
    return shown


async def for_the_class(services):
    class_id = await services.database.pool.fetchval("SELECT min(id) FROM classes")
    return (await class_catalogue(services, class_id)).find("library_card")


async def erase(person):
    async with person.services.database.transaction() as db:
        await learners.erase(db, person.channel.name, person.name)


async def copies(database):
    return await database.pool.fetchval("SELECT count(*) FROM scene_copies")


@pytest.mark.models
async def test_nothing_reaches_a_class_until_it_is_tried_and_approved(services, teacher, pupil):
    try_it = choice(await teacher.uploads("a.yaml", TEMPLATE), "Try")
    await teacher.taps(try_it)
    await teacher.says(ANSWERS[0])
    ending = await teacher.says(ANSWERS[1])
    assert "line" not in (await pupil.taps(try_it)).kinds
    assert TITLE not in labels(await pupil.says("/scenes")) + labels(await pupil.says("/scene library_car"))
    assert not await for_the_class(services)

    await teacher.taps(choice(ending, "Approve"))
    assert await for_the_class(services)
    assert (await pupil.taps(choice(await pupil.says("/scenes"), TITLE))).stage == "request"


async def test_an_invitation_keeps_the_version_that_was_approved_when_it_went_out(teacher, pupil):
    await teacher.uploads("a.yaml", TEMPLATE)
    assert "/join" not in (await teacher.says("/class send library_card")).text
    told = await teacher.says("/approve")
    await teacher.uploads("a.yaml", SECOND)
    code = code_in(await teacher.says(re.search("/class send .*", told.text)[0]))
    await teacher.confirms("/myscenes remove library_card")
    assert "Hello." in (await pupil.says(code)).of("line").text


async def test_a_co_teacher_has_it_until_its_author_leaves_the_class(approved, database, teacher, pupil):
    await teacher.says("/class promote pupil")
    assert await opening_line(pupil)
    await pupil.says("/end")
    author = await database.pool.fetchval("SELECT learner_id FROM custom_scenes")
    await class_people.remove_teacher(database.pool, await database.pool.fetchval("SELECT id FROM classes"), author)
    assert not await opening_line(pupil)


async def test_only_its_author_can_manage_it_and_only_their_classes_see_it(services, approved, pupil):
    other, outsider = Learner(services, "other teacher"), Learner(services, "outsider")
    await start_class(other, outsider, name="Class 4")
    scene_id = choice(approved, "Try").command.split()[1]
    for person in (other, outsider):
        for command in ("scene", "start", "template", "myscenes", "change"):
            replies = await person.says(f"/{command} {scene_id}")
            assert TITLE not in replies.text + labels(replies)
    for command in ("/myscenes withdraw {}", "/myscenes remove {}", "/approve {} 1", "/myscenes restore {} 1"):
        assert TITLE not in (await pupil.says(command.format(scene_id))).text
    assert await opening_line(pupil)


async def test_two_authors_may_use_one_name(services, approved, pupil):
    await (other := Learner(services, "other")).uploads("a.yaml", SECOND)
    assert "Good day." in await opening_line(other)
    assert "Hello." in await opening_line(pupil)


async def test_a_class_keeps_its_version_until_the_next_is_approved(approved, teacher, pupil):
    await teacher.uploads("a.yaml", SECOND)
    assert "Good day." in await opening_line(teacher)
    assert "Hello." in await opening_line(pupil)
    await teacher.taps(choice(approved, "Approve"))
    assert "Hello." in await opening_line(pupil)
    await teacher.says("/approve")
    assert "Good day." in await opening_line(pupil)


@pytest.mark.parametrize("typed", ["/approve 1", "/APPROVE Library Card v1", "批准场景　办借书证 第１版"])
async def test_a_version_is_named_as_people_type_it(teacher, pupil, typed):
    await teacher.uploads("a.yaml", TEMPLATE)
    await teacher.uploads("a.yaml", SECOND)
    await teacher.says("/approve library_card 7")
    assert not await opening_line(pupil)
    await teacher.says(typed)
    assert "Hello." in await opening_line(pupil)


async def test_an_author_can_go_back_to_an_earlier_version(learner):
    await learner.uploads("a.yaml", TEMPLATE)
    await learner.uploads("a.yaml", SECOND)
    shown = await learner.taps(choice(await learner.says("/myscenes"), TITLE))
    await learner.taps(choice(await learner.taps(choice(shown, "Versions")), "v1"))
    assert "Hello." in await opening_line(learner)
    await learner.says("/myscenes restore library_card 2")
    assert "Good day." in await opening_line(learner)


async def test_a_private_scene_stays_private_when_its_author_starts_to_teach(learner, pupil):
    assert "Approve" not in labels(await learner.uploads("a.yaml", TEMPLATE))
    await learner.says("/approve")
    await start_class(learner, pupil)
    assert not await opening_line(pupil)


@pytest.mark.models
@pytest.mark.parametrize("how", ["/myscenes withdraw library_card", "/myscenes remove library_card", "erased"])
async def test_a_pupil_finishes_a_scene_that_is_taken_away(approved, teacher, pupil, database, how):
    await opening_line(pupil)
    await (erase(teacher) if how == "erased" else teacher.confirms(how))
    await pupil.says(ANSWERS[0])
    assert "summary" in (await pupil.says(ANSWERS[1])).kinds
    assert not await opening_line(pupil)


async def test_removing_asks_first_and_then_leaves_no_copy(learner, database):
    await learner.uploads("a.yaml", TEMPLATE)
    asked = await learner.says("/myscenes remove library_card")
    assert await copies(database) == 1
    await learner.taps(choice(asked, "Yes"))
    assert await copies(database) == 0


@pytest.mark.models
async def test_an_author_finishes_a_scene_that_they_have_removed(learner):
    await learner.uploads("a.yaml", TEMPLATE)
    await opening_line(learner)
    await learner.confirms("/myscenes remove library_card")
    await learner.says(ANSWERS[0])
    assert "summary" in (await learner.says(ANSWERS[1])).kinds


@pytest.mark.models
async def test_a_private_scene_is_erased_with_its_author_even_once_played(learner, database):
    await learner.uploads("a.yaml", TEMPLATE)
    await opening_line(learner)
    for answer in ANSWERS:
        await learner.says(answer)
    await erase(learner)
    assert await copies(database) == 0
