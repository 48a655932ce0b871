"""A change of mind: a new answer to a stage that is already behind us."""

import re

from scenarios.schema import Stage
from scenarios.terms import Bend
from tutor.lesson.assessment import Assessment, Departure, Intent
from tutor.lesson.state import Credit
from tutor.lesson.stock_turns import USUAL
from tutor.text.lexicon import group
from tutor.text.usage import used_in
from tutor.text.words import any_of, sentences, words
from tutor.understanding import wording
from tutor.understanding.departures.phrasings import GAP
from tutor.understanding.departures.utterance import Utterance, encoded, nearness

_APT = 0.35
_ANSWERS_TOO = 0.5
_STAGES_RETRIED = 2
_HESITATION = group("wait oh oops hmm um sorry actually no hold hang on stop a one moment second minute")

_MARKERS = (words(max(each.split(GAP), key=len)) for each in USUAL[Bend.CHANGE].examples if GAP in each)
_SAYS_CHANGE = any_of(
    *(r"\b" + r"\W+".join(map(re.escape, marker)) + r"\b\W*" for marker in sorted(_MARKERS, key=len, reverse=True))
)


def change_in(said: Utterance, found: Assessment, *, is_announced: bool) -> Assessment | None:
    """Unless they say that it is a change, it must name one of the earlier stage's choices."""
    if not is_announced and _is_accounted_for(said, found):
        return None
    whole = said.parts[said.text]
    for stage in sorted(_answered(said), key=lambda each: -nearness(each, whole))[:_STAGES_RETRIED]:
        names_choice, is_nearer = _names_new_choice(said, stage), nearness(stage, whole) > nearness(said.task, whole)
        is_likely = (is_nearer or (names_choice and not found.met)) if is_announced else (is_nearer and names_choice)
        if is_likely and (reading := _reading_as(said, stage)):
            return Assessment(
                met=(found.met and _answers_here_too(said, stage)) or _answered_first(said, stage),
                branches=found.branches | reading.branches,
                departure=Departure(kind=Bend.CHANGE, changes=stage.id),
            )
    return None


def _is_accounted_for(said: Utterance, found: Assessment) -> bool:
    cues = said.task.cues if isinstance(said.task, Stage) else ()
    is_plain_answer = found.met and (not cues or used_in(said.text, cues))
    return bool(is_plain_answer or found.missing or found.also_met or found.intent is Intent.QUESTION)


def _answered(said: Utterance) -> list[Stage]:
    answered = {key for key, outcome in said.lesson.outcomes.items() if outcome.credit is not Credit.SKIPPED}
    return [stage for stage in said.scene.stages if stage.id in answered]


def _names_new_choice(said: Utterance, stage: Stage) -> bool:
    if stage.id == said.lesson.step:  # the answer to a follow-up is bound to resemble its stage's
        return False
    in_branches = {
        word for branch in stage.branches for each in branch.examples for word in wording.affirmed_words(each.en)
    }
    named = used_in(said.text, stage.cues or in_branches)
    return len(named) > len(used_in(said.lesson.outcomes[stage.id].answer or "", named))


def _reading_as(said: Utterance, stage: Stage) -> Assessment | None:
    """Without the words that announce the change, or the old answer: "Not the steak, the fish"."""
    clauses = wording.clauses(_SAYS_CHANGE.sub("", said.text.lower()))
    apt = [each for each in clauses if nearness(stage, encoded(each)) > _APT]
    new_answer = ", ".join([each for each in apt if not wording.is_negative(each)] or apt)
    return reading if new_answer and (reading := said.read(stage, new_answer)).met else None


def _answered_first(said: Utterance, changed: Stage) -> bool:
    """The question may have had its answer before the second thought: "Lin. Oh wait, make it a large"."""
    first, *rest = sentences(said.text)
    is_own_point = wording.content_words(first) and not _SAYS_CHANGE.search(first.lower())
    if not (rest and is_own_point) or _HESITATION.issuperset(words(first)):
        return False
    is_old_answer = used_in(first, changed.cues) if changed.cues else said.read(changed, first).met
    return not is_old_answer and said.read(said.task, first).met


def _answers_here_too(said: Utterance, changed: Stage) -> bool:
    return any(nearness(said.task, part) > max(_ANSWERS_TOO, nearness(changed, part)) for part in said.parts.values())
