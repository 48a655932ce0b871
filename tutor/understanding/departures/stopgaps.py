"""What the role says to a question or a request that the scene has no reply to."""

import re
from importlib.resources import files

import yaml

from scenarios.schema import Stage, Task
from scenarios.terms import Text, Value
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.policy import cue
from tutor.text.encoder import nearest, shared_encoder
from tutor.text.lexicon import QUESTION_WORDS, group
from tutor.text.usage import follows
from tutor.text.words import words
from tutor.understanding import wording
from tutor.understanding.departures.utterance import Utterance, encoded, english, nearness

_PART_OF_ANSWER = 0.5
_KNOWN_WORD = 0.45
_SEEKS_AGREEMENT = re.compile(
    r"(?i)\b(?:does|would|will|is) (?:that|this|it)(?: be)? (?:work|sound|seem|suit|ok|okay|fine|all ?right|acceptable"
    r"|fair|enough|good|clear|make sense)\b|\bhow(?:'s| is| about) that\b|\bwhat do you (?:think|say)\W*$"
    r"|\b(?:can|do) (?:you|we) (?:agree|accept|live with|have a deal)\b|\b(?:is it|are you) ok(?:ay)? (?:for|with)\b"
    r"|^(?:is|are|do|does|would|have)n't\b"
)
_VERDICTS = group("right correct true wrong problem matter ok alright fine possible allowed")
_ONLY_JOKING = re.compile(r"(?i)\b(?:kidding|joking|jk|never ?mind|forget (?:it|that))\b(?!\?| me)")
_PLAINLY_ASKS = re.compile(r"(?i).*\?$|(?:and |but )?(?:(?:do|are|have) you|is there)\b")
_YES_OR_NO = re.compile(r"(?i)(?:can|could|may|is|are|do|does|should|will)\b(?! you (?:please )?(?:tell|explain))")


class Stopgap(Value):
    asks: tuple[str, ...]
    replies: tuple[Text, ...]
    wish: bool = False
    personal: bool = False


STOPGAPS = tuple(Stopgap(**each) for each in yaml.safe_load((files(__package__) / "stopgaps.yaml").read_text("utf-8")))


def with_next_question(said: Utterance, found: Assessment) -> Assessment | None:
    """A later goal that is met by asking gets its stage's reply. A question beside an answer may meet the next one."""
    scene, stage = said.scene, said.task
    if reply := next((each.reply for each in map(scene.stage, found.also_met) if _was_asked(each, said)), None):
        return found.but(answer=reply) if found.met else None
    if not (found.met and isinstance(stage, Stage) and words(wording.statements(said.text))):
        return None
    following = scene.after(stage, found.branches.get(stage.id))
    if not (following and following.reply and _is_to_ask(following)) or following.branches:
        return None
    if following.id in (*found.also_met, *said.lesson.outcomes):
        return None
    asked = (each for each in _questions(said) if nearness(following, encoded(each)) >= _PART_OF_ANSWER)
    if not any(said.read(following, each).met for each in filter(_wants_an_answer, asked)):
        return None
    return found.but(also_met=(*found.also_met, following.id), answer=following.reply)


def with_stopgap(said: Utterance, found: Assessment) -> Assessment:
    """A wish that misses the goal is in the story all the same, so its reply counts as the scene's own."""
    asked = _questions(said)
    if found.met:
        question = _left_open(asked, said, found)
        return found.but(stopgap=cue.fresh(_stopgap_for(question).replies, said.lesson)) if question else found
    stopgap = _stopgap_for(asked[-1]) if asked else None
    if not (stopgap and (found.intent is Intent.QUESTION or (stopgap.personal and found.intent is Intent.OFF_TOPIC))):
        return found
    found, reply = found.but(intent=Intent.QUESTION, failure=None), cue.fresh(stopgap.replies, said.lesson)
    return found.but(answer=reply) if stopgap.wish or stopgap.personal else found.but(stopgap=reply)


def _questions(said: Utterance) -> list[str]:
    return [each for each in wording.questions(_ONLY_JOKING.split(said.text)[-1]) if len(words(each)) > 2]


def _stopgap_for(question: str) -> Stopgap:
    return next(each for each in STOPGAPS if not each.asks or any(follows(question, one) for one in each.asks))


def _left_open(asked: list[str], said: Utterance, found: Assessment) -> str | None:
    """Beside an answer, a question is one more thing only if they wait for its reply, and the rest meets the goal."""
    task = said.task
    if len(asked) == 1 and _is_to_ask(task) and not wording.is_request(task.model_answer.en):
        return asked[0] if _goes_beyond_reply(asked[0], said) else None
    for question in filter(_wants_an_answer, reversed(asked)):
        is_request, rest = wording.is_request(question), said.text.replace(question, " ")
        goes_on = wording.content_words(wording.statements(said.text.rpartition(question)[2]))
        if goes_on and not _stopgap_for(question).personal:
            continue  # as after "Are you kidding me?"
        may_be_the_answer = is_request or any(wording.questions(each.en) for each in task.examples)
        if may_be_the_answer and nearness(task, encoded(question)) >= _PART_OF_ANSWER:
            continue
        if is_request and (found.also_met or found.branches):
            continue  # what they ask for may be the very thing that leads on
        if (is_request or _PLAINLY_ASKS.match(question)) and words(rest) and said.read(task, rest).met:
            return question
    return None


def _was_asked(later: Stage, said: Utterance) -> bool:
    """As a proposal is, in "How about ten o'clock?"."""
    asked = map(encoded, _questions(said))
    return _is_to_ask(later) or any(nearness(later, each) > nearness(said.task, each) for each in asked)


def _is_to_ask(task: Task) -> bool:
    return task.goal.en.startswith("Ask")


def _wants_an_answer(question: str) -> bool:
    """Not a guess such as "Under the sofa?", nor a bid for the agreement or the verdict that going on gives."""
    is_put_as_one = wording.is_question(question.rstrip("?! ")) or not {"you", "when"}.isdisjoint(words(question))
    content = wording.content_words(question)
    seeks_a_verdict = bool(content) and _VERDICTS.issuperset(content) and QUESTION_WORDS.isdisjoint(words(question))
    return is_put_as_one and not (seeks_a_verdict or _SEEKS_AGREEMENT.search(question))


def _goes_beyond_reply(question: str, said: Utterance) -> bool:
    """It wants a yes or a no about something that the task never mentions: "Can I take them with beer?"."""
    task, table = said.task, shared_encoder().table
    texts = english([task.goal, *task.lines.values(), *task.examples, *filter(None, [task.reply])])
    known = table(wording.content_words(wording.tidy(" ".join(texts))))
    is_new = (nearest(known, table([word])) < _KNOWN_WORD for word in wording.content_words(question))
    is_about_a_thing = _YES_OR_NO.match(question) and {"you", "or"}.isdisjoint(words(question))
    return task.reply is not None and bool(is_about_a_thing) and any(is_new)
