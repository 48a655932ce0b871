"""Figures are read as a person reads them, and compared by what is said."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.text.figures import in_words, words_said
from tutor.text.usage import is_one_of, likeness, uses
from tutor.text.words import plain


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("It's $30.", "It's thirty dollars."),
        ("$1, $0.99 or £3.50", "one dollar, ninety-nine cents or three pounds and fifty pence"),
        ("a €20 fee, and the €20 is due", "a twenty euro fee, and the twenty euros is due"),
        ("￥２００ or 30 USD", "two hundred yuan or thirty US dollars"),
        ("$2.5m, $15/hr, $30-40", "two point five million dollars, fifteen dollars per hour, thirty to forty dollars"),
        ("8:00, 8:05 or 17:30", "eight o'clock, eight oh five or five thirty PM"),
        ("9-11 a.m. today, or 8.30 p.m. Then go.", "nine to eleven AM today, or eight thirty PM. Then go."),
        ("Mar. 3 or 21 May 2025", "March third or the twenty-first of May twenty twenty-five"),
        (
            "25/12/2005 or 2030-03-04",
            "the twenty-fifth of December two thousand and five or March fourth twenty thirty",
        ),
        ("Table 2 may be free", "Table two may be free"),
        ("1998 had 1998 visitors", "nineteen ninety-eight had one thousand nine hundred and ninety-eight visitors"),
        ("the 22nd floor, in the 1980s", "the twenty-second floor, in the nineteen eighties"),
        ("rooms 305 and 1240", "rooms three oh five and twelve forty"),
        ("The room is 120 dollars", "The room is one hundred and twenty dollars"),
        ("gate B12, seat 7L", "gate B twelve, seat seven L"),
        ("CA1204 or flight BA 249", "C A one two oh four or flight B A two four nine"),
        ("Your flight is CZ 307", "Your flight is C Z three oh seven"),
        ("Rm 305; your room number's 507", "room three oh five; your room number's five oh seven"),
        ("That comes to 45.80, for 1.25 kilos", "That comes to forty-five eighty, for one point two five kilos"),
        ("+1 (555) 010-4567", "plus one, five five five, oh one oh, four five six seven"),
        ("Call 911 or ext. 204", "Call nine one one or extension two oh four"),
        ("X7K92 or BL-9034", "X seven K nine two or B L nine oh three four"),
        ("07700 900461", "oh seven seven oh oh, nine oh oh, four six one"),
        ("10-20% of 1,000,000", "ten to twenty percent of one million"),
        ("1 kg, 23kg, a 23 kg bag", "one kilo, twenty-three kilos, a twenty-three kilo bag"),
        ("-5°C at 60 km/h", "minus five degrees Celsius at sixty kilometres an hour"),
        ("1/2 cup, 3/4 hour, 1/2 price", "half a cup, three quarters of an hour, half price"),
        ("1½ hours, 9/10, 24/7", "one and a half hours, nine out of ten, twenty-four seven"),
    ],
)
def test_a_figure_is_read_as_a_person_reads_it(written, said):
    assert in_words(written) == said


@pytest.mark.parametrize(
    ("written", "said", "is_same"),
    [
        ("It's $30.", "it's thirty dollars", True),
        ("$30", "30 dollars", True),
        ("$12.50", "twelve fifty", True),
        ("$12.50", "twelve dollars fifty cents", True),
        ("£150", "a hundred fifty pounds", True),
        ("At 8:00", "at eight o'clock", True),
        ("At 8:00", "at 8", True),
        ("At 8:30", "at half past eight", True),
        ("At 8:30", "at 8.30", True),
        ("7:45 pm", "quarter to eight p.m.", True),
        ("7:30 pm", "seven thirty in the evening", True),
        ("7:30 pm", "seven thirty in the morning", False),
        ("March 3", "the 3rd of March", True),
        ("Room 305", "room three hundred and five", True),
        ("555-0134", "five five five zero one three four", True),
        ("At 9:05", "at nine o five", True),
        ("Flight KL052", "flight KL zero fifty-two", True),
        ("Flight KL052", "flight KL five two five", False),
        ("-2°C", "minus two Fahrenheit", False),
        ("-2°C", "negative two degrees centigrade", True),
        ("$30", "thirteen dollars", False),
        ("$30", "thirty pounds", False),
        ("$30", "€30", False),
        ("At 8:30", "at eight", False),
        ("8 am", "eight pm", False),
        ("March 3", "May third", False),
    ],
)
def test_a_figure_is_the_same_however_it_is_written(written, said, is_same):
    assert is_one_of(said, [written]) is is_one_of(written, [said]) is is_same
    assert (likeness(written, said) == 1) is is_same


def test_a_phrase_is_found_with_its_figure_in_either_form():
    assert uses("It's open twenty-four seven, I think", "24/7")
    assert uses("I can pay $30 now", "thirty dollars")
    assert not uses("I can pay $13 now", "thirty dollars")


def test_each_word_said_knows_where_it_was_written():
    said = words_said(["Pay", "$30", "by", "3", "May."], like="pay thirty dollars by May third")
    assert [(word, list(places)) for word, places in said] == [
        ("Pay", [0]), ("thirty", [1]), ("dollars", [1]), ("by", [2]), ("May", [3, 4]), ("third", [3, 4]),
    ]  # fmt: skip


pieces = st.sampled_from(
    [*"$£:/-.,%+()  ", "am", "May", "room ", "call ", "kg", "th", "A", "0", "00", "1", "12", "305"]
)


@given(st.lists(pieces | st.integers(0, 10**30).map(str), max_size=10).map("".join))
def test_any_text_is_read_to_its_last_digit_and_matches_its_reading(text):
    said = in_words(text)
    assert not re.search(r"[\d\0]", said)
    assert said == plain(text) or is_one_of(said, [text])
