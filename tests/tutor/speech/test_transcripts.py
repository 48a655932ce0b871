from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.recordings import samples, silence, spoken
from tutor.speech import clips
from tutor.speech.transcripts import assemble
from tutor.speech.values import Clip, Transcript, Word

CLIP = Clip(silence(6), ((0.3, 5.7),))
SURE, UNSURE = -0.01, -2.0


def heard(*clips_of_words):
    return assemble([(CLIP, Transcript(tuple(words))) for words in clips_of_words], 6.0)


def sure(text):
    return [Word(f" {word}", SURE) for word in text.split()]


def test_doubt_points_at_the_words_in_the_transcript():
    note = heard([Word(" I", UNSURE), Word(" have", SURE), Word(" lug-age,", UNSURE)], [Word("這個", UNSURE)])
    assert note.transcript == "I have lug-age, 这个"
    assert [note.transcript[start:end] for start, end in note.doubtful] == ["I", "lug-age", "这个"]


@pytest.mark.parametrize(
    "text",
    [
        "Thanks for watching!",
        "[Music]",
        "(wind blowing)",
        "...",
        "字幕由 Amara.org 社区提供",
        "I am, " * 12,
        "他不想要," * 9,
    ],
)
def test_an_invention_is_dropped_and_the_rest_kept(text):
    assert heard(sure(text), sure("A table for two.")).transcript == "A table for two."


@pytest.mark.parametrize(
    "text",
    [
        "Thank you.",
        "No, no, no, no.",
        "It is 8-8-8-8-8-8-8-8.",
        "A window seat, please. " * 3,
        "Thank you for watching my bag.",
        "I like subtitles by the way.",
    ],
)
def test_what_people_do_say_is_kept(text):
    assert heard(sure(text)).transcript == text.strip()


@pytest.mark.models
def test_faint_speech_is_trimmed_and_brought_up():
    speech = spoken("I would like a window seat, please.")
    [clip] = clips.clips(silence(3) + samples(clips.waveform(speech) / 100) + silence(3))
    assert clip.seconds == pytest.approx(len(speech) / 32_000, abs=0.7)
    assert np.abs(clips.waveform(clip.pcm)).max() > 0.2


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(5, 1500), st.integers(5, 250)), min_size=1, max_size=8))
def test_clips_fit_the_window_and_hold_all_the_speech_once(runs):
    chances = np.concatenate([np.repeat([1.0, 0.0], run) for run in runs])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(clips, "_speech_chances", lambda _: chances)
        found = clips.clips(silence(len(chances) * 0.032))
    assert all(clip.seconds <= 28 for clip in found)
    assert all(a[1] <= b[0] for clip in found for a, b in pairwise(clip.phrases))
    assert sum(end - start for clip in found for start, end in clip.phrases) == pytest.approx(chances.sum() * 0.032)
    assert sum(clip.seconds for clip in found) <= len(chances) * 0.032 + 0.01
