"""What people really say in the library's scenes, as the offline engine meets it."""

import pytest

from tests.support.library import small_catalogue
from tutor.lesson.assessment import Intent
from tutor.lesson.state import Lesson
from tutor.understanding.departures import with_departure
from tutor.understanding.departures.stopgaps import STOPGAPS

pytestmark = pytest.mark.models

SCENES = small_catalogue().scenes


@pytest.fixture
def hears(read, judge):
    def hears(place, text):
        name, stage = place.split("/")
        scene = SCENES[name]
        lesson = Lesson(scene_id=name, scene_digest="", level=scene.level, seed=0, step=stage)
        return with_departure(read(stage, text, scene=scene), text, scene, lesson, judge)

    return hears


@pytest.mark.parametrize(
    ("place", "text", "met", "also_met"),
    [
        ("customer_service_call/account", "The account holder is Li Wen.", True, ()),
        ("coffee_shop/size", "medium, no milk no sugar", True, ("milk",)),
        ("coffee_shop/name", "Kevin. pay by wechat", True, ("pay",)),
        ("coffee_shop/name", "Amy, and I will use my Visa to pay", True, ("pay",)),
        ("restaurant/main", "I want the steak. What is the difference of medium and medium well?", True, ()),
        ("airport_checkin/batteries", "Could you speak more slowly?", False, ()),
        ("restaurant/side", "Rice. And my steak well done", True, ()),
        ("airport_checkin/seat", "Window please. Which gate is it?", True, ("boarding",)),
        ("airport_checkin/seat", "Window please. Is there food on the plane?", True, ()),
        ("airport_checkin/passport", "no", False, ()),
        ("airport_checkin/batteries", "no", True, ()),
        ("work_meeting/update", "We're three weeks late. I have to disagree with the old plan.", True, ()),
    ],
)
def test_only_the_goals_that_were_met_are_credited(hears, place, text, met, also_met):
    found = hears(place, text)
    assert (found.met, found.also_met) == (met, also_met)


def test_a_question_that_a_later_stage_wants_gets_that_stages_answer(hears):
    assert "gate twelve" in hears("airport_checkin/bags", "What time do we board?").answer.en


def test_a_grumble_does_not_drown_out_the_answer_before_it(hears):
    assert hears("coffee_shop/here_or_to_go", "for here. outside very cold").met


def test_the_role_does_not_apologise_for_trouble_in_a_story(hears):
    found = hears("job_interview/challenge", "one day oven is broke, 40 people wait. i cook all in pan")
    assert (found.met, found.departure) == (True, None)


def test_a_seat_is_no_number_of_bags(hears):
    assert not hears("airport_checkin/bags", "window").met


def test_not_knowing_a_word_is_no_answer(hears):
    assert hears("airport_checkin/batteries", "i no understand this word batteries").intent is Intent.NOT_UNDERSTOOD


@pytest.mark.parametrize(
    ("place", "text", "branch"),
    [
        ("hotel_checkin/reservation", "Yes I have reservation. Oh wait, no, I don't have", 0),
        ("hotel_checkin/reservation", "No. Sorry, I mean yes, I booked online", None),
        ("restaurant/main", "Fish. No wait, steak", None),
        ("restaurant/main", "I'd like lamb", 2),
        ("restaurant/main", "mutton chops please", 2),
    ],
)
def test_the_story_follows_what_they_settled_on(hears, place, text, branch):
    found = hears(place, text)
    assert (found.met, found.branches.get(place.split("/")[1])) == (True, branch)


@pytest.mark.parametrize(
    ("place", "text", "about"),
    [
        ("hotel_checkin/nights", "Two nights. Can I borrow an umbrella?", "can I borrow"),
        ("hotel_checkin/nights", "Two nights. What would you wear in this weather?", "what would you"),
        ("hotel_checkin/nights", "Two nights. How long does a taxi take to the zoo?", "how long"),
        ("hotel_checkin/breakfast", "Is the breakfast halal?", ""),
        ("hotel_checkin/nights", "Two nights. you like your work here?", "you like your job"),
        ("taxi/chat", "I am from Peru. Have you been there?", "you been to"),
        ("small_talk/hobbies", "I like rowing. Do you like rowing?", "you like"),
        ("airport_checkin/boarding", "When is boarding? and is there a piano", "is there"),
        ("hotel_checkin/nights", "Are you crazy? I only need two nights.", None),
        ("doctor/treatment", "Should I take them after meals?", None),
        ("airport_checkin/batteries", "I have a power bank, is a problem?", None),
        ("restaurant/drink", "Do you have 1982 Lafite? Just kidding. One cola please", None),
        ("hotel_checkin/nights", "Two nights, until Friday. Is it right?", None),
        ("coffee_shop/drink", "Good morning. Can I have a flat white?", None),
    ],
)
def test_what_the_scene_has_no_reply_to_is_not_passed_over(hears, place, text, about):
    found = hears(place, text)
    replies = next((each.replies for each in STOPGAPS if about in (each.asks or [""])), (None,))
    assert (found.answer, found.stopgap in replies) == (None, True)


def test_a_question_about_the_role_is_no_miss(hears):
    found = hears("hotel_checkin/nights", "have you been to Peru?")
    assert (found.intent, found.answer.en) == (Intent.QUESTION, "I haven't been, but I'd like to go.")


def test_the_doctor_answers_the_question_that_was_asked(hears):
    assert "alcohol" in hears("doctor/treatment", "Can I take them with beer?").answer.en
