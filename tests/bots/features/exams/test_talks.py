"""A `talk` stage: its preparation, its notes, its end."""

import pytest

from tests.support.candidates import LIBRARY_1, LIBRARY_2, MEMORISED, Candidate, examining, papers
from tests.support.drills import offering
from tests.support.people import Learner, background_work, choice
from tutor.text.words import plain

pytestmark = pytest.mark.models

CARD = "/exam ielts_study_place 2"
FOLLOW_UP = "Is it easy to find a seat"


@pytest.fixture
def candidate(services):
    return Candidate(services)


async def after(candidate, seconds):
    candidate.services.now.advance(seconds=seconds)
    await background_work(candidate.services)
    return candidate.reads().text


async def test_the_examiner_says_once_when_the_minute_to_prepare_is_up(candidate):
    await candidate.says(CARD)
    assert await after(candidate, 30) == ""
    await candidate.says("/repeat", after=0)
    assert await after(candidate, 29) == ""
    assert "time to prepare is up" in await after(candidate, 1)
    assert await after(candidate, 60) == ""


@pytest.mark.parametrize("message", ["I like to study in the library near my home.", "/end", "/skip"])
async def test_but_not_to_someone_who_has_begun_or_left(candidate, message):
    await candidate.says(CARD)
    await candidate.says(message)
    assert await after(candidate, 50) == ""


@pytest.mark.parametrize("ending", ["That's all.", "说完了", "ok, I'm done", "/skip"])
async def test_a_talk_comes_in_several_notes_until_they_say_that_it_is_over(candidate, ending):
    await candidate.says(CARD)
    assert "0:47 of 2:00" in (await candidate.tells(LIBRARY_1)).text
    assert FOLLOW_UP in (await candidate.says(ending)).text


async def test_it_ends_by_itself_when_the_time_is_used_and_a_late_thats_all_costs_nothing(candidate):
    await candidate.says(CARD)
    await candidate.tells(LIBRARY_1, pace=90)
    assert FOLLOW_UP in (await candidate.tells(LIBRARY_2, pace=90)).text
    assert FOLLOW_UP in (await candidate.says("That's all.")).text


async def test_what_comes_after_the_time_is_up_does_not_count(candidate):
    await candidate.says(CARD)
    cut = await candidate.tells(f"{LIBRARY_1} {LIBRARY_2} She go home at ten.", pace=55, pause=2)
    assert "Time was up at" in cut.text
    report = (await candidate.says("/end")).text
    assert "goes home" not in report
    assert "Longest pause: 2 s" in report


async def test_no_help_is_given_and_words_in_a_talk_are_no_request(candidate):
    await candidate.says(CARD)
    for plea in ("/hint", "/translate", "图书馆用英语怎么说", "/word library"):
        assert "This is a test" in (await candidate.says(plea)).text
    story = "I study in the library. Speak more slowly, the librarian always says. Can we stop? my friend asks at ten."
    assert "Go on" in (await candidate.says(story)).text


@pytest.mark.parametrize("plea", ["/slower", "/harder", "太难了"])
async def test_the_examiner_promises_no_easier_test_and_the_level_stays(candidate, plea):
    await candidate.says("/level A2")
    await candidate.says(CARD)
    assert (await candidate.says(plea)).text.endswith("You have one minute to think.")
    assert await candidate.services.database.pool.fetchval("SELECT choices ->> 'level' FROM learners") == "A2"


@pytest.mark.parametrize("engines", ["services", "with_model"])
async def test_an_answer_may_end_with_a_wish_in_chinese_to_stop(services, with_model, model_api, engines):
    wish = "时间不够了，我想先结束看报告"
    model_api.will_always("listen", {"intent": "answer", "request": "end", "request_words": plain(wish)})
    model_api.will_always("examine", {"answer": 1, "better": "Yes.", "step": "None."})
    candidate = Candidate(with_model if engines == "with_model" else services)
    await candidate.says("/exam ielts_study_place 1")
    replies = await candidate.says(f"I live in a small flat near the river with my parents. {wish}")
    if engines == "services":  # only a model is sure enough not to ask
        assert "End this scene" in replies.text
        replies = await candidate.says("yes")
    assert "Words: 12" in replies.text


async def test_a_passage_to_retell_is_heard_and_not_shown_and_cet_has_no_model_reading(candidate):
    assert "September" not in (await candidate.says("/exam zhongkao 转述")).text
    assert "September" in (await candidate.listens())[0].text
    await candidate.says("/exam cet4 2")
    assert await candidate.listens() == []


async def test_without_a_model_a_point_that_was_not_recognised_is_not_called_missing(candidate):
    await candidate.says(CARD)
    await candidate.tells("I like to study in the library, which is next to our dormitory. That's all.")
    report = (await candidate.says("/end")).text
    assert "Check for yourself that you covered" in report
    assert "didn't catch" not in report


async def test_outside_a_test_a_talk_has_hints_and_is_marked_at_once(services):
    paper = papers().scenes["ielts_study_place"]
    card = paper.stage("card").but(follow_ups=())
    learner = Learner(offering(examining(services), paper.but(scene_id="card", exam=None, test=False, stages=[card])))
    await learner.says("/scene card")
    assert "I'd like to talk about ..." in (await learner.says("/hint")).text
    finished = await learner.taps(choice(await learner.says(LIBRARY_1), "finished"))
    assert "You covered: where it is" in finished.text
    assert "Goals met: 1 of 1" in finished.text
    await learner.says("/scene card")
    assert "doesn't seem to answer" in (await learner.says(f"{MEMORISED} That's all.")).text


async def test_a_report_gives_no_advice_that_the_answers_already_follow(candidate):
    await candidate.says("/exam ielts_study_place 3")
    await candidate.says("People study in cafes because their home is noisy and their children is loud.")
    report = (await candidate.says("/end")).text
    assert "Sentences with a subordinate clause: 1" in report
    assert not any(advice in report for advice in ("room for a reason", "Try some longer"))


@pytest.mark.parametrize("said", ["Sorry, could you rephrase the question?", "Do you mean in my own town?"])
async def test_a_question_to_the_examiner_does_not_use_up_the_one_try(candidate, said):
    asked = await candidate.says("/exam ielts_study_place 3")
    assert (await candidate.says(said)).stage == asked.stage


async def test_whoever_asks_for_other_words_is_told_why_they_get_the_same(candidate):
    await candidate.says("/exam ielts_study_place 1")
    assert "same words" in (await candidate.says("Sorry, could you repeat the question in other words?")).text
