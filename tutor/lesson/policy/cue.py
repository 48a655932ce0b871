"""Cues: what the role must say next, with the authored words to use when no model does better."""

import re
from enum import StrEnum
from itertools import dropwhile

from scenarios.schema import Scene, StageKind
from scenarios.terms import LONGEST_TEXT, Level, Text, Value
from tutor.lesson.assessment import Failure
from tutor.lesson.state import Lesson
from tutor.text.words import sentences, words

MAX_SENTENCES = 3

# Nobody says hello in the middle of a reply, or hands the same thing over twice.
_GREETING = re.compile(r"(?:Hello|Hi|Hey|Welcome|Morning|Good (?:morning|afternoon|evening))\b[^?]*$")
_SAID_ONCE = re.compile(rf"{_GREETING.pattern}|(?:And h|H)ere(?:'s| is| are| you)\b[^?]*$")
_LEANS_BACK = re.compile(r"\b(?:that|it|this|them|one|which (?:do|would)|any questions|anything)\b", re.IGNORECASE)
_INVITES_A_QUESTION = re.compile(r"(?:Ask|Find out) (?:about|how|wh\w+|if)\b")
_SHORTEST_QUESTION = 4
_MOST_ASKS = 3
_ASKING = re.compile(r"(?:Wh|How|Do|Did|Is|Are|Can|Could|Will|Would|Have)\w* [^.!]*\?")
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
    CHECK = "check"  # whether they mean to leave
    FAREWELL = "farewell"
    CLOSE = "close"


_STAYING = {Purpose.ANSWER, Purpose.RESUME, Purpose.REST, Purpose.CLARIFY, Purpose.STEER}


class Cue(Value):
    purpose: Purpose
    task_key: str | None
    line: Text
    lead: Text | None = None
    after: str | None = None
    """The key of the task that is being left behind."""
    recast: str | None = None
    """A slip's right form, for the role to use without comment."""
    is_final: bool = False
    """An engine has worded it already, so it is said as it stands."""
    by_model: bool = False

    @property
    def authored(self) -> Text:
        return joined(self.lead, self.line) or self.line

    @property
    def stays(self) -> bool:
        return self.purpose in _STAYING


def joined(first: Text | None, second: Text | None) -> Text | None:
    if first is None or second is None or first == second:
        return first or second
    chinese = first.zh + second.zh if first.zh and second.zh else second.zh
    return Text.model_construct(en=f"{first.en} {second.en}", zh=chinese)


def _phrases(*pairs: tuple[str, str]) -> tuple[Text, ...]:
    return tuple(Text(en=english, zh=chinese) for english, chinese in pairs)


# In words that suit any role and any level, and promise nothing.
_NOTED = _phrases(("All right.", "好的。"), ("Okay.", "好。"), ("Right.", "嗯。"))
_ONCE_MORE = _phrases(("Let's try again.", "我们再来一次。"), ("One more time, then.", "那就再来一次。"))
_ANYTHING_ELSE = _phrases(
    ("Do you have another question?", "还有别的问题吗？"), ("What else do you want to know?", "还想知道什么？")
)
NO_ANSWER = _phrases(
    ("Sorry, I'm not sure about that.", "抱歉，这个我不太清楚。"),
    ("I can't answer that one, sorry.", "这个我答不上来，抱歉。"),
    ("Hmm, I don't know, sorry.", "嗯，我不知道，抱歉。"),
)
INSISTING = _phrases(("I understand, but I do need this from you.", "我理解，不过这一步不能少。"))
_GOING = _phrases(
    ("Oh, do you want to go now?", "哦，你现在就要走吗？"), ("Oh, do you need to go already?", "哦，你这就得走了吗？")
)
_STOP_HERE = Text(en="Do you want to stop here, then?", zh="那你想到此为止吗？")
_WHAT_INSTEAD = _phrases(
    ("Of course. What should it be?", "当然可以。要改成什么？"), ("OK. Tell me the new one.", "好，告诉我改成什么。")
)
_AFTER_FAILURE = {
    Failure.OFF_TOPIC: _phrases(
        ("Sorry, I'm not sure what you mean.", "抱歉，我不太明白你的意思。"),
        ("Let's go back to my question.", "我们回到刚才的问题吧。"),
        ("Hmm, let me ask you again.", "嗯，我再问你一次。"),
    ),
    Failure.MISUNDERSTOOD: _phrases(
        ("Sorry, let me ask that again.", "抱歉，我再问一遍。"),
        ("Sorry, maybe I wasn't clear.", "抱歉，可能是我没说清楚。"),
    ),
    Failure.INCOMPLETE: _phrases(
        ("Sorry, I'm not sure I understand.", "抱歉，我不太确定你的意思。"),
        ("Let me ask you once more.", "我再问你一遍。"),
    ),
    Failure.LANGUAGE: _phrases(
        ("Sorry, I didn't get that.", "抱歉，我没听明白。"),
        ("Sorry, please say that another way.", "抱歉，请换个说法。"),
    ),
}


def fresh(phrases: tuple[Text, ...], lesson: Lesson) -> Text:
    """The one that the role said longest ago, or never. A retried turn gets the same."""
    said, start = _said(lesson), (lesson.seed + lesson.turns) % len(phrases)

    def last_said(phrase: Text) -> int:
        return max((turn for turn, line in enumerate(said) if phrase.en in line), default=-1)

    return min(phrases[start:] + phrases[:start], key=last_said)


def _said(lesson: Lesson) -> list[str]:
    return [utterance.text for utterance in lesson.window if utterance.speaker == "role"]


def ask(scene: Scene, lesson: Lesson, purpose: Purpose, lead: Text | None = None) -> Cue:
    line = lesson.task(scene).line(lesson.level)
    kind = scene.kind_of(lesson.step)
    if kind.is_drill or kind is StageKind.TALK:  # whose line must be said whole, and as it was written
        return _cue(purpose, lesson.task_key, line, None if len(sentences(line.en)) > 1 else lead).but(is_final=True)
    return _cue(purpose, lesson.task_key, line, lead)


def close(scene: Scene, lead: Text | None = None) -> Cue:
    return _cue(Purpose.CLOSE, None, scene.closing, lead).but(is_final=scene.is_drill or bool(scene.exam))


def farewell(line: Text) -> Cue:
    return _cue(Purpose.FAREWELL, None, line, None)


def resume(scene: Scene, lesson: Lesson, lead: Text | None = None) -> Cue:
    return _come_back(scene, lesson, Purpose.RESUME, lead) if lead else _once_more(scene, lesson, fresh(_NOTED, lesson))


def back_in_role(scene: Scene, lesson: Lesson) -> Cue:
    return ask(scene, lesson, Purpose.RESUME, fresh(_ONCE_MORE, lesson))


def answer_then_ask(scene: Scene, lesson: Lesson, answer: Text | None) -> Cue:
    """Someone who was invited to ask, and has, is not invited in the same words again."""
    task, lead = lesson.task(scene), answer or fresh(NO_ANSWER, lesson)
    if _INVITES_A_QUESTION.match(task.goal.en) and not lead.en.endswith("?"):
        return _cue(Purpose.ANSWER, lesson.task_key, fresh(_ANYTHING_ELSE, lesson), lead)
    return _come_back(scene, lesson, Purpose.ANSWER, lead)


def wait(lesson: Lesson, line: Text) -> Cue:
    return _cue(Purpose.RESUME, lesson.task_key, line, None)


def ask_if_leaving(lesson: Lesson, lead: Text | None) -> Cue:
    return _cue(Purpose.CHECK, lesson.task_key, fresh(_GOING, lesson), lead)


def offer_to_stop(lesson: Lesson, lead: Text | None) -> Cue:
    return _cue(Purpose.CHECK, lesson.task_key, _STOP_HERE, lead)


def ask_what(lesson: Lesson) -> Cue:
    """Of someone who wants to change an answer, and has not said to what."""
    return wait(lesson, fresh(_WHAT_INSTEAD, lesson))


def ask_for_the_rest(lesson: Lesson, question: str) -> Cue:
    return _cue(Purpose.REST, lesson.task_key, Text(en=question), fresh(_NOTED, lesson))


def ask_again(scene: Scene, lesson: Lesson, failure: Failure) -> Cue:
    """Asks once more; for someone who did not follow, in the easiest words that the scene has."""
    task = lesson.task(scene)
    easiest = task.line(Level.A1)
    line = easiest if failure is Failure.MISUNDERSTOOD else _reworded(scene, lesson)
    purpose = Purpose.STEER if failure is Failure.OFF_TOPIC else Purpose.CLARIFY
    return _cue(purpose, lesson.task_key, line, fresh(_AFTER_FAILURE[failure], lesson))


def _come_back(scene: Scene, lesson: Lesson, purpose: Purpose, lead: Text) -> Cue:
    """Nobody asks the same thing four times running of someone who is talking sense."""
    lines, latest = lesson.task(scene).lines.values(), _said(lesson)[-_MOST_ASKS:]
    has_pressed = len(latest) == _MOST_ASKS and all(any(_ends_like(said, line) for line in lines) for said in latest)
    cue = wait(lesson, lead) if has_pressed or lead.en.endswith("?") else _once_more(scene, lesson, lead)
    return cue.but(purpose=purpose)


def _once_more(scene: Scene, lesson: Lesson, lead: Text) -> Cue:
    """Only the question, if it makes sense without what led up to it."""
    line = _reworded(scene, lesson)
    question = list(dropwhile(lambda sentence: "?" not in sentence, sentences(line.en)))
    if len(words(" ".join(question))) >= _SHORTEST_QUESTION and not _LEANS_BACK.search(" ".join(question)):
        line = _last_sentences(line, len(question))
    last = "".join(_said(lesson)[-1:])
    if _ASKING.fullmatch(line.en) and _ends_like(last, line) and "So, " not in last:
        line = line.but(en=f"So, {line.en[0].lower()}{line.en[1:]}", zh=line.zh and f"那么，{line.zh}")
    return _cue(Purpose.RESUME, lesson.task_key, line, lead)


def _ends_like(said: str, line: Text) -> bool:
    return said.lower().endswith(sentences(line.en)[-1].lower())


def _reworded(scene: Scene, lesson: Lesson) -> Text:
    """The task's line, or an easier one if the role has just said that."""
    task, last = lesson.task(scene), "".join(_said(lesson)[-1:])
    lines = [task.line(level) for level in reversed(Level) if level.rank <= lesson.level.rank]
    return next((line for line in lines if not _ends_like(last, line)), lines[0])


def _cue(purpose: Purpose, task_key: str | None, line: Text, lead: Text | None) -> Cue:
    if lead:
        is_new = purpose in (Purpose.NEXT, Purpose.FOLLOW_UP, Purpose.CLOSE)
        wanted = list(dropwhile((_GREETING if is_new else _SAID_ONCE).match, sentences(line.en)))
        line = _last_sentences(line, max(1, min(len(wanted), MAX_SENTENCES)))
    cue = Cue(purpose=purpose, task_key=task_key, line=line, lead=lead)
    fits = max(len(cue.authored.en), len(cue.authored.zh or "")) <= LONGEST_TEXT  # or the lesson could not be read back
    return cue if fits else cue.but(lead=None)


def _last_sentences(line: Text, count: int) -> Text:
    english, chinese = sentences(line.en), _CHINESE_SENTENCE.findall(line.zh or "")
    in_step = len(chinese) == len(english)
    return line.but(en=" ".join(english[-count:]), zh="".join(chinese[-count:]) if in_step else line.zh)
