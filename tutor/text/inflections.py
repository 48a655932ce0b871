"""LemmInflect's lists of lemmas and inflections, which the library itself takes a second and 50 MB to read."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from tutor.resources.word_tables import WordTable

Spellings = dict[str, tuple[str, ...]]

_TAGS_BEGIN = {"VERB": ("VB", "MD"), "NOUN": ("NN",), "ADJ": ("JJ",), "ADV": ("RB",)}


def lemmas(word: str) -> Spellings:
    """By part of speech."""
    return _written_like(word, _lemmas().get(word.lower(), {}))


def inflections(lemma: str, part: str) -> Spellings:
    """By Penn Treebank tag."""
    forms = _inflections().get(lemma.lower(), {})
    return _written_like(lemma, {tag: each for tag, each in forms.items() if tag.startswith(_TAGS_BEGIN[part])})


def _written_like(word: str, found: Mapping[str, Sequence[str]]) -> Spellings:
    case = str.upper if word.isupper() else str.capitalize if word[:1].isupper() else str.lower
    return {key: tuple(map(case, spellings)) for key, spellings in found.items()}


@cache
def _lemmas() -> WordTable[Spellings]:
    def read() -> dict[str, Spellings]:
        from lemminflect import config
        from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec

        return _amended(LemmaLUCodec.load(config.lemma_lu_fn), config.lemma_overrides_fn)

    return WordTable("lemmas-1", "lemminflect", read)


@cache
def _inflections() -> WordTable[Spellings]:
    def read() -> dict[str, Spellings]:
        from lemminflect import config
        from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec

        return _amended(InflectionLUCodec.load(config.inflection_lu_fn), config.infl_overrides_fn)

    return WordTable("inflections-1", "lemminflect", read)


def _amended(listed: dict[str, Any], overrides: str) -> dict[str, Spellings]:
    from lemminflect.codecs.OverridesCodec import OverridesCodec

    return listed | {word: listed.get(word, {}) | mends for word, mends in OverridesCodec.load(overrides).items()}
