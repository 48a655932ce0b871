"""Questions that are about English by their very form, whatever word they ask about.

Likeness to phrasings misses these, as “what does from mean” is nearer to “what does that mean” than to any question
about another word. What may as well be said to a role, such as “what is the deposit?”, is left to it.
"""

import re

from tutor.questions import notes
from tutor.questions.exchange import View
from tutor.questions.queries import Aspect, Query
from tutor.text.lexicon import PREPOSITIONS
from tutor.text.usage import uses
from tutor.text.words import CHINESE, has_chinese, plain, words

MOST_CHARACTERS = 120
_MOST_WORDS = 4
_LONGEST_FOLLOW_UP = 8
"""In English words or Chinese characters."""

_OF_A_FORM = (Aspect.SOUND, Aspect.VERB_FORMS, Aspect.PLURAL, Aspect.DEGREES, Aspect.OPPOSITE)
_NAMES_A_FORM = re.compile(
    r"pronounce|pronunciation of|past (?:tense|form|participle)|plural|comparative|superlative|opposite of|antonym"
    r"|countable"
)
_MEANS = re.compile(r"^(?:\w+\W+){0,2}what(?:'?s| is| does| do)? (?!you |do you ).*\bmean(?:s|ing)?\b|^what means ")
_ASKS = re.compile(r"^(?:\w+\W+)?(?:what|whats|how|is)\b")
_WHAT_IS = re.compile(r"^(?:sorry\W+)?what(?:'?s| is| are) (?!the |your |my |it\b|th[ia])")
_AND_THIS = re.compile(r"and [\w' -]+\?|那.+呢\W*|what about .+")
_WHY_WORDED_SO = re.compile(r"^why (?:do|can't|must) (?:i|we|you) (?:say|use)\b|为(?:什么|啥).{0,3}[用加说]")
_OF_WORDING = re.compile(
    r"^can i say\b|^is it \w+ to say\b|^is ['\"“].+['\"”] \w+\W*$|\b(?:my|this|that) (?:sentence|grammar)\b"
    r"|这句|这[么样]说"
)


def stands_alone(text: str, query: Query) -> bool:
    """It needs nothing in view."""
    said = plain(text).casefold().strip()
    if query.aspect in (Aspect.CHECK, Aspect.TONE):
        return _OF_WORDING.search(said) is not None
    if not query.terms or has_chinese(query.terms[0]):
        return False
    is_short = len(words(query.terms[0])) <= _MOST_WORDS
    if query.aspect is Aspect.DIFFERENCE:
        is_asked = query.in_chinese and "还是" not in said
        return len(query.terms) > 1 and (is_asked or ("between" in said and notes.comparing(query.terms) is not None))
    if query.aspect is Aspect.WHY:
        return _WHY_WORDED_SO.search(said) is not None
    if query.in_chinese:
        return is_short and query.aspect in (*_OF_A_FORM, Aspect.MEANING, Aspect.USAGE, Aspect.EXAMPLE)
    if query.aspect in _OF_A_FORM:
        return is_short and bool(_ASKS.search(said) and _NAMES_A_FORM.search(said))
    return is_short and query.aspect is Aspect.MEANING and _MEANS.search(said) is not None


def may_lean_on_view(text: str, query: Query) -> bool:
    has_shape = query.aspect is not None or _AND_THIS.fullmatch(plain(text).casefold().strip()) is not None
    return has_shape and len(words(text)) + len("".join(CHINESE.findall(text))) <= _LONGEST_FOLLOW_UP


def is_of_view(text: str, query: Query, view: View) -> bool:
    """It follows up the last answer, or asks what a word of the scene is."""
    said = plain(text).casefold().strip()
    if query.aspect is Aspect.MEANING and query.terms and _WHAT_IS.search(said):
        term = notes.key(query.terms[0])
        taught = [*view.scene.vocabulary.must, *view.scene.vocabulary.bonus] if view.scene else []
        is_heard = uses(" . ".join([view.line.en if view.line else "", *taught]), term)
        return is_heard and len(words(term)) <= 2 and words(term)[0] not in PREPOSITIONS
    if query.aspect is Aspect.WHY and query.terms:  # “why not two day?”
        return uses(view.last_said or "", query.terms[0]) and len(words(query.terms[0])) > 1
    if view.last is None:
        return False
    if query.aspect in (Aspect.ENGLISH, Aspect.OTHER_WAY) and not query.terms:
        return view.last.subject.sentence is not None
    if said.startswith("what about") and query.aspect is None:  # or it is said to the role: “What about tea?”
        note = notes.notes().get(view.last.subject.note or "")
        return view.scene is None or bool(note and note.words.intersection(map(notes.key, query.terms)))
    if query.terms:
        return query.aspect is None and len(words(query.terms[0])) < _MOST_WORDS
    return query.aspect in (*_OF_A_FORM, Aspect.SPELLING, Aspect.EXAMPLE, Aspect.WHY, Aspect.DIFFERENCE)
