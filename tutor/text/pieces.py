"""SentencePiece's unigram cutting, over a mapped file. Its own form of 250,000 pieces takes 40 MB and half a second."""

from array import array
from pathlib import Path
from typing import NamedTuple

from marisa_trie import RecordTrie

UNKNOWN = 0

_PIECES, _RULES = "pieces.marisa", "rules.model"
_NUMBER_AND_SCORE = "<If"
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

        self._pieces = RecordTrie(_NUMBER_AND_SCORE).mmap(str(folder / _PIECES))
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
            found = self._pieces.prefixes(normal[start : start + _LONGEST_PIECE].partition("\0")[0])
            for piece in found if normal[start] in found else [*found, _UNKNOWN_KEY]:
                [(number, score)], end = self._pieces[piece], start + len(piece)
                best, totals[end] = totals[end], totals[start] + score
                if end not in endings or totals[end] > best:
                    endings[end] = number, start
                else:
                    totals[end] = best
        return endings


def write(model: Path, folder: Path) -> None:
    from sentencepiece.sentencepiece_model_pb2 import ModelProto  # type: ignore[attr-defined]  # made at import

    read = ModelProto.FromString(model.read_bytes())
    pieces = {each.piece: (at, each.score) for at, each in enumerate(read.pieces) if each.type == each.NORMAL}
    pieces[_UNKNOWN_KEY] = UNKNOWN, min(score for _, score in pieces.values()) - _UNKNOWN_PENALTY
    RecordTrie(_NUMBER_AND_SCORE, pieces.items()).save(str(folder / _PIECES))
    (folder / _RULES).write_bytes(ModelProto(normalizer_spec=read.normalizer_spec).SerializeToString())
