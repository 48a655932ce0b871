"""From a reading to a named sound, through its drill, to a better try."""

import re
from dataclasses import replace

import pytest

from bots.features.voice import mouths
from storage.classroom.recordings import Said
from storage.personal_data import rows_about
from tests.bots.features.classroom.test_work import passage, sets
from tests.support import listening
from tests.support.channels import CHANNELS, CHAT
from tests.support.coursework import open_course
from tests.support.drills import NOTICE, drilling
from tests.support.listening import RecordedSpeech
from tests.support.people import Learner, background_work, choice
from tests.support.recordings import packed, tone
from tests.support.scripted_speech import ScriptedSpeech
from tests.support.wechat import USER
from tutor.speech import Heard
from tutor.speech.lessons import LESSONS

VERY = "Seven very brave visitors have never loved driving"


@pytest.fixture
def learner(services):
    return Learner(replace(services, speech=ScriptedSpeech()))


async def reads(learner, text, **accent):
    learner.services.speech.accent = accent
    await learner.says(f"/say {text}")
    return (await learner.speaks(text)).text


async def at_speaking(learner, sound):
    await learner.says(f"/sounds drill {sound}")
    for _ in range(3):
        replies = await learner.says("/skip")
    return asked_in(replies.text)


def asked_in(text):
    return re.findall(r"voice note: (\w+)", text)[-1]


class Dubbed(RecordedSpeech):
    """For a fake platform, which checks that what it is sent is sound."""

    next_heard = last_played = ""

    async def hear(self, recording, cut_short=False):
        return Heard(self.next_heard)

    async def say(self, text, **how):
        self.last_played = text
        return await super().say(text, **how)


@pytest.mark.parametrize("platform", ["telegram", "wechat"])
async def test_a_named_sound_is_taught_drilled_and_said_better(services, platform):
    speech = Dubbed()
    async with CHANNELS[platform](replace(services, speech=speech)) as person:
        fake, address = (person.telegram, CHAT) if platform == "telegram" else (person.wechat, USER)

        async def speaks(text, **accent):
            speech.next_heard, speech.accent = text, accent
            return await person.sends(
                fake.voice(address, packed(tone(0.3), "ogg" if platform == "telegram" else "amr"))
            )

        await person.says("/language en")
        await person.says("/explain en")
        await person.says(f"/say {VERY}")
        assert "A sound to work on: /v/ as in vest" in await speaks(VERY, V=0.4)
        lesson = await person.says("/sounds v")
        assert ("driving" in lesson, "top teeth on your lower lip" in lesson) == (True, True)
        await background_work(person.services)
        assert len(fake.pictures(address)) == 1
        await person.chooses("Start the drill")
        for _ in range(3):
            reply = await person.chooses(speech.last_played.strip(".").split()[-1])
            assert "Yes, it was" in reply
        word = asked_in(reply)
        rival = dict(LESSONS["V"].pairs)[word]
        assert f"sounded like “{rival}”" in await speaks(rival, V=0.4)
        reply = await speaks(word)
        assert "Better than your first try" in reply
        reply = await speaks(asked_in(await speaks(asked_in(reply))))
        assert ("Told apart: 3 of 3" in reply, "Said clearly: 3 of 3" in reply) == (True, True)


@pytest.mark.models
async def test_the_real_scorer_tells_a_wrong_try_from_a_right_one(services, real_speech):
    async with CHANNELS["telegram"](replace(services, speech=real_speech)) as person:
        await person.says("/sounds drill r")
        for _ in range(4):  # to a pair whose words the voice says well
            word = (await person.says("/skip")).split()[-1]
        assert "sounded like" in await person.speaks(f"{dict(LESSONS['R'].pairs)[word]}.")
        assert "Better than your first try" in await person.speaks(f"{word}.")


async def test_a_sound_enters_progress_and_review_and_leaves_when_mastered(learner, clock, database):
    await reads(learner, VERY, V=1.0)
    assert "/sounds v" in (await learner.says("/progress")).text
    assert "top teeth" in (await learner.says("/review")).text
    await learner.says("/end")
    assert "driving" in (await rows_about(database.pool, 1))["sound_profiles"]
    assert "mastered" not in await reads(learner, VERY) + await reads(learner, VERY)
    clock.advance(days=1)
    assert "You've mastered /v/" in await reads(learner, VERY)
    assert "Sounds to work on" not in (await learner.says("/progress")).text
    assert await database.pool.fetchval("SELECT count(*) FROM cards") == 0


async def test_a_sound_that_the_recording_cannot_carry_gets_no_verdict(learner):
    word = await at_speaking(learner, "th")
    learner.services.speech.accent = {"TH": None}
    reply = (await learner.speaks(dict(LESSONS["TH"].pairs)[word])).text
    assert ("won't judge it" in reply, "sounded like" in reply, "2/3" in reply) == (True, False, True)
    await learner.says("/say think")
    assert "[think]" not in (await learner.speaks("sink")).text


async def test_a_small_gain_is_not_called_better(learner):
    word = await at_speaking(learner, "v")
    learner.services.speech.accent = {"V": 1.3}
    assert "isn't there yet" in (await learner.speaks(word)).text
    learner.services.speech.accent = {"V": 1.7}
    assert "can't be sure that it's better" in (await learner.speaks(word)).text


async def test_a_second_try_at_say_is_compared_with_the_first(learner):
    assert "[very] good" in await reads(learner, "very good", V=0.3)
    assert "Better than your first try: very" in await reads(learner, "very good")


@pytest.mark.parametrize(
    ("stage", "offer"),
    [("notice", "Our school library opens at eight every morning."), ("breakfast", "Give me an English word")],
)
async def test_say_in_an_exercise_offers_its_passage_and_never_the_prompt_or_a_hidden_answer(services, stage, offer):
    learner, _ = await drilling(services, stage)
    reply = (await learner.says("我想练发音")).text
    assert (offer in reply, "Your turn." in reply) == (True, False)


async def test_a_drill_leaves_the_scene_alone(learner):
    await learner.says("/scene bakery")
    replies = await learner.says("/sounds drill l")
    old = replies[-1].choices[0][0]
    assert "it was" in (await learner.says(old.label)).text.lower()
    assert "from earlier" in (await learner.taps(old)).text
    await learner.says("/sounds drill l")
    replies = await learner.says("/end")
    assert (replies.kinds, replies.stage) == (["notice"], "bread")
    assert choice(replies, "Back to the scene")


async def test_someone_who_comes_back_later_is_not_answering_the_drill(learner, clock):
    await learner.says("/scene bakery")
    await at_speaking(learner, "v")
    clock.advance(hours=2)
    assert (await learner.speaks("Four rolls.")).stage == "slicing"


async def test_a_reading_is_marked_after_the_next_line_and_banded_in_the_summary(services):
    learner, _ = await drilling(services, "phrase", "notice")
    speech = learner.services.speech
    speech.accent = {"EY": 0.5, "IY": 0.5}
    speech.may_appraise.clear()
    assert (await learner.speaks("Could you say that again?")).stage == "notice"
    speech.may_appraise.set()
    await learner.services.background.finish()
    marks = (await learner.waits()).text
    assert ("Could you [say] that again?" in marks, marks.count("💡")) == (True, 1)
    summary = (await learner.speaks(NOTICE)).of("summary").text
    assert "[three]" in summary
    assert "Consonants ●●● good" in summary
    assert "A sound to work on: /iː/" in summary
    await learner.services.background.finish()
    assert not await learner.waits()


async def test_a_teacher_sees_the_weak_sounds_of_class_work_and_not_of_private_practice(services):
    speech = ScriptedSpeech()
    course = await open_course(replace(services, speech=speech), "7B")
    assert "A sound to work on" in await reads(await course.enrols("Amy"), VERY, V=1.0)
    await sets(course.services, course.classroom.id, passage(course.services, [VERY]), now=True)
    assert "/v/" not in (await course.teacher.says("/class report")).text
    for name in ("Ben", "Cat"):
        await listening.reads(course, name, VERY)
    assert "/v/ as in vest · 2 learners" in (await course.teacher.says("/class report")).text


async def test_a_teachers_marked_text_has_the_poorly_pronounced_words(services, database):
    speech = RecordedSpeech()
    speech.accent = {"S": 0.5}
    course = await listening.recorded_course(replace(services, speech=speech))
    await listening.reads(course, "Amy", line := "I get up at seven every morning.")
    said = Said.model_validate(await database.pool.fetchval("SELECT said FROM recordings"))
    assert [line.split()[at] for at in said.reading.weak] == ["seven"]
    assert said.reading.share == 1


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_picture_is_drawn_only_where_it_helps(language):
    assert mouths.draw("NG", language).startswith(b"\x89PNG")
    assert mouths.draw("END", language) is None
