"""Whisper's reading of a clip: in which language, what to do about a loop, and how sure each word is."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise

import ctranslate2
import tokenizers
from faster_whisper.tokenizer import Tokenizer

from scenarios.terms import Language
from tutor.speech.clips import waveform
from tutor.speech.devices import on_best_device
from tutor.speech.transcripts import is_runaway
from tutor.speech.values import Clip, Transcript, Word
from tutor.speech.whisper_networks import FULL_WINDOW, Listening, Network, OnCTranslate2, OnOnnx, Reading
from tutor.speech.whisper_weights import published_file
from tutor.text.words import has_chinese

_SHORTEST_WINDOW, _PADDING = 8, 2
_TOKENS_A_SECOND, _MAX_TOKENS = 10, 224
_LONGEST_REPEAT = 3

# Set by hand. `python -m benchmarks.speech --data DIR --tuning --mandarin NOTES` counts the notes in each language that
# are taken for the other.
_SURELY_CHINESE, _MAYBE_CHINESE = 0.97, 0.6

_FLOOR = 1e-9


class FittedWhisper:
    def __init__(self, model: str) -> None:
        vocabulary = tokenizers.Tokenizer.from_file(str(published_file(model, "tokenizer.json")))
        self._tokenizer = Tokenizer(vocabulary, multilingual=True, task="transcribe", language="en")
        start, english, task = self._tokenizer.sot_sequence
        ending = task, self._tokenizer.no_timestamps
        # Told that a mixed note is Chinese alone, Whisper translates one half into the other.
        self._prompts = {
            "en": (start, english, *ending),
            "zh": (start, vocabulary.token_to_id("<|zh|>"), english, *ending),
        }
        has_gpu = ctranslate2.get_cuda_device_count() > 0
        self._network = on_best_device(partial(_load, model), self._try_out, has_gpu=has_gpu)

    def transcribe(self, clip: Clip) -> Transcript:
        listening = self._network.listen(waveform(clip.pcm), _window(clip))
        chances = listening.languages(self._prompts["en"])
        english = math.log((chances["<|en|>"] + _FLOOR) / (chances["<|zh|>"] + _FLOOR))
        if chances["<|zh|>"] > _SURELY_CHINESE:
            return Transcript(self._read(clip, listening, "zh"))
        words = self._read(clip, listening, "en")
        if chances["<|zh|>"] > _MAYBE_CHINESE:
            # A strong accent and a mixed note look alike at first, so both readings are tried.
            rival = self._read(clip, listening, "zh")
            if any(has_chinese(word.text) for word in rival) and _support(rival) > _support(words) + english:
                words = rival
        return Transcript(words)

    def _try_out(self, network: Network) -> None:
        """Runs the encoder and the decoder."""
        network.listen(waveform(bytes(2)), _SHORTEST_WINDOW).languages(self._prompts["en"])

    def _read(self, clip: Clip, listening: Listening, language: Language) -> tuple[Word, ...]:
        prompt, limit = self._prompts[language], _token_limit(clip)
        reading = listening.read(prompt, limit)
        if self._ran_away(reading, clip):  # Most often the short window is to blame.
            listening = self._network.listen(waveform(clip.pcm), FULL_WINDOW)
            reading = listening.read(prompt, limit)
        if self._ran_away(reading, clip):
            reading = listening.read(prompt, limit, longest_repeat=_LONGEST_REPEAT)
        return self._words(reading)

    def _ran_away(self, reading: Reading, clip: Clip) -> bool:
        text = self._tokenizer.decode(reading.tokens)
        return len(reading.tokens) >= _token_limit(clip) or is_runaway(text, clip.seconds)

    def _words(self, reading: Reading) -> tuple[Word, ...]:
        decode, tokens = self._tokenizer.decode, reading.tokens
        # Punctuation is not pronounced, so doubt about it does not count.
        logs = [
            math.log(chance + _FLOOR) if any(c.isalnum() or c == "\ufffd" for c in decode([token])) else 0.0
            for token, chance in zip(tokens, reading.chances, strict=True)
        ]
        borders = accumulate(map(len, self._split(tokens)), initial=0)
        return tuple(Word(decode(tokens[first:last]), sum(logs[first:last])) for first, last in pairwise(borders))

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


def _load(model: str, device: str) -> Network:
    return OnOnnx(model) if device == "cpu" else OnCTranslate2(model, device)


def _support(words: Sequence[Word]) -> float:
    return sum(word.log_probability or 0.0 for word in words)


def _window(clip: Clip) -> int:
    return min(max(math.ceil(clip.seconds) + _PADDING, _SHORTEST_WINDOW), FULL_WINDOW)


def _token_limit(clip: Clip) -> int:
    return min(round(clip.seconds * _TOKENS_A_SECOND) + 10, _MAX_TOKENS)
