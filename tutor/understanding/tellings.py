"""What a message in free talk ends up telling, by its grammar: what sort of thing, and about whom or what.

The sort is enough for a follow-up that claims to understand nothing more. The first call blocks.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from tutor.text import lexicon
from tutor.text.decency import is_unfit_for_role
from tutor.text.lexicon import group, is_plural, parts, root, tags
from tutor.text.sentence import has_verb
from tutor.text.words import CHINESE, in_full, words
from tutor.understanding import details, wording

_SHORTEST_SENTENCE = 3
_SHORTEST_IN_CHINESE = 7

_SENTENCE_END = re.compile(r"[.!?。~\n]+")
_CLAUSE_START = re.compile(r"[,;]|\b(?=(?:because|but|when|if|(?:and|so) (?:i|we|he|she|it|they|my))\b)")
_IS_SUBORDINATE = re.compile(r"\W*(?:because|when|if)\b")
_PAST_TIME = re.compile(r"\b(?:yesterday|ago|last (?:night|week|weekend|month|year|summer|winter|\w+day))\b")
_FUTURE = re.compile(r"\b(?:will|going to|gonna|plan to|tomorrow|next (?:week|weekend|month|year|\w+day))\b")
_A_NAME = re.compile(r"(?<=[a-z] )(?:the )?[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}(?=[^\w']*$|[,.!])")

_PERSONS = group("i we he she they it you my our his her")
_LIKES = group("like love enjoy prefer")
_STATES = _LIKES | group("be feel think want mean know hate need")
"""In the past, these say how it was, and not what happened."""
_BEFORE_A_PARTICIPLE = lexicon.HELPERS | lexicon.DETERMINERS | lexicon.DEGREES | lexicon.PREPOSITIONS | _STATES
_OF_HABIT = group("usually often always sometimes every normally")
_DEFINED = group("favourite favorite hobby part thing job dream")
_BEINGS = group(
    """mother mum mom father dad parent brother sister son daughter child kid baby wife husband grandma grandpa
    grandmother grandfather grandparent grandson granddaughter uncle aunt cousin family friend boyfriend girlfriend
    classmate roommate colleague boss teacher student neighbour neighbor team dog cat puppy kitten rabbit hamster bird
    parrot turtle pet"""
)
_PRONOUNS = {"he": "him", "she": "her"}


class Sort(StrEnum):
    """Where a sentence is of several sorts, the first counts."""

    DID = "did"
    HAPPENED = "happened"
    WISH = "wish"
    AHEAD = "ahead"  # planned, or under way
    FEELING = "feeling"  # a dislike too
    LIKING = "liking"
    OPINION = "opinion"
    SOMEONE = "someone"
    HABIT = "habit"
    OTHER = "other"

    @property
    def is_news(self) -> bool:
        """It may be good or bad, and nothing here can tell which."""
        return self in (Sort.DID, Sort.HAPPENED, Sort.AHEAD, Sort.SOMEONE)


@dataclass(frozen=True)
class Telling:
    text: str
    """The last whole sentence that is not about the partner. Without one, all that was told."""
    is_sentence: bool = False
    sort: Sort = Sort.OTHER
    name: str = ""
    """What it is about, as the partner would say it after "about". Empty unless that is surely good English."""


def telling_in(told: str, as_typed: str) -> Telling:
    whole = [each.strip() for each in _SENTENCE_END.split(told) if _is_sentence(each)]
    if not whole:
        return Telling(told)
    clauses = [words(each) for each in _CLAUSE_START.split(in_full(whole[-1])) if not _IS_SUBORDINATE.match(each)]
    by_sort = {_sort_of(each): each for each in reversed(clauses)}
    sort = next((each for each in Sort if each in by_sort), Sort.OTHER)
    clause = by_sort.get(sort, [])
    name = _liked_in(clause) if sort is Sort.LIKING else _being_in(clause)
    name = name or _proper_name(as_typed, " ".join(clause))
    return Telling(whole[-1], is_sentence=True, sort=sort, name="" if is_unfit_for_role(name) else name)


def name_for(subject: str) -> str:
    """For "my dog", "your dog"."""
    return _being_in(words(subject)) or _as_a_kind(words(subject))


def _is_sentence(text: str) -> bool:
    said = words(text)
    if len("".join(CHINESE.findall(text))) >= _SHORTEST_IN_CHINESE:
        return True
    is_whole = len(said) >= _SHORTEST_SENTENCE and _has_a_verb(said) and bool(wording.content_words(text))
    return is_whole and not ("you" in said[:_SHORTEST_SENTENCE] and "i" not in said[1:])


def _sort_of(clause: list[str]) -> Sort:
    text, subject = " ".join(clause), next((word for word in clause if word in _PERSONS), "")
    is_own, is_denial = subject in ("i", "we"), wording.is_negative(text)
    verb = _verb_after(subject, clause)
    is_about_the_talk = subject == "you" or (subject == "i" and verb in ("say", "tell", "ask", "mean"))
    if is_about_the_talk or ("would" in clause and verb not in _LIKES) or not _has_a_verb(clause):
        return Sort.OTHER
    if _PAST_TIME.search(text) or _has_past_action(clause):
        return Sort.DID if is_own and not is_denial else Sort.HAPPENED
    if is_own and not is_denial and (verb in ("want", "hope", "wish") or "would" in clause):
        return Sort.WISH
    if _FUTURE.search(text) or (subject != "it" and _is_under_way(clause)):
        return Sort.AHEAD
    if is_own and (verb in ("hate", "dislike", "feel") or verb in _LIKES):
        return Sort.LIKING if verb in _LIKES and not is_denial else Sort.FEELING
    if "should" in clause or (subject == "i" and verb in ("think", "believe")):
        return Sort.OPINION
    if _being_in(clause):
        return Sort.SOMEONE
    return Sort.HABIT if is_own and verb not in _STATES and not is_denial and _OF_HABIT & {*clause} else Sort.OTHER


def _verb_after(subject: str, clause: list[str]) -> str:
    rest = clause[clause.index(subject) + 1 :] if subject else []
    skipped = lexicon.ADVERBS | lexicon.DEGREES | lexicon.DO | lexicon.MODALS | {"no", "much"}
    return next((root(word) for word in rest if word not in skipped), "")


def _has_a_verb(said: list[str]) -> bool:
    return has_verb(said) or _has_past_action(said)


def _has_past_action(clause: list[str]) -> bool:
    said = [word for word in clause if word not in lexicon.ADVERBS]
    return any(
        _is_past(word) and _BEFORE_A_PARTICIPLE.isdisjoint((before, root(before))) for before, word in pairwise(said)
    )


def _is_past(word: str) -> bool:
    if word in lexicon.MODALS or root(word) in _STATES:
        return False
    return ("VBD" in tags(word) and "VB" not in tags(word)) or (word.endswith("ed") and not parts(word))  # "we winned"


def _is_under_way(clause: list[str]) -> bool:
    """Not "My job is boring", nor "My hobby is fishing"."""
    said = [word for word in clause if word not in lexicon.ADVERBS]
    after_be = (word for before, word in pairwise(said[:-1]) if before in lexicon.FINITE_BE)
    return _DEFINED.isdisjoint(clause) and any("VBG" in tags(word) for word in after_be)


def _being_in(clause: list[str]) -> str:
    """Only as its subject, or as what they have: "I called my sister" is not about her."""
    start = next((at for at, word in enumerate(clause) if word in _PERSONS), len(clause))
    if not lexicon.FUNCTION_WORDS.issuperset(clause[:start]) or not lexicon.PREPOSITIONS.isdisjoint(clause[:start]):
        return ""
    match clause[start:]:
        case ["he" | "she" as pronoun, *_]:
            return _PRONOUNS[pronoun]
        case ["my" | "our", *rest] | ["i" | "we", "have", "a" | "an" | "one", *rest] if "law" not in rest:
            beings = [word for word in rest[:2] if (lexicon.lemma(word, "NOUN") or word) in _BEINGS]
            return f"your {beings[-1]}" if beings and (is_plural(beings[-1]) or beings[-1] in _BEINGS) else ""
    return ""


def _liked_in(clause: list[str]) -> str:
    liked = clause[next(at for at, word in enumerate(clause) if root(word) in _LIKES) + 1 :]
    return name_for(re.sub(r" (?:very much|so much|a lot|best|most|too)$", "", " ".join(liked)))


def _as_a_kind(said: list[str]) -> str:
    """A word that needs no article: "pandas", "music", "skating"."""
    word = said[0] if len(said) == 1 else ""
    return word if parts(word) and (is_plural(word) or word in lexicon.UNCOUNTABLE or "VBG" in tags(word)) else ""


def _proper_name(as_typed: str, clause: str) -> str:
    """One that ends the clause. An ordinary word or a plural may lack its "the", as "Great Wall" and "Beatles" do."""
    for name in _A_NAME.findall(as_typed):
        is_ordinary = any(parts(word) or word in lexicon.FUNCTION_WORDS | _LIKES for word in words(name))
        is_whole = name.startswith("the ") or not (is_ordinary or name.endswith("s"))
        if is_whole and clause.endswith(name.lower()) and name != "Sam" and not details.given(name):
            return str(name)
    return ""
