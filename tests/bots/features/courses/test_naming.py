"""A course or a unit by its name, and the way down to the beginners' course."""

import pytest

from tests.support import bakery
from tests.support.library import COURSES, small_catalogue
from tests.support.people import Learner, choice


@pytest.fixture(scope="module")
def catalogue():
    return small_catalogue(bakery.FILE.parent, *COURSES, COURSES[0].with_name("basics.yaml"))


async def reading(learner, level="A1"):
    for said in (f"/level {level}", "/course trip", "/scene trip_town_phrases"):
        await learner.says(said)
    return learner


@pytest.mark.parametrize("words", ["/easier", "too many hard words"])
async def test_phrases_that_are_too_hard_lead_to_the_beginners_course(learner, words):
    await reading(learner)
    *_, offer = await learner.says(words)
    assert "First words" in offer.text
    outline = await learner.says("yes")
    assert (await learner.taps(choice(outline, "Hello!")))[-1].scene == "basics_hello_phrases"
    assert "First words" not in (await learner.says("/easier")).text


async def test_the_beginners_course_can_be_declined(learner):
    await reading(learner)
    await learner.says("/easier")
    assert (await learner.says("no"))[-1].scene == "trip_town_phrases"


async def test_above_a1_the_phrase_is_shown_again_once(services):
    learner = await reading(Learner(services, language="zh"), "B1")
    replies = await learner.says("/easier")
    assert replies.text.count("🗣") == 1
    assert "零基础入门" not in replies.text


@pytest.mark.parametrize("words", ["Let's try Feeling ill.", "那就身体不适吧"])
async def test_a_unit_is_opened_by_its_title(learner, words):
    for said in ("/level A1", "/course trip"):
        await learner.says(said)
    assert "unit 3: Feeling ill" in (await learner.says(words)).text


@pytest.mark.models
async def test_a_course_is_chosen_by_its_title(learner):
    await reading(learner)
    assert "Your course: First words" in (await learner.says("我要零基础入门那个课")).text
