"""What goes in and out of the speech package. Nothing here is costly to import."""

import math
from dataclasses import dataclass, field
from typing import Literal

from pydantic import ConfigDict, SecretStr

from scenarios.terms import Value

MAX_BYTES = 20 * 2**20
MAX_SECONDS = 120
MAX_CORES = 4
"""The most that one speech process uses. Each job in hand takes memory."""
SAMPLE_RATE = 16_000
VOICES = ("male", "female", "british")
"""The first is for roles that name none, and is the best at single words."""

# Set by hand. `python -m benchmarks.speech --data DIR --tuning` measures it on the speakers that are open for tuning.
_DOUBTFUL_BELOW = math.log(0.7)
DOUBTED = math.log(0.5)

Format = Literal["ogg", "mp3"]
Refusal = Literal["too_long", "too_large", "unreadable"]
Span = tuple[int, int]


class SpeechSettings(Value):
    recogniser: Literal["whisper", "openai-whisper", "api"] = "whisper"
    whisper_model: str = "small"
    """A size such as `base`, or a folder that holds the files of a Whisper repository."""
    synthesiser: Literal["piper", "api", "none"] = "piper"
    api_url: str | None = None
    api_key: SecretStr | None = None
    transcription_model: str | None = None
    """Unset, whichever of the usual ones the server has."""
    speech_model: str = "tts-1"


class SpeechError(Exception):
    """Anything that keeps a note from being heard or a line from being said."""


class AudioRefusedError(SpeechError):
    """The file is at fault, so trying it again will not help."""

    def __init__(self, cause: Refusal) -> None:
        super().__init__(cause)
        self.cause = cause


class SpeechUnavailableError(SpeechError):
    """A model or an API failed, or is switched off."""


@dataclass(frozen=True)
class Clip:
    """Trimmed and levelled speech that fits Whisper's window."""

    pcm: bytes = field(repr=False)
    """16-bit mono at SAMPLE_RATE."""
    phrases: tuple[tuple[float, float], ...]
    """When someone is speaking, in seconds."""
    start: float = 0.0
    """Where it begins in its recording."""

    @property
    def seconds(self) -> float:
        return len(self.pcm) / 2 / SAMPLE_RATE


@dataclass(frozen=True)
class Word:
    text: str
    """As written, with its punctuation and the space before it, so that the words join into the whole text."""
    log_probability: float | None = None

    @property
    def doubtful(self) -> bool:
        return self.log_probability is not None and self.log_probability < _DOUBTFUL_BELOW


@dataclass(frozen=True)
class Transcript:
    words: tuple[Word, ...] = ()

    @property
    def text(self) -> str:
        return "".join(word.text for word in self.words).strip()


@dataclass(frozen=True)
class Heard:
    """A voice note, recognised. It holds the audio, so it is never stored as it is."""

    transcript: str = field(repr=False)
    """Empty when nobody spoke."""
    doubtful: tuple[Span, ...] = ()
    """Where the transcript has words that may have been misheard."""
    seconds: float = 0.0
    parts: tuple[tuple[Clip, Transcript], ...] = field(default=(), repr=False)

    @property
    def speech_seconds(self) -> float:
        """Without the silence around it."""
        return sum(clip.seconds for clip, _ in self.parts)


class PhoneScore(Value):
    phone: str
    """In ARPAbet without stress, from whichever accepted pronunciation was nearest to what was said."""
    score: float | None
    """From 0 (wrong or missing) through 1 (a heavy accent) to 2. None if the recording cannot carry this sound."""
    start: float
    end: float
    """In seconds from the start of the recording."""
    stress: int | None = None
    """The dictionary's, for a vowel: 1 for the main stress, 2 for a lesser one, 0 for none."""
    instead: str | None = None
    """The phone that a poor one was more like, if any."""
    added_vowel: bool | None = None
    """Whether a vowel was put after it, as in "book-uh". None unless it is a stop or a hiss that no vowel follows."""


class WordScore(Value):
    text: str
    score: float
    recognised: bool = True
    """Whether the recogniser wrote this word without being told the text."""
    missed: bool = False
    """Whether it was left out of a known text. Then it scores 0, and has no phones."""
    phones: tuple[PhoneScore, ...] = ()


class Appraisal(Value):
    """How one note was pronounced. Scores run from 0 to 10."""

    model_config = ConfigDict(extra="ignore")  # a stored one may have `guessed`

    score: float | None
    """None when there was too little English to judge."""
    words: tuple[WordScore, ...] = ()
    fluency: float | None = None
    prosody: float | None = None
    """Intonation and rhythm."""
    pace: float | None = None
    """Syllables a second, pauses included."""
    pauses: float | None = None
    """The share of the time spent in pauses."""
    text_known: bool = False
    """Whether the words are what the learner meant to say, or only what was heard."""
    off_text: bool = False
    """Whether the text was known, but something else was heard. Any phones then tell nothing of the learner."""
    expected: tuple[WordScore, ...] = ()
    """In free speech, the words that the task called for and that were recognised for sure."""

    @property
    def tried(self) -> tuple[WordScore, ...]:
        """The words that the learner is known to have tried to say. A badly said word is mostly heard as another."""
        meant = () if self.off_text else self.words if self.text_known else self.expected
        return tuple(word for word in meant if word.phones)
