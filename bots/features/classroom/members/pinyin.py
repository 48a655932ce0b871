"""How names are said, by pypinyin's tables. They are mapped, as the library itself takes 55 MB."""

import json
import os
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from tutor.resources.word_tables import WordTable

Syllable = tuple[str, str]
"""With its tone as a figure; and its rhyme."""


def syllables(name: str) -> Iterator[str]:
    """One for each character, read as in the longest phrase that it is in; or the character itself if it has none."""
    while name:
        end = next((end for end in range(len(name), 1, -1) if name[:end] in _table()), 1)
        yield from (ways[0][0] for ways in _table().get(name[:end], [[(name[0], "")]]))
        name = name[end:]


def sounds(character: str) -> list[str]:
    """Each way to say it, without its tone."""
    return list(dict.fromkeys(syllable.rstrip("1234") for syllable, _ in _ways(character)))


def rhymes(character: str) -> set[str]:
    return {rhyme for _, rhyme in _ways(character) if rhyme}


def _ways(character: str) -> list[Syllable]:
    return _table()[character][0] if character in _table() else [(character, character)]


@cache
def _table() -> WordTable[list[list[Syllable]]]:
    """For a character or a phrase, the ways to say each of its characters. The usual one is first."""
    return WordTable("pinyin-1", "pypinyin", _read_table)


def _read_table() -> dict[str, list[list[Syllable]]]:
    os.environ["PYPINYIN_NO_PHRASES"] = "1"  # or the import would keep them for good
    from pypinyin.contrib.tone_convert import to_finals, to_tone3

    @cache
    def syllable(marked: str) -> Syllable:
        return to_tone3(marked), to_finals(marked)

    characters, phrases = (
        json.loads((files("pypinyin") / f"{kind}_dict.json").read_bytes()) for kind in ("pinyin", "phrases")
    )
    marked = {chr(int(code)): [ways.split(",")] for code, ways in characters.items()} | phrases
    return {text: [list(map(syllable, ways)) for ways in said] for text, said in marked.items()}
