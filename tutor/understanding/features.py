"""The evidence that a message does what a task asks, as named numbers that mean the same in every scene."""

import math
import re

import numpy as np

from scenarios.schema import Task
from tutor.text.encoder import Vectors, nearest
from tutor.text.words import words
from tutor.understanding import commitment, wording
from tutor.understanding.details import VAGUE, Detail, Wanted
from tutor.understanding.logistic import Features
from tutor.understanding.scene_index import Message, Profile
from tutor.understanding.wording import YES_OR_NO, Kind

_POLAR = re.compile(
    r"(?:(?:and|so|now|but) )?(?:am|is|are|was|were|do|does|did|can|could|will|would|shall|may|have|has|any\w*)\b"
)
_WANTS_MORE = re.compile(r"\bor\b|\b(?:tell|describe|explain|give|spell|walk|say)\b")
_OPEN_ENDED = re.compile(r"(?i)\b(?:why|reason|explain|describe|opinion|think)\b")
_QUOTED = re.compile(r'["“].+["”]')
_A_NAME = re.compile(r"(?<=[a-z] )(?!I\b)[A-Z][a-z]+")


def features(message: Message, profile: Profile) -> Features:
    return (
        _meaning(message, profile)
        | _retrieval(message, profile)
        | _vocabulary(message, profile)
        | _contrast(message, profile)
        | _wrongness(message, profile)
        | _shop_talk(message, profile)
        | _asking(message, profile)
        | _topic(message, profile)
        | _kind(message, profile)
        | _form(message, profile)
        | bearing(message.typed, profile.task)
        | _details(message.details, profile.wanted)
    )


def affinity(whole: Vectors, profile: Profile) -> float:
    """One rough number for comparing tasks with each other."""
    return (nearest(profile.examples, whole) + float(profile.centre @ whole) + nearest(profile.prompts, whole)) / 3


def _meaning(message: Message, profile: Profile) -> Features:
    return {
        "example": nearest(profile.examples, message.whole),
        "centre": float(profile.centre @ message.whole),
        "line": nearest(profile.prompts[1:], message.whole),
        "clause_centre": nearest(message.parts, profile.centre),
        "portrait": float(profile.portrait @ message.whole),
        "cohesion": profile.cohesion,
        "background": profile.background,
    }


def _retrieval(message: Message, profile: Profile) -> Features:
    """The main comparisons again, through the second encoder."""
    query, own = message.query, profile.retrieved
    rival = max((each.retrieved.affinity(query) for each in profile.rivals), default=own.affinity(query))
    chatter = nearest(own.chatter, query)
    return {
        "e5_centre": float(own.centre @ query),
        "e5_line": nearest(own.lines, query),
        "e5_portrait": float(own.portrait @ query),
        "e5_cohesion": float(np.linalg.norm(own.examples.mean(axis=0))),
        "e5_behind_rival": max(0.0, rival - own.affinity(query)),
        "e5_chatter": chatter,
        "e5_behind_chatter": max(0.0, chatter - nearest(own.examples, query)),
    }


def _closeness(terms: Vectors, to: Vectors) -> Vectors:
    """For each term, its similarity to the nearest of `to`."""
    closeness: Vectors = (terms @ to.T).max(axis=1, initial=0)
    return closeness


def _mean(values: Vectors) -> float:
    return float(values.mean()) if values.size else 0.0


def _vocabulary(message: Message, profile: Profile) -> Features:
    to_examples = _closeness(message.terms, profile.terms)
    to_either = np.maximum(to_examples, _closeness(message.terms, profile.prompt_terms))
    # A new city is fairly near several of the examples' words at once; a chance match is near only one.
    to_family = np.sort(message.terms @ profile.terms.T, axis=1)[:, -3:].sum(axis=1) / 3
    return {
        "mean_word": _mean(to_examples),
        "word_family": float(to_family.max(initial=0)),
        "mean_known_word": _mean(to_either),
        "strangest_word": float(to_either.min()) if to_either.size else 0.0,
        "shared_words": math.log1p(sum(word in profile.content for word in message.content)),
    }


def _contrast(message: Message, profile: Profile) -> Features:
    own, rivals, index = affinity(message.whole, profile), profile.rivals, profile.index
    rival = max((affinity(message.whole, each) for each in rivals), default=0.2)
    example = nearest(profile.examples, message.whole)
    own_words = _closeness(message.terms, np.vstack([profile.terms, profile.prompt_terms]))
    rival_words = np.max([np.full_like(own_words, 0.4), *(_closeness(message.terms, r.terms) for r in rivals)], axis=0)
    chatter = nearest(profile.chatter, message.whole)
    side_questions = index.side_questions(requests_only=all(map(wording.is_request, wording.questions(message.text))))
    return {
        "rival": rival,
        "behind_rival": max(0.0, rival - own),
        "rival_word": float((rival_words - own_words).max(initial=0)),
        "behind_side_question": max(0.0, nearest(side_questions, message.whole) - max(example, 0.5)),
        "chatter": chatter,
        "behind_chatter": max(0.0, chatter - example),
        "separator": float(profile.separator @ message.whole),
        "word_separator": nearest(message.terms, profile.separator),
        "setting": nearest(index.setting, message.whole),
    }


def _wrongness(message: Message, profile: Profile) -> Features:
    """How much nearer it is to the task's wrong examples than to its right ones. Most scenes have none."""
    own = profile.retrieved
    lead = nearest(profile.wrong, message.whole) - nearest(profile.examples, message.whole)
    e5_lead = nearest(own.wrong, message.query) - nearest(own.examples, message.query)
    return {
        "behind_wrong": max(0.0, lead),
        "ahead_of_wrong": bool(profile.wrong_texts) * max(0.0, -lead),
        "e5_behind_wrong": max(0.0, e5_lead),
    }


def _shop_talk(message: Message, profile: Profile) -> Features:
    """Talk about the lesson borrows the task's words, and often opens with a yes or a no."""
    everyday, asked = profile.index.everyday, wording.questions(message.text)
    near, e5_near = nearest(everyday.shop_talk, message.whole), nearest(everyday.retrieved_shop_talk, message.query)
    enquires = bool(asked) and not any(map(wording.is_request, asked)) and not profile.goal_is_to_ask
    is_echo = bool(message.content) and set(message.content) <= set(profile.prompt_words)
    return {
        "shop_talk": near,
        "behind_shop_talk": max(0.0, near - nearest(profile.examples, message.whole)),
        "shop_talk_clause": nearest(everyday.shop_talk, message.parts),
        "e5_shop_talk": e5_near,
        "e5_behind_shop_talk": max(0.0, e5_near - nearest(profile.retrieved.examples, message.query)),
        "quotes": float(_QUOTED.search(message.typed) is not None),
        "queries_the_line": float(enquires and is_echo and not words(wording.statements(message.text))),
    }


def _asking(message: Message, profile: Profile) -> Features:
    """Where the goal is to ask, any question has the right form, so its subject must decide."""
    asks = float(profile.goal_is_to_ask and bool(wording.questions(message.text)))
    known = np.vstack([profile.terms, profile.prompt_terms])
    return {
        "asked": asks,
        "asked_example": asks * nearest(profile.examples, message.parts),
        "asked_word": asks * nearest(known, message.terms),
        "asked_gist": asks * nearest(profile.gists, message.gist),
    }


def _topic(message: Message, profile: Profile) -> Features:
    shares = profile.index.everyday.topics(np.vstack([message.gist, message.parts]))
    overall = shares[:2].mean(axis=0)
    return {
        "same_topic": float(np.sqrt(overall * profile.topics).sum()),
        "clause_topic": float(np.sqrt(shares[1:] * profile.topics).sum(axis=1).max()),
        "other_topic": float(overall[profile.topics < 0.02].sum()),
    }


def _kind(message: Message, profile: Profile) -> Features:
    """Whether the message is the sort of answer that the examples are, whatever it is about."""
    held = wording.kinds(message.text)
    yes_no = float(bool(held & YES_OR_NO))
    yes_no_share = min(1.0, profile.kinds[Kind.YES] + profile.kinds[Kind.NO])
    polar = float(any(_POLAR.match(line) and not _WANTS_MORE.search(line) for line in profile.last_sentences))
    polar *= 1 - profile.asking  # "Any questions?" wants a question, not a no
    bare = yes_no * (len(message.content) <= 1 and len(words(message.text)) <= 5)
    return {
        "yes_no": yes_no,
        "yes_no_shown": yes_no * math.sqrt(yes_no_share),
        "yes_no_asked": yes_no * polar,
        "bare_yes_no": bare,
        "bare_yes_no_shown": bare * math.sqrt(yes_no_share),
        "bare_yes_no_asked": bare * polar,
        "negation_shown": float(wording.is_negative(message.text) and any(map(wording.is_negative, profile.texts))),
    }


def is_open_ended(task: Task) -> bool:
    return _OPEN_ENDED.search(task.goal.en) is not None


def bearing(text: str, task: Task) -> Features:
    """Whether the message is about the same person and time as the examples. A reason may be about anything."""
    examples, text = [example.en for example in task.examples], wording.tidy(text)
    is_open, is_past = is_open_ended(task), commitment.is_past(text)
    asks_past = any(map(commitment.is_past, (task.goal.en, *examples)))
    is_of_another = commitment.is_about_someone_else(text) and not any(map(commitment.is_about_someone_else, examples))
    return {
        "past_unasked": float(is_past and not (asks_past or is_open)),
        "someone_else": float(is_of_another and not is_open),
        "name_given": float("name" in words(task.goal.en) and _A_NAME.search(text) is not None),
    }


def _details(held: frozenset[Detail], wanted: Wanted) -> Features:
    """Whether a count has its number, and a day its day. They weigh as much as the examples bear that out."""
    matched, has_figure = held & wanted.details, bool(held - VAGUE)
    return {
        "detail": wanted.share * bool(matched),
        "no_detail": wanted.share * (not matched),
        "no_count": wanted.share * (not matched and Detail.COUNT in wanted.details),
        "other_detail": wanted.share * (not matched and has_figure),
        "exact_detail": wanted.share * bool(matched - VAGUE),
        "vague_beside_other": wanted.share * (bool(matched) and matched <= VAGUE and has_figure),
    }


def _form(message: Message, profile: Profile) -> Features:
    said = words(message.text)
    asked = wording.questions(message.text)
    only_asks = float(bool(asked) and not wording.content_words(wording.statements(message.text)))
    enquires = only_asks * (not any(map(wording.is_request, asked)))
    told_to_ask = float(profile.task.goal.en.lower().startswith(("ask", "find out")))
    openings = [words(text)[:2] for text in (*profile.texts, profile.task.starter.en)]
    return {
        "only_asks": only_asks,
        "enquires": enquires,
        "enquires_unasked": enquires * (1 - profile.asking),
        "asks_as_shown": bool(asked) * profile.asking,
        "asks_as_told": bool(asked) * told_to_ask,
        "fails_to_ask": (not asked) * profile.asking**2,
        "same_opening": float(said[:2] in openings),
        "no_content": float(not message.content),
        "length": math.log(max(1, len(said))),
        "fragment": float(not asked and not re.search(r"\b(?:i|we|my|is|are|was|it|you|he|she)\b", " ".join(said))),
    }
