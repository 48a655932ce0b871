"""Messages that are tagged part by part, as in `S|[a]Water, please. [ask:meaning]What is {aisle}?`.

`data/tagged/README.md` has the tags.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from tutor.understanding.requests.tagger import Setting

FOLDER = Path(__file__).parent / "data" / "tagged"

_SETTINGS = {"S": Setting.TASK, "T": Setting.TALK, "O": Setting.OUTSIDE, "Q": Setting.QUESTION}
_PART = re.compile(r"\[([a-z_: ]+)\]([^\[]+)")


@dataclass(frozen=True)
class Piece:
    tag: str
    marked: str
    """With its arguments in braces."""
    is_exact: bool = True
    """False if a finer tag may be the right one, or an argument may be unmarked."""

    @property
    def text(self) -> str:
        return re.sub("[{}]", "", self.marked)

    @property
    def arguments(self) -> list[str]:
        return re.findall(r"\{(.*?)\}", self.marked)


@dataclass(frozen=True)
class Tagged:
    setting: Setting
    pieces: tuple[Piece, ...]

    @property
    def text(self) -> str:
        return "".join(each.text for each in self.pieces)


def read_tagged(files: Iterable[Path]) -> list[Tagged]:
    lines = dict.fromkeys(line for file in files for line in file.read_text(encoding="utf-8").splitlines() if line)
    return [Tagged(_SETTINGS[line[0]], tuple(Piece(*each) for each in _PART.findall(line))) for line in lines]


def chat_turns(data: Path, *, held_out: bool) -> list[str]:
    """Real learners' free conversation. A third of the dialogues are held out."""
    turns = map(json.loads, (data / "learner_turns.jsonl").read_text(encoding="utf-8").splitlines())
    return [each["input"] for each in turns if (crc32(each["dialogue"].encode()) % 3 == 0) == held_out]
