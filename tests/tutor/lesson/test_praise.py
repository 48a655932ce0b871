"""Praise is given only for what happened."""

import pytest

from scenarios.terms import ErrorType
from tests.support.rehearsal import Rehearsal
from tutor.lesson.messages import Merit, Praise


def test_someone_who_uses_a_hint_got_there():
    assert Rehearsal().fails().fails().answers("A white one").gets(Praise).merit is Merit.PERSISTED


@pytest.mark.parametrize("text", ["No, I do not want any bread, we are leaving", "No wholemeal, never", "Whatever"])
def test_someone_who_refuses_did_not_though_the_judge_lets_them_pass(text):
    assert Rehearsal().fails().fails().answers(text).gets(Praise) is None


@pytest.mark.parametrize(
    ("found", "is_praised"), [({}, True), ({"checked": False}, False), ({"seems_faulty": True}, False)]
)
def test_a_word_is_praised_only_in_english_that_is_known_to_be_good(found, is_praised):
    assert bool(Rehearsal().answers("A wholemeal loaf", **found).gets(Praise)) is is_praised


def test_the_summary_does_not_cheer_a_word_or_a_pattern_that_was_misused():
    wrong_word = Rehearsal().errs("I eat the wholemeal", "wholemeal", "whole meal", type=ErrorType.WORD_CHOICE)
    wrong_pattern = Rehearsal().errs("I'd like it yesterday", "I'd like", "I liked", type=ErrorType.TENSE)
    no_answer = Rehearsal().says("wholemeal wholemeal")
    for play in (wrong_word, wrong_pattern, no_answer):
        assert (play.summary.bonus_words, play.summary.patterns_used) == ((), ())
