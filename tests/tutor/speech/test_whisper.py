"""The Whisper recognisers themselves, at the smallest size."""

import math
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from unittest.mock import DEFAULT, Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.recordings import note
from tutor.speech import Speech, SpeechSettings, SpeechUnavailableError, jobs, whisper_weights
from tutor.speech.clips import waveform
from tutor.speech.values import SAMPLE_RATE
from tutor.speech.whisper import FittedWhisper
from tutor.speech.whisper_networks import FULL_WINDOW, OnCTranslate2, Reading, computed_frames
from tutor.text.words import words

pytestmark = pytest.mark.models

LINE = "Where is the train station?"


@pytest.fixture(scope="module")
def whisper():
    return FittedWhisper("tiny")


@pytest.fixture(scope="module")
def clip():
    return jobs.prepare(note(LINE))[1][0]


def test_weights_can_come_from_a_folder(clip, tmp_path, monkeypatch):
    for name in ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / name).symlink_to(whisper_weights.published_file("tiny", name))
    monkeypatch.setattr("tutor.resources.model_files.user_cache_path", lambda *_, **__: tmp_path)
    assert words(FittedWhisper(str(tmp_path)).transcribe(clip).text) == words(LINE)


@pytest.mark.parametrize("fails_at", ["loading", "inference", None])
def test_a_gpu_is_used_only_if_it_works(whisper, clip, monkeypatch, log, fails_at):
    no_cublas = RuntimeError("Library libcublas.so.12 is not found or cannot be loaded")
    gpu = Mock(wraps=whisper._network)
    gpu.listen.side_effect = no_cublas if fails_at == "inference" else None
    monkeypatch.setattr("ctranslate2.get_cuda_device_count", lambda: 1)
    load = Mock(side_effect=[no_cublas if fails_at == "loading" else gpu])
    monkeypatch.setattr("tutor.speech.whisper.OnCTranslate2", load)
    chosen = FittedWhisper("tiny")
    assert words(chosen.transcribe(clip).text) == words(LINE)
    assert (chosen._network is gpu) == (not fails_at)
    assert log.getvalue().count("libcublas") == bool(fails_at)


@pytest.mark.parametrize("window", [8, FULL_WINDOW])
def test_our_graphs_agree_with_ctranslate2_which_computes_every_frame(whisper, clip, window):
    prompt, networks = whisper._prompts["en"], (whisper._network, OnCTranslate2("tiny", "cpu"))
    ours, theirs = (each.listen(waveform(clip.pcm), window) for each in networks)
    assert ours.languages(prompt) == pytest.approx(theirs.languages(prompt), abs=0.05)
    ours, theirs = (each.read(prompt, len(whisper._tokenizer.encode(f" {LINE}"))) for each in (ours, theirs))
    assert ours.tokens == theirs.tokens
    assert ours.chances == pytest.approx(theirs.chances, abs=0.05)


@given(st.integers(1, 26 * SAMPLE_RATE), st.integers(2, 30))
def test_every_frame_of_a_clip_is_computed_and_the_whole_window_is_accounted_for(samples, padding):
    window = min(math.ceil(samples / SAMPLE_RATE) + padding, 30)
    places, weights = computed_frames(samples, window)
    spoken = math.ceil(samples / 320)
    assert list(places[:spoken]) == list(range(spoken))
    assert weights.min() == weights[:spoken].max() == 1
    assert weights.sum() == places[-1] + 1 == 50 * window


def test_a_clip_is_heard_the_same_beside_others(whisper, clip):
    clips = [clip, jobs.prepare(note("I would like a window seat, please."))[1][0]] * 2
    with ThreadPoolExecutor(len(clips)) as threads:
        assert list(threads.map(whisper.transcribe, clips)) == [whisper.transcribe(each) for each in clips]


def test_a_loop_is_decoded_again(whisper, clip, monkeypatch):
    listening = whisper._network.listen(waveform(clip.pcm), FULL_WINDOW)
    loop = whisper._tokenizer.encode(" the train" * 12)
    looping = Mock(wraps=listening)
    looping.read.side_effect = [*[Reading(loop, [1.0] * len(loop))] * 2, DEFAULT]
    monkeypatch.setattr(whisper._network, "listen", lambda *_: looping)
    assert words(whisper.transcribe(clip).text) == words(LINE)
    assert looping.read.call_args.kwargs == {"longest_repeat": 3}


def test_a_reading_can_be_kept_from_repeating_itself(whisper):
    [twice] = jobs.prepare(note(f"{LINE} I said, {LINE.lower()}"))[1]
    listening, prompt = whisper._network.listen(waveform(twice.pcm), 8), whisper._prompts["en"]
    free, barred = (whisper._tokenizer.decode(listening.read(prompt, 30, most).tokens) for most in (None, 3))
    assert (free.count("is the train station"), barred.count("is the train station")) == (2, 1)


def test_mixed_text_splits_into_whole_words(whisper):
    tokenizer = whisper._tokenizer
    pieces = [tokenizer.decode(word) for word in whisper._split(tokenizer.encode("我要cappuccino, no 糖"))]
    assert "".join(pieces) == "我要cappuccino, no 糖"
    assert "cappuccino," in pieces
    assert not any("\ufffd" in piece for piece in pieces)


async def test_the_optional_recogniser_works_or_says_how_to_install_it():
    speech = Speech(SpeechSettings(recogniser="openai-whisper", whisper_model="tiny"))
    if find_spec("whisper"):
        assert words((await speech.hear(note(LINE))).transcript) == words(LINE)
    else:
        with pytest.raises(SpeechUnavailableError, match=r"scenetalk\[whisper]"):
            await speech.hear(note(LINE))
    await speech.close()
