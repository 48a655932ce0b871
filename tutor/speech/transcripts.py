"""Turns what any recogniser wrote for each clip into what the tutor heard, less what Whisper made up."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace

from tutor.speech.values import Clip, Heard, Span, Transcript
from tutor.text.dictionary import simplified
from tutor.text.words import has_chinese

_SPOKEN_PART = re.compile(r"\w(.*\w)?")

# Whisper learnt from subtitles, and writes their credits when it has nothing to go on.
_CREDITS = re.compile(
    r"thank(s| you) (so much |very much )?for watching(?! \w)|subscribe to (my|our|the) channel|like and subscribe"
    r"|^subtitles by|amara\.org|字幕(由|by|组|志愿者|制作)|(谢谢|感谢)(大家)?(观看|收看)|点赞.{0,3}订阅",
    re.IGNORECASE,
)
_SOUND_LABEL = re.compile(r"\W*(\[[^]]*]|\([^)]*\)|（[^）]*）|\*[^*]*\*)\W*")
_LOOP = re.compile(r"(\D{2,15}?)\1{6}|(\D{16,80}?)\2{3}")  # People do repeat themselves, and numbers do.
_MOST_COMPRESSIBLE = 2.4
_MOST_LETTERS_A_SECOND = 35


def assemble(parts: Sequence[tuple[Clip, Transcript]], seconds: float) -> Heard:
    tidied = [(clip, _simplified(transcript)) for clip, transcript in parts]
    real = tuple((clip, transcript) for clip, transcript in tidied if not is_invented(transcript.text, clip.seconds))
    text = ""
    doubtful: list[Span] = []
    for _, transcript in real:
        for index, word in enumerate(transcript.words):
            written = word.text if index else (" " if text else "") + word.text.lstrip()
            if word.doubtful and (spoken := _SPOKEN_PART.search(written)):
                doubtful.append((len(text) + spoken.start(), len(text) + spoken.end()))
            text += written
    return Heard(text.rstrip(), tuple(doubtful), seconds, real)


def is_runaway(text: str, seconds: float) -> bool:
    """Whether the text goes round in circles, or is more than anyone can say in the time."""
    encoded = text.encode()
    return (
        len(text) > _MOST_LETTERS_A_SECOND * seconds + 10
        or len(encoded) > _MOST_COMPRESSIBLE * len(zlib.compress(encoded))
        or _LOOP.search(text.lower()) is not None
    )


def is_invented(text: str, seconds: float) -> bool:
    return (
        not any(character.isalnum() for character in text)
        or _CREDITS.search(text) is not None
        or _SOUND_LABEL.fullmatch(text) is not None
        or is_runaway(text, seconds)
    )


def _simplified(transcript: Transcript) -> Transcript:
    """Whisper writes Mandarin in either script, as the mood takes it."""
    if not has_chinese(transcript.text):
        return transcript
    return replace(transcript, words=tuple(replace(w, text=simplified(w.text)) for w in transcript.words))
