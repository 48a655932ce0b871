"""What finished scenes add up to, with no database."""

from datetime import UTC, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenarios.terms import ErrorType, Level
from tests.support.histories import START, improving, play
from tutor.profile import Profile
from tutor.profile.history import MAX_PERIODS, Span, history_of
from tutor.profile.level import level_after
from tutor.profile.recommendation import Reason, recommend
from tutor.text.grammar_forms import forms_in

AGREEMENT = ErrorType.AGREEMENT
SCENES = {
    "x": {"errors": {AGREEMENT: 1}, "forms": (AGREEMENT,)},
    "+": {"forms": (AGREEMENT,)},
    ".": {},
    "_": {"words": 0, "answers": 0, "goals_alone": 0},
}
"""Wrong, right, not used, and nothing said at all."""
EASY, MIDDLING, HARD = {}, {"goals_alone": 3}, {"goals_alone": 1}


def plays_of(story):
    return [play(**SCENES[mark]) for mark in story]


@pytest.mark.parametrize(
    ("story", "standing"),
    [
        ("x", None),
        ("x.x+x", None),
        ("x+++", None),
        ("xx", "weak"),
        ("x_x", "weak"),
        ("xx++", "weak"),
        ("xx......", "weak"),
        ("xx++x++", "weak"),
        ("xx+++", "mastered"),
        ("xx+..+_+", "mastered"),
        ("xx+++x", "mastered"),
        ("xx+++xx", "weak"),
    ],
)
def test_two_scenes_make_a_weak_point_and_three_of_correct_use_master_it(story, standing):
    profile = Profile().after(plays_of(story))
    assert (bool(profile.weak_points), bool(profile.mastered)) == (standing == "weak", standing == "mastered")


def test_a_mistake_that_has_just_come_back_is_not_called_stopped():
    assert Profile().after(plays_of("xx+++")).stopped == (AGREEMENT,)
    assert Profile().after(plays_of("xx+++x")).stopped == ()


@given(st.text("x+._", max_size=20), st.integers(0, 20))
def test_plays_count_once_however_they_are_batched_or_repeated(story, cut):
    plays = plays_of(story)
    stored = Profile().after(plays[:cut]).model_dump(mode="json", exclude_defaults=True)
    assert Profile.model_validate(stored).after(plays).after(plays) == Profile().after(plays)


def test_favourites_are_the_scenes_played_through_most():
    names = ["taxi", "bank", "bank", "taxi", "bank", "doctor"]
    left_early = [play(scene_id="doctor", completed=False) for _ in range(5)]
    assert Profile().after([*left_early, *(play(scene_id=name) for name in names)]).favourites == ("bank", "taxi")


@pytest.mark.parametrize(
    ("kind", "used", "avoided"),
    [
        ("agreement", "She works here", "It is nice and I work here"),
        ("agreement", "my train leaves at six", "The train tickets, please."),
        ("agreement", "Does it come with rice?", "No thanks"),
        ("tense", "I lost it", "I'm tired"),
        ("tense", "I'm going to walk", "I'm going to the station"),
        ("verb_form", "I enjoy cooking", "Good morning"),
        ("number", "Two tickets", "He works"),
        ("article", "a table", "Vitamin A"),
        ("preposition", "at six", "I want to go"),
        ("word_order", "Where can I pay?", "You have tea?"),
        ("negation", "I dont have one", "No."),
        ("comparison", "This is cheaper", "I'm a teacher"),
        ("missing_word", "I am ready to order", "Window seat"),
    ],
)
def test_a_form_counts_only_where_it_is_used(kind, used, avoided):
    assert kind in forms_in([used])
    assert kind not in forms_in([avoided])


@given(st.text(max_size=60) | st.lists(st.sampled_from(["to", "the", "has", "going", "more", "?", "好"])).map(" ".join))
def test_any_text_can_be_read_for_its_forms(text):
    assert forms_in([text]) <= set(ErrorType)


def level_from(*days, level=Level.A2):
    return level_after(level, [play(day, level=level, **scene) for day, scene in enumerate(days)], UTC)


def test_the_level_moves_one_step_when_three_days_agree():
    assert level_from(EASY, EASY) is Level.A2
    assert level_from(EASY, EASY, EASY) is level_from(EASY, MIDDLING, EASY, EASY) is Level.B1
    assert level_from(*[EASY] * 20) is Level.B1
    assert level_from(HARD, HARD, HARD) is level_from(*[{"errors": {AGREEMENT: 9}}] * 3) is Level.A1
    assert level_from(EASY, EASY, HARD, EASY) is Level.A2


def test_there_is_no_step_beyond_either_end():
    assert level_from(*[{"words": 100}] * 4, level=Level.C1) is Level.C1
    assert level_from(*[HARD] * 4, level=Level.A1) is Level.A1


@pytest.mark.parametrize("scene", [{"words": 8}, {"scene_id": "taxi"}, {"goals_tried": 1, "goals_alone": 1}])
def test_short_answers_or_one_scene_by_heart_do_not_raise_it(scene):
    assert level_from(*[scene] * 6) is Level.A2


def test_scenes_from_before_a_change_of_level_do_not_count():
    plays = [play(0), play(1), play(2, level=Level.B1), play(3)]
    assert level_after(Level.A2, plays, UTC) is Level.A2


@given(st.lists(st.sampled_from([EASY, MIDDLING]), max_size=8), st.lists(st.integers(0, 23), min_size=1, max_size=30))
def test_one_bad_day_never_lowers_it_even_across_midnight(before, hours):
    plays = [play(day, **scene) for day, scene in enumerate(before)]
    plays += [play(len(before), hour, **HARD) for hour in sorted(hours)]
    assert level_after(Level.A2, plays, UTC) is not Level.A1


def next_for(catalogue, plays, level=Level.A2):
    return recommend(catalogue.browsable, Profile().after(plays), level)


def test_a_scene_that_is_passed_over_is_not_offered_next_time(catalogue):
    offered = [next_for(catalogue, [play() for _ in range(count)]).scene.scene_id for count in range(6)]
    assert all(last != this for last, this in pairwise(offered))


def test_a_weak_point_chooses_the_next_scene(catalogue):
    chosen = next_for(catalogue, [play(errors={ErrorType.TENSE: 1}) for _ in range(2)])
    assert (chosen.reason, chosen.weak_point) == (Reason.WEAK_POINT, ErrorType.TENSE)
    assert ErrorType.TENSE in chosen.scene.grammar


def test_with_nothing_new_left_an_unmastered_scene_comes_before_a_favourite(catalogue):
    def history(**taxi):
        first = [play(scene_id="directions"), play(scene_id="directions"), play(scene_id="taxi", **taxi)]
        return [*first, *(play(scene_id=name) for name in catalogue.scenes if name not in ("taxi", "directions"))]

    unmastered, favourite = next_for(catalogue, history(goals_alone=2)), next_for(catalogue, history())
    assert (unmastered.scene.scene_id, unmastered.reason) == ("taxi", Reason.UNMASTERED)
    assert (favourite.scene.scene_id, favourite.reason) == ("directions", Reason.FAVOURITE)


@given(level=st.sampled_from(Level), weak=st.sets(st.sampled_from(ErrorType), max_size=3), alone=st.integers(0, 5))
def test_following_the_advice_stays_within_reach_and_never_repeats_a_scene_at_once(catalogue, level, weak, alone):
    plays = []
    for _ in range(25):
        scene = next_for(catalogue, plays, level).scene
        assert scene.easiest_level.rank <= level.rank
        assert scene.scene_id not in [each.scene_id for each in plays[-2:]]
        plays.append(play(scene_id=scene.scene_id, errors=dict.fromkeys(weak, 1), goals_alone=alone))


def test_days_and_streak_are_the_learners_own():
    plays = [play(0, 6), play(0, 8), play(2, 0)]  # 23:00, 01:00 and 17:00 in Shanghai
    now = plays[-1].finished_at
    assert history_of(plays, [], now, ZoneInfo("Asia/Shanghai")).streak == 3
    assert history_of(plays, [], now, UTC).streak == 1
    assert history_of(plays, [START + timedelta(days=1)], now, UTC).streak == 3


def test_a_streak_lasts_until_a_whole_day_is_missed():
    plays = [play(0), play(1), play(2, **SCENES["_"])]
    assert [history_of(plays, [], START + timedelta(days=day), UTC).streak for day in (2, 3)] == [2, 0]


@pytest.mark.parametrize(("scenes", "span"), [(1, Span.DAY), (100, Span.WEEK), (900, Span.MONTH)])
def test_a_long_history_is_shown_in_longer_periods(scenes, span):
    plays = improving(scenes)
    history = history_of(plays, [], plays[-1].finished_at, UTC)
    assert history.span is span
    assert 0 < len(history.periods) <= MAX_PERIODS


def test_errors_are_counted_per_hundred_words_of_the_whole_day():
    plays = [play(words=10, errors={AGREEMENT: 2}), play(words=90, errors={ErrorType.TENSE: 1}), play(1)]
    history = history_of(plays, [], START, UTC)
    assert [period.rate([AGREEMENT]) for period in history.periods] == [2, 0]
    assert history.trend == (3, 0)
