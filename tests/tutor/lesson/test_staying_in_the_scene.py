import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenarios.terms import Level, Text
from tests.support.bakery import BAKERY
from tests.support.rehearsal import Rehearsal
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Failure, Intent
from tutor.lesson.policy import role_memory
from tutor.lesson.policy.route import progress
from tutor.lesson.state import Credit, Lesson


def test_one_message_meets_several_goals_and_the_role_does_not_ask_for_them():
    play = Rehearsal().answers("A sliced loaf, and I'll pay cash", also_met=("slicing", "pay"))
    assert play.stage == "cake"
    so_far = progress(BAKERY, play.lesson)
    assert (so_far.done, [goal.text for goal in so_far.goals]) == (3, [s.goal for s in BAKERY.ahead(BAKERY.stages[0])])
    assert play.answers().decision.completes
    assert [goal.credit for goal in play.summary.progress.goals] == [Credit.ALONE] * 4


def test_a_volunteered_answer_keeps_its_branch():
    play = Rehearsal().answers("A loaf and a cake", also_met=("cake",), branches={"cake": 0})
    assert play.answers().stage == "flavour"


def test_answering_a_later_question_first_is_no_failure():
    play = Rehearsal().says("I want it sliced", also_met=("slicing",), failure=Failure.MISUNDERSTOOD)
    assert (play.stage, play.lesson.attempt.failures) == ("bread", ())
    assert play.answers().stage == "cake"


def test_half_an_answer_is_no_failure_and_the_role_asks_only_for_the_rest():
    play = Rehearsal().says("A white loaf", missing="And how many?", failure=Failure.INCOMPLETE)
    assert (play.stage, play.lesson.attempt.failures) == ("bread", ())
    assert play.line.endswith(". And how many?")
    assert play.answers("Two").lesson.outcomes["bread"].answer == "A white loaf Two"


def test_the_same_half_again_is_a_failure():
    play = Rehearsal().says("A white loaf", missing="And how many?").says("White", missing="And how many?")
    assert (play.lesson.attempt.failures, play.lesson.attempt.half) == ((Failure.INCOMPLETE,), "A white loaf")


def test_a_fair_question_gets_its_answer_and_then_the_question_again():
    play = Rehearsal().says("When do you close?", intent=Intent.QUESTION, answer=Text(en="We close at six."))
    assert play.line == "We close at six. What bread do you want?"
    assert play.lesson.attempt.failures == ()


def test_off_topic_talk_advances_nothing_and_the_steer_varies():
    play = Rehearsal()
    first, second = (play.says("sliced bananas", intent=Intent.OFF_TOPIC, also_met=("slicing",)).line for _ in "12")
    assert first != second
    assert (play.stage, play.lesson.outcomes, play.lesson.words_used) == ("bread", {}, ())


def test_at_most_two_follow_ups_are_asked_and_the_one_on_what_was_said_comes_first():
    play = Rehearsal(stage="flavour")
    assert play.answers("Chocolate, please").line == "Dark or milk chocolate?"
    assert play.answers().line == "Who is the cake for?"
    assert play.answers().stage == "pay"


def test_a_follow_up_about_something_unsaid_is_not_asked():
    play = Rehearsal(stage="flavour")
    assert [play.answers("Lemon").line, play.answers().line] == [
        "Who is the cake for?",
        "How many candles do you need?",
    ]


def test_a_branch_has_its_own_reply():
    assert Rehearsal(stage="cake").answers(branches={"cake": 0}).line == "Lovely. Which flavour do you like?"


def test_an_event_that_the_learner_sets_off_is_played_and_the_scene_goes_on():
    play = Rehearsal().answers("A loaf with no nuts", event="allergy")
    assert play.stage == "allergy"
    assert play.answers().stage == "slicing"


def test_an_event_set_off_before_the_goal_is_met_returns_to_that_goal():
    play = Rehearsal().answers("I am allergic to nuts!", event="allergy")
    assert [play.stage, play.answers().stage, play.answers(event="allergy").stage] == ["allergy", "bread", "slicing"]


def test_a_surprise_is_the_same_for_one_seed_and_differs_between_plays():
    chancy = BAKERY.but(events=[BAKERY.events[0].but(chance=0.4)])
    first, again = ([Rehearsal(chancy, seed=seed).answers().stage for seed in range(200)] for _ in "12")
    assert first == again
    assert 60 < first.count("allergy") < 100


@pytest.mark.parametrize(("level", "line"), [(Level.A1, "What bread do you want?"), (Level.C1, "Good morning! Which")])
def test_the_nearest_levels_line_serves(level, line):
    assert Rehearsal(level=level).line.startswith(line)


def test_the_scenes_own_example_is_right_whatever_the_engine_says():
    assert Rehearsal(stage="cake").says("yes a birthday cake", intent=Intent.OFF_TOPIC).stage == "flavour"


def test_a_message_that_crossed_the_question_is_no_failure_but_not_for_ever():
    play = Rehearsal().answers()
    for _ in range(3):
        assert play.does(Say(text="and a big one", out_of_step=True)).lesson.attempt.failures == ()
    assert play.does(Say(text="and a big one", out_of_step=True)).lesson.attempt.failures


def test_a_miss_in_a_doubtful_transcript_is_not_held_against_the_learner():
    play = Rehearsal().does(Say(text="A wide love", spoken=True, doubtful=((2, 6),)))
    assert play.lesson.attempt.failures == ()


def test_what_was_established_is_still_known_forty_turns_on_in_bounded_memory():
    play = Rehearsal().says("I'm vegetarian, is that ok?", intent=Intent.QUESTION, established={"diet": "vegetarian"})
    for turn in range(100):
        play.says(f"Question {turn}?", intent=Intent.QUESTION, established={f"topic {turn}": "something"})
    assert play.lesson.established["diet"] == "vegetarian"
    assert "I'm vegetarian" in play.lesson.earlier[0]
    assert len(play.lesson.window) <= role_memory.WINDOW
    assert len(play.lesson.earlier) == role_memory.MAX_EARLIER
    assert len(play.lesson.established) == role_memory.MAX_ESTABLISHED


def test_skipping_gets_out_of_a_loop():
    data = BAKERY.model_dump()
    data["stages"][2]["next"] = "bread"
    play = Rehearsal(BAKERY.model_validate(data))
    assert [play.skips().stage for _ in range(5)] == ["slicing", "cake", "flavour", "pay", None]


findings = st.fixed_dictionaries(
    {
        "intent": st.sampled_from(Intent),
        "met": st.booleans(),
        "also_met": st.lists(st.sampled_from([*BAKERY.steps, "nowhere"]), max_size=2).map(tuple),
        "branches": st.sampled_from([{}, {"cake": 0}]),
        "event": st.sampled_from([None, "allergy", "nothing"]),
        "failure": st.sampled_from([None, *Failure]),
    }
)


@given(st.lists(st.tuples(st.text(min_size=1, max_size=20).filter(str.strip), findings), max_size=12))
def test_whatever_an_engine_finds_the_state_stays_valid_and_skipping_ends_the_scene(turns):
    play = Rehearsal()
    for text, found in turns:
        if play.stage:
            play.says(text, **found)
            assert Lesson.model_validate(play.lesson.model_dump(mode="json")) == play.lesson
    for _ in range(10):
        if play.stage:
            play.skips()
    assert play.summary.completed
    assert all(goal.credit for goal in play.summary.progress.goals)
