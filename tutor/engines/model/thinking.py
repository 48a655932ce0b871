"""Parts a model's answer from the thinking that it writes into the same text."""

import re
from dataclasses import dataclass

_THOUGHT = r"(?:\w+:)?(?:think|thought|reasoning)\w*"
_OPENING = re.compile(
    rf"<{_THOUGHT}>|<\|(?:begin|start)_(?:of_)?{_THOUGHT}\|>|<\|channel\|?>(?:thought|analysis)|◁think▷|(?-i:\[THINK])",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    rf"</{_THOUGHT}>|<\|end_(?:of_)?{_THOUGHT}\|>|<channel\|>|<\|channel\|>final<\|message\|>|◁/think▷|\[/THINK]",
    re.IGNORECASE,
)
_ANSWER_TAG = re.compile(r"</?(?:answer|final(?:_answer)?|output|reply|response)>|<\|\w+\|>", re.IGNORECASE)
# A block that leads a reply is thinking whatever its name, unless it is only a style.
_LEADING_BLOCK = re.compile(
    r"<(?!(?:em|br|strong|code|span|mark)\b)([^\W\d][\w:-]+)(?: [^<>]*)?>(?:(.*?)(</\1>)|.*)", re.S
)
_HALF_A_TAG = re.compile(r"(?:<[\w/|:-]*|<\|channel\|?>\w*|\[/?[THINK]*|◁/?\w*)$")


@dataclass(frozen=True)
class Parts:
    answer: str
    has_thinking: bool
    unopened: bool
    """The thinking has only its closing tag, as the server's template wrote the other."""


def part(text: str, *, finished: bool = True) -> Parts:
    """Unless the text is `finished`, whatever may yet turn out to be thinking is held back."""
    end = max((closing.end() for closing in _CLOSING.finditer(text)), default=0)
    before, answer = text[:end], text[end:]
    thinking = _CLOSING.sub("", _OPENING.sub("", before))
    unopened = bool(thinking.strip()) and not _OPENING.search(before)
    if opening := _OPENING.search(answer):
        answer, thinking = answer[: opening.start()], thinking + answer[opening.end() :]
    answer = _ANSWER_TAG.sub("", answer if finished else _HALF_A_TAG.sub("", answer)).strip()
    while (block := _LEADING_BLOCK.match(answer)) and (block[3] or not finished):
        answer, thinking = answer[block.end() :].strip(), thinking + (block[2] if block[3] else block[0])
    is_opening = not finished and answer.startswith("<") and ">" not in answer
    return Parts("" if is_opening else answer, bool(thinking.strip()), unopened)
