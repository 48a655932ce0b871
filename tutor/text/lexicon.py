"""English word classes and inflections."""

from functools import lru_cache

from tutor.text.inflections import inflections, lemmas
from tutor.text.number_words import number_words


def group(words: str) -> frozenset[str]:
    return frozenset(words.split())


THIRD_PERSON = group("he she it everyone everybody someone somebody nobody everything")
OTHER_PERSONS = group("i you we they")
SUBJECTS = THIRD_PERSON | OTHER_PERSONS
OBJECTS = group("me you him her it us them")
ARTICLES = group("a an the")
POSSESSIVES = group("my your his her its our their")
SINGLE = group("a an one each every another this that")
_COUNTS = number_words(*range(2, 13), 15, *range(20, 61, 10), 100, 1000)
SEVERAL = group("many several few both these those various").union(_COUNTS)
DETERMINERS = ARTICLES | POSSESSIVES | SINGLE | SEVERAL | group("some any no much which whose")
PREPOSITIONS = group(
    "in on at to for of with from by about into since during after before without until than as like near under over "
    "through between per"
)
QUESTION_WORDS = group("what where when why how which who")
CONJUNCTIONS = group("and but or so because if when while although though that since before after unless until")
MODALS = group("can could will would shall should may might must can't cannot couldn't won't wouldn't shouldn't 'll 'd")
DO = group("do does did don't doesn't didn't")
HAVE = group("have has had haven't hasn't hadn't 've")
FINITE_BE = group("am is are was were isn't aren't wasn't weren't 'm 're 's")
BE = FINITE_BE | group("be been being")
HELPERS = MODALS | DO | HAVE | BE
ADVERBS = group(
    "not never always usually often sometimes really just also already still only even ever actually definitely "
    "probably currently please all both mostly normally recently totally finally"
)
DEGREES = group("very so too quite really pretty more most less")
INTERJECTIONS = group("yes yeah no ok okay oh well hi hello hey sorry sure thanks please")
FUNCTION_WORDS = (
    SUBJECTS | OBJECTS | DETERMINERS | PREPOSITIONS | QUESTION_WORDS | CONJUNCTIONS | HELPERS | ADVERBS | DEGREES
) | (INTERJECTIONS | group("there here now then up down out off today tomorrow yesterday tonight"))
UNCOUNTABLE = group(
    "luggage baggage information advice furniture equipment homework housework knowledge money cash news research "
    "feedback evidence traffic weather software staff stuff bread rice music progress vocabulary jewelry clothing "
    "transportation insurance garbage trash rubbish scenery pollution fun luck"
)

_BE_FORMS = {"VB": "be", "VBG": "being", "VBN": "been", "VBZ": "is", "VBD": "was"}


_lemmas = lru_cache(maxsize=8192)(lemmas)


def lemma(word: str, part: str) -> str | None:
    """The dictionary form of a word as a NOUN, VERB, ADJ or ADV, if it can be one."""
    return next(iter(_lemmas(word).get(part, ())), None)


def root(word: str) -> str:
    """The dictionary form, whatever the part of speech."""
    return lemma(word, "VERB") or lemma(word, "NOUN") or lemma(word, "ADJ") or word


def parts(word: str) -> set[str]:
    """The parts of speech that a content word can be."""
    return set() if word in FUNCTION_WORDS else set(_lemmas(word))


@lru_cache(maxsize=8192)
def _forms(word: str, part: str) -> dict[str, tuple[str, ...]]:
    base = lemma(word, part)
    if base == "be":
        return {tag: (spelling,) for tag, spelling in _BE_FORMS.items()}
    forms = inflections(base, part) if base else {}
    if "VBD" in forms:
        forms.setdefault("VBN", forms["VBD"])
    return forms


def form(word: str, tag: str) -> str | None:
    """The word in the form that a Penn Treebank tag names: `form("goes", "VBD")` is "went"."""
    part = {"V": "VERB", "N": "NOUN", "J": "ADJ"}[tag[0]]
    return next(iter(_forms(word, part).get(tag, ())), None)


def tags(word: str) -> set[str]:
    """Every Penn Treebank tag that the word can have as a verb, noun or adjective."""
    return {tag for part in ("VERB", "NOUN", "ADJ") for tag, forms in _forms(word, part).items() if word in forms}


def is_plural(word: str) -> bool:
    return word in ("people", "children") or ("NNS" in tags(word) and "NN" not in tags(word))


@lru_cache(maxsize=8192)
def base_forms(word: str) -> tuple[str, ...]:
    """Likeliest first. A word that can stand as it is, like "saw", is among its own."""
    by_part = _lemmas(word)
    firsts = (by_part[part][0] for part in ("AUX", "VERB", "NOUN", "ADJ", "ADV") if part in by_part)
    return tuple(dict.fromkeys(firsts)) or (word,)


def base_form(word: str) -> str:
    return base_forms(word)[0]
