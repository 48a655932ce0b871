"""Whisper on CTranslate2, with the encoder's window fitted to the clip."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer

from scenarios.terms import Language
from tutor.speech.clips import waveform
from tutor.speech.devices import on_best_device
from tutor.speech.transcripts import is_runaway
from tutor.speech.values import SAMPLE_RATE, Clip, Transcript, Word
from tutor.speech.whisper_weights import converted
from tutor.text.words import has_chinese

_FULL_WINDOW, _SHORTEST_WINDOW, _PADDING = 30, 8, 2
_MEL_FRAMES_A_SECOND = 100
_TOKENS_A_SECOND, _MAX_TOKENS = 10, 224
_LONGEST_REPEAT = 3

# Set by hand. `python -m benchmarks.speech --data DIR --tuning --mandarin NOTES` counts the notes in each language that
# are taken for the other.
_SURELY_CHINESE, _MAYBE_CHINESE = 0.97, 0.6

_MAX_THREADS = 4
_FLOOR = 1e-9


@dataclass(frozen=True)
class _Encoded:
    states: ctranslate2.StorageView
    seconds: float


class FittedWhisper:
    def __init__(self, model: str) -> None:
        folder = converted(model)
        self._model = on_best_device(partial(_load, folder), _try_out, has_gpu=ctranslate2.get_cuda_device_count() > 0)
        self._features = FeatureExtractor(self._model.n_mels)
        vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer = Tokenizer(vocabulary, multilingual=True, task="transcribe", language="en")
        start, english, task = self._tokenizer.sot_sequence
        # Told that a mixed note is Chinese alone, Whisper translates one half into the other.
        self._prompts = {"en": [start, english, task], "zh": [start, vocabulary.token_to_id("<|zh|>"), english, task]}

    def transcribe(self, clip: Clip) -> Transcript:
        encoded = self._encode(clip, _window(clip))
        chances = dict(self._model.detect_language(encoded.states)[0])
        english = math.log((chances["<|en|>"] + _FLOOR) / (chances["<|zh|>"] + _FLOOR))
        if chances["<|zh|>"] > _SURELY_CHINESE:
            return Transcript(self._read(clip, encoded, "zh"))
        words = self._read(clip, encoded, "en")
        if chances["<|zh|>"] > _MAYBE_CHINESE:
            # A strong accent and a mixed note look alike at first, so both readings are tried.
            rival = self._read(clip, encoded, "zh")
            if any(has_chinese(word.text) for word in rival) and _support(rival) > _support(words) + english:
                words = rival
        return Transcript(words)

    def _read(self, clip: Clip, encoded: _Encoded, language: Language) -> tuple[Word, ...]:
        tokens = self._generate(encoded, language)
        if self._ran_away(tokens, clip):  # Most often the short window is to blame.
            encoded = self._encode(clip, _FULL_WINDOW)
            tokens = self._generate(encoded, language)
        if self._ran_away(tokens, clip):
            tokens = self._generate(encoded, language, no_repeat_ngram_size=_LONGEST_REPEAT + 1)
        return self._align(encoded, language, self._split(tokens))

    def _encode(self, clip: Clip, window: int) -> _Encoded:
        samples = waveform(clip.pcm)
        mel = self._features(np.pad(samples, (0, window * SAMPLE_RATE - len(samples))), padding=0)
        features = ctranslate2.StorageView.from_array(np.ascontiguousarray(mel[None]))
        return _Encoded(self._model.encode(features), clip.seconds)

    def _generate(self, encoded: _Encoded, language: Language, no_repeat_ngram_size: int = 0) -> list[int]:
        [result] = self._model.generate(
            encoded.states,
            [[*self._prompts[language], self._tokenizer.no_timestamps]],
            beam_size=1,
            max_length=2 * _token_limit(encoded.seconds),  # Half is set aside for a prompt.
            no_repeat_ngram_size=no_repeat_ngram_size,
        )
        return [token for token in result.sequences_ids[0] if token < self._tokenizer.eot]

    def _ran_away(self, tokens: list[int], clip: Clip) -> bool:
        text = self._tokenizer.decode(tokens)
        return len(tokens) >= _token_limit(clip.seconds) or is_runaway(text, clip.seconds)

    def _split(self, tokens: list[int]) -> list[list[int]]:
        """The tokens of each word. Chinese has no spaces, so there each piece that decodes alone is a word."""
        words: list[list[int]] = []
        in_chinese = False
        for text, piece in zip(*self._tokenizer.split_tokens_on_unicode(tokens), strict=True):
            if not words or text.startswith(" ") or has_chinese(text) or (in_chinese and text[:1].isalnum()):
                words.append([])
                in_chinese = has_chinese(text)
            words[-1] += piece
        return words

    def _align(self, encoded: _Encoded, language: Language, words: list[list[int]]) -> tuple[Word, ...]:
        if not words:
            return ()
        tokenizer = self._tokenizer
        tokens = [token for word in words for token in word]
        frames = round(encoded.seconds * _MEL_FRAMES_A_SECOND)
        [result] = self._model.align(encoded.states, self._prompts[language], [tokens], frames)
        # Punctuation is not pronounced, so doubt about it does not count.
        logs = [
            math.log(chance + _FLOOR) if any(c.isalnum() or c == "\ufffd" for c in tokenizer.decode([token])) else 0.0
            for token, chance in zip(tokens, result.text_token_probs, strict=True)
        ]
        return tuple(
            Word(tokenizer.decode(tokens[first:last]), sum(logs[first:last]))
            for first, last in pairwise(accumulate(map(len, words), initial=0))
        )


def _load(folder: Path, device: str) -> ctranslate2.models.Whisper:
    threads = min(os.cpu_count() or 1, _MAX_THREADS)
    return ctranslate2.models.Whisper(str(folder), device, compute_type="auto", intra_threads=threads)


def _try_out(model: ctranslate2.models.Whisper) -> None:
    """Runs the encoder and the decoder."""
    silence = np.zeros((1, model.n_mels, _MEL_FRAMES_A_SECOND), np.float32)
    model.detect_language(model.encode(ctranslate2.StorageView.from_array(silence)))


def _support(words: Sequence[Word]) -> float:
    return sum(word.log_probability or 0.0 for word in words)


def _window(clip: Clip) -> int:
    return min(max(math.ceil(clip.seconds) + _PADDING, _SHORTEST_WINDOW), _FULL_WINDOW)


def _token_limit(seconds: float) -> int:
    return min(round(seconds * _TOKENS_A_SECOND) + 10, _MAX_TOKENS)
