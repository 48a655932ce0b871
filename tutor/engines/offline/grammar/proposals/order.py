"""Word order."""

from collections.abc import Iterator

from tutor.engines.offline.grammar.edits import Edit
from tutor.text import lexicon
from tutor.text.lexicon import group, parts
from tutor.text.sentence import Sentence, has_verb, is_verb

_ASKING = group("know tell ask wonder wondering sure understand remember explain show")
_MID_ADVERBS = group("always never usually often also still already only")
_GO_UP_WITH = group("catch keep put come meet break end follow make")
_INVERTING = lexicon.MODALS | lexicon.FINITE_BE | {"don't", "didn't", "doesn't"}


def _may_lack_with(sentence: Sentence, i: int) -> bool:
    """“Catch up them” may be “catch up with them”, which means something else."""
    return sentence[i] == "up" and lexicon.lemma(sentence[i - 1], "VERB") in _GO_UP_WITH


def _exchange(kind: str, sentence: Sentence, start: int, middle: int, stop: int) -> Edit:
    return Edit(kind, start, stop, " ".join(sentence.keys[middle:stop] + sentence.keys[start:middle]))


def _subject_ends(sentence: Sentence, start: int) -> Iterator[int]:
    """The places at which a subject that begins here may stop."""
    if sentence[start] in lexicon.SUBJECTS | {"this", "that"}:
        yield start + 1
    if sentence[start] in lexicon.SUBJECTS:
        return
    for place in range(start + (sentence[start] in lexicon.DETERMINERS), start + 4):
        if not parts(sentence[place]) & {"NOUN", "ADJ"}:
            return
        if sentence[place + 1].isdigit():
            yield place + 2
        elif parts(sentence[place + 1]) != {"NOUN"}:
            yield place + 1


def questions(sentence: Sentence, i: int) -> Iterator[Edit]:
    if sentence[i] not in lexicon.QUESTION_WORDS:
        return
    indirect = _ASKING & set(sentence.keys[max(i - 2, 0) : i])
    for start in (i + 1, i + 2, i + 3):
        if indirect and sentence[start] in lexicon.HELPERS:
            for stop in _subject_ends(sentence, start + 1):
                yield _exchange("indirect_question", sentence, start, start + 1, stop)
            if sentence[start] in ("do", "does", "did") and sentence[start + 1] in lexicon.SUBJECTS:
                tag = {"do": "VB", "does": "VBZ", "did": "VBD"}[sentence[start]]
                if verb := lexicon.form(sentence[start + 2], tag):
                    yield Edit("indirect_question", start, start + 3, f"{sentence[start + 1]} {verb}")
        elif sentence.opens_clause(i) and sentence.closing == "?" and not has_verb(sentence.keys[i:start]):
            for verb_at in _subject_ends(sentence, start):
                if sentence[verb_at] in _INVERTING:
                    yield _exchange("question_order", sentence, start, verb_at, verb_at + 1)


def question_word_last(sentence: Sentence, i: int) -> Iterator[Edit]:
    """As in Chinese: "The gate is where?"."""
    clause, asked = sentence.clause_before(i), sentence.keys[i:]
    if (
        sentence[i] in lexicon.QUESTION_WORDS
        and len(asked) <= 2
        and len(clause) > 1
        and clause[-1] in lexicon.FINITE_BE
    ):
        words = " ".join([*asked, clause[-1], *clause[:-1]])
        yield Edit("question_word_first", i - len(clause), len(sentence), words)


def neighbours(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, after = sentence[i], sentence[i + 1]
    if (
        (after in _MID_ADVERBS and is_verb(sentence, i) and word not in lexicon.HELPERS)
        or (word in _MID_ADVERBS and after in lexicon.FINITE_BE | lexicon.MODALS)
        or ("NOUN" in parts(word) and (parts(after) == {"ADJ"} or after == "enough") and after != "online")
        or (word == "more" and (after in lexicon.SEVERAL or after.isdigit()))
        or (word == "enough" and "ADJ" in parts(after))
        or ("ADJ" in parts(word) and after in ("something", "anything", "nothing"))
        or (word in ("up", "on", "off", "out") and after in lexicon.OBJECTS and not _may_lack_with(sentence, i))
    ):
        yield _exchange("word_order", sentence, i, i + 1, i + 2)
    # An adverbial between a verb and its object, or between the subject and its verb, belongs at the end.
    end = next(place for place in range(i + 1, len(sentence) + 1) if not sentence[place][:1].isalnum())
    length = 2 if (word, after) in (("very", "much"), ("very", "well")) or word in ("every", "last", "next") else 1
    adverbial = length == 2 or word in ("yesterday", "tomorrow", "today", "well")
    inside = sentence[i - 1] in lexicon.SUBJECTS or (is_verb(sentence, i - 1) and word in ("very", "well"))
    if adverbial and inside and i + length < end <= i + 8:
        yield _exchange("word_order", sentence, i, i + length, end)


RULES = (questions, question_word_last, neighbours)
