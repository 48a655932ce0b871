"""A sentence is shown or said as right only when all of it is. Otherwise the learner sees just the edit."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.ops.evaluation.turns import Case, try_case
from scenarios.terms import Level
from tests.fakes.model_api import meets
from tests.support.bakery import ANSWERS, BAKERY
from tests.support.cards import Deck, correction_in
from tests.support.people import Learner
from tests.support.rehearsal import Rehearsal, mistake
from tests.support.scripted_speech import ScriptedSpeech
from tutor.lesson.actions import Say
from tutor.lesson.assessment import mend
from tutor.lesson.messages import Merit, Praise
from tutor.review.cards import Sentence

TANGLED = "My daughter want a white loaf, the brown one she not very like eat."
HALF_MENDED = "daughter wants"
PLAIN, MENDED = "My daughter want a white loaf.", "My daughter wants a white loaf."


@pytest.fixture
async def learner(services):
    learner = Learner(replace(services, speech=ScriptedSpeech()))
    await learner.says("/level A1")
    await learner.says("/scene bakery")
    return learner


async def everything_after(learner, answer):
    messages = (answer, "/say", "/end", "/memory", "/review", "/skip", "/end", f"/ask Is this right: {answer}")
    return {message: (await learner.says(message)).text for message in messages}


@pytest.mark.models
async def test_a_half_mended_sentence_is_shown_nowhere(learner):
    replies = await everything_after(learner, TANGLED)
    assert "want → wants" in replies[TANGLED]
    assert "want → wants" in replies["/skip"]
    assert [text for text in replies.values() if HALF_MENDED in text] == []


@pytest.mark.models
async def test_a_sentence_with_one_plain_error_is_shown_whole_everywhere(learner):
    replies = await everything_after(learner, PLAIN)
    assert [message for message, text in replies.items() if MENDED.rstrip(".") not in text] == ["/end", "/review"]


@pytest.mark.models
async def test_the_summary_has_the_whole_sentence_or_the_edit(learner):
    await learner.says(PLAIN)
    await learner.says("He want it slice thin, thick he not can eat.")
    summary = (await learner.says("/end")).of("summary").text
    assert f"→ {MENDED}" in summary
    assert "want → wants" in summary
    assert "He wants" not in summary


@pytest.mark.models
async def test_a_faulty_sentence_is_not_made_more_natural(learner):
    await learner.says("I want white loaf very big that one.")
    assert "I'd like white loaf" not in (await learner.says("/end")).text


@pytest.mark.parametrize(("said", "shown"), [(PLAIN, MENDED), (TANGLED, None), (ANSWERS[0], None)])
@pytest.mark.parametrize("scene", [BAKERY, None], ids=["scene", "none"])
@pytest.mark.models
async def test_eval_reports_what_is_shown(services, scene, said, shown):
    case = Case(input=said, scene="bakery", stage="bread") if scene else Case(input=said)
    assert (await try_case(services.tutor, services.features.commands, scene, case)).model_sentence == shown


async def test_a_card_stored_before_soundness_was_recorded_shows_only_its_edit(learner, services):
    stored = correction_in("I have two {luggages>luggage} want to check").model_dump(exclude={"is_whole"})
    await Deck(services).add(Sentence.model_validate({"correction": stored}))
    await learner.says("/review")
    verdict = (await learner.says("I have two luggage want to check")).text
    assert "✅" not in verdict
    assert verdict.splitlines()[0] == "👍 That's the fix that I was after: luggages → luggage"
    assert "two luggage" not in verdict


async def test_a_stored_card_that_faults_a_portion_is_dropped(learner, services):
    await Deck(services).add(Sentence(correction=correction_in("Two {waters>water}, please.")))
    assert "waters" not in (await learner.says("/review")).text
    assert await Deck(services).all() == {}


def error(wrong, right, type="agreement"):
    return {"wrong": wrong, "right": right, "type": type, "severity": "blocking"}


WANTS, LOAVES = error("want", "wants"), error("loaf", "loaves", "number")
RIGHT = "He wants two loaves."


@pytest.mark.parametrize(
    ("errors", "corrected", "is_whole"),
    [
        pytest.param([WANTS, LOAVES], RIGHT, True, id="all listed"),
        pytest.param([WANTS], RIGHT, False, id="one not listed"),
        pytest.param([WANTS, error("a loaf", "loaves")], RIGHT, True, id="one misquoted"),
        pytest.param([WANTS, error("bread", "rolls")], RIGHT, False, id="one invented"),
        pytest.param([WANTS, LOAVES | {"type": "plural"}], RIGHT, True, id="one under another name"),
        pytest.param([WANTS, LOAVES | {"type": 7}], RIGHT, False, id="one malformed"),
        pytest.param([WANTS, error("want two loaf", "wants two loaves")], RIGHT, True, id="two overlap"),
        pytest.param([WANTS], None, False, id="no corrected sentence"),
    ],
)
async def test_a_models_edits_must_add_up_to_its_own_sentence(playing, model_api, errors, corrected, is_whole):
    await playing.says("/level A1")
    model_api.will("assess", meets(errors=errors, corrected=corrected))
    note = (await playing.says("he want two loaf")).of("note").text
    assert "want → wants" in note
    assert ("he wants two" in note) is is_whole


async def test_a_word_that_recurs_is_mended_where_the_model_meant(playing, model_api):
    model_api.will("assess", meets(errors=[WANTS], corrected="I want rolls. He wants a loaf."))
    assert "I want rolls, he wants a loaf" in (await playing.says("I want rolls, he want a loaf")).of("note").text


async def test_two_edits_to_one_word_are_shown_as_one(playing, model_api):
    errors = [error("lof", "a lof", "article"), error("lof", "loaf", "spelling")]
    model_api.will("assess", meets(errors=errors, corrected="I would like a loaf"))
    assert (await playing.says("I would like lof")).of("note").text.startswith("✏️ lof → a loaf\n")


async def test_a_model_may_not_fault_a_portion(playing, model_api):
    errors = [error("waters", "bottles of water", "number"), WANTS]
    model_api.will("assess", meets(errors=errors, corrected="He wants a loaf and two bottles of water"))
    assert (await playing.says("He want a loaf and two waters")).of("note").text.startswith("✏️ want → wants\n")


async def test_nor_may_it_call_a_portion_unnatural(playing, model_api):
    model_api.will("assess", meets(more_natural="A loaf and two bottles of water, please."))
    await playing.says("A loaf and two waters, please.")
    assert "bottles" not in (await playing.says("/end")).text


def test_an_error_that_a_transcript_is_spared_is_not_left_in_a_model_sentence():
    text = "He want loaf"
    found = mistake(text, "want", "wants"), mistake(text, "loaf", "a loaf", "article")
    play = Rehearsal().does(Say(text=text, spoken=True), met=True, mistakes=found, sound=("He wants a loaf",))
    assert [(each.mended, each.model_sentence) for each in play.lesson.corrections] == [("He wants loaf", None)]


def test_the_role_is_given_only_the_mended_words_to_echo():
    text = "I want loaf is not too big"
    play = Rehearsal().answers(text, mistakes=(mistake(text, "loaf", "a loaf", "article", "slip"),))
    assert play.decision.cue.recast == "a loaf"


def test_a_second_try_is_called_right_only_if_it_is_the_model_sentence():
    text = "My son want loaf"
    half = Rehearsal(level=Level.B1).answers(text, mistakes=(mistake(text, "want", "wants"),)).says("My son wants loaf")
    other = Rehearsal(level=Level.B1).errs("My son want a loaf", "want", "wants").says("My son wants a loafs")
    for play in (half, other):
        assert (play.gets(Praise).merit, play.gets(Praise).about) == (Merit.MENDED_PHRASE, "want")


@given(st.sets(st.integers(0, 2), min_size=1))
def test_whichever_mistakes_are_lost_the_sentence_is_whole_only_with_all(kept):
    correction = correction_in("He {have>has} two {child>children} and {want>wants} bread")
    found = tuple(correction.mistakes[i] for i in kept)
    play = Rehearsal().answers(correction.said, mistakes=found, sound=(mend(correction.said, correction.mistakes),))
    assert play.lesson.corrections[0].is_whole is (len(kept) == 3)


def test_an_edit_that_is_right_only_with_the_words_before_a_full_stop_keeps_them():
    text = "here. give you"
    play = Rehearsal().answers(text, mistakes=(mistake(text, "give you", "you are"),), sound=("Here you are.",))
    assert [(each.said, each.model_sentence) for each in play.summary.corrections] == [(text, "here. you are")]
