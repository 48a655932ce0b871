"""The real scorer, on notes spoken by Piper. The transcript is scripted: a word that ends in ~ was doubted."""

from unittest.mock import patch

import pytest

from scenarios.schema import StageKind
from tests.support.recordings import note
from tutor.speech import jobs
from tutor.speech.values import Transcript, Word

pytestmark = pytest.mark.models

PASSAGE = "Andy can see the big pen."
ANSWERS = ["Meat, please.", "I want to eat four noodles.", "I don't know."]


def heard(said, written):
    seconds, [clip] = jobs.prepare(note(said))
    words = tuple(Word(f" {word.rstrip('~')}", -2.0 * word.endswith("~")) for word in written.split())
    return jobs.assemble([(clip, Transcript(words))], seconds)


@pytest.mark.parametrize(
    ("said", "written", "settled"),
    [
        pytest.param(PASSAGE, "And~ he~ can see the big pan.~", PASSAGE, id="misheard"),
        pytest.param(
            "Andy can see the big dog.", "Andy can see the big dog.~", "Andy can see the big dog.", id="misread"
        ),
        pytest.param(PASSAGE, "Andy~ can see the pig pen.", "Andy can see the pig pen.", id="a sure word stays"),
        pytest.param("Andy can see.", "Andy can sing.~", "Andy can see", id="nothing unread is added"),
    ],
)
def test_a_doubtful_word_gives_way_to_the_passage_only_where_the_sound_agrees(said, written, settled):
    first = heard(said, written)
    assert jobs.hear_as_reading(first, [jobs.analyse(first.parts[0][0])], PASSAGE).transcript == settled


@pytest.mark.parametrize(
    ("said", "written", "settled", "is_doubtful"),
    [
        ("Meat.", "Meet.", "Meat.", False),
        ("Four.", "For.", "Four.", False),
        ("Noodles.", "Needles.~", "Noodles.", False),
        ("Needles.", "Needles.", "Needles.", True),
        ("Two.", "Two.", "Two.", False),
        ("No.", "No.", "No.", False),
        ("Coffee.", "Coffee.", "Coffee.", False),
    ],
)
def test_a_short_note_is_compared_with_the_answers_by_sound(said, written, settled, is_doubtful):
    second = jobs.hear_as_answer(heard(said, written), ANSWERS, may_score=True)
    assert (second.transcript, bool(second.doubtful)) == (settled, is_doubtful)


@pytest.mark.parametrize(("written", "settled"), [("Meet.", ("Meat.", False)), ("Needles.~", ("Needles.", True))])
async def test_a_roles_reply_waits_for_no_scorer(real_speech, written, settled):
    with patch.object(jobs, "fetch_scorer", side_effect=AssertionError):
        second = await real_speech.reconsider(heard("Noodles.", written), ANSWERS, StageKind.ROLE_PLAY)
    assert (second.transcript, bool(second.doubtful)) == settled
