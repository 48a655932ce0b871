"""Wrong, missing and needless prepositions."""

import re
from collections.abc import Iterator

from tutor.engines.offline.grammar.edits import Edit, change, delete, insert
from tutor.engines.offline.grammar.proposals.verbs import TAKE_NO_INFINITIVE
from tutor.text import lexicon
from tutor.text.lexicon import group, lemma, parts, tags
from tutor.text.sentence import Sentence, has_verb, is_phrasal_noun

# Only those that learners take for one another: another preposition is often just another meaning.
_MISTAKEN_FOR = {
    "in": "on at to for by", "on": "in at to for of", "at": "in on to for", "to": "for in at with of on",
    "for": "to of in on with", "of": "for in on about with to from at", "with": "to for in on by of at about",
    "from": "of since on", "by": "in on with", "about": "of in on to with for", "since": "for",
    "during": "for", "than": "from to", "until": "by", "into": "in to", "after": "in",
}  # fmt: skip
_OFTEN_LEFT_OUT = ("to", "for", "at", "in", "on", "of", "with", "about", "from")
_AMOUNTS = group("cup glass bottle piece slice pair kind lot couple")
_PASTIMES = group("shopping swimming hiking fishing camping skiing dancing jogging")
_VEHICLES = group("bus train taxi car plane subway metro bike")
# Words that go with few prepositions, the commonest first.
_USUAL = {
    word: prepositions.split()
    for prepositions, words in {
        "at for with to": "good", "in": "interested", "on": "depend depends depending focus rely",
        "to": "allergic similar belong belongs attention", "to in for at on since": "married", "for to": "responsible",
        "at in on by with from for": "arrive arrives arrived",
        "of": "afraid proud consist consists", "with to": "familiar", "from to than in for": "different",
    }.items()
    for word in words.split()
}  # fmt: skip
_NEEDED = {"wait": "for", "listen": "to", "look": "at for", "arrive": "at", "reply": "to", "belong": "to", "go": "to"}
_TO_OR_ABOUT = group("complain boast lie")
"""Either fits before a person, and only the learner knows which they mean."""
_TIME = re.compile(
    r"(the |a )?(\w+days?|morning|afternoon|evening|night|noon|january|february|march|april|may|june|july|august"
    r"|september|october|november|december|summer|winter|\d[\d:]*( ?[ap]\.?m)?|\w+ (o'clock|years|months|weeks|days))\b"
)
_DURATION = re.compile(r"(?!last|th[ea]|this)(a )?\w+ (minute|hour|day|week|month|year)s\b(?! (ago|old|before|back))")
_NO_PREPOSITION_BEFORE = group("home there here abroad downtown upstairs next last every tomorrow yesterday")
_PLACES = {("for", "here"), *((word, place) for word in ("in", "on") for place in ("here", "there"))}
_NEEDLESS = {
    ("discuss", "about"), ("mention", "about"), ("contact", "with"), ("marry", "with"), ("enter", "into"),
    ("enter", "to"), ("call", "to"), ("ask", "to"), ("tell", "to"), ("visit", "to"), ("reach", "to"), ("lack", "of"),
}  # fmt: skip


def wrong_preposition(sentence: Sentence, i: int) -> Iterator[Edit]:
    word = sentence[i]
    if word not in _MISTAKEN_FOR or is_phrasal_noun(sentence, i + 1) or (word, sentence[i + 1]) in _PLACES:
        return
    if word in ("with", "in", "on") and sentence[i + 1] in _VEHICLES and not parts(sentence[i + 2]):
        yield from change("set_preposition", i, "by")
    if (usual := _USUAL.get(sentence[i - 1])) and word not in usual:
        yield from change("set_preposition", i, usual[0])
    if (word, sentence[i + 1]) == ("in", "home") and "NOUN" not in parts(sentence[i + 2]):
        yield from change("set_preposition", i, "at")
    if word == "since" and _DURATION.match(" ".join(sentence.keys[i + 1 :])):
        yield from change("for_duration", i, "for")
    timed = _TIME.match(" ".join(sentence.keys[i + 1 :]))
    for other in _MISTAKEN_FOR[word].split():
        of_time = timed and ({word, other} <= {"in", "on", "at"} or word in ("since", "during"))
        yield from change("time_preposition" if of_time else "preposition", i, other)
    # After "be", the sentence without the preposition only means something else: "What's (in) a mocha?"
    if sentence.opens_clause(i) or (
        sentence.helper(i - 1) in lexicon.BE and sentence[i + 1] not in _NO_PREPOSITION_BEFORE
    ):
        return
    direct = (lemma(sentence[i - 1], "VERB"), word) in _NEEDLESS or (
        word in ("to", "in", "on", "at") and sentence[i + 1] in _NO_PREPOSITION_BEFORE
    )
    direct |= word == "for" and sentence[i + 2] == "times" and sentence[i + 1] in lexicon.SEVERAL
    is_pastime = sentence[i + 1] in _PASTIMES and "NOUN" not in parts(sentence[i + 2])
    direct |= is_pastime and (lemma(sentence[i - 1], "VERB"), word) == ("go", "to")
    yield from delete("extra_preposition" if direct else "stray_preposition", i)


def _may_be_compound(sentence: Sentence, i: int) -> bool:
    """Whether the word before may be a noun that describes this one, as in "a double shot latte"."""
    before = sentence[i - 1]
    if "NOUN" not in parts(before) or lemma(before, "NOUN") in _AMOUNTS or sentence[i] in lexicon.FUNCTION_WORDS:
        return False
    leader = sentence.previous(i - 1)
    return not (sentence[leader] in lexicon.SUBJECTS | {"to"} or sentence.helper(leader))


def missing_preposition(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, before = sentence[i], sentence[i - 1]
    opens_phrase = word in lexicon.DETERMINERS | lexicon.OBJECTS or (
        word not in lexicon.FUNCTION_WORDS and word[0].isalnum()
    )
    leader = lemma(before, "VERB") or ""
    if (word in lexicon.OBJECTS | lexicon.POSSESSIVES | {"the"} or word == "music") and leader in _NEEDED:
        yield from insert("needed_preposition", i, *_NEEDED[leader].split())
    if _may_be_compound(sentence, i) or leader in _TO_OR_ABOUT:
        return
    if opens_phrase and (parts(before) or before in lexicon.OBJECTS | {"out"}) and has_verb(sentence.keys[:i]):
        makes_infinitive = leader in TAKE_NO_INFINITIVE and "VB" in tags(word)
        fitting = (each for each in _OFTEN_LEFT_OUT if not (each == "to" and makes_infinitive))
        yield from insert("missing_preposition", i, *fitting)


RULES = (wrong_preposition, missing_preposition)
