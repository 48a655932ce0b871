"""SentencePiece's unigram cutting, over a mapped file. Its own form of 250,000 pieces takes 40 MB and half a second."""

from array import array
from pathlib import Path
from typing import NamedTuple

import numpy as np
from marisa_trie import Trie

UNKNOWN = 0

_PIECES, _NUMBERS, _SCORES, _RULES = "pieces.marisa", "numbers.npy", "scores.npy", "rules.model"
_UNKNOWN_KEY = " "  # which normalising leaves in no text
_UNKNOWN_PENALTY = 10
_LONGEST_PIECE = 16


class Piece(NamedTuple):
    number: int
    start: int
    end: int


class Cutter:
    """Of a folder that `write` has filled. Threads may share one."""

    def __init__(self, folder: Path) -> None:
        from sentencepiece import SentencePieceNormalizer

        self._pieces = Trie().mmap(str(folder / _PIECES))
        self._numbers, self._scores = (np.load(folder / name, mmap_mode="r").data for name in (_NUMBERS, _SCORES))
        self._rules = SentencePieceNormalizer(
            model_proto=(folder / _RULES).read_bytes(),
            add_dummy_prefix=True,
            escape_whitespaces=True,
            remove_extra_whitespaces=True,
        )

    def cut(self, text: str) -> list[Piece]:
        """The likeliest pieces, with their places in `text`. A run of unknown characters is one piece."""
        normal, places = self._rules.normalize(text, with_offsets=True)
        endings = self._best_endings(normal)
        pieces: list[Piece] = []
        end = len(normal)
        while end:
            number, start = endings[end]
            goes_on = number == UNKNOWN and pieces and pieces[-1].number == UNKNOWN
            pieces.append(Piece(number, places[start], pieces.pop().end if goes_on else places[end]))
            end = start
        return pieces[::-1]

    def _best_endings(self, normal: str) -> dict[int, tuple[int, int]]:
        """For each length, the number and start of the last piece in the best cutting of that much."""
        endings: dict[int, tuple[int, int]] = {}
        totals = array("f", [0] * (len(normal) + 1))  # rounded as SentencePiece rounds, so that ties fall alike
        for start in range(len(normal)):
            found = dict(self._pieces.iter_prefixes_with_ids(normal[start : start + _LONGEST_PIECE].partition("\0")[0]))
            if normal[start] not in found:
                found[_UNKNOWN_KEY] = self._pieces[_UNKNOWN_KEY]
            for piece, row in found.items():
                end = start + len(piece)
                best, totals[end] = totals[end], totals[start] + self._scores[row]
                if end not in endings or totals[end] > best:
                    endings[end] = self._numbers[row], start
                else:
                    totals[end] = best
        return endings


def write(model: Path, folder: Path) -> None:
    from sentencepiece.sentencepiece_model_pb2 import ModelProto  # type: ignore[attr-defined]  # made at import

    read = ModelProto.FromString(model.read_bytes())
    pieces = {each.piece: (at, each.score) for at, each in enumerate(read.pieces) if each.type == each.NORMAL}
    pieces[_UNKNOWN_KEY] = UNKNOWN, min(score for _, score in pieces.values()) - _UNKNOWN_PENALTY
    (trie := Trie(pieces)).save(str(folder / _PIECES))
    numbers, scores = zip(*(pieces[trie.restore_key(row)] for row in range(len(trie))), strict=True)
    np.save(folder / _NUMBERS, np.array(numbers, np.int32))
    np.save(folder / _SCORES, np.array(scores, np.float32))
    (folder / _RULES).write_bytes(ModelProto(normalizer_spec=read.normalizer_spec).SerializeToString())
