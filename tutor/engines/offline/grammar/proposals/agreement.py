"""Agreement between a subject and its verb."""

from collections.abc import Iterator
from itertools import pairwise

from tutor.engines.offline.grammar.edits import Edit, change
from tutor.text import lexicon
from tutor.text.lexicon import form, group, parts, tags
from tutor.text.sentence import Sentence, governor, has_verb, is_finite, is_verb

_BE_PARTNERS = {
    "am": ("is", "are"), "is": ("are", "am"), "are": ("is", "am"), "was": ("were",), "were": ("was",),
    "isn't": ("aren't",), "aren't": ("isn't",), "wasn't": ("weren't",), "weren't": ("wasn't",),
    "be": ("am", "is", "are"),
}  # fmt: skip
_WITH_S = {"do": "does", "don't": "doesn't", "have": "has", "haven't": "hasn't"}
_WITHOUT_S = {third: other for other, third in _WITH_S.items()}
# These may be singular or plural, in British English at least.
_COLLECTIVE = group("data media team staff family government committee crew board")
_TAKE_A_BARE_VERB = group("see hear watch show make let help")
_TIMES = group("today tonight tomorrow yesterday now")


def _plain_subject(sentence: Sentence, i: int) -> str:
    """The pronoun or noun just before this place, if it opens a statement as "she" or "my old dog" does, or ""."""
    head = sentence.previous(i)
    start = head - len(sentence.clause_before(max(head, 0)))
    phrase = sentence.keys[start : head + 1]
    # "Tom and he go" is plural, and "Your order look okay?" has only lost its "does".
    if head < 0 or sentence[start - 1] in ("and", "or", "that") or sentence.closing == "?":
        return ""
    if len(phrase) == 1:
        return phrase[0] if phrase[0] in lexicon.SUBJECTS else ""
    named = phrase[0] in lexicon.POSSESSIVES | {"the", "this"} and "NOUN" in parts(phrase[-1])
    return phrase[-1] if named and all("ADJ" in parts(word) for word in phrase[1:-1]) else ""


def _plain_disagreement(sentence: Sentence, i: int) -> Edit | None:
    word, after, subject = sentence[i], sentence[i + 1], _plain_subject(sentence, i)
    if not subject or word in lexicon.BE | lexicon.MODALS or "VBD" in tags(word):
        return None
    if not (is_verb(sentence, i) or word in lexicon.HELPERS):
        return None
    # "My train leave at six" has no other verb, and does not go on like "the bus stop near the park".
    at_time = after == "at" and (sentence[i + 2] in lexicon.SEVERAL or sentence[i + 2][:1].isdigit())
    goes_on = at_time or after in lexicon.DETERMINERS | lexicon.OBJECTS | lexicon.DEGREES
    only_verb = goes_on and not has_verb(sentence.keys[i + 1 :])
    if "NOUN" in parts(word) and not (subject in lexicon.SUBJECTS or word in lexicon.HELPERS or only_verb):
        return None
    if subject in lexicon.OTHER_PERSONS or lexicon.is_plural(subject):
        kind, right = "plain_other_person", _WITHOUT_S.get(word) or ("VBZ" in tags(word) and form(word, "VB"))
    else:
        kind, right = "plain_third_person", _WITH_S.get(word) or ("VB" in tags(word) and form(word, "VBZ"))
    return Edit(kind, i, i + 1, right) if right else None


def _may_be_a_noun(sentence: Sentence, i: int) -> bool:
    """As in "delivery times" and "a coat and boot", where no subject calls for the verb's other form."""
    word, before = sentence[i], sentence[sentence.previous(i)]
    if "NOUN" not in parts(word) or word in lexicon.HELPERS or before in lexicon.SUBJECTS:
        return False
    if sentence.closing == "?" and sentence[0] in lexicon.FINITE_BE:  # which is the question's verb
        return True
    if "VBZ" in tags(word):
        return "NOUN" in parts(before) and not lexicon.is_plural(before) and sentence[i - 2] != "and"
    verb_follows = sentence[i + 1] in lexicon.HELPERS or (is_verb(sentence, i + 1) and "VB" in tags(sentence[i + 1]))
    if "ADJ" in parts(before) and verb_follows:  # "young couple borrow money"
        return True
    if before == "and":
        return not any("VBZ" in tags(other) and is_finite(sentence, at) for at, other in enumerate(sentence.keys[:i]))
    clause = sentence.clause_before(i)
    is_an_object = not sentence[i + 1] or (sentence[i - 2] == "and" and "VB" in tags(before))  # "and fix bug"
    return is_verb(sentence, i - 1) and is_an_object and not lexicon.DETERMINERS & set(clause[:1])


def _lacks_subject(sentence: Sentence, i: int) -> bool:
    """As in "Has a view" and "Naps all day and never works": nothing shows that the verb's -s is wrong."""
    before = sentence[sentence.previous(i)]
    if before in ("and", "but", "or"):
        pronouns = [word for word in sentence.keys[:i] if word in lexicon.SUBJECTS]
        return not lexicon.OTHER_PERSONS.intersection(pronouns[-1:])
    return not before and sentence.closing != "?"


def _follows_an_object(sentence: Sentence, i: int) -> bool:
    """As in "I saw a man go" and "it lets my son play", where the verb agrees with nothing."""
    clause = sentence.clause_before(i)[-5:]
    leads = [
        lexicon.lemma(word, "VERB") in _TAKE_A_BARE_VERB and after in lexicon.DETERMINERS - {"that", "which"}
        for word, after in pairwise(clause)
    ]
    return any(leads) and sentence[i] not in lexicon.HELPERS and clause[-1] not in group("who which") | lexicon.SUBJECTS


def _lacks_its_do(sentence: Sentence, i: int) -> bool:
    """As in "What time the shop close?", which an -s would not mend."""
    asking, *subject = sentence.clause_before(i) or [""]
    has_a_subject = not (lexicon.ARTICLES | lexicon.POSSESSIVES | lexicon.SUBJECTS).isdisjoint(subject[-2:])
    asks = sentence.has_question_mark and asking in lexicon.QUESTION_WORDS and sentence[i] not in lexicon.BE
    return asks and has_a_subject and (lexicon.HELPERS | {"of"}).isdisjoint(subject)


def agreement(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, subject = sentence[i], sentence[sentence.previous(i)]
    if subject in _COLLECTIVE or (subject in ("there", "here") and not sentence[i + 1][:1].isalnum()):
        return
    if _follows_an_object(sentence, i) or _lacks_its_do(sentence, i):
        return
    if word == "have" and subject in _TIMES:
        return  # "today have a discount" needs "there is"
    if plain := _plain_disagreement(sentence, i):
        yield plain
    if word in _BE_PARTNERS and (word != "be" or (subject in lexicon.SUBJECTS and not governor(sentence, i))):
        yield from change("be_agreement", i, *_BE_PARTNERS[word])
    elif is_finite(sentence, i) and subject != "where" and not _may_be_a_noun(sentence, i):
        if subject not in lexicon.OTHER_PERSONS and (word in _WITH_S or "VB" in tags(word)):
            yield from change("third_person", i, _WITH_S.get(word) or form(word, "VBZ"))
        is_noun = subject in lexicon.DETERMINERS and sentence[i + 1] in lexicon.FINITE_BE  # as in "this shoes is"
        may_be_plural = subject not in lexicon.THIRD_PERSON and not _lacks_subject(sentence, i)
        if may_be_plural and not is_noun and (word in _WITHOUT_S or "VBZ" in tags(word)):
            yield from change("other_person", i, _WITHOUT_S.get(word) or form(word, "VB"))


RULES = (agreement,)
