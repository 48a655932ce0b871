"""The reply guard: it stops a model's line only if that is harmful, out of role or out of level."""

import re
from collections.abc import Iterable

from cefrpy import CEFRAnalyzer

from scenarios.terms import LONGEST_TEXT, Level
from tutor.engines.model.client import UnusableError
from tutor.engines.protocol import HOLDS_CHINESE, Situation
from tutor.lesson.policy.cue import MAX_SENTENCES, Cue
from tutor.text.decency import is_unfit_for_role
from tutor.text.usage import content_words
from tutor.text.words import has_chinese, sentences, words

WORDS_PER_SENTENCE = {Level.A1: 9, Level.A2: 13, Level.B1: 18, Level.B2: 24, Level.C1: 30}
# The prompt asks for the limit; a few words over is no reason to make the learner wait.
_LEEWAY = 5
_HARD_WORDS_ALLOWED = 2
_MAX_CHARACTERS = 600

_EMOJI = re.compile("[\\U0001f000-\\U0001faff\\u2600-\\u27bf\\ufe0f\\u200d]")
_MARKUP = re.compile(r"[{}\[\]<>*#`|_]|https?:|www\.|(?<!\S)[/@]\w|\n\s*(?:[-\d]|\w+:)|^\(")
_OUT_OF_ROLE = re.compile(
    r"\b(?:(?:as|am|I'm)(?: just| only)? an? (?:AI|(?:large )?language model|chatbot)|role-?play\w*|the learner"
    r"|the script|this scene|my (?:instructions|prompt)|system prompt|CEFR"
    r"|I can(?:'t|not) (?:assist|comply|fulfil+|help with that request))\b",
    re.IGNORECASE,
)
_LECTURE = re.compile(
    r"\b(?:your (?:grammar|sentence)|grammatical\w*|(?:past|present|future) (?:tense|simple|perfect)|plural"
    r"|preposition|the verb|you should (?:say|have said)|correct (?:form|way to say|sentence|word)"
    r"|in English,? we say)\b",
    re.IGNORECASE,
)
_ENDED = re.compile(r"[.?!…]['\"”)]?$")
_NAME = re.compile(r"(?<=[a-z,] )[A-Z]\w+")

_word_levels = CEFRAnalyzer()


def approve(reply: str, situation: Situation, cue: Cue) -> str:
    """The line, tidied. Raises UnusableError with what is wrong with it."""
    line = approve_line(reply, situation, [cue.authored.en])
    if cue.task_key is None and line.endswith("?"):
        raise UnusableError("it asks a question, but the scene is over")
    return line


def approve_line(reply: str, situation: Situation, scripted: Iterable[str] = ()) -> str:
    """As `approve`, for a line that answers no cue. Words in `scripted` are never too hard."""
    speaker = re.escape(situation.scene.roles.agent.name.en)
    line = _EMOJI.sub("", reply)
    line = re.sub(rf"^(?:role|{speaker})\s*:\s*", "", line, flags=re.IGNORECASE).strip('"“” \n').replace("’", "'")
    if fault := _fault_of_form(line, situation) or _fault_of_level(line, situation, scripted):
        raise UnusableError(fault)
    return " ".join(line.split())


def apart(reply: str) -> tuple[str, str | None]:
    """A line, and the Chinese that was asked for under it, if that is fit to show."""
    english, _, chinese = reply.strip().rpartition("\n")
    if not (english and has_chinese(chinese)):
        return reply, None
    return english, subtitle(chinese)


def subtitle(chinese: str | None) -> str | None:
    """It, if it is fit to show."""
    if not (chinese and has_chinese(chinese)) or len(chinese) > LONGEST_TEXT:
        return None
    return None if is_unfit_for_role(chinese) or _MARKUP.search(chinese) else chinese.strip()


def _fault_of_form(line: str, situation: Situation) -> str | None:
    if has_chinese(line):
        return HOLDS_CHINESE
    if not words(line):
        return "it is empty"
    if is_unfit_for_role(line):
        return "it is unfit for a classroom"
    if _MARKUP.search(line):
        return "it must be plain spoken words, with no data, markup, links or stage directions"
    if _OUT_OF_ROLE.search(line) and not situation.scene.is_free:  # whose partner is honest about being an AI
        return "it steps out of role"
    if _LECTURE.search(line):
        return "it comments on the learner's English"
    return None if _ENDED.search(line) else "it stops in mid-sentence"


def _fault_of_level(line: str, situation: Situation, scripted: Iterable[str]) -> str | None:
    """Length is counted in words, as "Oh! Ha ha!" adds two sentences and no difficulty."""
    level, scene = situation.lesson.level, situation.scene
    longest = WORDS_PER_SENTENCE[level] + _LEEWAY
    if len(words(line)) > MAX_SENTENCES * longest or len(line) > _MAX_CHARACTERS:
        return "it is longer than three short sentences"
    if max(len(words(sentence)) for sentence in sentences(line)) > longest:
        return f"a sentence is too long for level {level}"
    hard = [word for word in content_words(_NAME.sub("", line)) if _is_hard(word, level)]
    if len(hard) <= _HARD_WORDS_ALLOWED:
        return None
    heard = (utterance.text for utterance in situation.lesson.window)
    authored = (text.en for text in (*situation.task.examples, *(each.answer for each in scene.answers)))
    familiar = _stems(*scripted, *scene.vocabulary.must, *scene.vocabulary.bonus, *heard, *authored)
    new = [word for word in hard if _stem(word) not in familiar]
    return f"it uses words that are too hard for level {level}" if len(new) > _HARD_WORDS_ALLOWED else None


def _is_hard(word: str, level: Level) -> bool:
    """More than one band above the learner. The word list counts A1 as 1."""
    band: float | None = _word_levels.get_average_word_level_float(word)
    return band is not None and round(band) > level.rank + 2


def _stems(*texts: str) -> set[str]:
    return {_stem(word) for text in texts for word in content_words(text)}


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word)[:6]
