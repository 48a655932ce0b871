"""What the role says to a question or a request that the scene has no reply to. It claims no fact."""

import re

from scenarios.schema import Stage
from scenarios.terms import Text
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.policy import cue
from tutor.text.encoder import nearest, shared_encoder
from tutor.text.lexicon import QUESTION_WORDS, group
from tutor.text.words import words
from tutor.understanding import wording
from tutor.understanding.departures.utterance import Utterance, encoded, english, nearness

_PART_OF_ANSWER = 0.5
_KNOWN_WORD = 0.45
_ORDERS = re.compile(r"(?i)\b(?:can|could|may) (?:i|we) (?:also |please )?(?:have|get|order|buy|borrow)\b")
_ASKS_A_FAVOUR = re.compile(r"(?i)\b(?:can|could|may|would) (?:i|we|you)\b(?! (?:ask|help|tell|explain|recommend))")
_SEEKS_AGREEMENT = re.compile(
    r"(?i)\b(?:does|would|will|is) (?:that|this|it)(?: be)? (?:work|sound|seem|suit|ok|okay|fine|all ?right|acceptable"
    r"|fair|enough|good|clear|make sense)\b|\bhow(?:'s| is| about) that\b|\bwhat do you (?:think|say)\W*$"
    r"|\b(?:can|do) (?:you|we) (?:agree|accept|live with|have a deal)\b|\b(?:is it|are you) ok(?:ay)? (?:for|with)\b"
    r"|^(?:is|are|do|does|would|have)n't\b"
)
_VERDICTS = group("right correct true wrong problem matter ok alright fine possible allowed")
_PROPOSES = re.compile(r"(?i)(?:(?:could|can|shall) we|what if we|how about|why (?:not|don't we))\b")
_ONLY_JOKING = re.compile(r"(?i)\b(?:kidding|joking|jk|never ?mind|forget (?:it|that))\b(?!\?| me)")
_YES_OR_NO = re.compile(r"(?i)(?:can|could|may|is|are|do|does|should|will)\b(?! you (?:please )?(?:tell|explain))")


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


def stopgap_for(said: Utterance, found: Assessment) -> Text | None:
    meant = _ONLY_JOKING.split(said.text)[-1]
    asked = [each for each in wording.questions(meant) if len(words(each)) > 2]
    if not found.met:
        wants_it_done = any(_PROPOSES.match(each) or (_is_favour(each) and _ORDERS.search(each)) for each in asked)
        return cue.fresh(cue.WILL_SEE, said.lesson) if wants_it_done and found.intent is Intent.QUESTION else None
    if said.task.goal.en.startswith("Ask") and not wording.is_request(said.task.model_answer.en):
        is_left_open = bool(asked) and all(_goes_beyond_reply(each, said) for each in asked)
        return cue.fresh(cue.LEFT_OPEN, said.lesson) if is_left_open else None
    told = wording.statements(said.text)
    extras = [each for each in asked if nearness(said.task, encoded(each)) < _PART_OF_ANSWER]
    extras = list(filter(_wants_an_answer, extras))
    if not extras or not words(told):
        return None
    if wording.content_words(told) and any(each.endswith("?") and _wants_to_know(each) for each in extras):
        return cue.fresh(cue.LEFT_OPEN, said.lesson)
    wants_more = any(_is_favour(each) and wording.content_words(each) for each in extras)
    is_beside_answer = wants_more and not found.also_met and said.read(said.task, told).met
    return cue.fresh(cue.WILL_SEE, said.lesson) if is_beside_answer and not found.branches else None


def _is_favour(question: str) -> bool:
    """“Would you wrap it?” is one, and “What would you do?” is not."""
    favour = _ASKS_A_FAVOUR.search(question)
    return favour is not None and QUESTION_WORDS.isdisjoint(words(question[: favour.start()]))


def _wants_to_know(question: str) -> bool:
    if _PROPOSES.match(question):
        return False
    return not (_is_favour(question) if _ASKS_A_FAVOUR.search(question) else wording.is_request(question))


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
