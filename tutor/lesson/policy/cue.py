"""Cues: what the role must say next, with the authored words to use when no model does better."""

import re
from enum import StrEnum
from itertools import dropwhile

from scenarios.schema import Scene
from scenarios.terms import LONGEST_TEXT, Text, Value
from tutor.lesson.assessment import Failure
from tutor.lesson.state import Lesson
from tutor.text.words import sentences

MAX_SENTENCES = 3

# Nobody says hello in the middle of a reply, or hands the same thing over twice.
_GREETING = re.compile(r"(?:Hello|Hi|Hey|Welcome|Good (?:morning|afternoon|evening))\b[^?]*$")
_SAID_ONCE = re.compile(rf"{_GREETING.pattern}|Here(?:'s| is| are| you)\b[^?]*$")
_CHINESE_SENTENCE = re.compile(r"[^。！？]+[。！？]*")


class Purpose(StrEnum):
    OPEN = "open"
    NEXT = "next"
    FOLLOW_UP = "follow_up"
    ANSWER = "answer"
    RESUME = "resume"
    REST = "rest"
    CLARIFY = "clarify"
    STEER = "steer"
    CLOSE = "close"


class Cue(Value):
    purpose: Purpose
    task_key: str | None
    line: Text
    lead: Text | None = None
    recast: str | None = None
    """A slip's right form, for the role to use without comment."""

    @property
    def authored(self) -> Text:
        if self.lead is None:
            return self.line
        chinese = self.lead.zh + self.line.zh if self.lead.zh and self.line.zh else self.line.zh
        return Text.model_construct(en=f"{self.lead.en} {self.line.en}", zh=chinese)

    def same_move(self, other: "Cue") -> bool:
        """Whether one line would serve for both. The ways of asking again differ only in tone."""
        both_ask_again = {self.purpose, other.purpose} <= {Purpose.RESUME, Purpose.CLARIFY, Purpose.STEER}
        return self.task_key == other.task_key and (self.purpose is other.purpose or both_ask_again)


def _phrases(*pairs: tuple[str, str]) -> tuple[Text, ...]:
    return tuple(Text(en=english, zh=chinese) for english, chinese in pairs)


# One sentence each, in words that suit any role and any level.
_NOTED = _phrases(("All right.", "好的。"), ("Okay.", "好。"), ("Right.", "嗯。"))
_ONCE_MORE = _phrases(("Let's try again.", "我们再来一次。"), ("One more time, then.", "那就再来一次。"))
_NO_ANSWER = _phrases(
    ("Sorry, I'm not sure about that.", "抱歉，这个我不太清楚。"),
    ("Good question, I'll have to check.", "问得好，这个我得查一下。"),
    ("Let me come back to that later.", "这个我稍后再跟你说。"),
)
_AFTER_FAILURE = {
    Failure.OFF_TOPIC: _phrases(
        ("Sorry, I'm not sure what you mean.", "抱歉，我不太明白你的意思。"),
        ("Let's go back to my question.", "我们回到刚才的问题吧。"),
        ("Hmm, let me ask you again.", "嗯，我再问你一次。"),
        ("Can we do one thing first?", "我们先说一件事好吗？"),
    ),
    Failure.MISUNDERSTOOD: _phrases(
        ("Sorry, let me ask that again.", "抱歉，我再问一遍。"),
        ("Sorry, maybe I wasn't clear.", "抱歉，可能是我没说清楚。"),
    ),
    Failure.INCOMPLETE: _phrases(
        ("Please tell me a little more.", "请再多说一点。"),
        ("Take your time.", "别着急，慢慢说。"),
    ),
    Failure.LANGUAGE: _phrases(
        ("Sorry, I didn't get that.", "抱歉，我没听明白。"),
        ("Sorry, please say that another way.", "抱歉，请换个说法。"),
    ),
}


def _varied(phrases: tuple[Text, ...], lesson: Lesson) -> Text:
    """Rotates, so that neighbouring turns differ and a retried turn does not."""
    return phrases[(lesson.seed + lesson.turns) % len(phrases)]


def ask(scene: Scene, lesson: Lesson, purpose: Purpose, lead: Text | None = None) -> Cue:
    return _cue(purpose, lesson.task_key, lesson.task(scene).line(lesson.level), lead)


def close(scene: Scene, lead: Text | None = None) -> Cue:
    return _cue(Purpose.CLOSE, None, scene.closing, lead)


def resume(scene: Scene, lesson: Lesson) -> Cue:
    return ask(scene, lesson, Purpose.RESUME, _varied(_NOTED, lesson))


def back_in_role(scene: Scene, lesson: Lesson) -> Cue:
    return ask(scene, lesson, Purpose.RESUME, _varied(_ONCE_MORE, lesson))


def answer_then_ask(scene: Scene, lesson: Lesson, answer: Text | None) -> Cue:
    return ask(scene, lesson, Purpose.ANSWER, answer or _varied(_NO_ANSWER, lesson))


def ask_for_the_rest(lesson: Lesson, question: str) -> Cue:
    return _cue(Purpose.REST, lesson.task_key, Text(en=question), _varied(_NOTED, lesson))


def ask_again(scene: Scene, lesson: Lesson, failure: Failure) -> Cue:
    """Asks once more; for someone who did not follow, in the easiest words that the scene has."""
    task = lesson.task(scene)
    level = min(task.lines, key=lambda each: each.rank) if failure is Failure.MISUNDERSTOOD else lesson.level
    purpose = Purpose.STEER if failure is Failure.OFF_TOPIC else Purpose.CLARIFY
    return _cue(purpose, lesson.task_key, task.line(level), _varied(_AFTER_FAILURE[failure], lesson))


def _cue(purpose: Purpose, task_key: str | None, line: Text, lead: Text | None) -> Cue:
    if lead:
        is_new = purpose in (Purpose.NEXT, Purpose.FOLLOW_UP, Purpose.CLOSE)
        line = _trimmed(line, max(1, MAX_SENTENCES - len(sentences(lead.en))), _GREETING if is_new else _SAID_ONCE)
    cue = Cue(purpose=purpose, task_key=task_key, line=line, lead=lead)
    fits = max(len(cue.authored.en), len(cue.authored.zh or "")) <= LONGEST_TEXT  # or the lesson could not be read back
    return cue if fits else cue.but(lead=None)


def _trimmed(line: Text, most: int, unwanted: re.Pattern[str]) -> Text:
    """The line's last sentences, without those at its start that are unwanted here."""
    english, chinese = sentences(line.en), _CHINESE_SENTENCE.findall(line.zh or "")
    kept = list(dropwhile(unwanted.match, english))[-most:] or english[-1:]
    return line.but(en=" ".join(kept), zh="".join(chinese[-len(kept) :]) if len(chinese) == len(english) else line.zh)
