import io
import json
import struct
from contextlib import suppress

import av
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.recordings import amr, packed, silence, tone, video_note
from tutor.speech import MAX_BYTES, MAX_SECONDS, AudioRefusedError, audio
from tutor.speech.values import SAMPLE_RATE

FORMATS = ["ogg", "mp3", "m4a", "wav", "flac", "webm", "amr"]
AMR_NO_DATA = b"\x7c"


def seconds(data):
    return len(audio.decode(data)) / 2 / SAMPLE_RATE


def refusal(data):
    with pytest.raises(AudioRefusedError) as refused:
        audio.decode(data)
    return refused.value.cause


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_is_known_by_its_content(format):
    assert seconds(packed(tone(2), format)) == pytest.approx(2, abs=0.15)


def test_a_video_note_gives_its_sound():
    assert seconds(video_note(tone(2))) == pytest.approx(2, abs=0.15)


def test_amr_silence_frames_keep_their_length():
    note = amr(tone(1) + silence(3) + tone(1))
    assert AMR_NO_DATA * 5 in note
    assert seconds(note) == pytest.approx(5, abs=0.05)


def test_wide_band_amr_silence_frames_keep_their_length():
    speech_frame, comfort_noise = b"\x14" + bytes(32), b"\x4c" + bytes(5)
    note = b"#!AMR-WB\n" + speech_frame * 25 + comfort_noise + AMR_NO_DATA * 49 + speech_frame * 25
    assert seconds(note) == pytest.approx(2, abs=0.05)


def test_two_minutes_are_taken_whole():
    assert seconds(packed(silence(MAX_SECONDS), "mp3")) == pytest.approx(MAX_SECONDS, abs=0.15)


def test_a_long_file_that_claims_to_be_short_is_refused():
    note = bytearray(packed(silence(MAX_SECONDS + 5), "flac"))
    note[22:26] = struct.pack(">I", SAMPLE_RATE)
    assert av.open(io.BytesIO(note)).duration == av.time_base
    assert refusal(bytes(note)) == "too_long"


def test_hours_of_silence_frames_are_refused():
    assert refusal(amr(tone(1)) + AMR_NO_DATA * 1_000_000) == "too_long"


def test_a_long_sound_may_be_cut_short_instead():
    start = audio.decode(amr(tone(1)) + AMR_NO_DATA * 1_000_000, cut_short=True)
    assert len(start) / 2 / SAMPLE_RATE == pytest.approx(MAX_SECONDS, abs=1)


def test_a_tiny_sample_rate_is_refused_before_it_is_stretched():
    assert refusal(packed(tone(1), "wav", rate=1)) == "too_long"


def test_an_oversized_file_is_refused():
    assert refusal(bytes(MAX_BYTES + 1)) == "too_large"


@pytest.mark.parametrize("data", [b"", b"OggS", b"#!AMR\n", b'{"errcode": 40007}', video_note(b"")], ids=len)
def test_a_file_without_sound_is_unreadable(data):
    assert refusal(data) == "unreadable"


@pytest.mark.parametrize(
    "playlist",
    [
        "ffconcat version 1.0\nfile other.mp3\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.mp3\n#EXT-X-ENDLIST\n",
    ],
)
def test_a_playlist_is_not_followed(playlist, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.mp3").write_bytes(packed(tone(1), "mp3"))
    assert refusal(playlist.encode()) == "unreadable"


@pytest.mark.parametrize("format", FORMATS)
def test_a_damaged_file_is_decoded_or_refused(format):
    whole = packed(tone(0.5), format)
    places = st.one_of(st.integers(0, 80), st.integers(0, len(whole) - 1))

    @settings(max_examples=40, derandomize=True, deadline=None)
    @given(st.dictionaries(places, st.integers(0, 255), max_size=12), st.integers(0, len(whole)))
    def check(damage, lost):
        damaged = bytes(damage.get(index, byte) for index, byte in enumerate(whole))
        with suppress(AudioRefusedError):
            assert 0 < seconds(damaged[: len(whole) - lost]) <= MAX_SECONDS + 1

    check()


@pytest.mark.parametrize(("format", "codec"), [("ogg", "opus"), ("mp3", "mp3")])
def test_replies_are_encoded_as_the_platforms_want_and_labelled_as_ai(format, codec):
    data = audio.encode(tone(2), SAMPLE_RATE, format)
    with av.open(io.BytesIO(data)) as file:
        assert (file.format.name, file.streams.audio[0].codec.canonical_name) == (format, codec)
        label = json.loads((file.metadata | file.streams.audio[0].metadata)["AIGC"])
    assert (label["Label"], label["ContentProducer"], len(label["ProduceID"])) == ("1", "SceneTalk", 32)
    assert seconds(data) == pytest.approx(2, abs=0.15)
