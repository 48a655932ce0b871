"""Prices and times through the real voice and the real ear."""

import pytest

from scenarios.terms import Level
from tests.support.recordings import note
from tutor.speech import judge_attempt
from tutor.text.usage import is_one_of

pytestmark = pytest.mark.models


@pytest.mark.parametrize(
    ("text", "unclear"),
    [
        ("It costs thirty dollars at eight o'clock.", ()),
        ("It costs $30 at 8:00.", ()),
        ("It costs 30 dollars at 8 o'clock.", ()),
        ("It costs $13 at 8:00.", ("$13",)),
        ("It costs thirty pounds at 9:00.", ("pounds", "9:00.")),
    ],
)
async def test_a_figure_counts_however_it_is_written_but_only_if_it_was_said(real_speech, text, unclear):
    heard = await real_speech.hear(note("It costs thirty dollars at eight o'clock."))
    attempt = judge_attempt(await real_speech.appraise(heard, text))
    assert attempt.unclear == unclear
    assert unclear or set(text.split()[2:]) <= set(attempt.clear)


async def test_the_voice_says_figures_as_a_person_does(real_speech):
    line = "That's $30, and we open at 8:00."
    heard = await real_speech.hear(await real_speech.say(line, voice=None, level=Level.B1, format="ogg"))
    assert is_one_of(heard.transcript, [line])
