"""Dictionaries as mapped files: they open at once, and take a tenth of the memory that a `dict` would."""

import json
from collections.abc import Callable, Iterator, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from marisa_trie import BytesTrie

from tutor.resources.model_files import prepared

T = TypeVar("T")

_FILE = "table.marisa"


class WordTable(Mapping[str, T]):
    """What `read` gives, as JSON gives it back. The first use after an install blocks for seconds, to write it."""

    def __init__(self, name: str, package: str, read: Callable[[], Mapping[str, T]]) -> None:
        """`package` has the data. Change the name when `read` changes."""

        def write(folder: Path) -> None:
            entries = ((word, json.dumps(entry, ensure_ascii=False).encode()) for word, entry in read().items())
            BytesTrie(entries).save(str(folder / _FILE))

        self._trie = BytesTrie().mmap(str(prepared(f"{name}-{package}-{version(package)}", write) / _FILE))

    def __getitem__(self, word: str) -> T:
        if not _is_storable(word):
            raise KeyError(word)
        entry: T = json.loads(self._trie[word][0])
        return entry

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and _is_storable(word) and word in self._trie

    def __iter__(self) -> Iterator[str]:
        yield from self._trie.iterkeys()

    def __len__(self) -> int:
        return len(self._trie)


def _is_storable(word: str) -> bool:
    """The trie would end a word at a NUL, and fail on half a surrogate pair."""
    return word.isprintable()
