"""What the role says to a question or a request that the scene has no reply to. It claims no fact."""

import re
from importlib.resources import files

import yaml

from scenarios.schema import Stage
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
_YES_OR_NO = re.compile(r"(?i)(?:can|could|may|is|are|do|does|should|will)\b(?! you (?:please )?(?:tell|explain))")


class Stopgap(Value):
    asks: tuple[str, ...]
    replies: tuple[Text, ...]
    wish: bool = False


STOPGAPS = tuple(Stopgap(**each) for each in yaml.safe_load((files(__package__) / "stopgaps.yaml").read_text("utf-8")))


def with_next_question(said: Utterance, found: Assessment) -> Assessment | None:
    """A question beside an answer that would meet the very next goal meets it now, and gets that stage's reply."""
    scene, stage = said.scene, said.task
    if not (found.met and isinstance(stage, Stage) and words(wording.statements(said.text))):
        return None
    following = scene.after(stage, found.branches.get(stage.id))
    if not (following and following.reply and following.goal.en.startswith("Ask")) or following.branches:
        return None
    if following.id in (*found.also_met, *said.lesson.outcomes):
        return None
    asked = (each for each in wording.questions(said.text) if len(words(each)) > 2)
    if not any(said.read(following, each).met for each in filter(_wants_an_answer, asked)):
        return None
    return found.but(also_met=(*found.also_met, following.id), answer=following.reply)


def with_stopgap(said: Utterance, found: Assessment) -> Assessment:
    """A wish that misses the goal is in the story all the same, so its reply counts as the scene's own."""
    if (question := _left_open(said, found)) is None:
        return found
    stopgap = next(each for each in STOPGAPS if not each.asks or any(follows(question, one) for one in each.asks))
    reply = cue.fresh(stopgap.replies, said.lesson)
    return found.but(answer=reply) if stopgap.wish and not found.met else found.but(stopgap=reply)


def _left_open(said: Utterance, found: Assessment) -> str | None:
    """Beside an answer, a question is one more thing only if the rest meets the goal without it."""
    asked = [each for each in wording.questions(_ONLY_JOKING.split(said.text)[-1]) if len(words(each)) > 2]
    if not (asked and found.met):
        return asked[-1] if asked and found.intent is Intent.QUESTION else None
    if said.task.goal.en.startswith("Ask") and not wording.is_request(said.task.model_answer.en):
        return asked[-1] if all(_goes_beyond_reply(each, said) for each in asked) else None
    extras = [each for each in asked if _wants_an_answer(each) and nearness(said.task, encoded(each)) < _PART_OF_ANSWER]
    told = wording.statements(said.text)
    if not (extras and words(told)) or (wording.is_request(extras[-1]) and (found.also_met or found.branches)):
        return None  # what they ask for may be the very thing that leads on
    is_marked = extras[-1].endswith("?") or wording.is_request(extras[-1])
    return extras[-1] if is_marked and said.read(said.task, told).met else None


def _wants_an_answer(question: str) -> bool:
    """Not a guess such as "Under the sofa?", nor a bid for the agreement or the verdict that going on gives."""
    is_put_as_one = wording.is_question(question.rstrip("?! ")) or "you" in words(question)
    content = wording.content_words(question)
    seeks_a_verdict = bool(content) and _VERDICTS.issuperset(content) and QUESTION_WORDS.isdisjoint(words(question))
    return is_put_as_one and not (seeks_a_verdict or _SEEKS_AGREEMENT.search(question))


def _goes_beyond_reply(question: str, said: Utterance) -> bool:
    """It wants a yes or a no about something that the task never mentions: "Can I take them with beer?"."""
    task, table = said.task, shared_encoder().table
    texts = english([task.goal, *task.lines.values(), *task.examples, *filter(None, [task.reply])])
    known = table(wording.content_words(wording.tidy(" ".join(texts))))
    is_new = (nearest(known, table([word])) < _KNOWN_WORD for word in wording.content_words(question))
    return task.reply is not None and _YES_OR_NO.match(question) is not None and any(is_new)
