"""The offline verdict on an `ask` or an `answer`."""

import re
from collections.abc import Callable

from scenarios.schema import Stage, StageKind
from tutor.lesson.assessment import Assessment, Failure, Intent
from tutor.text.usage import fills, is_one_of
from tutor.text.words import sentences, words
from tutor.understanding import commitment, points, wording
from tutor.understanding.relevance import is_off_topic
from tutor.understanding.same_meaning import Meaning, is_unrelated, shortfall

_MOST_SENTENCES = 3
_EASILY_LEFT_OUT = re.compile(r"(?i) (?:an?|the|am|is)\b|['’][ms]\b")
_READY = re.compile(r"(?:(?:ok|okay|all right|got it|(?:i'm |i am )?ready|let's (?:go|start)|um+|uh+|hmm+) ?)+")


def judge_drill(stage: Stage, text: str, answers_the_line: Callable[[], bool]) -> Assessment:
    """It blocks. A question with no points and no passage has no wrong facts, so it is left to `answers_the_line`."""
    made = points.covered(stage, commitment.last_word(text) or text)
    failure: Failure | None
    if stage.kind is StageKind.READ or is_one_of(text, stage.wrong):
        failure, made = Failure.MISUNDERSTOOD, ()
    elif stage.kind is StageKind.ASK:
        failure = _shortfall_of_an_ask(stage, text)
    elif stage.points:
        failure = None if len(made) == len(stage.points) else Failure.INCOMPLETE if made else Failure.MISUNDERSTOOD
    elif stage.passage:
        failure = shortfall(Meaning.of(stage, given=" ".join(line.en for line in stage.lines.values())), text)
    elif not stage.has_model_answer:
        failure = None if _is_an_attempt(stage, text) else Failure.MISUNDERSTOOD
    else:
        failure = None if answers_the_line() else Failure.MISUNDERSTOOD
    is_courtesy = failure and (wording.is_only_courtesy(text) or _READY.fullmatch(" ".join(words(text))))
    intent = Intent.PLEASANTRY if is_courtesy else Intent.OFF_TOPIC if failure is Failure.OFF_TOPIC else Intent.ANSWER
    return Assessment(intent=intent, met=failure is None, failure=failure, points=made)


def _shortfall_of_an_ask(stage: Stage, text: str) -> Failure | None:
    """A sentence that says it counts, whatever they add. Words with nothing of it are for the tutor, and no try."""
    meaning, said = Meaning.of(stage), sentences(text)
    tries = [text, *(said if 1 < len(said) <= _MOST_SENTENCES else ())]
    if any(_fills_frame(each, stage) or shortfall(meaning, each) is None for each in tries):
        return None
    return Failure.OFF_TOPIC if is_unrelated(meaning, text) else Failure.MISUNDERSTOOD


def _fills_frame(text: str, stage: Stage) -> bool:
    """A missing article or "is" is a slip of grammar, which changes no meaning."""
    return fills(_EASILY_LEFT_OUT.sub("", text), _EASILY_LEFT_OUT.sub("", stage.frame or ""))


def _is_an_attempt(stage: Stage, text: str) -> bool:
    """With no example to go by, all that can be told is that it is neither the question again nor a way out."""
    is_echo = is_one_of(text, (line.en for line in stage.lines.values()))
    is_empty = not words(text) or wording.is_only_courtesy(text) or commitment.evades(text)
    return not (is_echo or is_empty or is_off_topic(stage, stage, text))
