"""Whether a message meets a task's goal: rules for the plain cases, and a logistic model for the rest."""

import json
import math
from functools import cache
from importlib.resources import files

from tutor.engines.offline.judge import wording
from tutor.engines.offline.judge.features import Features, features
from tutor.engines.offline.judge.profiles import Message, Profile
from tutor.engines.offline.judge.wording import Courtesy
from tutor.words import plain, words

Weights = dict[str, float]

_LEFT_HANGING = frozenset({"a", "an", "the", "my", "and", "but", "because"})


@cache
def fitted_weights() -> Weights:
    """Written by `benchmarks/judge_fit.py`, which has to be run again whenever a feature changes."""
    weights: Weights = json.loads((files(__package__) / "weights.json").read_text(encoding="utf-8"))
    return weights


def chance_met(message: Message, profile: Profile) -> float:
    verdict = by_rule(message.text, profile)
    return by_model(features(message, profile), fitted_weights()) if verdict is None else float(verdict)


def by_model(evidence: Features, weights: Weights) -> float:
    return 1 / (1 + math.exp(-weights["bias"] - sum(weights[name] * value for name, value in evidence.items())))


def by_rule(text: str, profile: Profile) -> bool | None:
    said = words(text)
    if any(said == words(example) for example in profile.texts):
        return True
    if wording.is_only_courtesy(text):
        return bool(wording.courtesies(text) & _courtesies_wanted(profile))
    return False if is_unfinished(text, profile) else None


def is_unfinished(text: str, profile: Profile) -> bool:
    """The starter with nothing added, or a few words that break off."""
    said = words(text)
    if not said:
        return True
    starters = [words(starter) for starter in plain(profile.task.starter.en).split("/") if "..." in starter]
    if said in starters:
        # Some starters are an answer already: "Yes" and "How much?".
        stands_alone = text.rstrip().endswith("?") or (len(said) == 1 and wording.kinds(text) & wording.YES_OR_NO)
        return ".." in text or not stands_alone
    return said[-1] in _LEFT_HANGING and not wording.content_words(text)


def _courtesies_wanted(profile: Profile) -> frozenset[Courtesy]:
    """Those that answer the task alone: an example is no more than that, or the goal is just to be polite."""
    enough = [text for text in profile.texts if wording.is_only_courtesy(text)]
    goal = profile.task.goal.en
    named = wording.courtesies(goal)
    if Courtesy.FAREWELL in named or (named and " and " not in goal and "," not in goal):
        enough.append(goal)
    return wording.courtesies(" . ".join(enough))
