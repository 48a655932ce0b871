"""What counts as help, in the policy alone."""

from hypothesis import given, settings
from hypothesis import strategies as st

from scenarios.terms import Level
from tests.support.bakery import ANSWERS, BAKERY
from tests.support.rehearsal import Rehearsal
from tutor.lesson.actions import Undo
from tutor.lesson.assessment import Intent
from tutor.lesson.messages import Coaching, Hint, MovedOn, Note
from tutor.lesson.policy import seen_help
from tutor.lesson.state import Credit

MOVES = {
    "hint": Rehearsal.asks_for_hint,
    "skip": Rehearsal.skips,
    "fail": Rehearsal.fails,
    "answer": Rehearsal.answers,
    "err": lambda play: play.errs(f"He want {play.lesson.step} {play.lesson.turns}", "want", "wants"),
}


def credits(play):
    return {key: each.credit for key, each in play.lesson.outcomes.items()}


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*MOVES, "undo", "restart"]), max_size=25))
def test_a_goal_is_met_alone_exactly_when_no_help_with_it_was_ever_shown(moves):
    play, before, helped = Rehearsal(), None, set()
    for move in moves:
        lesson = play.lesson
        if move == "restart" or play.stage is None:
            play, before = Rehearsal(), None
            play.lesson = play.lesson.but(help=seen_help.for_next_play(BAKERY, lesson, finished=False))
        elif move == "undo":
            play.lesson, before = before or lesson, None
            play.does(Undo(undone=lesson))
        else:
            before = lesson
            MOVES[move](play)
            if credits(play).get(lesson.task_key) not in (None, Credit.SKIPPED):
                assert (credits(play)[lesson.task_key] is Credit.ALONE) == (lesson.task_key not in helped)
            if play.gets((Hint, Coaching, MovedOn)) or (move == "err" and play.gets(Note)):
                helped.add(lesson.task_key)


def test_a_surprise_between_the_hint_and_the_answer_does_not_hide_the_hint():
    play = Rehearsal().asks_for_hint().says("I'm allergic to nuts.", event="allergy").answers().answers()
    assert credits(play) == {"allergy": Credit.ALONE, "bread": Credit.HELPED}


def test_english_that_was_given_earns_no_later_goal_alone():
    english = "A loaf, and I'll pay in cash."
    play = Rehearsal().says("一条面包，我付现金", intent=Intent.CHINESE, english=english)
    assert credits(play.answers(english, also_met=("pay",))) == {"pay": Credit.COPIED, "bread": Credit.COPIED}

    play = Rehearsal().says("我付现金", intent=Intent.CHINESE, english=ANSWERS[3]).answers().answers().answers()
    assert credits(play.answers(ANSWERS[3]))["pay"] is Credit.COPIED


def test_using_the_pattern_of_an_earlier_answer_is_their_own_work():
    play = Rehearsal().says("我要一个面包卷", intent=Intent.CHINESE, english="I would like a roll, please.")
    assert credits(play.answers().answers().answers("I would like a cake, please."))["cake"] is Credit.ALONE


def test_repeating_a_fix_that_was_shown_is_not_fixing_it_yourself():
    for level, by_themselves in ((Level.A2, False), (Level.B1, True)):
        play = Rehearsal(level=level).errs("My son want a loaf", "want", "wants").says("My son wants a loaf")
        assert play.summary.corrections[0].repaired is by_themselves
