"""Which kinds of grammar a text plainly uses. A type of error is mastered only where it could have been made."""

from collections.abc import Callable, Iterable

from scenarios.terms import ErrorType
from tutor.text import lexicon
from tutor.text.lexicon import group, parts, tags
from tutor.text.sentence import Sentence, governor, is_finite, is_verb, read

_FULL_SENTENCE_WORDS = 5
_THIRD_PERSON_HELPERS = group("has does hasn't doesn't")
_PAST_OR_FUTURE_HELPERS = group("was were wasn't weren't did didn't had hadn't will won't 'll")
_HEDGES = group("than as like")


def forms_in(texts: Iterable[str]) -> set[ErrorType]:
    """It blocks, to load the word lists."""
    places = [(sentence, i) for text in texts for sentence in read(text) for i in range(len(sentence))]
    return {kind for kind, is_at in _SIGNS.items() if any(is_at(sentence, i) for sentence, i in places)}


def _third_person(sentence: Sentence, i: int) -> bool:
    """Forms of "be" do not count: someone who drops every -s still says "it is"."""
    word, subject = sentence[i], sentence[sentence.previous(i)]
    if word in _THIRD_PERSON_HELPERS:
        return subject not in lexicon.OTHER_PERSONS and sentence[i + 1] not in lexicon.OTHER_PERSONS
    if word in lexicon.BE or word == "thanks" or "VBZ" not in tags(word) or not is_finite(sentence, i):
        return False
    if subject in lexicon.THIRD_PERSON:
        return True
    # "My train leaves at six" goes on, where "the train tickets" stops, or goes on to its own verb.
    clause, after = sentence.clause_before(i), sentence[i + 1]
    is_named = len(clause) > 1 and clause[0] in lexicon.POSSESSIVES | lexicon.SINGLE | {"the"} and "NN" in tags(subject)
    return is_named and after.isalnum() and not sentence.helper(i + 1) and after not in lexicon.INTERJECTIONS


def _other_time(sentence: Sentence, i: int) -> bool:
    word, helper = sentence[i], governor(sentence, i)
    if sentence.helper(i) in _PAST_OR_FUTURE_HELPERS:
        return True
    if word == "going":
        return helper in lexicon.FINITE_BE and sentence[i + 1] == "to" and _is_base_verb(sentence, i + 2)
    is_perfect = helper in lexicon.HAVE and "VBN" in tags(word)
    return "VB" not in tags(word) and (is_perfect or ("VBD" in tags(word) and is_finite(sentence, i)))


def _is_base_verb(sentence: Sentence, i: int) -> bool:
    return "VB" in tags(sentence[i]) and is_verb(sentence, i)


def _verb_after_verb(sentence: Sentence, i: int) -> bool:
    if sentence[i] == "to":
        return "VBG" not in tags(sentence[i - 1]) and is_verb(sentence, i - 1) and _is_base_verb(sentence, i + 1)
    leads = governor(sentence, i) in lexicon.BE or is_verb(sentence, i - 1)
    return leads and "VBG" in tags(sentence[i]) and is_verb(sentence, i)


def _plural(sentence: Sentence, i: int) -> bool:
    return "NOUN" in parts(sentence[i]) and lexicon.is_plural(sentence[i]) and not is_finite(sentence, i)


def _article(sentence: Sentence, i: int) -> bool:
    return sentence[i] in lexicon.ARTICLES and sentence[i + 1].isalnum()


def _preposition(sentence: Sentence, i: int) -> bool:
    is_infinitive = sentence[i] == "to" and _is_base_verb(sentence, i + 1)
    return sentence[i] in lexicon.PREPOSITIONS - _HEDGES and sentence[i + 1].isalnum() and not is_infinitive


def _question(sentence: Sentence, i: int) -> bool:
    opens = sentence.opens_clause(i) or bool(lexicon.QUESTION_WORDS & set(sentence.clause_before(i)[:1]))
    subject_follows = sentence[i + 1] in lexicon.SUBJECTS | lexicon.DETERMINERS | {"there"}
    return sentence.closing == "?" and sentence[i] in lexicon.HELPERS and opens and subject_follows


def _negative(sentence: Sentence, i: int) -> bool:
    word = sentence[i]
    return word.endswith("n't") or word == "cannot" or (word == "not" and bool(sentence.helper(i - 1)))


def _comparison(sentence: Sentence, i: int) -> bool:
    word = sentence[i]
    if word in ("more", "most", "less"):
        return "ADJ" in parts(sentence[i + 1]) and sentence[i - 1] not in lexicon.DETERMINERS - {"the", "a"}
    return word == "than" or (bool({"JJR", "JJS"} & tags(word)) and "NN" not in tags(word) and word != "later")


def _full_sentence(sentence: Sentence, i: int) -> bool:
    is_long = sum(word[:1].isalpha() for word in sentence.keys) >= _FULL_SENTENCE_WORDS
    return is_long and (bool(sentence.helper(i)) or is_finite(sentence, i))


_SIGNS: dict[ErrorType, Callable[[Sentence, int], bool]] = {
    ErrorType.TENSE: _other_time,
    ErrorType.AGREEMENT: _third_person,
    ErrorType.VERB_FORM: _verb_after_verb,
    ErrorType.NUMBER: _plural,
    ErrorType.ARTICLE: _article,
    ErrorType.PREPOSITION: _preposition,
    ErrorType.WORD_ORDER: _question,
    ErrorType.NEGATION: _negative,
    ErrorType.COMPARISON: _comparison,
    ErrorType.MISSING_WORD: _full_sentence,
    ErrorType.WORD_CHOICE: _full_sentence,
    ErrorType.SPELLING: _full_sentence,
}
