"""How what the recogniser wrote compares with a text, by sound rather than spelling."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from tutor.speech.values import Heard, Word
from tutor.text.figures import said_alike
from tutor.text.sounds import phones
from tutor.text.words import has_chinese, words


def heard_words(heard: Heard) -> list[Word]:
    written = (word for _, transcript in heard.parts for word in transcript.words)
    return [word for word in written if words(word.text) or has_chinese(word.text)]


def likeness(heard: str, text: str) -> float:
    """How much a transcript sounds like `text`, from 0 to 1."""
    meant, said = map(str.split, said_alike(text, heard))
    return Levenshtein.normalized_similarity(*(" ".join(map(sound_of, each)).split() for each in (meant, said)))


def recognised(meant: Sequence[str], said: Sequence[str]) -> list[bool]:
    """For each word that was meant, whether the recogniser wrote it in its place."""
    edits = Levenshtein.opcodes([sound_of(word) for word in meant], [sound_of(word) for word in said])
    paired = {block.a + at for block in edits.as_matching_blocks() for at in range(block.size)}
    return [at in paired for at in range(len(meant))]


def sound_of(word: str) -> str:
    """Equal for words that sound alike, such as `two` and `too`."""
    return re.sub(r"\d", "", " ".join(phones(word))) or "".join(words(word))
