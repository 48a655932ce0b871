"""What the offline interviewer says before its next question. It takes a side only when sure. It all blocks."""

import re

from scenarios.schema import Scene, Task
from scenarios.terms import Text
from scenarios.topics import BAD_DAY, reactions
from tutor.lesson.policy.cue import NO_ANSWER, fresh, joined
from tutor.lesson.state import Lesson
from tutor.lesson.talk import name_of
from tutor.text.words import has_chinese, words
from tutor.understanding import wording
from tutor.understanding.mentions import found_in
from tutor.understanding.moods import Mood, blames, mood_of
from tutor.understanding.small_talk import Reading
from tutor.understanding.topics import answer_to, topic_in

FEW_WORDS, SHORT_ANSWER, LONG_ANSWER = 3, 7, 14
_OVER_IT = ("feel fine", "feel good", "feel better now", "am fine", "am ok", "am okay", "am better", "happy")

_ASKED_BACK = re.compile(r"(?:(?:and|what about|how about) )?(?:you|u|yours|yourself)\W*$|那?你呢")
_FOR_AN_OPINION = re.compile(
    r"\b(?:(?:you|u) (?:think|guess|advise|reckon)|should i|agree|your (?:view|opinion)|which is (?:better|best))\b"
    r"|你(?:觉得|认为|说)|该不该"
)
_IF_IT_KNOWS = re.compile(
    r"\b(?:you|u) (?:ever |don't )?(?:know|heard?)\b(?! (?:wh|how|if|me|any))|你(?:知道|听说?过).+吗"
)
_ABOUT_ITS_LIFE = re.compile(
    r"\b(?:your|ur)\b|你.*(?:喜欢|爱|过|[多几][大岁]|住|怕|有没有|有.+吗)"
    r"|^(?!why)(?:(?!can|could|will).)*\b(?:you|u)\b(?! (?:know|tell|mean|explain|hear|say|help|give|under))"
)


def say(name: str, lesson: Lesson) -> Text:
    return fresh(reactions()[name], lesson)


def reaction(scene: Scene, lesson: Lesson, reading: Reading) -> Text | None:
    """To their news, joke or question."""
    if reading.was_a_joke and scene.is_free:
        return say("joked", lesson)
    felt = say(reading.mood, lesson) if reading.mood else None
    return joined(felt, _answer(scene, lesson, reading.question) if reading.question else None)


def nod(lesson: Lesson, reading: Reading, *, news: str | None) -> Text | None:
    """Where there is no plain mood or question to react to. `news` names what a piece of news would get."""
    told, length = reading.told, len(words(reading.told))
    if lesson.last_line is None:
        return say("hello", lesson)
    if wording.Courtesy.GREETING in wording.courtesies(told) and length <= SHORT_ANSWER:
        return say("hello_again", lesson)
    if wording.is_only_courtesy(told) and "thank" in told:
        return say("welcome", lesson)
    if lesson.step == BAD_DAY and lesson.last_line:
        return say("heard", lesson)
    if name := "laughed" if reading.laughs else news:
        return say(name, lesson)
    return say("noted_at_length" if length >= LONG_ANSWER else "noted", lesson) if told else None


def sure_mood(scene: Scene, lesson: Lesson, reading: Reading) -> Mood | None:
    """A bare “great” or “terrible” is news only from someone who was asked how things are."""
    if reading.mood is Mood.BAD and is_over_it(reading):
        return None
    if reading.mood not in (Mood.GOOD, Mood.BAD) or (lesson.last_line and asks_how_it_is(lesson.task(scene))):
        return reading.mood
    in_full = [each for each in re.split(r"[,.!?]|\bbut\b", reading.told) if has_chinese(each) or len(words(each)) > 2]
    return reading.mood if mood_of([each.strip() for each in in_full]) else None


def real_question(reading: Reading) -> str | None:
    """Not a reproach or a riddle, nor a few words, such as “About what?”, that they go on past themselves."""
    if (question := reading.question) is None or blames(question) or reading.was_a_joke:
        return None
    said = words(question)
    is_brief = 0 < len(said) <= FEW_WORDS < len(words(reading.told))
    return None if is_brief and reading.text.startswith(question) and "you" not in said else question


def is_over_it(reading: Reading) -> bool:
    return bool(found_in(reading.affirmed, _OVER_IT))


def asks_for_an_opinion(question: str) -> bool:
    return _FOR_AN_OPINION.search(question) is not None


def asks_if_it_knows(question: str) -> bool:
    """“Have you heard of tai chi?” is an offer to explain it."""
    return _IF_IT_KNOWS.search(question) is not None


def asks_how_it_is(question: Task) -> bool:
    return name_of(question).startswith(("How is", "How was", "How do you feel"))


def can_ask_back(scene: Scene, question: str) -> bool:
    """“Do you like football?” can be, but not “Are you a robot?”, nor its own question once more."""
    if _ASKED_BACK.match(question) or not _is_about_its_life(question):
        return False
    return answer_to(scene, question) in (None, *(answer_to(scene, name_of(each)) for each in scene.stages))


def _is_about_its_life(question: str) -> bool:
    """Not "Do you remember my name?", which is about theirs."""
    is_about_theirs = "my" in words(question) or asks_for_an_opinion(question)
    return bool(_ABOUT_ITS_LIFE.search(question)) and not is_about_theirs


def _is_about_its_remark(question: str, lesson: Lesson) -> bool:
    said = " ".join(wording.statements(each.text) for each in lesson.window if each.speaker == "role")
    named = set(wording.content_words(question)) - {"like", "love", "think"}
    return bool(named) and named <= set(words(said))


def _answer(scene: Scene, lesson: Lesson, question: str) -> Text:
    """Only the partner of a free talk speaks as an AI; a scene's role stays in its part."""
    if is_asked_back := _ASKED_BACK.match(question) is not None:
        question = name_of(scene.stage(lesson.step) if scene.is_free else lesson.task(scene))
    if authored := answer_to(scene, question):
        return authored
    if not scene.is_free:
        return fresh(NO_ANSWER, lesson)
    if asks_if_it_knows(question):
        return say("unheard_of", lesson)
    if "why" in words(question)[:2] and _is_about_its_remark(question, lesson):
        return say("no_reason", lesson)
    if not (is_asked_back or _is_about_its_life(question)):
        return say("no_opinion" if asks_for_an_opinion(question) else "does_not_know", lesson)
    on_its_topic = (answer_to(scene, name_of(each)) for each in topic_in(scene, [question])[:1])
    return next(on_its_topic, None) or say("has_no_life", lesson)
