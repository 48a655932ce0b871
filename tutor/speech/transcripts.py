"""Turns what any recogniser wrote for each clip into what the tutor heard."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tutor.speech.inventions import is_invented
from tutor.speech.values import Clip, Heard, Span, Transcript
from tutor.text.dictionary import simplified
from tutor.text.words import has_chinese

_SPOKEN_PART = re.compile(r"\w(.*\w)?")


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


def _simplified(transcript: Transcript) -> Transcript:
    """Whisper writes Mandarin in either script, as the mood takes it."""
    if not has_chinese(transcript.text):
        return transcript
    return replace(transcript, words=tuple(replace(w, text=simplified(w.text)) for w in transcript.words))
