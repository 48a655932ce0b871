import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.speech.accents import unstressed, ways_to_say
from tutor.speech.alignment import PHONES, SILENCE, align


def aligned(sound, text):
    """`sound` has a phone, or a dot for silence, for every five frames."""
    columns = [SILENCE if phone == "." else PHONES.index(phone) for phone in sound.split() for _ in range(5)]
    chances = np.where(np.eye(SILENCE + 1)[columns], 0, -10).astype(np.float32)
    return align(chances, [ways_to_say(word) for word in text.split()])


def spelt(words):
    return [" ".join(unstressed(segment.phone) for segment in word) for word in words]


def test_each_phone_is_found_where_it_was_said():
    assert aligned(". G OW . . AA N", "go on") == [[("G", 5, 10), ("OW1", 10, 15)], [("AA1", 25, 30), ("N", 30, 35)]]


@pytest.mark.parametrize(
    ("word", "sound"),
    [
        ("either", "IY DH ER"),
        ("either", "AY DH ER"),
        ("bath", "B AA TH"),
        ("car", "K AA"),
        ("tomato", "T AH M AA T OW"),
        ("new", "N Y UW"),
        ("from", "F R AH M"),
        ("Zorbing", "Z AO R B IH NG"),
    ],
)
def test_any_right_way_to_say_a_word_is_accepted(word, sound):
    assert spelt(aligned(sound, word)) == [sound]


def test_a_wrong_phone_is_still_a_try_at_its_word():
    assert spelt(aligned("S IH NG K", "think")) == ["TH IH NG K"]


@pytest.mark.parametrize(
    ("sound", "said"), [("R EH D . ", [0]), ("B L UW", [2]), ("R EH D B L UW", [0, 2]), (". . . .", [])]
)
def test_words_that_were_left_out_have_no_phones(sound, said):
    assert [place for place, word in enumerate(aligned(sound, "red yellow blue")) if word] == said


def test_what_is_said_besides_the_text_is_passed_over():
    assert [word[0].start for word in aligned("AH M R EH D S AA S IY B L UW", "red blue")] == [10, 45]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PHONES, "."]), min_size=1), st.lists(st.sampled_from(["a", "the", "car", "tests"])))
def test_words_come_whole_and_in_order_whatever_the_sound(sound, text):
    words = aligned(" ".join(sound), " ".join(text))
    for word, segments in zip(text, words, strict=True):
        assert tuple(segment.phone for segment in segments) in {(), *ways_to_say(word)}
    times = [time for segments in words for segment in segments for time in segment[1:]]
    assert times == sorted(times)
    assert max(times, default=0) <= 5 * len(sound)
