"""Voice in and out, and how it was pronounced. Importing this is cheap: models load in a worker, at first use."""

from tutor.speech.advice import Advice, Attempt, Band, Pace, Pauses, Practice, advise, judge_attempt, practice_for
from tutor.speech.service import Speech
from tutor.speech.values import (
    MAX_BYTES,
    MAX_SECONDS,
    Appraisal,
    AudioRefusedError,
    Heard,
    PhoneScore,
    SpeechError,
    SpeechSettings,
    SpeechUnavailableError,
    WordScore,
)
from tutor.text.sounds import Sounds, sounds_of

__all__ = [
    "MAX_BYTES",
    "MAX_SECONDS",
    "Advice",
    "Appraisal",
    "Attempt",
    "AudioRefusedError",
    "Band",
    "Heard",
    "Pace",
    "Pauses",
    "PhoneScore",
    "Practice",
    "Sounds",
    "Speech",
    "SpeechError",
    "SpeechSettings",
    "SpeechUnavailableError",
    "WordScore",
    "advise",
    "judge_attempt",
    "practice_for",
    "sounds_of",
]
