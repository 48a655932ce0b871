"""Whom some words are for, the role or the tutor, even where it is not clear what they say."""

import re
from dataclasses import dataclass

from scenarios.schema import Task
from tutor.lesson.requests import Repertoire, Request, Wish
from tutor.text.multilingual import multilingual_encoder
from tutor.text.words import CHINESE, has_chinese, plain, words
from tutor.understanding import small_talk
from tutor.understanding.requests import LIKELY, MOST_CHARACTERS
from tutor.understanding.requests.phrasings import phrasings_of
from tutor.understanding.requests.situations import may_be_a_wish

REMARK = "remark"
"""The call for words to the tutor that no command carries out. A subject may follow it."""

FEELINGS = ("feeling", "mood")
_HELP = ("hint", "translate", "ask", "word", "help", "scenes")

# Set by hand. `tests/bots/features/remarks/test_remarks.py` has the cases that they must pass.
_LEANS, _PLAINLY = 0.5, 0.8
_LIKE_A_REMARK = 0.38
_WORTH_OFFERING = 0.18
_ON_THE_TASK = 0.35
_LONGEST_ATTEMPT = 18
"""In Chinese characters."""

_ASKS = re.compile(
    r"\?|^\W*(?:(?:and|but|so|btw|by the way)\W+)?(?:why|what|how|which|is)\b"
    r"|[呢么]\W*$|[吗啥谁]|什么|怎么|多[少久]|哪[个里儿些]|(?<!不)([\u4e00-\u9fff])[不没]\1",
    re.IGNORECASE,
)
_OF_THE_LESSON = re.compile(
    r"[\"“「练改纠句]|场景|\b(?:correct\w*|mistakes?|sentences?|scenes?|level|practi[sc]\w+)\b", re.IGNORECASE
)
_WANTS_PRACTICE = re.compile(r"想练|想[玩学].*(?:那种|这种|之类|的$)")
_OF_SOMEONE = re.compile(r"\b(?:i|i'?m|my|we|you|your|today|yesterday|it'?s|it is)\b.|[我你]|[今昨]天", re.IGNORECASE)


@dataclass(frozen=True)
class Address:
    remark: Wish
    """What it comes to, if it is for the tutor and no request."""
    is_for_tutor: bool = False
    is_chat: bool = False
    """It is plainly talk about life, and so may start a free talk."""
    is_attempt: bool = False
    """Its Chinese is short and to the point, and so a try at the task."""
    readings: tuple[Request, ...] = ()
    """The requests that it may be, the likeliest first."""

    @property
    def is_a_remark(self) -> bool:
        return self.is_for_tutor and self.remark.score >= _LIKE_A_REMARK

    def outweighs(self, wish: Wish) -> bool:
        """A faint guess gives way too, unless it only brings help: the wrong sympathy or report is worse than none."""
        is_faint_feeling = wish.call in FEELINGS and not (wish.is_sure and wish.score >= _LIKE_A_REMARK)
        is_faint = wish.is_harmless and not wish.is_sure and wish.call not in _HELP
        return is_faint_feeling or is_faint or (self.is_for_tutor and self.remark.score > wish.score)


def address_of(text: str, repertoire: Repertoire, task: Task | None = None) -> Address:
    """All the phrasings of requests and remarks stand together against ordinary talk. Blocks."""
    if len(text) > MOST_CHARACTERS or not any(map(str.isalpha, text)):
        return Address(Wish(call=REMARK, score=0, is_sure=False, is_harmless=True), is_chat=len(text) > MOST_CHARACTERS)
    reading = phrasings_of(repertoire.requests).read(text)
    scores, ranked = reading.scores, sorted(reading.scores, key=reading.scores.__getitem__, reverse=True)
    remark = next((call for call in ranked if call.partition(" ")[0] == REMARK), REMARK)
    score, lean = scores.get(remark, 0), (1 + sum(scores.values()) - reading.ordinary) / 2
    is_remark = remark == ranked[0] and score >= _LIKE_A_REMARK
    # A fluent answer is as far from the ordinary talk as from the requests, so its lean shows nothing.
    is_statement = not (has_chinese(text) or is_question(text) or scores[ranked[0]] >= LIKELY)
    is_for_tutor = not is_statement and lean >= (_LEANS if is_remark else _PLAINLY)
    is_for_tutor = is_for_tutor or _WANTS_PRACTICE.search(text) is not None
    likely = (call for call in ranked if scores[call] >= _WORTH_OFFERING and call in repertoire.open)
    return Address(
        is_for_tutor=is_for_tutor,
        is_chat=task is None and not is_for_tutor and _is_chat(text, is_ordinary=is_statement or lean < _LEANS),
        remark=Wish(call=remark if is_remark else REMARK, score=score, is_sure=False, is_harmless=True),
        readings=tuple(repertoire.open[call] for call in likely),
        is_attempt=task is not None and has_chinese(text) and _is_attempt(text, task, is_for_tutor=is_for_tutor),
    )


def is_question(text: str) -> bool:
    return _ASKS.search(plain(text)) is not None


def _is_chat(text: str, *, is_ordinary: bool) -> bool:
    if _OF_THE_LESSON.search(text):
        return False
    reading = small_talk.read(text)
    if (reading.mood and not is_question(text)) or reading.wants_a_joke or reading.subject:
        return True
    is_news = is_ordinary and bool(_OF_SOMEONE.search(text)) and not may_be_a_wish(text)
    return is_news and (reading.question is not None or not is_question(text))


def _is_attempt(text: str, task: Task, *, is_for_tutor: bool) -> bool:
    characters, english = len("".join(CHINESE.findall(text))), len(words(text))
    if english and is_question("".join(CHINESE.findall(text))):
        return False  # it asks about that English
    if english > 1 and characters <= 2 * english:
        return True  # English with a gap in it
    if is_for_tutor or characters > _LONGEST_ATTEMPT:
        return False
    encode = multilingual_encoder().encode
    said, written = encode(text), (*task.examples, task.goal, *list(task.lines.values())[:1])
    return any(float(encode(each.say("zh")) @ said) >= _ON_THE_TASK for each in written)
