"""The Whisper recognisers themselves, at the smallest size."""

from importlib.util import find_spec
from unittest.mock import Mock

import pytest

from tests.support.recordings import note
from tutor.speech import Speech, SpeechSettings, SpeechUnavailableError, jobs, whisper_weights
from tutor.speech.whisper import FittedWhisper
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
    gpu = Mock(wraps=whisper._model, n_mels=whisper._model.n_mels)
    gpu.encode.side_effect = no_cublas if fails_at == "inference" else None
    load = Mock(side_effect=[no_cublas if fails_at == "loading" else gpu, whisper._model])
    monkeypatch.setattr("ctranslate2.get_cuda_device_count", lambda: 1)
    monkeypatch.setattr("ctranslate2.models.Whisper", load)
    assert words(FittedWhisper("tiny").transcribe(clip).text) == words(LINE)
    assert [call.args[1] for call in load.call_args_list] == (["cuda", "cpu"] if fails_at else ["cuda"])
    assert log.getvalue().count("libcublas") == bool(fails_at)


def test_a_loop_is_decoded_again(whisper, clip, monkeypatch):
    generate, loops = whisper._generate, [whisper._tokenizer.encode(" the train" * 12)] * 2
    monkeypatch.setattr(whisper, "_generate", lambda *args, **kw: loops.pop() if loops else generate(*args, **kw))
    assert words(whisper.transcribe(clip).text) == words(LINE)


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
