"""What its grammar shows of a message that is like no authored exchange: what sort of thing it tells, and about what.

That is enough for a follow-up that claims to understand nothing more. The first call blocks.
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
from tutor.understanding import wording
from tutor.understanding.small_talk import BEINGS, Reading, main_clauses

_SHORTEST_SENTENCE = 3
_SHORTEST_IN_CHINESE = 7

_PAST_TIME = re.compile(r"\b(?:yesterday|ago|last (?:night|time|week|weekend|month|year|summer|winter|\w+day))\b")
_FUTURE = re.compile(r"\b(?:will|going to|gonna|plan to|tomorrow|next (?:week|weekend|month|year|\w+day))\b")
_OPINES = re.compile(r"\bshould\b|\bi (?:think|believe)\b")
_LIKES = re.compile(r"\bi (?:\w+ ){0,2}(?:like|love|enjoy|hate) (.+?)(?: (?:very much|so much|a lot|best|most|too))?$")

_STATES = group("like love enjoy prefer be feel think want mean know hate need say tell ask")
"""In the past, these say how it was or what was said, and not what happened."""
_BEFORE_A_PARTICIPLE = lexicon.HELPERS | lexicon.DETERMINERS | lexicon.DEGREES | lexicon.PREPOSITIONS | _STATES


class Form(StrEnum):
    """Where a sentence has several, the first counts."""

    STORY = "story"
    PLAN = "plan"
    LIKING = "liking"
    DISLIKE = "dislike"
    OPINION = "opinion"
    SOMEONE = "someone"
    OTHER = "other"


@dataclass(frozen=True)
class Telling:
    text: str = ""
    """The last whole sentence that is not about the partner, if there is one."""
    form: Form = Form.OTHER
    name: str = ""
    """What it is about, as the partner would say it after "about". Empty unless that is surely good English."""


def telling_in(reading: Reading) -> Telling:
    """The last sentence that has a form gives it."""
    whole = list(filter(_is_sentence, reversed(reading.sentences)))
    for sentence in whole:
        clauses = (each for each in main_clauses(in_full(sentence)) if not each.startswith("because"))
        by_form = dict(_form_of(each, reading.names) for each in clauses)
        if (form := min(by_form, key=list(Form).index, default=Form.OTHER)) is not Form.OTHER:
            return Telling(whole[0], form, "" if is_unfit_for_role(by_form[form]) else by_form[form])
    return Telling("".join(whole[:1]))


def name_for(subject: str) -> str:
    """For "my dog", "your dog"; or a word that needs no article: "pandas", "music", "skating"."""
    match words(subject):
        case ["my" | "our", *rest] if "law" not in rest:
            beings = [word for word in rest[:2] if (lexicon.lemma(word, "NOUN") or word) in BEINGS]
            return f"your {beings[-1]}" if beings and (is_plural(beings[-1]) or beings[-1] in BEINGS) else ""
        case [word] if parts(word) and (is_plural(word) or word in lexicon.UNCOUNTABLE or "VBG" in tags(word)):
            return word
    return ""


def _is_sentence(text: str) -> bool:
    said = words(text)
    if len("".join(CHINESE.findall(text))) >= _SHORTEST_IN_CHINESE:
        return True
    has_a_verb = has_verb(said) or _has_past_action(said)
    is_whole = len(said) >= _SHORTEST_SENTENCE and has_a_verb and bool(wording.content_words(text))
    return is_whole and not ("you" in said[:_SHORTEST_SENTENCE] and "i" not in said[1:])


def _form_of(clause: str, names: tuple[str, ...]) -> tuple[Form, str]:
    said = words(clause)
    if "you" in said or "would" in said:
        return Form.OTHER, ""
    if _PAST_TIME.search(clause) or _has_past_action(said):
        return Form.STORY, ""
    if _FUTURE.search(clause):
        return Form.PLAN, ""
    if liked := _LIKES.search(clause):
        name = next((each for each in names if each.lower() == liked[1]), None) or name_for(liked[1])
        return (Form.DISLIKE, "") if wording.is_negative(clause) else (Form.LIKING, name)
    if _OPINES.search(clause):
        return Form.OPINION, ""
    someone = name_for(clause) if said[1:] else ""
    return Form.SOMEONE if someone else Form.OTHER, someone


def _has_past_action(clause: list[str]) -> bool:
    said = [word for word in clause if word not in lexicon.ADVERBS]
    return any(
        _is_past(word) and _BEFORE_A_PARTICIPLE.isdisjoint((before, root(before))) for before, word in pairwise(said)
    )


def _is_past(word: str) -> bool:
    if word in lexicon.MODALS or root(word) in _STATES:
        return False
    return ("VBD" in tags(word) and "VB" not in tags(word)) or (word.endswith("ed") and not parts(word))  # "we winned"
