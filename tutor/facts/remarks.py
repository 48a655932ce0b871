"""Messages in which a learner may have said something about their own life. No other message costs a model call."""

import re
from datetime import datetime

from scenarios.terms import Value
from tutor.text.words import CHINESE, plain, words

_MIN_WORDS = 3

_FIRST_PERSON = re.compile(r"\b(?:i|im|ive|my|we|our)\b|我")
_SAYS_NOTHING_OF_THEM = re.compile(
    r"\b(?:can|could|may|shall|should|do|must|will|would) (?:i|we)\b(?: \w+ (?:my|our))?"
    r"|\b(?:i|we)(?:'d like| would like|'ll have| will have|'ll take| will take| want| need)\b(?! to)"
    r"|\b(?:i|we)(?:'d like| would like| want| need|'ll| will)(?: to)? (?:pay|order|book|check|open|return|buy|try)\b"
    r"|\bi (?:don'?t|do not|didn'?t|can'?t|cannot) (?:know|understand|remember|hear|catch|get it)\b"
    r"|\bi (?:see|agree|understand|think|guess|mean|hope so)\b"
    r"|\bi(?:'?m| am) (?:fine|good|ok|okay|sorry|ready|done|not sure|very well)\b"
    r"|\b(?:here(?:'s| is| are)|this is) (?:my|our)\b|\bmy (?:\w+ )?(?:name|number|email|address)\b"
    r"|我(?:不知道|不会|不懂|不明白|[没听看]不?懂|想?要一|想问)"
)
_OUT_OF_ROLE = re.compile(
    r"\b(?:in (?:my )?real life|in reality|for real|irl|the real me|my real|true story|not (?:acting|pretending))\b"
    r"|\bout of (?:role|character)\b|现实|真实|实际上|说真的"
)


class Remark(Value):
    id: int = 0
    text: str
    said_at: datetime
    setting: str | None = None
    """Of the scene in which it was said."""
    asked: str | None = None
    """The role's line that it answers."""

    @property
    def may_be_acting(self) -> bool:
        return self.setting is not None and not steps_out_of_role(self.text)


def steps_out_of_role(text: str) -> bool:
    return _OUT_OF_ROLE.search(plain(text).lower()) is not None


def is_personal(text: str) -> bool:
    """Whether they speak of themselves beyond ordering, asking and being polite."""
    if len(words(text)) + len("".join(CHINESE.findall(text))) < _MIN_WORDS:
        return False
    rest = _SAYS_NOTHING_OF_THEM.sub(" ", plain(text).lower())
    return _FIRST_PERSON.search(rest) is not None or steps_out_of_role(text)
