"""Tense and the forms of verbs."""

import re
from collections.abc import Iterator

from tutor.engines.offline.grammar.edits import Edit, change, delete, insert
from tutor.text import lexicon
from tutor.text.lexicon import form, group, lemma, parts, tags
from tutor.text.sentence import Sentence, governor, has_verb, is_finite, is_verb

PAST_TIME = re.compile(
    r"\b(yesterday|ago|(?<!the )(?<!my )last (night|week|weekend|month|year|time|summer|winter|spring|\w+day)"
    r"|in (19|20[012])\d+|when i was|just now|this morning)\b"
)
_FUTURE_TIME = re.compile(r"\b(tomorrow|next (week|month|year|\w+day))\b")
_UNTIL_NOW = re.compile(r"\b(since|for (\S+ ){1,3}(hour|day|week|month|year|time)s?|already|before|ever|never|yet)\b")
_SINCE = re.compile(r"^(\w+ ){1,5}since (\d|last|yesterday|this|\w+day)")
PAST_HELPERS = {
    "am": "was", "is": "was", "are": "were", "isn't": "wasn't", "aren't": "weren't", "don't": "didn't",
    "doesn't": "didn't", "do": "did", "does": "did", "can't": "couldn't", "i'm": "i was", "it's": "it was",
}  # fmt: skip
_TAKE_GERUND = group("enjoy mind finish avoid suggest keep consider practice practise miss quit recommend stop like go")
_TAKE_INFINITIVE = group("want need hope plan decide like agree wish expect promise learn forget refuse afford")
_TAKE_EITHER = group("like need forget")
_TAKE_ONLY_GERUND = _TAKE_GERUND - {"like", "go", "stop"}
TAKE_NO_INFINITIVE = _TAKE_ONLY_GERUND | group("think believe guess know say mean feel let make")
_GO_WITH_FOR = group(
    "thank thanks sorry apologize apologise responsible famous good ready open reason reasons forgive blame"
)
_LINKS = group("and but so because")
_TAKE_BASE = group("let make")
_STATES = group("want need like love hate prefer know understand believe remember agree mean own belong seem")
_OFTEN_STATES = group("think feel live have hope")
_MOMENTARY = group(
    "start begin finish end stop open close leave arrive return happen die break lose find fall crash disappear escape "
    "forget miss pass fail win change cancel"
)
HABITS = group("always usually often sometimes never normally every everyday")


def past_tense(sentence: Sentence, i: int) -> Iterator[Edit]:
    if not is_finite(sentence, i):
        return
    word, text = sentence[i], " ".join(sentence.keys)
    present = tags(word) & {"VB", "VBZ"} and "VBD" not in tags(word)
    past = PAST_HELPERS.get(word) or (form(word, "VBD") if present else None)
    if past_time(sentence, i):
        has_object = sentence[i + 2] in lexicon.ARTICLES | lexicon.POSSESSIVES | lexicon.OBJECTS
        is_perfect = "VBN" in tags(sentence[i + 1]) or ("VB" in tags(sentence[i + 1]) and has_object)
        if word in ("have", "has", "had") and is_perfect:
            yield Edit("past", i, i + 2, form(sentence[i + 1], "VBD") or "")
        else:
            yield from change("past", i, past)
    elif is_in_story(sentence, i) and _is_next_event(sentence, i):
        yield from change("past_in_story", i, past)
    if _FUTURE_TIME.search(text) and _is_past(sentence, i):
        yield from change("future", i, f"will {form(word, 'VB')}")


def past_time(sentence: Sentence, i: int) -> str:
    """The words that date this clause in the past, or "". In "I started last year and I enjoy it", only the first.

    A state may outlast its neighbour's date even across a comma: "I saw it last week, the ending is sad".
    """
    start, lasts = i - len(sentence.clause_before(i)), sentence.helper(i) in lexicon.BE or is_state(sentence[i])
    ends = _LINKS | {","} if lasts else _LINKS
    stop = next((place for place in range(i + 1, len(sentence)) if sentence[place] in ends), len(sentence))
    opening = sentence.keys[:start]
    is_apart = _LINKS & set(opening) or (lasts and has_verb(opening) and "when" not in opening)
    found = PAST_TIME.search(" ".join(sentence.keys[start if is_apart else 0 : stop]))
    return found[0] if found and "since" not in sentence.keys else ""


def is_in_story(sentence: Sentence, i: int) -> bool:
    """Whether another verb of the sentence is in the past."""
    return any(_is_past(sentence, other) for other in range(len(sentence)) if other != i)


def _is_next_event(sentence: Sentence, i: int) -> bool:
    """As in "I went home and cook dinner". A state, a habit or a reason may hold still, whatever else is past."""
    lasts = sentence.helper(i) or lemma(sentence[i], "VERB") in _STATES | _OFTEN_STATES or is_habit(sentence)
    link = sentence[i - len(sentence.clause_before(i)) - 1]
    return not lasts and "now" not in sentence.keys and (link in ("and", "when") or "then" in sentence.keys[:i])


def _is_past(sentence: Sentence, i: int) -> bool:
    word = sentence[i]
    past = word in ("were", "didn't", "wasn't") or ("VBD" in tags(word) and "VB" not in tags(word))
    return past and sentence[sentence.previous(i)] in lexicon.SUBJECTS and not governor(sentence, i)


def other_tenses(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, subject = sentence[i], sentence[sentence.previous(i)]
    if word == "will" and subject in lexicon.SUBJECTS and sentence[i - 2] in ("if", "when", "until", "after", "before"):
        verb = form(sentence[i + 1], "VBZ" if subject in lexicon.THIRD_PERSON else "VB")
        if verb and verb != "be":
            yield Edit("present_for_future", i, i + 2, verb)
    if not is_finite(sentence, i) or not _UNTIL_NOW.search(" ".join(sentence.keys[max(i - 1, 0) :])):
        return
    said_since = any(each.taken and each.reading == "for" for each in sentence.words[i:])  # and that has been mended
    kind = "perfect_with_since" if said_since or _SINCE.search(" ".join(sentence.keys[i:])) else "perfect"
    if word in ("am", "is", "are", "i'm"):
        yield from change(kind, i, {"is": "has been", "i'm": "i've been"}.get(word, "have been"))
    elif tags(word) & {"VB", "VBZ"} and not _is_perfect(sentence, i):
        helper = "has" if "VBZ" in tags(word) else "have"
        if sentence[i - 1] in ("never", "already"):
            yield Edit("perfect", i - 1, i + 1, f"{helper} {sentence[i - 1]} {form(word, 'VBN')}")
        else:
            yield from change(kind, i, f"{helper} {form(word, 'VBN')}")


def _is_perfect(sentence: Sentence, i: int) -> bool:
    return sentence[i] in lexicon.HAVE and any("VBN" in tags(word) for word in sentence.keys[i + 1 : i + 3])


def after_helper(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, helper = sentence[i], governor(sentence, i)
    if word == "to" and helper in lexicon.MODALS | {"don't", "didn't", "doesn't"}:
        yield from delete("extra_to", i)
    if not helper or not is_verb(sentence, i):
        return
    # Mending only the form would leave the wrong tense: "didn't eat since Monday", "have finished it yesterday".
    needs_perfect = helper == "didn't" and _SINCE.search(" ".join(sentence.keys[i:]))
    is_perfect = helper == "'d" and "VBN" in tags(word)  # "we'd agreed" has "had"
    if helper in lexicon.MODALS | lexicon.DO and "VB" not in tags(word) and not (needs_perfect or is_perfect):
        yield from change("base_after_helper", i, form(word, "VB"))
    may_be_owned = "VBG" in tags(word) and "NOUN" in parts(word)  # "I have booking" lacks only its "a"
    if helper in lexicon.HAVE and "VBN" not in tags(word) and not (may_be_owned or is_over(sentence, i)):
        yield from change("participle", i, form(word, "VBN"))
    if (
        helper in lexicon.BE
        and word not in lexicon.BE
        and tags(word) & {"VB", "VBZ", "VBD"}
        and "VBN" not in tags(word)
    ):
        yield from change("passive", i, form(word, "VBN"))
    if helper in lexicon.BE and word not in lexicon.BE and tags(word) & {"VB", "VBZ"} and _may_go_on(sentence, i):
        yield from change("continuous", i, form(word, "VBG"))


def _may_go_on(sentence: Sentence, i: int) -> bool:
    """“It is start at six” and “he is run away” are as likely to mean “starts” and “has run away”."""
    is_awaited = bool({"yet", "already"} & set(sentence.keys)) or {"still", "not"} <= set(sentence.clause_before(i))
    is_a_moment = lemma(sentence[i], "VERB") in _MOMENTARY or sentence[i + 1] in ("away", "out", "back")
    may_be_other = is_a_moment or "VBN" in tags(sentence[i]) or sentence[i + 1] == "like" or is_habit(sentence)
    return not is_awaited and ("now" in sentence.keys or not may_be_other)


def after_other_words(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, before = sentence[i], sentence[i - 1]
    leader = lemma(sentence[i - 2] if before in lexicon.OBJECTS | {"to"} else before, "VERB")
    if word == "to" and before in lexicon.OBJECTS and leader in _TAKE_BASE:
        yield from delete("extra_to", i)
    if not is_verb(sentence, i):
        return
    if "VB" not in tags(word):
        if before in ("to", "let's", "please") or (before in lexicon.OBJECTS and leader in _TAKE_BASE):
            yield from change("base_after_to", i, form(word, "VB"))
        elif leader in _TAKE_INFINITIVE and tags(word) & {"VBG", "VBD", "VBZ"} and not _may_be_gerund(sentence, i):
            yield from change("infinitive", i, f"to {form(word, 'VB')}")
        if sentence[sentence.previous(i)] in lexicon.SUBJECTS and not governor(sentence, i):
            yield from change("simple_form", i, *(form(word, tag) for tag in _simple_tenses(sentence, i)))
        return
    is_graded = before in ("very", "so") and sentence.helper(i - 2) in lexicon.BE and "ADJ" not in parts(word)
    if (is_graded or lemma(before, "VERB") in ("feel", "get")) and "VBN" not in tags(word):
        yield from change("passive", i, form(word, "VBN"))
    gerund = form(word, "VBG")
    if before == "to" and leader in _TAKE_ONLY_GERUND:
        yield Edit("gerund", i - 1, i + 1, gerund or word)
    elif _tells_purpose(sentence, i):
        yield Edit("purpose", i - 1, i + 1, f"to {word}")
    elif _wants_gerund(sentence, i) or (leader in _TAKE_GERUND and before != "to"):
        yield from change("gerund", i, gerund)
    elif _is_a_subject(sentence, i):
        yield from change("gerund_subject", i, gerund)


def _is_a_subject(sentence: Sentence, i: int) -> bool:
    """As in "Read books is fun" and "I think make new friends can help". In "house is expensive", it is a noun."""
    following = sentence.keys[i + 1 : i + 5]
    if sentence[i - 1] != "think":
        is_a_noun = "NOUN" in parts(sentence[i]) and sentence[i + 1] == "is"
        return sentence.opens_clause(i) and "is" in following and not is_a_noun
    has_object = sentence[i + 1] in lexicon.DETERMINERS or "ADJ" in parts(sentence[i + 1])
    return (has_object or "NOUN" not in parts(sentence[i])) and not {"is", "can"}.isdisjoint(following)


def _may_be_gerund(sentence: Sentence, i: int) -> bool:
    """As in "I like cooking" and "it needs washing", but not after "would like"."""
    after_would = {"would", "'d"} & {sentence.helper(place) for place in range(i)}
    leaders = {lemma(word, "VERB") or word for word in (sentence[i - 2], sentence[i - 1])}
    return "VBG" in tags(sentence[i]) and bool(leaders & _TAKE_EITHER) and not after_would


def _tells_purpose(sentence: Sentence, i: int) -> bool:
    """As in "I came here for study English". "For studying" would be grammatical, but is not what people say."""
    clause = sentence.clause_before(i)
    has_object = sentence[i + 1] in lexicon.ARTICLES | lexicon.POSSESSIVES | lexicon.OBJECTS
    is_surely_a_verb = has_object or "NOUN" not in parts(sentence[i])
    has_doer = bool(lexicon.SUBJECTS.intersection(clause) - {"it"} or "people" in clause)
    return sentence[i - 1] == "for" and is_surely_a_verb and has_doer and not _GO_WITH_FOR.intersection(clause)


def _wants_gerund(sentence: Sentence, i: int) -> bool:
    """After a preposition, which "to" is only in a few phrases."""
    if sentence[i - 1] in ("after", "before") and sentence.clause_before(i - 1) == []:
        return bool(lexicon.SUBJECTS & set(sentence.keys[i:]))  # in "and after drink a beer", it means "afterwards"
    return (
        sentence[i - 2] in ("forward", "used") if sentence[i - 1] == "to" else sentence[i - 1] in lexicon.PREPOSITIONS
    )


def _simple_tenses(sentence: Sentence, i: int) -> tuple[str, ...]:
    """Those that a lone participle may stand for. With no sign of one, "I flying" has only lost its "am"."""
    word = sentence[i]
    if "VBG" not in tags(word):
        return ("VB", "VBZ", "VBD") if "VBN" in tags(word) and "VBD" not in tags(word) else ()
    if is_over(sentence, i):
        return ("VBD",)
    lasts = lemma(word, "VERB") in _STATES | _OFTEN_STATES or is_habit(sentence)
    present = ("VB", "VBZ") if lasts else ()
    return (*present, "VBD") if is_in_story(sentence, i) else present


def is_over(sentence: Sentence, i: int) -> bool:
    """Whether the clause is surely about the past. "This morning" may be yet to come."""
    return past_time(sentence, i) not in ("", "this morning")


def has_duration(sentence: Sentence, i: int) -> bool:
    """Whether words after this place say how long it lasts, or that it reaches until now."""
    return _UNTIL_NOW.search(" ".join(sentence.keys[i + 1 :])) is not None


def is_habit(sentence: Sentence) -> bool:
    return bool(HABITS & set(sentence.keys))


def is_state(word: str) -> bool:
    """Whether the verb is one that is not used in a continuous tense."""
    return lemma(word, "VERB") in _STATES


def missing_to(sentence: Sentence, i: int) -> Iterator[Edit]:
    before = sentence[i - 1]
    if lemma(before, "VERB") in TAKE_NO_INFINITIVE:
        return
    leads = parts(before) or before in lexicon.OBJECTS | lexicon.HAVE | {"like", "how"}
    if leads and is_verb(sentence, i) and "VB" in tags(sentence[i]):
        # With an object after it, the word is a verb: "I want book a room", but "I want water".
        after = sentence[i + 1]
        has_object = after in lexicon.DETERMINERS | lexicon.OBJECTS or "NOUN" in parts(after)
        sure = lemma(before, "VERB") in _TAKE_INFINITIVE and (has_object or parts(sentence[i]) == {"VERB"})
        yield from insert("to_after_want" if sure else "missing_to", i, "to")


def parallel_form(sentence: Sentence, i: int) -> Iterator[Edit]:
    """Verbs joined by "and" or "or" share a form: "to cook and watching TV", "cooking and watch TV"."""
    if sentence[i - 1] not in ("and", "or") or not is_verb(sentence, i):
        return
    earlier = [place for place in range(i - 1) if is_verb(sentence, place)]
    if "VBG" in tags(sentence[i]):
        if any(sentence[place - 1] == "to" or governor(sentence, place) in lexicon.MODALS for place in earlier):
            yield from change("parallel_form", i, form(sentence[i], "VB"))
    elif "VB" in tags(sentence[i]) and any("VBG" in tags(sentence[place]) for place in earlier):
        yield from change("parallel_form", i, form(sentence[i], "VBG"))


RULES = (past_tense, other_tenses, after_helper, missing_to, after_other_words, parallel_form)
