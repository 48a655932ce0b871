"""With the real judge and tagger: an answer counts whatever comes with it, and nothing else does."""

import pytest

from scenarios.catalogue import load_catalogue
from tests.support.drills import drilling
from tutor.lesson.state import task_for
from tutor.understanding import Judge

pytestmark = pytest.mark.models


@pytest.fixture(scope="module")
def read():
    judge, scenes = Judge(), load_catalogue().scenes

    def read(scene_id, key, text):
        scene = scenes[scene_id]
        return judge.read(scene, scene.steps[key.partition("/")[0]], task_for(scene, key), text, intent=None, done=())

    return read


@pytest.mark.parametrize(
    ("text", "is_met"),
    [
        ("I like dumpling. I like snow.", True),
        ("Shenyang is very cold, but dumpling is good.", True),
        ("I have three sisters", False),
        ("What time is it?", False),
    ],
)
def test_an_open_follow_up_takes_any_relevant_answer(read, text, is_met):
    assert read("small_talk", "hometown/0", text).met is is_met


@pytest.mark.parametrize(
    ("text", "is_met"),
    [
        ("OK, you need fifty boxes, not fifteen. She will call you back after 3.", True),
        ("Fifteen boxes, ok.", False),
    ],
)
def test_facts_are_said_back_by_a_sentence_that_has_them_right(read, text, is_met):
    assert read("phone_message", "read_back", text).met is is_met


@pytest.mark.parametrize(
    ("text", "also_met"),
    [("here is my passport. I come for work, a fair of shoes", ("purpose",)), ("Here it is, sorry, it is old", ())],
)
def test_the_next_question_is_not_asked_once_a_clause_has_plainly_answered_it(read, text, also_met):
    assert read("passport_control", "passport", text).also_met == also_met


class TestInAScene:
    @pytest.fixture
    async def ordering(self, learner):
        await learner.says("/level A1")
        await learner.says("/scene coffee_shop")
        return learner

    @pytest.mark.parametrize("remark", ["就当犒劳自己了", "今天要加班到很晚", "visa ok?"])
    async def test_an_afterthought_is_no_request(self, ordering, remark):
        replies = await ordering.says(f"A latte, please. {remark}")
        assert (replies.kinds[-1], "notice" in replies.kinds) == ("line", False)

    async def test_a_word_that_is_given_afterwards_was_no_help(self, ordering):
        await ordering.says("I'd like a 拿铁, please")
        assert "1 on your own, 0 with help" in (await ordering.says("/end")).text

    async def test_a_guess_at_a_meaning_is_no_answer(self, ordering):
        await ordering.says("What does latte mean? Coffee with milk?")
        assert "0 of" in (await ordering.says("/goals")).text

    async def test_a_reason_for_stopping_is_no_answer(self, learner):
        for said in ("/scene restaurant", "No no, again the same. Stop this"):
            await learner.says(said)
        assert "0 of" in (await learner.says("yes")).text

    async def test_a_word_that_was_said_earlier_needs_no_apology(self, ordering):
        replies = await ordering.says('A latte. What does "receipt" mean, by the way? You said it earlier.')
        assert ("📖 receipt" in replies.text, "Sorry" in replies.text) == (True, False)

    async def test_a_no_is_kept_before_a_question(self, learner):
        await learner.says("/scene hotel_checkin")
        assert "📖 receipt" in (await learner.says("No. What does receipt mean?")).text
        assert "1 of" in (await learner.says("/goals")).text


class TestInADrill:
    async def test_a_right_sentence_counts_beside_a_joke(self, services):
        learner, _ = await drilling(services, "breakfast")
        assert "1 of 1" in (await learner.says("What time is breakfast? No wait, lunch, I never get up")).text

    async def test_words_about_something_else_cost_no_try(self, services):
        learner, _ = await drilling(services, "breakfast")
        for remark in ("My cat is sitting on the keyboard", "You are worse than my old manager"):
            await learner.says(remark)
        assert "1 of 1" in (await learner.says("When is breakfast?")).text

    async def test_but_a_wrong_try_does(self, services):
        learner, _ = await drilling(services, "breakfast")
        await learner.says("What time does dinner start?")
        assert "0 of 1" in (await learner.says("Where can I have my dinner?")).text
