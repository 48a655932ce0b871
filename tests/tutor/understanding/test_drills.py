"""Marking a reading, a fact and a meaning."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.drills import NOTICE, drill
from tutor.lesson.reading import WordMark
from tutor.understanding.drills import judge_drill
from tutor.understanding.points import states
from tutor.understanding.read_aloud import reading_of
from tutor.understanding.same_meaning import Meaning, shortfall

WORDS = NOTICE.split()


def marks(passage, said, seconds=3):
    reading = reading_of(passage, said, seconds=seconds)
    return reading and "".join("?" if mark is WordMark.UNJUDGED else mark[0] for mark in reading.marks)


@pytest.mark.parametrize(
    ("passage", "said", "expected"),
    [
        ("I'd like two teas, Mr. Green.", "I would like 2 teas Mister Green", "rrrrrr"),
        ("It costs $4.50 at 7:30.", "it costs four dollars fifty at seven thirty", "rrrrr"),
        ("Their favourite café is there.", "There favorite cafe is their", "rrrrr"),
        ("I swim every day.", "I swim everyday", "rrrr"),
        ("I can't swim very well.", "I can swim very well", "rurrr"),
        ("We met Xiaoming at noon.", "We met shaming at noon", "rr?rr"),
        ("Call 13812345678 after lunch today.", "Call [phone number] after lunch today", "r?rrr"),
        ("Could you say that again?", "Could you... could you say that again", "rrrrr"),
        ("Could you say that again?", "say that", "mmrrm"),
        ("Could you say that again?", "I like pizza and you", None),
        ("Could you say that again?", "再说一遍", None),
    ],
)
def test_a_reading_is_marked_by_sound_and_not_by_spelling(passage, said, expected):
    assert marks(passage, said) == expected


def test_typing_is_marked_by_spelling_and_has_no_pace():
    assert marks("Their house is big.", "There house is big", seconds=None) == "urrr"
    assert marks("Good morning!", "good moning", seconds=None) == "ru"
    assert [marks("Nice to meet you.", each, seconds=None) for each in ("meet 怎么读", "what is meet you")] == [
        None
    ] * 2
    assert reading_of(NOTICE, NOTICE, seconds=None).pace is None


@given(st.integers(3, len(WORDS) - 4))
def test_a_passage_in_two_notes_is_the_passage(cut):
    first = reading_of(NOTICE, " ".join(WORDS[:cut]), seconds=cut / 2)
    whole = reading_of(NOTICE, " ".join(WORDS[cut:]), seconds=(len(WORDS) - cut) / 2, so_far=first)
    assert (first.has_more, first.reached) == (True, cut)
    assert (whole.has_more, whole.share, whole.pace) == (False, 1, 120)


def test_a_cut_off_passage_may_be_begun_again():
    first = reading_of(NOTICE, " ".join(WORDS[:4] + WORDS[5:12]), seconds=5)
    assert reading_of(NOTICE, NOTICE, seconds=12, so_far=first).share == 1


@pytest.mark.models
@pytest.mark.parametrize(
    ("text", "fact", "is_stated"),
    [
        ("Platform 4.", "four", True),
        ("For.", "four", True),
        ("Not ten, four.", "four", True),
        ("At 7:30", "seven thirty", True),
        ("in the libary", "the library", True),
        ("It is the train for York.", "four", False),
        ("Twenty-four.", "four", False),
        ("It isn't four.", "four", False),
        ("Four or ten.", "four", False),
        ("At 7:30", "seven", False),
        ("a mouse", "house", False),
    ],
)
def test_a_fact_must_be_stated(text, fact, is_stated):
    assert states(text, fact) == is_stated


@pytest.mark.models
@pytest.mark.parametrize(
    ("text", "is_right"),
    [
        ("I want two ticket to York", True),
        ("I'd like two tikets to York", True),
        ("Could you sell me 2 tickets to York?", True),
        ("three tickets to York please", False),
        ("I'd like two tickets from York", False),
        ("I don't want two tickets to York", False),
        ("I would like two", False),
        ("My name is Anna", False),
        ("Ask for two tickets to York.", False),
    ],
)
def test_meaning_counts_and_form_does_not(text, is_right):
    examples = ["I'd like two tickets to York.", "Two tickets to York, please.", "Can I have two tickets to York?"]
    assert (shortfall(Meaning("Ask for two tickets to York.", examples), text) is None) == is_right


@pytest.mark.models
@pytest.mark.parametrize(
    ("text", "is_right"),
    [
        ("Could you spell taht, please?", True),
        ("Could you spell your name please", True),
        ("What is the difference between spell and speak?", False),
    ],
)
def test_a_question_about_the_words_is_not_the_request(text, is_right):
    examples = ["Could you spell that, please?", "Can you spell it?", "Could you spell your name?"]
    assert (shortfall(Meaning("Ask him to spell it.", examples), text) is None) == is_right


def test_two_letters_may_change_places():
    assert shortfall(Meaning("Ask where he is from.", ["Where are you from?"]), "where are you form") is None


@pytest.mark.parametrize("text", ["I work in the legal department.", "i work in finance department"])
def test_their_own_detail_may_fill_the_frame_even_without_its_article(text):
    stage = drill("breakfast").stages[0].but(frame="I work in the ... department.")
    assert judge_drill(stage, text, bool).met
