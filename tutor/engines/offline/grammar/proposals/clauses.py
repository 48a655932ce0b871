"""Negation, auxiliaries, and the parts that a clause cannot do without."""

from collections.abc import Iterator

from tutor.engines.offline.grammar.edits import Edit, change, delete, insert
from tutor.engines.offline.grammar.proposals.verbs import has_duration, is_habit, is_in_story, is_over, is_state
from tutor.text import lexicon
from tutor.text.lexicon import form, group, lemma, parts, tags
from tutor.text.sentence import Sentence, governor, has_verb, is_verb

_POSITIVE = {"nothing": "anything", "no": "any", "nobody": "anybody", "nowhere": "anywhere", "never": "ever"}
_BE_TO_DO = {"am": "do", "are": "do", "is": "does", "was": "did", "were": "did"}
_NEED_OBJECT = group("like love enjoy take buy recommend hate use find appreciate")
"""Not "want" or "need", which lack a "to" as often as an "it"."""
_SAID_OF_A_TASK = group("hard difficult easy convenient inconvenient possible impossible")


def _be_for(subject: str) -> tuple[str, ...]:
    if subject in lexicon.SUBJECTS:
        return ("am",) if subject == "i" else ("is",) if subject in lexicon.THIRD_PERSON else ("are",)
    return ("are",) if lexicon.is_plural(subject) else ("is", "are")


def _be_before(sentence: Sentence, i: int, subject: str) -> tuple[str, ...]:
    """The forms of "be" that may be missing here, in the tense that a participle after it calls for."""
    verb = next(place for place in range(i, len(sentence) + 1) if sentence[place] not in lexicon.ADVERBS)
    present = _be_for(subject)
    past = tuple("were" if be == "are" else "was" for be in present)
    if sentence[verb] == "born":
        return past
    if "VBG" not in tags(sentence[verb]):
        return present + past if is_over(sentence, verb) or is_in_story(sentence, verb) else present
    if is_state(sentence[verb]):
        return ()
    if is_over(sentence, verb):
        return past
    if "since" in sentence.keys[verb:]:
        return tuple("has been" if be == "is" else "have been" for be in present)
    return present + past if is_in_story(sentence, verb) else present


def _do_for(subject: str) -> str:
    return "do" if subject in lexicon.OTHER_PERSONS or lexicon.is_plural(subject) else "does"


def _is_english(sentence: Sentence, i: int) -> bool:
    """A word that we know, or a name. Any other may be "I" in another language."""
    if not (word := sentence[i]).isalpha():
        return False
    is_a_name = sentence.words[i].typed.istitle() or sentence.words[i].reading.istitle()
    return bool(parts(word)) or word in lexicon.FUNCTION_WORDS or is_a_name


def negation(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, subject, verb = sentence[i], sentence[sentence.previous(i)], sentence[i + 1]
    if word in _POSITIVE and any(other.endswith("n't") or other == "not" for other in sentence.clause_before(i)):
        yield from change("double_negative", i, _POSITIVE[word])
    if word not in ("no", "not") or (word == "no" and not verb[:1].isalnum()):
        return  # nothing shows what "my dog is no" denies
    helper = sentence.helper(i - 1)
    if word == "no" and helper:
        yield from change("no_for_not", i, "not")
    if helper in lexicon.FINITE_BE and is_verb(sentence, i + 1) and "VB" in tags(verb):
        host = subject.partition("'")[0] if "'" in subject else ""
        do = "did" if helper in ("was", "were") else _do_for(host or sentence[i - 2])
        yield Edit("negation", i - 1, i + 1, f"{host} {do}n't".strip())
    if (
        helper
        or not _is_english(sentence, sentence.previous(i))
        or subject in lexicon.FUNCTION_WORDS - lexicon.SUBJECTS - {"this", "that", "there"}
    ):
        return
    if verb in ("can", "will", "could", "should"):
        yield Edit("negation", i, i + 2, {"can": "can't", "will": "won't"}.get(verb, f"{verb}n't"))
    elif verb in lexicon.FINITE_BE:
        yield Edit("negation", i, i + 2, f"{verb} not")
    elif is_verb(sentence, i + 1) and "yet" in sentence.keys[i:] and not is_state(verb) and verb != "have":
        have = "haven't" if _do_for(subject) == "do" else "hasn't"
        yield Edit("negation", i, i + 2, f"{have} {form(verb, 'VBN') or verb}")
    elif is_verb(sentence, i + 1) and tags(verb) & {"VB", "VBZ", "VBD"}:
        do = _do_for(subject) if tags(verb) & {"VB", "VBZ"} and not is_over(sentence, i) else "did"
        same = "VB" in tags(verb)
        yield Edit("negation", i, i + 2 - same, f"{do}n't" if same else f"{do}n't {form(verb, 'VB')}")
        if same and not is_state(verb) and verb != "have" and not is_habit(sentence):
            yield from change("negation", i, "didn't")
    if not governor(sentence, i):
        yield from change("missing_be", i, *(f"{be} not" for be in _be_for(subject)))


def _can_be_graded(word: str) -> bool:
    if "NOUN" in parts(word) and "ADJ" in parts(f"{word}y"):
        return False  # the word list calls "salt" an adjective too, but the one to grade is "salty"
    return not parts(word) or bool(parts(word) & {"ADJ", "ADV"} or tags(word) & {"VBN", "VBG"})


def missing_be(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, before, clause = sentence[i], sentence[i - 1], sentence.clause_before(i)
    if word in lexicon.HELPERS or not word[0].isalnum():
        return
    if word in ("very", "too", "so") and not _can_be_graded(sentence[i + 1]):
        return  # "be" does not mend "I very hurry" or "the food too salt"
    if (
        _SAID_OF_A_TASK.intersection(sentence.keys[i : i + 2])
        and "to" in sentence.keys[i : i + 3]
        and "it" not in clause
    ):
        return  # nor "we will hard to know"
    if (
        sentence.helper(sentence.previous(i)) in lexicon.MODALS
        or before == "to"
        or governor(sentence, i) in lexicon.MODALS
    ):
        if (
            "ADJ" in parts(word)
            or tags(word) & {"VBN", "VBG"}
            or word in lexicon.DEGREES | lexicon.ARTICLES | {"there", "at"}
        ):
            yield from insert("missing_be", i, "be")
    elif before in lexicon.SUBJECTS | {"this", "that", "there"} or clause == ["here"]:
        if not sentence.helper(i - 2) and sentence[i - 2] not in lexicon.PREPOSITIONS | {"thank"}:
            yield from insert("missing_be", i, *_be_before(sentence, i, before))
    elif clause and not has_verb(clause):
        # A bare noun phrase is a short answer; "my" or "the" promises a sentence.
        if clause[0] in lexicon.POSSESSIVES | group("the this that these those") and "NOUN" in parts(before):
            yield from insert("missing_be", i, *_be_before(sentence, i, before))
        elif clause[0] in lexicon.QUESTION_WORDS and word in lexicon.SUBJECTS | lexicon.DETERMINERS:
            yield from insert("missing_be", i, *_be_for(word))


def extra_be(sentence: Sentence, i: int) -> Iterator[Edit]:
    helper, after = sentence.helper(i), i + 1 + (sentence[i + 1] in lexicon.ADVERBS - {"not"})
    verb = sentence[after]
    if helper not in lexicon.FINITE_BE or helper.endswith("n't"):
        return
    if not (verb in lexicon.MODALS | lexicon.DO or (is_verb(sentence, after) and tags(verb) & {"VB", "VBZ", "VBD"})):
        return
    # "I am work here for a year" needs "have worked", and "I am stay for a week" needs "staying".
    if _is_a_helper_after_all(sentence, after) or ("VB" in tags(verb) and has_duration(sentence, after)):
        return
    host = sentence[i].partition("'")[0] if "'" in helper else ""
    tag = {"is": "VBZ", "'s": "VBZ", "was": "VBD", "were": "VBD"}.get(helper)
    if tag and "VB" in tags(verb) and verb not in lexicon.MODALS | lexicon.DO:
        yield Edit("extra_be", i, after + 1, " ".join([host, *sentence.keys[i + 1 : after], form(verb, tag) or ""]))
    else:
        yield Edit("extra_be", i, i + 1, host)


def _is_a_helper_after_all(sentence: Sentence, verb: int) -> bool:
    """“I am look for it” has lost its -ing, and “It is broke” wants its participle: “be” is not what is wrong."""
    word, after = sentence[verb], sentence[verb + 1]
    if "VB" not in tags(word):
        return "VBD" in tags(word) and not after[:1].isalnum() and word not in lexicon.HELPERS
    is_under_way = after in lexicon.PREPOSITIONS - {"from", "in", "as", "on"} and not is_habit(sentence)
    return is_under_way and not is_state(word) and word not in lexicon.HELPERS and not is_over(sentence, verb)


def wrong_helper(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, after = sentence[i], sentence[i + 1]
    if word in _BE_TO_DO and after in lexicon.SUBJECTS and "VB" in tags(sentence[i + 2]) and sentence.closing == "?":
        yield from change("wrong_helper", i, _BE_TO_DO[word])
    if word in ("do", "does") and after in lexicon.SUBJECTS:
        if sentence[i + 2] in lexicon.MODALS:
            yield Edit("wrong_helper", i, i + 3, f"{sentence[i + 2]} {after}")
        elif "VB" not in tags(sentence[i + 2]) or "ADJ" in parts(sentence[i + 2]):
            yield from change("wrong_helper", i, *_be_for(after))
    if word in ("don't", "doesn't") and ("ADJ" in parts(after) or tags(after) & {"VBG", "VBN"}):
        yield from change("wrong_helper", i, *(f"{be} not" for be in _be_for(sentence[i - 1])))
    if word in ("have", "has"):
        if sentence[i - 1] in ("there", "here") or (sentence[i - 1] == "where" and sentence.opens_clause(i - 1)):
            yield from change("there_be", i, "is", "are")
        elif "old" in sentence.keys[i + 2 : i + 4] or parts(after) == {"ADJ"}:
            yield from change("confused_word", i, *_be_for(sentence[i - 1]))
    if word == "been" and sentence[subject := sentence.previous(i)] in lexicon.SUBJECTS and not governor(sentence, i):
        yield from insert("perfect", subject + 1, "has" if sentence[subject] in lexicon.THIRD_PERSON else "have")


def missing_do(sentence: Sentence, i: int) -> Iterator[Edit]:
    clause = sentence.clause_before(i) or [sentence[i - 1]]
    if clause[0] not in lexicon.QUESTION_WORDS or has_verb(clause) or sentence.closing != "?":
        return
    if sentence[i] in lexicon.SUBJECTS:
        places = [i + 1 + (sentence[i + 1] in lexicon.ADVERBS)]
    else:
        places = [i + 1, i + 2, i + 3] if sentence[i] in lexicon.DETERMINERS or parts(sentence[i]) else []
    for place in places:
        verb, subject = sentence[place], sentence.keys[i:place]
        if not is_verb(sentence, place) or verb in lexicon.BE:
            continue
        if "VB" in tags(verb):
            yield from insert("missing_do", i, _do_for(sentence[sentence.previous(place)]))
        elif tags(verb) & {"VBZ", "VBD"}:
            helper = "does" if "VBZ" in tags(verb) else "did"
            yield Edit("missing_do", i, place + 1, " ".join([helper, *subject, form(verb, "VB") or verb]))


def missing_pronoun(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, after = sentence[i], sentence[i + 1]
    opens = sentence.opens_clause(i) and sentence[i - 1] not in ("and", "that", "or")
    if word in ("is", "was") and (opens or sentence[i - 1] == "think") and after not in lexicon.SUBJECTS | {"there"}:
        if sentence.closing != "?":
            yield from insert("missing_subject", i, "it")
        elif opens and sentence.has_question_mark and "," not in sentence.keys[i:]:  # or this clause may not ask
            yield from insert("missing_subject", i + 1, "it")
    if (
        word == "is"
        and i > 0
        and not opens
        and sentence[i - 1] in lexicon.OBJECTS - lexicon.SUBJECTS | {"now", "sometimes"}
    ):
        yield from insert("missing_subject", i, "it")
    ends = after in ("", ",", "very", "so", "because", "but") or sentence.keys[i + 1 :] == ["a", "lot"]
    dangles = (
        word in ("of", "about")
        and parts(sentence[i - 1]) >= {"VERB"}
        and not lexicon.QUESTION_WORDS & set(sentence.keys[:i])
    )
    is_a_wish = sentence.helper(sentence.previous(i)) in ("would", "'d")  # "I'd love to"
    if (lemma(word, "VERB") in _NEED_OBJECT or dangles) and ends and i > 0 and not is_a_wish:
        yield from insert("missing_object", i + 1, "it")


def second_subject(sentence: Sentence, i: int) -> Iterator[Edit]:
    """As in "My brother he is a cook" and "The room it's cold"."""
    clause = sentence.clause_before(i)
    named = len(clause) > 1 and clause[0] in lexicon.POSSESSIVES | {"the", "this"} and "NOUN" in parts(clause[-1])
    if sentence[i] in ("it's", "he's", "she's") and (named or sentence[i - 1] in ("this", "that")):
        yield from change("second_subject", i, "is")
    elif sentence[i] in ("it", "he", "she", "they") and named and not has_verb(clause) and sentence[i + 1].isalpha():
        yield from delete("second_subject", i)


def second_object(sentence: Sentence, i: int) -> Iterator[Edit]:
    """As in "a film which I saw it on TV"."""
    if sentence[i] not in ("it", "him", "her", "them") or not is_verb(sentence, i - 1):
        return
    subject = sentence.previous(i - 1)
    is_relative = sentence[subject - 1] in ("which", "who") and sentence[subject] in lexicon.SUBJECTS and subject > 1
    ends = not sentence[i + 1] or sentence[i + 1] in lexicon.PREPOSITIONS | group(", last yesterday very every")
    if is_relative and ends:
        yield from delete("second_object", i)


def double_link(sentence: Sentence, i: int) -> Iterator[Edit]:
    if (sentence[0], sentence[i]) in (("although", "but"), ("though", "but"), ("even", "but"), ("because", "so")):
        yield from delete("double_link", i)


RULES = (
    negation, missing_be, extra_be, wrong_helper, missing_do, missing_pronoun, second_subject, second_object,
    double_link,
)  # fmt: skip
