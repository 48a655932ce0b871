"""Questions that are about English by their very form, whatever word they ask about.

Likeness to phrasings misses these, as “what does from mean” is nearer to “what does that mean” than to any question
about another word. What may as well be said to a role, such as “what is the deposit?”, is left to it.
"""

import re

from tutor.questions import notes
from tutor.questions.exchange import View
from tutor.questions.queries import Aspect, Query
from tutor.questions.unknown_words import as_heard, unknown_word
from tutor.text.lexicon import FUNCTION_WORDS, PREPOSITIONS, parts
from tutor.text.usage import content_words, uses
from tutor.text.words import CHINESE, has_chinese, plain, sentences, words

MOST_CHARACTERS = 120
_SHORTEST_SENTENCE, _MOST_WORDS = 3, 4
_LONGEST_FOLLOW_UP = 8

_OF_A_FORM = (Aspect.SOUND, Aspect.VERB_FORMS, Aspect.PLURAL, Aspect.DEGREES, Aspect.OPPOSITE)
_NAMES_A_FORM = re.compile(
    r"pronounce|pronunciation of|past (?:tense|form|participle)|plural|comparative|superlative|opposite of|antonym"
    r"|countable"
)
_MEANS = re.compile(r"^(?:\w+\W+){0,2}what(?:'?s| is| does| do)? (?!you |do you ).*\bmean(?:s|ing)?\b|^what means ")
_ASKS = re.compile(r"^(?:\w+\W+)?(?:what|whats|how|is)\b")
_AND_THIS = re.compile(r"and [\w' -]+\?|那.+呢\W*|what about .+")
_WHY_WORDED_SO = re.compile(
    r"\bwhy (?:(?:do|did|can't|must|not|here) )?(?:(?:i|we|you) )?(?:say|use|add)\b|\bwhy\b.* ['\"“]\w"
    r"|为(?:什么|啥).*(?:[用加说放写错叫]|不是|不对)"
)
_OF_LANGUAGE = re.compile(
    r"\b(?:tense|verb|noun|adjective|adverb|preposition|pronoun|plural|singular|idiom(?:atic)?|slang|grammatical)s?\b"
    r"|\b(?:people|natives?|speakers|americans|brits)(?: really| usually| often)? (?:say|use the word)\b"
    r"|\bway (?:to say|of (?:saying|putting))\b|\b(?:rude|polite|blunt|formal|natural|correct|ok) to say\b"
    r"|时态|[名动介副冠代]词|形容词|从句|句[首尾末型]|语序|[单复]数|[前后]面(?:要|应该)?[加接跟]"
)
"""Words for talking about words."""
_IS_A_QUESTION = re.compile(
    r"\?|^(?:what|how|when|why|which|is|do|does|can|could|explain|teach)\b|[吗呢啥]|什么|怎么|还是|哪|讲|[给教]我"
)
_QUOTES_ENGLISH = re.compile(r'["“「][a-z]')
_OF_A_WORDING = (Aspect.CHECK, Aspect.TONE, Aspect.DIFFERENCE, Aspect.WHY)
_VERSUS = re.compile(r"\b(?:vs|versus|differen\w+|confuse|mix up|which (?:one )?is (?:right|correct))\b")
_OF_WORDING = re.compile(
    r"^(?:can|should) i say\b|^is it \w+ to say\b|^is ['\"“].+['\"”] \w+\W*$|\b(?:my|this|that) (?:sentence|grammar)\b"
    r"|这句|这[么样]说|[能可]以?不?[能可]?以?说\W*[a-z]"
)
_TAG = re.compile(r"[,.] ?(?:is (?:that|it) )?(?:correct|right)\W*$")
"""It may ask about the facts, as when an order is read back."""
_OF_ENGLISH = re.compile(
    r"""["“「]|(?<![a-z])'|\b(?:say|said|use|mean|word|phrase|sentence|grammar|(?:in)?correct|right|wrong|natural"""
    r"|mistake|english|differen|understand|explain|translat)"
)


def stands_alone(text: str, query: Query) -> bool:
    """It needs nothing in view."""
    said = plain(text).casefold().strip()
    if _IS_A_QUESTION.search(said) and (_OF_LANGUAGE.search(said) or notes.advising(said)):
        return True
    if (unknown := unknown_word(said)) and unknown[1] and query.aspect is Aspect.MEANING:
        return True
    if _QUOTES_ENGLISH.search(said) and "?" in said and query.aspect in _OF_A_WORDING:
        return True
    if query.aspect in (Aspect.CHECK, Aspect.TONE):
        is_of_a_sentence = query.in_chinese and len(words(" ".join(query.terms))) >= _SHORTEST_SENTENCE
        return is_of_a_sentence or _OF_WORDING.search(said) is not None
    if not query.terms or has_chinese(query.terms[0]):
        return False
    is_short = len(words(query.terms[0])) <= _MOST_WORDS
    if query.aspect is Aspect.DIFFERENCE:
        return len(query.terms) > 1 and _compares_words(said, query)
    if query.aspect is Aspect.WHY:
        is_of_a_fault = query.of_a_fault and (query.objects or query.in_chinese)
        return bool(_WHY_WORDED_SO.search(said) or notes.comparing(query.terms) or is_of_a_fault)
    if query.in_chinese:
        return is_short and query.aspect in (*_OF_A_FORM, Aspect.MEANING, Aspect.USAGE, Aspect.EXAMPLE)
    if query.aspect is Aspect.USAGE:  # of a thing, it is a question for the role: “How do I use the card?”
        is_small = FUNCTION_WORDS.issuperset(words(query.terms[0]))
        return is_small and re.search(r"\b(?:how|when)\b", said) is not None and bool(notes.on_using(query.terms[0]))
    if query.aspect in _OF_A_FORM:
        return is_short and bool(_ASKS.search(said) and _NAMES_A_FORM.search(said))
    return is_short and query.aspect is Aspect.MEANING and _MEANS.search(said) is not None


def is_for_the_role(text: str, query: Query, *, is_answered: bool) -> bool:
    """It only has the shape of a question about English, as “Card is OK?” has, and nothing in it speaks of language."""
    said = plain(text).casefold()
    said = said if is_answered else _TAG.sub("", said)
    if has_chinese(text) or _OF_ENGLISH.search(said) or stands_alone(text, query):
        return False
    if query.aspect in (Aspect.MEANING, Aspect.ENGLISH):
        return bool(query.terms) and not (unknown_word(said) or _IS_A_QUESTION.search(said))
    return query.aspect is Aspect.CHECK or (query.aspect in (None, Aspect.WHY, Aspect.DIFFERENCE) and not is_answered)


def _compares_words(said: str, query: Query) -> bool:
    """“Cash or card?” and “window 还是 aisle” are about things, and “a or an?” cannot be."""
    if FUNCTION_WORDS.issuperset(words(" ".join(query.terms))) and notes.comparing(query.terms):
        return True
    if query.in_chinese:
        return "还是" not in said or re.search("[用说]", said) is not None
    return _VERSUS.search(said) is not None and notes.comparing(query.terms) is not None


def may_lean_on_view(text: str, query: Query) -> bool:
    if query.aspect in (Aspect.WHY, Aspect.MEANING) or _echoed(text):
        return True
    has_shape = query.aspect is not None or _AND_THIS.fullmatch(plain(text).casefold().strip()) is not None
    return has_shape and length_of(text) <= _LONGEST_FOLLOW_UP


def is_of_view(text: str, query: Query, view: View) -> bool:
    """It follows up the last answer, or asks what a word of the scene is."""
    said = plain(text).casefold().strip()
    if word_of_the_scene(text, query, view):
        return True
    if query.aspect is Aspect.CHECK and query.in_chinese and query.terms and view.sentence_with(query.terms[0]):
        return True
    if query.aspect is Aspect.WHY and view.correction_in(query):
        return bool(query.terms) or query.in_chinese or query.of_a_fault
    if query.aspect is Aspect.WHY and query.terms:  # “why not two day?”
        return uses(view.last_said or "", query.terms[0]) and len(words(query.terms[0])) > 1
    if query.aspect in (Aspect.WHY, Aspect.MEANING) and length_of(text) > _LONGEST_FOLLOW_UP:
        return False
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


def asks_the_speaker_why(question: str, line: str) -> bool:
    """“Why cats?” asks for the reasons of someone who has spoken of cats, and not about the word."""
    named = re.fullmatch(r"(?:(?:but|and) )?why ([a-z ]+)\W*", question.casefold().strip())
    said = words(named[1]) if named else []
    return (
        bool(said)
        and FUNCTION_WORDS.isdisjoint(said)
        and all("NOUN" in parts(each) for each in said)
        and set(said) <= set(words(line))
    )


def word_of_the_scene(text: str, query: Query, view: View) -> str | None:
    """The word of the role's, or of the last answer, that they do not know. It blocks."""
    if echoed := _echoed(text):  # of a choice, it may be a shy answer: “Small or large?” “Small?”
        lines = sentences(view.line.en) if view.line else []
        is_choice = any(uses(line, echoed) and re.search(r"\b(?:or|and)\b", line) for line in lines)
        return None if is_choice else as_heard(echoed, lines)
    if query.aspect is not Aspect.MEANING or not query.terms or not unknown_word(text):
        return None
    term = notes.key(query.terms[0])
    return as_heard(term, view.heard) if words(term) and words(term)[0] not in PREPOSITIONS else None


def _echoed(text: str) -> str | None:
    """A lone word with a question mark."""
    said = words(text)
    is_echo = len(said) == 1 and plain(text).rstrip().endswith("?") and not has_chinese(text)
    return said[0] if is_echo and said[0] not in FUNCTION_WORDS and content_words(text) else None


def length_of(text: str) -> int:
    """In English words or Chinese characters."""
    return len(words(text)) + len("".join(CHINESE.findall(text)))
