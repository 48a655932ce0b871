"""Whether a message meets a task's goal: rules for the plain cases, a logistic model, and a second opinion in doubt."""

import math
import re

from tutor.text.language_model import LanguageModel
from tutor.text.words import plain, words
from tutor.understanding import wording
from tutor.understanding.features import features
from tutor.understanding.logistic import fitted, log_odds
from tutor.understanding.scene_index import Message, Profile
from tutor.understanding.second_opinion import can_weigh, opinion
from tutor.understanding.wording import Courtesy

# Set by hand, and the weights depend on it: refit with `python -m benchmarks.fit.judge --errors`.
SURE = 3.0
"""Log-odds beyond which no second opinion is sought."""

_ALWAYS_HANGING = frozenset({"a", "an", "the", "my", "your", "and", "but", "or", "because"})
_HANGING = re.compile(r"\b(?:to|for|of|at|by|with|from|about|is|are|was|i|we|(?:that|because|if) (?:it|they|you))$")
# "I come from" and "I'd like to change to", but not "I'd rather not" or "I have to".
_LACKS_OBJECT = re.compile(
    r"(?:i|we)(?:'\w+| am| are| would| will)? (?:(?:want|like|need) to )?"
    r"(?:\w+ (?:from|at|with|for|as)|(?:go|going|come|fly|flying|travel|change|move|speak|talk) to)"
)
_LONGEST_ACRONYM = 4
_SHORT_ANSWER = re.compile(
    r"(?:yes|no|sure|ok|okay)(?: (?:i|it|we|there) (?:am|is|are|do|have|can)| i'd like to)?|.*i'd love to"
)
# Letters in an order that neither English nor pinyin allows.
_UNSAYABLE = re.compile(
    r"^[^aeiouy]{3,}$|j[^aeiou]|q[^ui]|[^aeiouy]{5}|^(?!s[cpthkmnlwq]|[cgkprtwz]h|[bcfgp]l|[bcdfgptw]r|[dt]w|kn|ps)[^aeiouy]{2}"
)


def is_met(message: Message, profile: Profile, language_model: LanguageModel | None) -> bool:
    odds = odds_met(message, profile)
    # An added question does not spoil an answer: "Large. Do you have wifi?".
    told = wording.statements(message.text)
    if odds < SURE and told != message.text.strip() and wording.content_words(told):
        statement = profile.index.message(told)
        if (alone := odds_met(statement, profile)) > odds:
            message, odds = statement, alone
    if language_model and abs(odds) < SURE and can_weigh(message, profile):
        odds = log_odds({"odds": odds} | opinion(message, profile, language_model), fitted("doubt"))
    return odds > 0


def odds_met(message: Message, profile: Profile) -> float:
    """The log-odds by the rules and the encoders alone."""
    verdict = by_rule(message.text, profile)
    if verdict is None:
        return log_odds(features(message, profile), fitted("goal"))
    return math.inf if verdict else -math.inf


def by_rule(text: str, profile: Profile) -> bool | None:
    said = words(text)
    if any(said == words(example) for example in profile.texts):
        return True
    if wording.is_only_courtesy(text):
        return bool(wording.courtesies(text) & _courtesies_wanted(profile))
    return False if is_unfinished(text, profile) or _is_gibberish(said, profile) else None


def is_unfinished(text: str, profile: Profile) -> bool:
    """The starter with nothing of substance added, or a few words that break off."""
    said = words(text)
    if not said:
        return True
    trails_off = ".." in text[-4:]
    # Some starters are an answer already: "How much?", "Yes" and "Yes, it is".
    if not trails_off and (text.rstrip().endswith("?") or _SHORT_ANSWER.fullmatch(" ".join(said))):
        return False
    starters = [words(starter) for starter in plain(profile.task.starter.en).split("/") if "..." in starter]
    if said in starters or _LACKS_OBJECT.fullmatch(" ".join(said)):
        return True
    if not set(wording.content_words(text)) <= set(words(profile.task.starter.en)):
        return False
    begun = any(said[: len(starter)] == starter for starter in starters) and not wording.is_question(text)
    return said[-1] in _ALWAYS_HANGING or (begun and (trails_off or _HANGING.search(" ".join(said)) is not None))


def _is_gibberish(said: list[str], profile: Profile) -> bool:
    """Nothing but letters that make no word. Where a name or a code is wanted, one such word may be it."""
    unknown = all(word.isalpha() and not profile.index.encoder.knows(word) for word in said)
    unsayable = sum(_UNSAYABLE.search(word) is not None for word in said)
    return unknown and len("".join(said)) > _LONGEST_ACRONYM and unsayable > int(profile.wants_letters)


def _courtesies_wanted(profile: Profile) -> frozenset[Courtesy]:
    """Those that answer the task alone: an example is no more than that, or the goal is just to be polite."""
    enough = [text for text in profile.texts if wording.is_only_courtesy(text)]
    goal = profile.task.goal.en
    named = wording.courtesies(goal)
    if Courtesy.FAREWELL in named or (named and " and " not in goal and "," not in goal):
        enough.append(goal)
    return wording.courtesies(" . ".join(enough))
