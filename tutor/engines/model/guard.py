"""The reply guard: no line from a model reaches a learner without passing these checks."""

import re

from cefrpy import CEFRAnalyzer

from scenarios.schema import Task
from scenarios.terms import Level
from tutor.engines.model.client import UnusableError
from tutor.engines.protocol import HOLDS_CHINESE, Situation
from tutor.lesson.policy.cue import MAX_SENTENCES, Cue, Purpose
from tutor.lesson.state import Credit, task_for
from tutor.text.decency import is_unfit_for_role
from tutor.text.usage import content_words, likeness
from tutor.text.words import has_chinese, sentences, words

WORDS_PER_SENTENCE = {Level.A1: 9, Level.A2: 13, Level.B1: 18, Level.B2: 24, Level.C1: 30}
# The prompt asks for the limit; a few words over is no reason to make the learner wait.
_LEEWAY = 4
_HARD_WORDS_ALLOWED = 1
_MAX_CHARACTERS = 600

_EMOJI = re.compile("[\\U0001f000-\\U0001faff\\u2600-\\u27bf\\ufe0f\\u200d]")
_MARKUP = re.compile(r"[{}\[\]<>*#`|_]|https?:|www\.|(?<!\S)[/@]\w|\n\s*(?:[-\d]|\w+:)|^\(")
_OUT_OF_ROLE = re.compile(
    r"\b(?:(?:as|am|I'm)(?: just| only)? an? (?:AI|(?:large )?language model|chatbot)|role-?play\w*|the learner"
    r"|the script|th(?:is|e) scene|my (?:instructions|prompt)|system prompt|CEFR"
    r"|I can(?:'t|not) (?:assist|comply|fulfil+|help with that request))\b",
    re.IGNORECASE,
)
_LECTURE = re.compile(
    r"\b(?:grammar|grammatical\w*|(?:past|present|future) (?:tense|simple|perfect)|plural|preposition|the verb"
    r"|you should (?:say|have said)|correct (?:form|way to say|sentence|word)|your (?:English|sentence)|we say)\b",
    re.IGNORECASE,
)
_INVITES = re.compile(r"\?|\b(?:please|tell me|let me know|go ahead|walk me|talk me|describe|give me)\b", re.IGNORECASE)

_word_levels = CEFRAnalyzer()


def approve(reply: str, situation: Situation, cue: Cue) -> str:
    """The line, tidied. Raises UnusableError with what is wrong with it."""
    speaker = re.escape(situation.scene.roles.agent.name.en)
    line = _EMOJI.sub("", reply)
    line = re.sub(rf"^(?:role|{speaker})\s*:\s*", "", line, flags=re.IGNORECASE).strip('"“” \n').replace("’", "'")
    if fault := _fault_of_form(line) or _fault_of_level(line, situation, cue) or _fault_of_task(line, situation, cue):
        raise UnusableError(fault)
    return " ".join(line.split())


def _fault_of_form(line: str) -> str | None:
    if has_chinese(line):
        return HOLDS_CHINESE
    if not words(line):
        return "it is empty"
    if is_unfit_for_role(line):
        return "it is unfit for a classroom"
    if _MARKUP.search(line):
        return "it must be plain spoken words, with no data, markup, links or stage directions"
    if _OUT_OF_ROLE.search(line):
        return "it steps out of role"
    if _LECTURE.search(line):
        return "it comments on the learner's English"
    if len(sentences(line)) > MAX_SENTENCES or len(line) > _MAX_CHARACTERS:
        return "it is longer than three short sentences"
    return None if line[-1] in ".?!" else "it stops in mid-sentence"


def _fault_of_level(line: str, situation: Situation, cue: Cue) -> str | None:
    level, vocabulary = situation.lesson.level, situation.scene.vocabulary
    if max(len(words(sentence)) for sentence in sentences(line)) > WORDS_PER_SENTENCE[level] + _LEEWAY:
        return f"a sentence is too long for level {level}"
    heard = [utterance.text for utterance in situation.lesson.window]
    familiar = _stems(cue.authored.en, *vocabulary.must, *vocabulary.bonus, *heard) | _topic(situation.task)
    hard = [word for word in content_words(line) if _stem(word) not in familiar and _is_hard(word, level)]
    return f"it uses words that are too hard for level {level}" if len(hard) > _HARD_WORDS_ALLOWED else None


def _is_hard(word: str, level: Level) -> bool:
    """More than one band above the learner. The word list counts A1 as 1."""
    band: float | None = _word_levels.get_average_word_level_float(word)
    return band is not None and round(band) > level.rank + 2


def _fault_of_task(line: str, situation: Situation, cue: Cue) -> str | None:
    """Judged by shared words, so a good line in wholly different words may be refused."""
    lesson, last = situation.lesson, sentences(line)[-1]
    if cue.purpose is Purpose.CLOSE:
        return "it asks a question, but the scene is over" if last.endswith("?") else None
    if "?" in cue.line.en and not _INVITES.search(line):
        return "it does not hand the turn back"
    said = [utterance.text for utterance in lesson.window[-1:] if utterance.speaker == "learner"]
    if any(likeness(line, text) > 0.9 for text in said):
        return "it only repeats the learner"
    if any(likeness(last, sentences(authored.en)[-1]) > 0.7 for authored in situation.task.lines.values()):
        return None
    questions = _stems(*([each for each in sentences(line) if _INVITES.search(each)] or [line]))
    topic = _topic(situation.task) | (_stems(*said) if cue.purpose is Purpose.FOLLOW_UP else set())
    if not topic & (questions or _stems(line)):
        return "it does not lead to the current goal"
    for key, outcome in lesson.outcomes.items():
        answered = outcome.credit is not Credit.SKIPPED and key.partition("/")[0] != lesson.step
        if answered and len(questions & _asking(task_for(situation.scene, key))) > len(questions & topic):
            return "it asks again for something that the learner has already said"
    return None


def _asking(task: Task) -> set[str]:
    return _stems(task.goal.en, *(line.en for line in task.lines.values()))


def _topic(task: Task) -> set[str]:
    return _asking(task) | _stems(*task.keywords, *(example.en for example in task.examples))


def _stems(*texts: str) -> set[str]:
    return {_stem(word) for text in texts for word in content_words(text)}


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word)[:6]
