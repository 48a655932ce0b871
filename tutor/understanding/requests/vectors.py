"""A short text's meaning and its wording. The meanings of the phrasings that ship are kept on disk."""

import re
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from itertools import pairwise
from zipfile import BadZipFile

import numpy as np
from filelock import FileLock

from tutor.resources.model_files import cache_folders
from tutor.text.dictionary import simplified
from tutor.text.multilingual import Vectors, multilingual_encoder
from tutor.text.words import plain

_CACHE = "phrasings-1.npz"
"""Change the name when `meaning` changes."""
_LAYERS = [6, 8, 10, 12]
_UNIT = re.compile(r"[a-z0-9']+|[\u3400-\u9fff]")
_LETTERS = 4


def tidy(text: str) -> str:
    """Case, width, script and closing punctuation make no difference."""
    return " ".join(re.sub("[{}]", "", simplified(plain(text))).casefold().split()).strip(" .!?。,~")


def meaning(text: str) -> Vectors:
    """Of tidy text. The middle layers keep the difference between asking for a thing and speaking of it."""
    pooled: Vectors = multilingual_encoder().states(text)[_LAYERS].mean(axis=1).ravel()
    return pooled.astype(np.float16).astype(np.float32)  # as it would be read from the cache


def wording(text: str) -> set[str]:
    """Of tidy text: its words or characters, their pairs, and runs of letters, which outlast a typo."""
    units = _UNIT.findall(text)
    marked = (f"<{unit}>" for unit in units if len(unit) >= _LETTERS)
    runs = {f"#{word[at : at + _LETTERS]}" for word in marked for at in range(len(word) - _LETTERS + 1)}
    return {*units, *map(" ".join, pairwise(["^", *units, "$"])), *runs}


def kept_meanings(texts: Sequence[str]) -> Vectors:
    """A row for each. Only those that are new are encoded, so they must never be a user's."""
    file, known = cache_folders()[1] / _CACHE, {}
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(BytesIO(file.read_bytes())) as kept:
        known = dict(zip(kept["texts"].tolist(), kept["meanings"], strict=True))
    if new := {text: meaning(text) for text in texts if text not in known}:
        known |= new
        with suppress(OSError), FileLock(file.with_suffix(".lock")):  # a read-only cache costs only time
            draft = file.with_suffix(".partial.npz")
            np.savez(draft, texts=list(known), meanings=np.array(list(known.values()), dtype=np.float16))
            draft.replace(file)
    return np.array([known[text] for text in texts], dtype=np.float32)
