"""Whether a message meets a task's goal: rules for the plain cases, and logistic models for the rest."""

import math
import re
from typing import NamedTuple

from tutor.text.words import plain, words
from tutor.understanding import details, wording
from tutor.understanding.close_reading import answers, part_features
from tutor.understanding.features import features
from tutor.understanding.logistic import fitted, log_odds
from tutor.understanding.non_answers import is_non_answer
from tutor.understanding.scene_index import Message, Profile
from tutor.understanding.wording import Courtesy

SURE = 3.0
"""The log-odds of a 95% chance."""

# Set by hand: the labelled turns have too few counts that lack a number, such as "only my daughter".
_PROOF_WITHOUT_NUMBER = 1.0
_RELEVANT = -1.5
_DOUBT = 1.0
_EXAMPLES_TRIED = 4
_ALWAYS_HANGING = frozenset({"a", "an", "the", "my", "your", "and", "but", "or", "because"})
_HANGING = re.compile(r"\b(?:to|for|of|at|by|with|from|about|is|are|was|i|we|(?:that|because|if) (?:it|they|you))$")
# "I come from" and "I'd like to change to", but not "I'd rather not" or "I have to".
_LACKS_OBJECT = re.compile(
    r"(?:i|we)(?:'\w+| am| are| would| will)? (?:(?:want|like|need) to )?"
    r"(?:\w+ (?:from|at|with|for|as)|(?:go|going|come|fly|flying|travel|change|move|speak|talk) to)"
)
_LACKS_NOUN = re.compile(r"(?:[\w']+ ){1,4}(?:a|an|the|my|your)\W*")
_ORDERS = re.compile(r"(?i)(?:i|we)(?: want|'d like| would like|'ll (?:have|take))\b|(?:can|could) i (?:have|get)\b")
_LONGEST_ACRONYM = 4
_SHORT_ANSWER = re.compile(
    r"(?:yes|no|sure|ok|okay)(?: (?:i|it|we|there) (?:am|is|are|do|have|can)| i'd like to)?|.*i'd love to"
)
# Letters in an order that neither English nor pinyin allows.
_UNSAYABLE = re.compile(
    r"^[^aeiouy]{3,}$|j[^aeiou]|q[^ui]|[^aeiouy]{5}|^(?!s[cpthkmnlwq]|[cgkprtwz]h|[bcfgp]l|[bcdfgptw]r|[dt]w|kn|ps)[^aeiouy]{2}"
)


class Verdict(NamedTuple):
    met: bool
    lacking: tuple[str, ...] = ()
    """Where some parts of the goal are met, the others."""
    is_doubtful: bool = False


def verdict(message: Message, profile: Profile, half: str | None = None) -> Verdict:
    """`half` is an earlier message that met a part of the goal."""
    odds = _best_odds(message, profile)
    parts = () if _is_example(message.text, profile) else _needed_parts(profile)
    if not parts:
        return Verdict(odds > _least_odds(message, profile), is_doubtful=abs(odds) < _DOUBT)
    lacking = _lacking(parts, message, profile, odds)
    if half:
        earlier = profile.index.message(half)
        lacking = _lacking(lacking, earlier, profile, _best_odds(earlier, profile))
    # Where no part stands out, only the whole can be judged.
    return Verdict(odds > SURE) if lacking == parts else Verdict(not lacking, lacking)


def _least_odds(message: Message, profile: Profile) -> float:
    """The benefit of the doubt goes to the cheaper error. An enquiry that earns no credit still gets its reply."""
    if not (asked := wording.questions(message.text)):
        return _RELEVANT if profile.takes_any_answer or profile.facts.are_asked_for else 0
    only_enquires = not (any(map(wording.is_request, asked)) or wording.content_words(wording.statements(message.text)))
    return _DOUBT if only_enquires and (profile.goal_is_to_ask or wording.is_question(asked[0].rstrip("?"))) else 0


def odds_met(message: Message, profile: Profile) -> float:
    ruled = by_rule(message.text, profile)
    if ruled is None:
        evidence = features(message, profile) | {"answers": answers(profile.question, message.typed)}
        return log_odds(evidence, fitted("goal")) - _PROOF_WITHOUT_NUMBER * evidence["no_count"]
    return math.inf if ruled else -math.inf


def _best_odds(message: Message, profile: Profile) -> float:
    """An added question does not spoil an answer: "Large. Do you have wifi?"."""
    odds, told = odds_met(message, profile), wording.statements(message.typed)
    tells = wording.content_words(told) or (words(told)[1:] and not wording.kinds(told))  # as "Just me" does
    if odds < SURE and told != message.typed.strip() and tells:
        return max(odds, odds_met(profile.index.message(told), profile))
    return odds


def _needed_parts(profile: Profile) -> tuple[str, ...]:
    """None if most of the author's own examples seem to lack one: then either they or we read the goal otherwise."""
    if profile.needs_every_part is None:
        parts = tuple(profile.parts)
        examples = [profile.index.message(example.en) for example in profile.task.examples[:_EXAMPLES_TRIED]]
        whole = sum(not _lacking(parts, example, profile, SURE) for example in examples)
        profile.needs_every_part = 3 * whole >= len(examples)
    return tuple(profile.parts) if profile.needs_every_part else ()


def _lacking(parts: tuple[str, ...], message: Message, profile: Profile, odds: float) -> tuple[str, ...]:
    if not parts or is_ruled_out(message.text, profile):
        return parts
    readings = {part: answers(part, message.typed) for part in profile.parts}
    evidence = {part: part_features(message.typed, part, readings, profile.task, odds) for part in parts}
    return tuple(
        part for part in parts if _lacks_detail(part, message, profile) or log_odds(evidence[part], fitted("part")) <= 0
    )


def _lacks_detail(part: str, message: Message, profile: Profile) -> bool:
    """The part asks for a price, a day or the like, every example gives one, and the message has no figure for it."""
    wanted = details.Wanted.of(details.asked_for(part), [example.en for example in profile.task.examples])
    return wanted.share == 1 and not wanted.details & message.details and not message.details & details.VAGUE


def _is_example(text: str, profile: Profile) -> bool:
    return any(words(text) == words(example) for example in profile.texts)


def by_rule(text: str, profile: Profile) -> bool | None:
    if _is_example(text, profile):
        return True
    if any(words(text) == words(each) for each in profile.wrong_texts):
        return False
    if wording.is_only_courtesy(text):
        return bool(wording.courtesies(text) & _courtesies_wanted(profile))
    if is_ruled_out(text, profile):
        return False
    if profile.facts.are_asked_for:
        return profile.facts.are_all_in(text) or None
    if _rewords_an_example(text, profile):
        return True
    is_bare_number = re.fullmatch(details.NUMBER_WORD, " ".join(words(text))) is not None
    return (is_bare_number and details.Detail.NUMBER in profile.wanted.details and profile.wanted.share > 0) or None


def _rewords_an_example(text: str, profile: Profile) -> bool:
    """As "I want pizza" does "Can I have a pizza?"."""

    def gist(said: str) -> tuple[set[str], bool, bool]:
        enquires = not all(map(wording.is_request, wording.questions(said)))
        return set(wording.content_words(said)), wording.is_negative(said), enquires

    adds_a_word = not set(wording.content_words(text)) <= set(profile.prompt_words)
    return adds_a_word and _ORDERS.match(text) is not None and gist(text) in map(gist, profile.texts)


def is_ruled_out(text: str, profile: Profile) -> bool:
    is_unusable = is_unfinished(text, profile) or _is_gibberish(words(text), profile)
    return is_unusable or is_non_answer(text, profile) or misquotes(text, profile)


def misquotes(text: str, profile: Profile) -> bool:
    return profile.facts.are_asked_for and profile.facts.are_wrong_in(text)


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
    if said in starters or _LACKS_OBJECT.fullmatch(" ".join(said)) or _LACKS_NOUN.fullmatch(text.strip()):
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
