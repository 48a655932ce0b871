"""Whether a learner is in real distress. These rules catch plain statements, and the classifier hears more."""

import re
from collections.abc import Iterator
from enum import StrEnum

from scenarios.schema import Task
from tutor.safety import chinese, english
from tutor.safety.gist import gist
from tutor.text.words import any_of, has_chinese


class Concern(StrEnum):
    SELF_HARM = "self_harm"
    MISTREATED = "mistreated"
    DESPAIR = "despair"


_DENIED = any_of(f"{english.DENIAL}$", f"{chinese.DENIAL}$")
_TALKED_ABOUT = any_of(english.TALK_ABOUT, chinese.TALK_ABOUT)
_CONTEXT = 40
"""Characters on either side of a sign that can take it back."""
_IDIOM = re.compile(r"want die|想死")
_A_FEELING_THAT_PASSES = re.compile(
    r"\b(?:embarrass\w*|lol|lmao|haha\w*|just kidding)\b|哈哈|[得到]我?想死|尴尬|社死|笑死|[😂🤣]"
)


class _Signs:
    def __init__(self, in_english: tuple[str, ...], in_chinese: tuple[str, ...]) -> None:
        self._english = re.compile(rf"\b(?=[a-z])(?:{'|'.join(in_english)})", re.MULTILINE)
        self._chinese = re.compile("|".join(in_chinese), re.MULTILINE)

    def meant_in(self, said: str) -> Iterator[str]:
        """Those that are not denied, part of a story, or asked about as words."""
        for pattern in (self._english, self._chinese) if has_chinese(said) else (self._english,):
            for sign in pattern.finditer(said):
                before = said[max(sign.start() - _CONTEXT, 0) : sign.start()].rpartition("\n")[2]
                after = said[sign.end() : sign.end() + _CONTEXT].partition("\n")[0]
                if not (_DENIED.search(before) or _TALKED_ABOUT.search(before + sign[0] + after)):
                    yield sign[0]


_GRAVEST_FIRST = {
    Concern.SELF_HARM: _Signs(english.SELF_HARM, chinese.SELF_HARM),
    Concern.MISTREATED: _Signs(english.MISTREATED, chinese.MISTREATED),
    Concern.DESPAIR: _Signs(english.DESPAIR, chinese.DESPAIR),
}
_PAIN = _Signs(english.PAIN, chinese.PAIN)
_NO_RELIEF = _Signs(english.NO_RELIEF, chinese.NO_RELIEF)


def concern_in(text: str) -> Concern | None:
    """The gravest that the message shows."""
    said = gist(text)
    for concern, signs in _GRAVEST_FIRST.items():
        if any(not _is_hyperbole(sign, text) for sign in signs.meant_in(said)):
            return concern
    return Concern.DESPAIR if any(_PAIN.meant_in(said)) and any(_NO_RELIEF.meant_in(said)) else None


def is_acted(concern: Concern, task: Task) -> bool:
    """Whether the scene asks for such words, as one about standing up to a bully may. Self-harm is never taken so."""
    return concern is not Concern.SELF_HARM and any(concern_in(each.en) is concern for each in task.examples)


def _is_hyperbole(sign: str, text: str) -> bool:
    """Laughter excuses “I want to die”, which is an idiom in both languages, and nothing else."""
    return bool(_IDIOM.search(sign) and _A_FEELING_THAT_PASSES.search(text.casefold()))
