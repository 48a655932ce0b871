"""What stands in for a personal number is never taken for the learner's words."""

from dataclasses import replace

import pytest

from bots.base.messages import Kind, Outgoing, VoiceReply
from bots.base.rich_text import rich
from bots.chat.replies import rows_for
from tests.support.people import Learner
from tests.support.scripted_speech import ScriptedSpeech
from tutor.text.words import has_mask

TO_THE_PHONE = ("/scene hotel_checkin", "Yes, I have a reservation.", "It's under Li Ming.", "Three nights.")


@pytest.fixture
async def guest(services):
    learner = Learner(replace(services, speech=ScriptedSpeech()))
    for text in TO_THE_PHONE:
        replies = await learner.says(text)
    if replies.stage != "phone":  # a surprise
        replies = await learner.says("/skip")
    assert replies.stage == "phone"
    return learner


@pytest.mark.models
async def test_a_bare_number_meets_the_goal_but_earns_no_word(guest):
    assert (await guest.says("138·0013·8000")).stage != "phone"
    used, _, to_try = (await guest.says("/end")).text.partition("Words to try next time")
    assert "phone number" in to_try
    assert "phone number" not in used.partition("Words you used")[2]


@pytest.mark.models
async def test_a_correction_shows_dots_and_makes_no_card(guest, database):
    replies = await guest.says("My phone number are 13800138000.")
    replies += await guest.says("/end")
    assert "•••" in replies.text
    assert not has_mask(replies.text)
    assert not has_mask(str(await database.pool.fetch("SELECT cards::text FROM cards")))


@pytest.mark.models
async def test_a_spoken_number_is_neither_shown_nor_kept_among_the_scores(guest, database):
    replies = await guest.speaks("My number is one three eight, zero zero one three, eight zero zero zero.")
    assert "“My number is •••.”" in replies.text
    await guest.services.background.finish()
    stored = await database.pool.fetchval("SELECT voice_notes::text FROM voice_notes")
    assert "number" in stored
    assert "eight" not in stored


def test_a_mask_is_not_read_aloud(clock):
    text = "Call me on [phone number] today."
    message = Outgoing(kind=Kind.HINT, body=rich(text), voice=VoiceReply(text=text, level="A2"))
    _, audio = rows_for(message, clock())
    assert audio.message["text"] == "Call me on … today."
