"""What the policy does when the learner leaves the script. The tests say what an engine would have found."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenarios.terms import Bend, Text
from tests.support.bakery import BAKERY
from tests.support.library import small_catalogue
from tests.support.rehearsal import Rehearsal
from tutor.lesson.assessment import Departure, Intent
from tutor.lesson.coursework import Trouble, work_done
from tutor.lesson.state import Credit, Lesson

RESTAURANT = small_catalogue().scenes["restaurant"].but(events=[], departures=[])
VEGETARIAN, FISH = 0, 1


def departs(play, kind, text="Well, about that.", met=False, branches=None, **how):
    return play.says(text, met=met, branches=branches or {}, departure=Departure(kind=kind, **how))


def work(play):
    return work_done(play.scene, play.lesson, reached_end=play.decision.completes)


def test_a_refusal_drops_the_goal_and_those_that_hang_on_it():
    play = departs(Rehearsal(RESTAURANT, stage="main"), Bend.REFUSAL)
    assert (play.stage, play.decision.messages) == ("side", ())
    assert {key: each.credit for key, each in play.lesson.outcomes.items()} == dict.fromkeys(
        ("main", "steak"), Credit.DROPPED
    )
    assert "steak" not in play.line


def test_refusing_everything_reaches_the_end_but_earns_nothing():
    play = Rehearsal()
    while play.stage:
        departs(play, Bend.REFUSAL)
    assert (work(play).finished, work(play).met, work(play).skipped) == (False, 0, 0)
    assert {snag.trouble for snag in work(play).snags} == {Trouble.DROPPED}


def test_one_refusal_does_not_spoil_the_homework():
    play = departs(Rehearsal().answers(), Bend.REFUSAL).answers().answers()
    assert (work(play).finished, work(play).met, play.summary.difficulties) == (True, 3, ())


def test_the_role_insists_once_on_what_it_needs_and_then_offers_to_stop():
    play = departs(Rehearsal(stage="pay"), Bend.REFUSAL, next="stay")
    assert (play.stage, play.lesson.outcomes) == ("pay", {})
    assert "stop here" in departs(play, Bend.REFUSAL, next="stay").line


def test_leaving_ends_the_scene_with_a_true_summary_and_no_tick():
    play = departs(Rehearsal().answers(), Bend.LEAVING)
    assert (play.stage, play.summary.completed, play.summary.left, work(play).finished) == (None, False, True, False)
    assert [goal.credit for goal in play.summary.progress.goals] == [Credit.ALONE, *[Credit.DROPPED] * 3]
    assert BAKERY.closing.en not in play.line


def test_a_doubtful_goodbye_is_asked_about_once():
    play = departs(Rehearsal(), Bend.LEAVING, is_sure=False)
    assert (play.stage, play.decision.cue.purpose) == ("bread", "check")
    assert departs(play, Bend.LEAVING, is_sure=False).stage is None


def test_someone_who_stays_after_all_is_asked_again_next_time():
    play = departs(Rehearsal(), Bend.LEAVING, is_sure=False).says("No", intent=Intent.PLEASANTRY)
    assert departs(play, Bend.LEAVING, is_sure=False).stage == "bread"


def test_a_goodbye_with_the_last_answer_completes_the_scene():
    assert departs(Rehearsal(stage="pay"), Bend.LEAVING, met=True).summary.completed


def test_a_change_of_mind_replaces_the_answer_and_takes_the_other_branch():
    play = Rehearsal(RESTAURANT, stage="main").answers("Steak")
    departs(play, Bend.CHANGE, "Fish instead", changes="main", branches={"main": FISH})
    assert (play.stage, play.lesson.outcomes["main"].answer) == ("side", "Fish instead")
    assert play.line.startswith("The fish is very fresh today.")


def test_after_a_change_of_mind_nothing_is_asked_twice():
    play = Rehearsal(RESTAURANT, stage="main").answers("Steak").answers("Rare").answers("Rice")
    assert departs(play, Bend.CHANGE, changes="main", branches={"main": VEGETARIAN}).stage == "vegetarian"
    assert play.answers("Curry").stage == "taste"


def test_a_change_and_an_answer_in_one_message_both_count():
    play = Rehearsal(RESTAURANT, stage="main").answers("Fish", branches={"main": FISH})
    assert departs(play, Bend.CHANGE, "Steak instead, with rice", met=True, changes="main").stage == "steak"
    assert play.answers("Rare").stage == "taste"


def test_a_change_that_names_nothing_is_asked_about():
    play = departs(Rehearsal().answers(), Bend.CHANGE)
    assert (play.stage, play.lesson.attempt.asked_about) == ("slicing", Bend.CHANGE)


def test_someone_who_cannot_decide_is_waited_for_once_and_then_let_off():
    play = departs(Rehearsal().answers(), Bend.UNDECIDED)
    assert (play.stage, "?" in play.line) == ("slicing", False)
    assert (departs(play, Bend.UNDECIDED).stage, play.decision.messages) == ("cake", ())


def test_a_complaint_beside_an_answer_gets_no_glad_reply():
    line = departs(Rehearsal(), Bend.COMPLAINT, met=True).line
    assert "sorry" in line
    assert "Good choice" not in line


@pytest.mark.parametrize("kind", [Bend.COMPLAINT, Bend.QUESTION_BACK, Bend.REMARK])
def test_talk_in_role_is_no_miss_and_never_gets_the_same_line_twice_running(kind):
    play, lines = Rehearsal(), []
    for _ in range(6):
        lines.append(departs(play, kind).line)
        assert (play.stage, play.decision.messages, play.lesson.attempt.failures) == ("bread", (), ())
    assert all(map(str.__ne__, lines, lines[1:]))


def test_the_scenes_own_turn_for_a_stage_comes_before_its_general_one():
    general = {"kind": "refusal", "reply": "As you wish."}
    scene = BAKERY.but(
        departures=[general, {"kind": "refusal", "at": "slicing", "reply": "Whole, then.", "next": "pay"}]
    )
    assert departs(Rehearsal(scene), Bend.REFUSAL).line.startswith("As you wish.")
    assert departs(Rehearsal(scene, stage="slicing"), Bend.REFUSAL).line == "Whole, then. How would you like to pay?"


def test_a_goal_that_no_longer_makes_sense_is_dropped_and_not_asked():
    play = Rehearsal().answers("Just one roll", moot=("slicing", "flavour"))
    assert (play.stage, play.lesson.outcomes["slicing"].credit) == ("cake", Credit.DROPPED)
    assert "flavour" not in play.lesson.outcomes  # it was never on the way


def test_a_follow_up_that_was_already_answered_is_not_asked():
    assert Rehearsal(stage="flavour").answers("Lemon, for my mum", moot=("flavour/0",)).lesson.task_key != "flavour/0"


def test_an_answer_with_a_question_gets_a_reply_to_the_question():
    play = Rehearsal().answers("A loaf. When do you close?", answer=Text(en="At six."))
    assert play.line == "At six. Shall I slice it for you?"


def test_the_shown_answer_with_another_dish_in_it_keeps_its_own_branch():
    play = Rehearsal(RESTAURANT, stage="main").fails().fails().fails()
    assert play.answers("I'll have the fish, please.", branches={"main": FISH}).stage == "side"


steps = st.sampled_from(list(RESTAURANT.steps))
findings = st.fixed_dictionaries(
    {
        "met": st.booleans(),
        "also_met": st.lists(steps, max_size=1).map(tuple),
        "moot": st.lists(steps, max_size=2).map(tuple),
        "branches": st.sampled_from([{}, {"main": VEGETARIAN}, {"main": FISH}]),
        "departure": st.none()
        | st.builds(Departure, kind=st.just(Bend.CHANGE), changes=st.just("main"))
        | st.builds(Departure, kind=st.sampled_from(Bend), changes=st.none() | steps, is_sure=st.booleans()),
    }
)


@given(st.lists(findings, max_size=14))
def test_however_the_story_bends_no_settled_goal_is_asked_and_the_scene_can_end(turns):
    play = Rehearsal(RESTAURANT)
    for found in turns:
        if play.stage:
            play.says("Something or other.", **found)
            assert Lesson.model_validate(play.lesson.model_dump(mode="json")) == play.lesson
            assert play.stage not in play.lesson.outcomes
    for _ in RESTAURANT.stages:
        if play.stage:
            play.skips()
    assert all(goal.credit for goal in play.summary.progress.goals)
