"""The stage kinds `read`, `answer` and `ask`, in a chat."""

from dataclasses import replace

import pytest

from bots.base.messages import Kind
from bots.base.settings import Settings
from tests.fakes.model_api import meets, misses
from tests.support.drills import NOTICE, drill, drilling, offering
from tests.support.people import Learner
from tests.support.recordings import silence
from tests.support.scripted_speech import ScriptedSpeech
from tests.support.wechat import USER, on_wechat
from tutor.speech import Heard, SpeechUnavailableError
from tutor.speech.audio import encode
from tutor.speech.values import SAMPLE_RATE

FIRST, SECOND, THIRD = (f"{each.rstrip('.')}." for each in NOTICE.split(". "))


async def test_a_reading_is_modelled_whatever_the_voice_setting_and_is_no_request(services):
    learner, opening = await drilling(services, "phrase", "train")
    assert "Could you say that again?" in opening.text
    assert "Tutor" not in "".join(each.speaker or "" for each in opening)
    assert [each.text for each in await learner.listens()] == ["Could you say that again?"]
    replies = await learner.speaks("could you say that again")
    assert "I heard every word" in replies.text
    assert replies.stage == "train"


async def test_a_passage_may_come_in_several_notes_and_comes_back_marked(services):
    learner, _ = await drilling(services, "notice", "train")
    assert "Go on from “You can borrow three books at …”" in (await learner.speaks(FIRST.replace("eight", "8"))).text
    replies = await learner.speaks(f"You can borrow tree books a time. {THIRD}")
    assert "25 of 27 words" in replies.text
    assert "borrow [three] books ⟨at⟩ a time" in replies.text
    assert (replies.stage, replies.of(Kind.NOTE)) == ("train", [])


@pytest.mark.models
async def test_another_text_and_silence_are_not_taken_for_a_reading(services):
    learner, _ = await drilling(services, "notice", "train")
    assert "didn't hear any words" in (await learner.speaks("")).text
    replies = await learner.speaks("Yesterday I go to the school and buy three apple.")
    assert "isn't the text above" in replies.text
    assert (replies.stage, replies.of(Kind.NOTE)) == ("notice", [])


async def test_a_typed_reading_goes_on_but_is_not_counted(services):
    learner, _ = await drilling(services, "phrase")
    replies = await learner.says("Could you say that again?")
    assert "Typed, not read aloud" in replies.text
    assert "0 of 1" in replies.of(Kind.SUMMARY).text
    assert "✅" not in replies.text


async def test_a_typed_reading_takes_nothing_from_the_score(with_model, model_api):
    learner, _ = await drilling(with_model, "phrase", "breakfast")
    await learner.says("Could you say that again?")
    model_api.will("assess", meets())
    assert "1 of 1" in (await learner.says("When is breakfast?")).of(Kind.SUMMARY).text


@pytest.mark.models
@pytest.mark.parametrize(
    ("stage", "said", "reply"),
    [
        ("breakfast", "早餐几点开始", "What time ..."),
        ("train", "火车十点开", "ten o'clock"),
        ("breakfast", "ok. When is breakfast?", "✅"),
    ],
)
async def test_a_try_in_chinese_gets_help_and_the_set_words_a_tick(services, stage, said, reply):
    learner, _ = await drilling(services, stage)
    assert reply in (await learner.says(said)).text


async def test_other_typed_words_are_no_failed_reading(with_model, model_api):
    learner, _ = await drilling(with_model, "phrase", "train")
    model_api.will("assess", misses(), misses())
    for _ in range(2):
        replies = await learner.says("Can we do something fun instead?")
        assert ("/scenes" in replies.text, replies.stage) == (True, "phrase")


async def test_someone_who_types_is_shown_the_other_phrases_and_then_a_model_sentence(with_model, model_api):
    learner, _ = await drilling(with_model, "phrase", "notice", "breakfast")
    replies = await learner.says("Could you say that again?")
    assert (NOTICE in replies.text, replies.stage) == (True, "breakfast")
    model_api.will("assess", meets())
    assert "I'd say: What time does breakfast start?" in (await learner.says("When breakfast?")).text


async def test_whoever_asks_to_be_told_a_sentence_again_is_told_it(services):
    learner, _ = await drilling(services, "breakfast")
    assert "What time does breakfast start?" in (await learner.says("say that again")).text


async def test_a_question_is_heard_and_is_shown_only_as_a_hint(services):
    learner, opening = await drilling(services, "train")
    assert "platform" not in opening.text + (await learner.says("/goals")).text + (await learner.says("/repeat")).text
    first, again = await learner.listens()
    assert first.text == again.text
    assert first.text.endswith("platform four. Which platform does it leave from?")
    assert "will leave from platform four" in (await learner.says("/hint")).text
    assert "☑️" in (await learner.says("Platform four.")).of(Kind.SUMMARY).text


async def test_a_question_is_shown_where_there_is_no_voice(services):
    _, opening = await drilling(replace(services, settings=Settings(scenetalk_synthesiser="none")), "train")
    assert "Which platform does it leave from?" in opening.text


async def test_a_question_is_shown_if_its_voice_fails(services, monkeypatch):
    async def fail(*text, **how):
        raise SpeechUnavailableError

    learner, _ = await drilling(services, "train")
    monkeypatch.setattr(learner.services.speech, "say", fail)
    assert await learner.listens() == []
    assert "Which platform does it leave from?" in (await learner.waits()).text


@pytest.mark.parametrize(("repeats", "notes"), [(1, 1), (3, 2), (7, 3), (10, 0)])
async def test_on_wechat_a_long_passage_is_played_in_parts_or_else_shown(services, monkeypatch, repeats, notes):
    async def say(self, text, **how):
        return encode(silence(1), SAMPLE_RATE, "mp3")

    monkeypatch.setattr(ScriptedSpeech, "say", say)
    scene = drill("train")
    scene = scene.but(stages=[scene.stages[0].model_dump() | {"passage": [NOTICE] * repeats}])
    async with on_wechat(offering(services, scene)) as follower:
        shown = await follower.says("/scene drill")
        assert len(follower.wechat.voices(USER)) == notes
        assert (FIRST in shown) == (notes == 0)


@pytest.mark.models
async def test_a_wrong_fact_gets_one_more_try_and_then_the_answer(services):
    learner, _ = await drilling(services, "train", "breakfast")
    assert (await learner.says("OK")).stage == "train"
    assert (await learner.says("Platform ten.")).stage == "train"
    replies = await learner.says("Four or five")
    assert "Platform four." in replies.text
    assert replies.stage == "breakfast"


@pytest.mark.models
async def test_an_ask_is_cued_in_chinese_and_judged_for_meaning_and_then_form(services):
    learner, opening = await drilling(services, "breakfast", language="zh")
    assert "问早餐几点开始" in opening.text
    wrong = await learner.says("What time dinner start?")
    assert wrong.kinds == [Kind.NOTICE, Kind.HINT]
    right = await learner.says("What time breakfast start?")
    assert right.kinds == [Kind.NOTICE, Kind.NOTE, Kind.SUMMARY]
    assert "does breakfast" in right.of(Kind.NOTE).text


async def test_a_model_marks_a_drill_and_never_rewords_it(with_model, model_api):
    learner, _ = await drilling(with_model, "train", "breakfast")
    model_api.will("assess", meets(points=[0, 7]), misses("misunderstood"), meets())
    assert (await learner.says("The one after three.")).stage == "breakfast"
    assert "doesn't quite say it" in (await learner.says("Where is breakfast?")).text
    assert "2 of 2" in (await learner.says("From when do you serve breakfast?")).text
    assert not model_api.requests["speak"]


@pytest.mark.parametrize(
    "plea", ["/hint", "/translate", "/undo", "/word platform", "/ask what is the answer?", "/say", "/mistakes", "提示"]
)
async def test_a_test_gives_no_help_and_asking_costs_no_try(services, plea):
    learner, _ = await drilling(services, "phrase", "train", test=True)
    await learner.speaks("Could you say that again?")
    replies = await learner.says(plea)
    assert len(replies) == 1
    assert "This is a test" in replies.text
    assert "Passed" in (await learner.says("Platform four.")).text


@pytest.mark.models
async def test_a_test_gives_one_try_and_shows_every_answer_at_the_end(services):
    learner, _ = await drilling(services, "train", "breakfast", test=True)
    moved_on = await learner.says("Platform ten.")
    assert (moved_on.kinds, moved_on.stage) == ([Kind.LINE], "breakfast")
    assert "This is a test" in (await learner.edits("Platform four.")).text
    assert "❌" not in (await learner.says("/goals")).text
    (summary,) = await learner.says("What time breakfast start?")
    assert "1 of 2\nNot passed" in summary.text
    assert "You said: Platform ten.\nYou could say: Platform four." in summary.text
    assert "does breakfast" in summary.text
    stored = await services.database.pool.fetchval("SELECT summary::text || outcomes::text FROM results")
    assert "Platform ten" not in stored


async def test_slower_in_a_test_only_plays_the_question_slowly(services):
    learner, _ = await drilling(services, "train", test=True)
    assert (await learner.says("/slower")).kinds == [Kind.LINE]
    assert [each.slow for each in await learner.listens()] == [False, True]


async def test_a_role_play_in_a_test_has_one_try_too(with_model, model_api, catalogue):
    scene = catalogue.scenes["bakery"].but(test=True)
    learner = Learner(offering(with_model, scene))
    first = (await learner.says("/scene bakery")).stage
    model_api.will("assess", misses())
    replies = await learner.says("It is a nice day.")
    assert replies.kinds == [Kind.LINE]
    assert replies.stage != first


@pytest.mark.models
async def test_a_missed_phrase_comes_back_in_review(services):
    learner, _ = await drilling(services, "breakfast", language="zh")
    await learner.says("/skip")
    assert "问早餐几点开始" in (await learner.says("/review")).text
    assert "✅" not in (await learner.says("When is dinner?")).text
    assert "✅" in (await learner.says("When does breakfast start?")).text


@pytest.mark.parametrize(("right", "notes"), [("What times", 0), ("What time", 1)])
async def test_a_spoken_example_is_corrected_only_towards_that_example(with_model, model_api, right, notes):
    learner, _ = await drilling(with_model, "breakfast")
    model_api.will("assess", meets(errors=[{"wrong": "What's time", "right": right, "type": "verb_form"}]))
    assert len((await learner.speaks("What's time does breakfast start?")).of(Kind.NOTE)) == notes


@pytest.mark.models
async def test_an_unclear_reading_is_asked_for_again_once_and_not_marked(services):
    learner, _ = await drilling(services, "phrase", "notice")
    unclear = Heard("Good you see that a game", doubtful=((0, 4), (9, 12), (20, 24)))
    assert "didn't quite catch that" in (await learner.speaks(unclear)).text
    second = await learner.speaks(unclear)
    assert "didn't quite catch that" not in second.text
    assert "library" not in second.text  # one of the two tries is left
    assert "library" in (await learner.speaks(unclear)).text


@pytest.mark.parametrize(("said", "is_helped"), [("When is 早餐", True), ("早餐几点开始", False)])
async def test_an_ask_that_is_half_in_english_gets_the_rest(with_model, model_api, said, is_helped):
    learner, _ = await drilling(with_model, "breakfast")
    model_api.will("assess", {"intent": "chinese", "met": False, "english": "When is breakfast?"})
    assert ("When is breakfast?" in (await learner.says(said)).text) == is_helped
