"""No way of taking a turn back, or of starting again, turns help into a goal met alone."""

import re

import pytest

from tests.support.bakery import ANSWERS
from tests.support.coursework import plays
from tests.support.memory import tables_holding

BREAD, *REST = ANSWERS
OWN_WORDS = "Two baguettes, please."
FAULTY, MENDED = "My sister want a white loaf.", "My sister wants a white loaf."
CHINESE = "我想要一条白面包。"
ANEW = "/scene bakery"


@pytest.fixture
async def ann(course):
    ann = await course.enrols("Ann")
    await course.assigns()
    await ann.says(ANEW)
    return ann


def told(replies):
    """Goals alone and with help, by the learner's summary."""
    return tuple(map(int, re.search(r"(\d+) on your own, (\d+) with help", replies.of("summary").text).groups()))


async def reported(course):
    [entry] = await course.entries("Ann")
    return entry.effort.alone, entry.effort.helped


@pytest.mark.models
@pytest.mark.parametrize(
    "messages",
    [
        ("/skip", "/undo", BREAD),
        ("/skip", "/undo", OWN_WORDS),
        ("/hint", "/undo", OWN_WORDS),
        ("/hint", "/undo", "/hint", "/undo", "/undo", OWN_WORDS),
        (CHINESE, "/undo", BREAD),
        (FAULTY, "/undo", MENDED),
        (FAULTY, "/dispute", "/undo", MENDED),
        ("/skip", ANEW, BREAD),
        ("/hint", ANEW, ANEW, OWN_WORDS),
        (CHINESE, "/end", ANEW, BREAD),
        (FAULTY, ANEW, MENDED),
        ("/skip", "/scene taxi", "/hint", ANEW, BREAD),
        ("/word white loaf", "/word loaf", BREAD),
        ("/ask How do I ask for a white loaf?", f"Good morning to you, my friend! {BREAD}"),
    ],
    ids=" ".join,
)
async def test_help_once_seen_is_in_the_summary_and_the_report(course, ann, messages):
    ending = await plays(ann, *messages, *REST)
    assert told(ending) == await reported(course) == (3, 1)


@pytest.mark.models
@pytest.mark.parametrize(
    "messages",
    [
        (OWN_WORDS, "/undo", BREAD),
        ("Bananas fly at night", "/undo", BREAD),
        (OWN_WORDS, ANEW, BREAD),
        ("/translate", "/word loaf", OWN_WORDS),
        (f"/ask Is this right: {BREAD}", BREAD),
        (FAULTY,),
        ("/scene taxi", "/skip", ANEW, BREAD),
    ],
    ids=" ".join,
)
async def test_without_help_a_goal_is_still_met_alone(course, ann, messages):
    ending = await plays(ann, *messages, *REST)
    assert told(ending) == await reported(course) == (4, 0)


async def test_skipping_undoing_and_copying_every_answer_meets_nothing_alone(course, ann):
    for _ in ANSWERS[:-1]:
        shown = next(span.text for span in (await ann.says("/skip"))[0].body if span.style == "bold")
        await plays(ann, "/undo", shown)
    ending = await plays(ann, "/hint", "/undo", ANSWERS[-1])
    assert told(ending) == await reported(course) == (0, 4)


async def test_skipping_to_the_end_and_starting_again_to_copy_meets_nothing_alone(course, ann):
    ending = await plays(ann, *["/skip"] * len(ANSWERS), ANEW, *ANSWERS)
    assert told(ending) == await reported(course) == (0, 4)


@pytest.mark.models
@pytest.mark.parametrize("first", [FAULTY, CHINESE])
async def test_an_edit_does_not_unsee_the_reply(course, ann, first):
    await ann.says(first)
    await ann.edits(MENDED)
    ending = await plays(ann, *REST)
    assert told(ending) == await reported(course) == (3, 1)
    [entry] = await course.entries("Ann")
    assert len(entry.errors) == (FAULTY in ending.text) == (first == FAULTY)


@pytest.mark.models
async def test_an_edit_before_any_help_leaves_no_mark(course, ann):
    await ann.says("I'd like a whit laof")
    await ann.edits(BREAD)
    assert told(await plays(ann, *REST)) == (4, 0)
    assert [each.errors for each in await course.entries("Ann")] == [()]


async def test_looking_a_word_up_is_not_the_turn_that_undo_takes_back(ann):
    assert (await plays(ann, OWN_WORDS, "/word cash", "/undo")).stage == "bread"


async def test_after_a_finished_play_only_a_copy_counts_as_help_and_only_that_day(ann, clock):
    with_hints = (*["/hint"] * 4, BREAD, "/hint", *REST)
    assert told(await plays(ann, *with_hints)) == (2, 2)
    assert told(await plays(ann, ANEW, OWN_WORDS, *REST)) == (4, 0)
    assert told(await plays(ann, ANEW, *ANSWERS)) == (3, 1)
    clock.advance(days=1)
    assert told(await plays(ann, ANEW, *ANSWERS)) == (4, 0)


@pytest.mark.parametrize(("days", "figures"), [(6, (3, 1)), (8, (4, 0))])
async def test_help_in_a_play_that_was_dropped_lasts_a_week(ann, clock, days, figures):
    await plays(ann, "/hint", "/end")
    clock.advance(days=days)
    assert told(await plays(ann, ANEW, *ANSWERS)) == figures


@pytest.mark.models
async def test_what_is_kept_for_the_next_play_holds_no_words_of_theirs(ann, services):
    await plays(ann, "My quokka want a white loaf.", "/end")
    assert await services.database.pool.fetchval("SELECT count(*) FROM help_seen") == 1
    assert "help_seen" not in await tables_holding(services.database.pool, "quokka")


@pytest.mark.models
async def test_an_edit_is_stored_apart_from_the_state_that_it_went_back_to(ann):
    """One turn writes both. If they shared a version, whichever was written first would be read for either."""
    await ann.says(FAULTY)
    await ann.edits(MENDED)
    assert "1 of" in (await ann.says("/goals")).text
    await ann.says("/undo")
    assert "0 of" in (await ann.says("/goals")).text
