"""What the offline interviewer says before its next question. It takes a side only when sure. It all blocks."""

import re
from functools import reduce

from scenarios.schema import Task
from scenarios.terms import Text
from scenarios.topics import Exchange, reactions
from tutor.engines.offline.agenda import FEW_WORDS, LONG_ANSWER, SHORT_ANSWER, Agenda
from tutor.lesson.policy.cue import NO_ANSWER, fresh, joined
from tutor.lesson.state import Lesson
from tutor.lesson.talk import name_of
from tutor.text.words import words
from tutor.understanding import wording
from tutor.understanding.small_talk import Reading
from tutor.understanding.topics import answer_to, topic_in

_ASKED_BACK = re.compile(r"(?:(?:and|what about|how about) )?(?:you|u|yours|yourself)\W*$|那?你呢")
_THANKS = re.compile(r"(?:ok\w*\W+)?thank(?:s| you)\b(?! to)")
_TAG = re.compile(r"(?:are|do|did|can|have|is)(?:n't)? (?:you|it)\W*")
_FOR_AN_OPINION = re.compile(
    r"\b(?:(?:you|u) (?:think|guess|advise|reckon)|should i|agree|your (?:view|opinion)|which is (?:better|best))\b"
    r"|你(?:觉得|认为|说)|该不该"
)
_IF_IT_KNOWS = re.compile(
    r"\b(?:you|u) (?:ever |don't )?(?:know|heard?)\b(?! (?:wh|how|if|me|any))|你(?:知道|听说?过).+吗"
)
_ABOUT_ITS_LIFE = re.compile(
    r"\b(?:your|ur)\b|你.*(?:喜欢|爱|过|会|住|怕|有没有|有.+吗)"
    r"|^(?!why)(?:(?!can|could|will).)*\b(?:you|u)\b(?! (?:know|tell|mean|explain|hear|say|help|give|under))"
)


def say(name: str, lesson: Lesson) -> Text:
    return fresh(reactions()[name], lesson)


def reaction(agenda: Agenda) -> Text | None:
    """To a remark about the talk, to what they tell, and to what they ask. After a remark, only a trouble counts."""
    heard, question = agenda.heard, agenda.reading.question
    said = (
        fresh(heard.remark.replies, agenda.lesson) if heard.remark else None,
        _unless_just_said(heard.told, agenda.lesson) if heard.told and (heard.is_trouble or not heard.remark) else None,
        _answer(agenda, question) if question and not heard.question_is_remark else None,
    )
    return reduce(joined, said)


def _unless_just_said(exchange: Exchange, lesson: Lesson) -> Text | None:
    reply = fresh(exchange.replies, lesson)
    return None if any(reply.en in each.text for each in lesson.window) else reply


def nod(agenda: Agenda) -> Text | None:
    """Where nothing is known that could be reacted to."""
    lesson, told = agenda.lesson, agenda.reading.told
    if wording.Courtesy.GREETING in wording.courtesies(told) and agenda.length <= SHORT_ANSWER:
        return say("hello_again", lesson)
    if _THANKS.match(told):
        return say("welcome", lesson)
    if agenda.is_in_trouble or agenda.heard.is_trouble:
        return say("heard", lesson)
    if agenda.reading.laughs:
        return say("laughed", lesson)
    return say("noted_at_length" if agenda.length >= LONG_ANSWER else "noted", lesson) if told else None


def real_question(reading: Reading) -> str | None:
    """Not a riddle or a tag, nor a few words, such as “About what?”, that they go on past themselves."""
    if (question := reading.question) is None or reading.is_a_riddle or (reading.told and _TAG.fullmatch(question)):
        return None
    said = words(question)
    is_brief = 0 < len(said) <= FEW_WORDS < len(words(reading.told))
    return None if is_brief and reading.text.startswith(question) and "you" not in said else question


def asks_if_it_knows(question: str) -> bool:
    """“Have you heard of tai chi?” is an offer to explain it."""
    return _IF_IT_KNOWS.search(question) is not None


def may_have_a_view(question: str) -> bool:
    """Someone who asks whether something is so, or why, may well have. Not so of where or when."""
    return {"what", "who", "where", "when", "how", "tell", "ask"}.isdisjoint(words(question)) and bool(words(question))


def asks_how_it_is(question: Task) -> bool:
    return name_of(question).startswith(("How is your", "How do you feel now", "How are things"))


def is_about_its_life(question: str) -> bool:
    """Not "Do you like my idea?", which is about theirs."""
    is_about_theirs = not {"my", "i"}.isdisjoint(words(question)) or _FOR_AN_OPINION.search(question)
    return bool(_ABOUT_ITS_LIFE.search(question)) and not is_about_theirs


def _answer(agenda: Agenda, question: str) -> Text:
    """Only the partner of a free talk speaks as an AI; a scene's role stays in its part."""
    scene, lesson, is_asked_back = agenda.scene, agenda.lesson, _ASKED_BACK.match(question)
    if not scene.is_free:
        return answer_to(scene, name_of(lesson.task(scene)) if is_asked_back else question) or fresh(NO_ANSWER, lesson)
    if agenda.heard.asked and not is_asked_back:
        return fresh(agenda.heard.asked.replies, lesson)
    if asks_if_it_knows(question):
        return say("unheard_of", lesson)
    if "why" in words(question)[:2]:
        return say("from_a_list" if "ask" in words(question) else "no_reason", lesson)
    if not (is_asked_back or is_about_its_life(question)):
        return say("no_opinion" if _FOR_AN_OPINION.search(question) else "does_not_know", lesson)
    topics = [agenda.stage] if is_asked_back else topic_in(scene, [question])[:1]
    return next((answer_to(scene, name_of(each)) for each in topics), None) or say("has_no_life", lesson)
