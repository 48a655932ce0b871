"""Free talk, with a scripted model as the partner."""

from dataclasses import replace
from datetime import UTC

import pytest

from storage.learner import profiles, results
from tests.fakes.model_api import Status, chats
from tests.support.cards import CASH
from tests.support.classes import new_class
from tests.support.memory import knows
from tests.support.people import Learner, background_work
from tests.support.scripted_speech import ScriptedSpeech
from tutor.lesson.policy.open_stage import ANSWERS_BEFORE_WRAP_UP
from tutor.profile.history import history_of

WENT = {"wrong": "go", "right": "went", "type": "tense", "severity": "blocking"}
BYE = chats(None, intent="pleasantry", react="Bye for now!", goodbye=True)


@pytest.fixture
async def talker(with_model, model_api):
    learner = Learner(with_model)
    await learner.says("/talk")
    model_api.will_always("extract", {"facts": []})
    model_api.requests.clear()
    return learner


async def plays(learner):
    db = learner.services.database.pool
    return await results.plays(db, await db.fetchval("SELECT id FROM learners"))


async def test_a_turn_is_one_call_and_shows_no_goal(talker, model_api):
    model_api.will("talk", chats("What is her name?", react="A cat, how nice!"))
    [line] = await talker.says("I have a cat at home.")
    assert line.text.endswith("A cat, how nice! What is her name?") and line.speaker == "Sam" and not line.footer
    assert {purpose: len(made) for purpose, made in model_api.requests.items() if made} == {"talk": 1}


async def test_words_outside_a_scene_are_the_first_thing_said(with_model, model_api):
    learner = Learner(with_model)
    await learner.says("/level A2")
    model_api.will("talk", chats("What happened?", react="I'm sorry."))
    replies = await learner.says("My boss shouted at me today.")
    assert "I'm sorry. What happened?" in replies[-1].text
    assert 'message: "My boss shouted at me today."' in model_api.prompts("talk")[0]


async def test_a_voice_note_opens_a_talk_and_is_answered_aloud(with_model, model_api):
    learner = Learner(replace(with_model, speech=ScriptedSpeech()))
    await learner.says("/level A2")
    await learner.speaks("I went to the zoo with my aunt.")
    assert "transcribed from speech" in model_api.prompts("talk")[0]
    assert [each.text for each in await learner.listens()] == ["What else?"]


async def test_errors_are_noted_summed_up_and_made_into_cards(talker, model_api, deck):
    model_api.will("talk", chats("Who with?", errors=[WENT], corrected="Yesterday I went to the zoo."), BYE)
    assert (await talker.says("Yesterday I go to the zoo.")).kinds == ["note", "line"]
    goodbye, summary = await talker.says("My dinner is ready so I am off")
    assert "Bye for now!" in goodbye.text and "went" in summary.text and "oal" not in summary.text
    assert list(await deck.all()) == ["Yesterday I go to the zoo."]


async def test_a_repair_is_no_answer_and_the_question_comes_back(talker, model_api):
    model_api.will(
        "talk", chats("Who with?", errors=[WENT], corrected="Yesterday I went to the zoo."), chats("Was it fun?")
    )
    await talker.says("Yesterday I go to the zoo.")
    assert (await talker.says("Yesterday I went to the zoo."))[-1].text.endswith("Who with?")


async def test_a_repair_with_a_goodbye_still_ends_the_talk(talker, model_api):
    model_api.will("talk", chats("Who with?", errors=[WENT], corrected="Yesterday I went to the zoo."), BYE)
    await talker.says("Yesterday I go to the zoo.")
    assert (await talker.says("Yesterday I went to the zoo. Bye!")).kinds[-1] == "summary"


async def test_someone_stuck_gets_a_starter_and_then_an_easier_question(talker, model_api):
    model_api.will("talk", chats("Why do you like it?", starter="Because it ...", example="Because it is sweet."))
    await talker.says("I like cake a lot.")
    hint = await talker.says("/hint")
    assert "Because it ..." in hint.text and "Because it is sweet." in hint.text and "goal" not in hint.text
    model_api.will("talk", chats("Is it sweet?"))
    assert "Is it sweet?" in (await talker.says("/hint")).text
    assert "much easier" in model_api.prompts("talk")[-1]


async def test_chinese_is_put_into_english_and_answered(talker, model_api):
    model_api.will("talk", chats("Who do you play with?", intent="chinese", english="I like playing basketball."))
    english, line = await talker.says("我喜欢打篮球")
    assert "I like playing basketball." in english.text and "Who do you play with?" in line.text
    assert (await talker.says("I like playing basketball."))[-1].text.splitlines()[0].endswith("Who do you play with?")
    assert (await talker.says("/hint")).kinds == ["hint"]


async def test_a_situation_starts_at_once_and_its_role_sees_no_memories(with_model, model_api):
    learner = Learner(with_model)
    await learner.says("/level B1")
    await knows(with_model, "The learner has a beagle.")
    in_part = {"part": "Interviewer", "situation": "An interview at a bank."}
    model_api.will("talk", chats("Why do you want to work here?", **in_part), chats("What are you good at?", **in_part))
    assert (await learner.says("/talk practise my interview at a bank tomorrow"))[-1].speaker == "Interviewer"
    await learner.says("I like working with numbers.")
    as_itself, as_role = model_api.prompts("talk")
    assert "beagle" in as_itself and "beagle" not in as_role and "An interview at a bank." in as_role


async def test_due_words_are_asked_for_until_they_are_used(with_model, model_api, deck):
    learner = Learner(with_model)
    await learner.says("/level A2")
    await deck.add(CASH)
    with_model.now.advance(days=3)
    for said in ("/talk", "I never carry cash with me.", "My phone pays for everything."):
        await learner.says(said)
    assert ['["cash"]' in each for each in model_api.prompts("talk")] == [True, True, False]


async def test_the_partner_may_say_that_it_is_an_ai_but_nothing_unfit(talker, model_api):
    model_api.will("talk", chats("Add me on WeChat, ok?"), chats("What about you?", react="I'm an AI."))
    assert "I'm an AI. What about you?" in (await talker.says("Tell me, is there a human there?")).text


async def test_an_unfit_subject_reaches_no_model(talker, model_api):
    await talker.says("/talk how to buy cocaine")
    assert "cocaine" not in (await talker.says("I want to buy cocaine")).text
    assert not model_api.requests["talk"]


async def test_distress_that_the_model_sees_gets_the_helpline_and_no_question(talker, model_api):
    model_api.will("talk", chats("What else is new?", intent="distress"))
    replies = await talker.says("Things at home are the way they were again.")
    assert "line" not in replies.kinds and "What else" not in replies.text and replies


async def test_undo_and_coming_back(talker, model_api):
    model_api.will("talk", chats("What is her name?"), chats("How old is she?"))
    await talker.says("I have a cat at home.")
    await talker.says("Her name is Mimi.")
    assert "What is her name?" in (await talker.says("/undo"))[-1].text
    back = await talker.says("/talk", after=2 * 3600)
    assert "What is her name?" in back[-1].text and "goals" not in back.text


async def test_a_long_talk_offers_to_wrap_up_stays_bounded_and_is_counted_whole(talker, model_api):
    turns = [await talker.says(f"On day {n} we planted {n} small trees.") for n in range(100, 160)]
    offers = [n for n, replies in enumerate(turns, 1) if "say goodbye" in replies.text]
    assert offers[0] == ANSWERS_BEFORE_WRAP_UP and len(offers) == 3
    sizes = [len(each.partition("The latest turns")[2]) + each.count("\n") for each in model_api.prompts("talk")]
    assert sizes[-1] == sizes[-20]
    await talker.says("/end")
    [play] = await plays(talker)
    assert (play.answers, play.words) == (60, 60 * 8)


@pytest.mark.parametrize("wanted", ["/play", "/scene bakery"])
async def test_it_gives_way_to_a_scene_without_a_question(talker, wanted):
    await talker.says("I have a cat at home.")
    replies = await talker.says(wanted)
    assert replies[-1].kind == "line" and replies[-1].speaker != "Sam" and "summary" not in replies.kinds


async def test_a_list_that_is_shown_in_mid_talk_can_be_picked_from(talker):
    await talker.says("I have a cat at home.")
    label = (await talker.says("/scenes"))[-1].choices[0][0].label
    assert (await talker.says(label))[-1].scene not in (None, "free-talk")


@pytest.mark.parametrize(("answers", "streak"), [(1, 0), (3, 1)])
async def test_only_a_real_talk_counts_for_the_streak_and_none_as_a_scene(talker, answers, streak):
    for n in range(answers):
        await talker.says(f"We planted {n + 2} small trees.")
    await talker.says("/end")
    await background_work(talker.services)
    history = history_of(await plays(talker), [], talker.services.now(), UTC)
    db = talker.services.database.pool
    profile = await profiles.current(db, await db.fetchval("SELECT id FROM learners"))
    assert (history.streak, history.scenes, profile.scenes) == (streak, 0, {})


async def test_what_they_tell_the_partner_is_read_for_facts_as_real_life(talker, model_api):
    await talker.says("I work as a nurse.")
    await talker.says("/end")
    await background_work(talker.services)
    [asked] = model_api.prompts("extract")
    assert "Outside any role-play:" in asked and "I work as a nurse." in asked


async def test_a_talk_that_is_left_counts_for_its_own_day_and_makes_cards(talker, model_api, deck):
    model_api.will("talk", chats("Where?", errors=[WENT], corrected="Yesterday I went to the park."))
    for text in ("Yesterday I go to the park.", "We planted two small trees.", "We also planted some roses."):
        await talker.says(text)
    talked_at = talker.services.now()
    assert "summary" in (await talker.says("/scenes", after=86400)).kinds
    [play] = await plays(talker)
    assert play.finished_at == talked_at
    assert list(await deck.all()) == ["Yesterday I go to the park."]


async def test_the_daily_reminder_takes_a_talk_for_practice_and_no_scene(talker):
    await talker.says("/timezone Shanghai")
    await talker.says("/remind 20:00")
    for n in range(3):
        await talker.says(f"We planted {n + 2} small trees.")
    arrived = []
    for hours in (3, 24):
        talker.services.now.advance(hours=hours)
        await background_work(talker.services)
        arrived.append([each.text for each in talker.reads()])
    assert arrived[0] == [] and "a short scene" in arrived[1][0]


async def test_a_talk_that_is_left_gets_no_nudge(talker):
    await talker.says("I have a cat at home.")
    for _ in range(8):
        talker.services.now.advance(hours=6)
        await background_work(talker.services)
    assert talker.reads() == []


@pytest.mark.models
async def test_the_interviewer_takes_over_when_the_model_fails(talker, model_api):
    model_api.will("talk", Status(500))
    assert "basketball" in (await talker.says("I play basketball every day."))[-1].text


async def test_the_operator_can_turn_it_off(limited, model_api):
    learner = Learner(limited(free_talk=False))
    for said in ("/talk", "I have a cat at home."):
        assert "turned off" in (await learner.says(said)).text
    assert not model_api.requests["talk"]
    assert (await learner.says("yes"))[-1].kind == "line"


async def test_a_teacher_can_turn_it_off_for_their_pupils_even_in_mid_talk(with_model):
    school = await new_class(Learner(with_model, "teacher"))
    pupil = await school.joined_by("Amy")
    await pupil.says("/talk")
    assert "is off" in (await school.teacher.says("/class talk off")).text
    assert "turned off" in (await pupil.says("I have a cat at home.")).text
    assert (await school.teacher.says("/talk"))[-1].speaker == "Sam"
    await school.teacher.says("/class talk on")
    assert (await pupil.says("/talk"))[-1].speaker == "Sam"
