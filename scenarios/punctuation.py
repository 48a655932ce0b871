"""Whether a `#` or a comma in text without quotes belongs to the text. YAML would say that it never does."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise

CHINESE = re.compile(r"[\u3400-\u9fff]")

_STOP = re.compile(r"""[.!?…。！？]["'”’)）]?$""")
_STOP_WITHIN_A_SENTENCE = re.compile(r"(?:\.\.\.|…|\b[ap]\.m\.|\betc\.)$", re.IGNORECASE)
_WANTS_MORE = re.compile(r"(?:\b(?:the|a|an|press|dial|hit|then|and|or|by|with)|[按拨和的,，])$", re.IGNORECASE)
_CARRIES_ON = re.compile(r"(?:and|then|key|button|sign)\b|[键号]|\d+$")
_LATER_COMMENT = re.compile(r"(?<=[ .!?。！？]) #")
_OPENER = re.compile(
    r"(?:yes|yeah|no|well|sorry|hello|hi|hey|oh|ok|okay|sure|thanks|thank you|actually|excuse me|of course|good \w+)"
    r"|(?:if|because|although|unless|(?:when|after|before|while)(?= (?:I|you|we)\b| ?\.\.\.| ?…))\b.*",
    re.IGNORECASE,
)
_TAG = re.compile(r"(?:please|thanks|too|sir|madam)\b")
_I = re.compile(r"I\b")
# Words that have a capital only where a sentence begins, unlike names.
_SENTENCE_START = re.compile(
    r"(?:A|An|The|This|That|There|It|We|You|He|She|They|My|Our|Some|Just|Not|No|Yes|Maybe|Please|Thanks?|Sorry|Sure"
    r"|Can|Could|Would|Do|Does|Is|Are|How|What|Where|When|Which|Who|Why|At|In|On|For|To|Of|By|One|Two|Three)\b"
)


class Reading(Enum):
    TEXT = auto()
    SYNTAX = auto()
    UNCLEAR = auto()


def read_hash(before: str, after: str) -> Reading:
    """`before` is the text so far, with the spaces that lead up to the `#`, and `after` the rest of the line."""
    text, rest = before.rstrip(), _LATER_COMMENT.split(after)[0].strip()
    is_set_apart = bool(text) and before[len(text) :] != " "
    is_complete = is_set_apart or _STOP.search(text[-2:]) is not None
    if re.match(r"[A-Z]?\d", after):
        return Reading.UNCLEAR if is_set_apart or (is_complete and not _STOP.search(rest)) else Reading.TEXT
    if is_complete or (CHINESE.match(rest) and not CHINESE.search(text)):
        return Reading.SYNTAX
    ends_the_sentence = bool(text) and not rest[:1].isupper() and _STOP.search(rest[-2:]) is not None
    if _WANTS_MORE.search(text[-8:]):
        return Reading.TEXT if ends_the_sentence else Reading.UNCLEAR
    is_attached = after[:1] not in ("", " ", "\t", "#")
    return Reading.UNCLEAR if ends_the_sentence or is_attached or _CARRIES_ON.match(rest) else Reading.SYNTAX


def read_commas(pieces: Sequence[str]) -> Iterator[Reading]:
    """For each comma between the pieces of a list of sentences, such as `[No, thanks., Yes, I do.]`."""
    run = list(pieces[:1])
    for before, piece in pairwise(pieces):
        if _STOP.search(before) and not (_STOP_WITHIN_A_SENTENCE.search(before) and _carries_on(before, piece)):
            yield from _read_run(run)
            yield Reading.SYNTAX
            run = []
        run.append(piece)
    yield from _read_run(run)


def _carries_on(before: str, piece: str) -> bool:
    return piece[0].islower() or bool(_OPENER.fullmatch(before) and _I.match(piece))


def _read_run(run: list[str]) -> Iterator[Reading]:
    """Pieces with no full stop between them: one sentence if the last has one and each carries on from the first."""
    if len(run) < 2:
        return
    has_stop, has_capital = _STOP.search(run[-1]) is not None, not run[0][0].islower()
    is_bare_words = not any(" " in piece or _TAG.match(piece) for piece in run)
    for before, piece in pairwise(run):
        carries_on = has_capital and _carries_on(before, piece)
        if not has_stop:
            yield Reading.UNCLEAR if carries_on and not is_bare_words and run[0][0].isupper() else Reading.SYNTAX
        elif carries_on:
            yield Reading.TEXT
        else:
            may_carry_on = len(run) == 2 and _OPENER.fullmatch(before)
            yield Reading.SYNTAX if _SENTENCE_START.match(piece) and not may_carry_on else Reading.UNCLEAR
