"""The argument in a request: what is left of it without the words that its phrasings put around theirs."""

import re

from tutor.lesson.requests import Request
from tutor.text.dictionary import simplified
from tutor.text.words import has_chinese, plain

_UNIT = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+(?:['-][^\W\u3400-\u9fff]+)*")
_SLOTTED = re.compile(r"(.*)\{.*\}(.*)")
# What may stand before or after any request.
_BEFORE = (
    "please",
    "can you",
    "could you",
    "can i",
    "can we",
    "i wanna",
    "i'd like to",
    "请",
    "帮我",
    "我想",
    "能不能",
)
_AFTER = ("please", "pls", "thanks", "now", "吧", "吗", "呢", "啊", "呀", "呗", "好吗", "一下", "谢谢")

Units = tuple[str, ...]


def argument_in(text: str, request: Request) -> str:
    """As it was written. Empty if the frames take up all of the message."""
    text = plain(text)
    found = list(_UNIT.finditer(text))
    said = _units(text)
    frames = [match.groups() for each in request.say if (match := _SLOTTED.fullmatch(each))]
    before = [_units(each) for each in (*(frame[0] for frame in frames), *_BEFORE)]
    after = [_units(each)[::-1] for each in (*(frame[1] for frame in frames), *_AFTER)]
    start = _framed(said, before)
    end = len(said) - _framed(said[start:][::-1], after)
    return text[found[start].start() : found[end - 1].end()] if start < end else ""


def _framed(said: Units, frames: list[Units]) -> int:
    """How many units at its start are pieces of frames. An unknown word is passed over if a frame ends after it."""
    pieces = {frame[start:end] for frame in frames for end in range(len(frame) + 1) for start in range(end)}
    # A lone character is part of too many other words, unless it is a frame in itself or touches the argument.
    pieces = {each for each in pieces if len(each) > 1 or not has_chinese(each[0])} | {each[-1:] for each in frames}
    endings = {frame[-2:] for frame in frames if len(frame) > 1}
    at = next((end for end in range(2, len(said)) if said[end - 2 : end] in endings), 0)
    while step := max((len(each) for each in pieces if said[at : at + len(each)] == each), default=0):
        at += step
    return at


def _units(text: str) -> Units:
    return tuple(simplified(unit).casefold() for unit in _UNIT.findall(text))
