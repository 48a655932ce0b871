"""Comparisons, word classes, and words that learners take for one another."""

from collections.abc import Iterator

from tutor.engines.offline.grammar.edits import Edit, change, delete
from tutor.text import lexicon
from tutor.text.lexicon import form, group, lemma, parts, tags
from tutor.text.sentence import Sentence, governor, is_verb


def _partners(sets: str) -> dict[str, list[str]]:
    """From "a/b/c d>e": a, b and c may each stand for the others, and d for e."""
    partners: dict[str, list[str]] = {}
    for entry in sets.split():
        written, _, meant = entry.partition(">")
        for word in written.split("/"):
            partners.setdefault(word, []).extend(other for other in (meant or written).split("/") if other != word)
    return partners


_PARTNERS = {
    "pronoun": _partners("i/me>i/me/my he/him>he/him/his she>her her>she we/us>we/us/our they/them>they/them/their "
                         "you>your my/mine your/yours it>them"),
    # Only words that sound the same. Of two that merely look alike, the likelier need not be the one that was meant.
    "sound_alike": _partners(
        "there/their/they're your/you're to>too too>to then/than loose>lose weather/whether where/were hear/here "
        "buy/by of/off advice/advise affect/effect accept/except peace/piece week/weak meet/meat "
        "breath/breathe wont>want cloths>clothes whole/hole write/right form>from costumer>customer "
        "quite/quiet desert/dessert deserts/desserts sometime>sometimes specially>especially"
    ),
    "word_class": _partners(
        "good/well health/healthy safe/safety success>successful/succeed differ/difference/different "
        "important/importance confident/confidence patient/patience allergy/allergic "
        "convenient/convenience responsible/responsibility choice/choose interest>interested/interesting "
        "china>chinese america>american england>english die/dead/death luck/lucky stress>stressed/stressful "
        "reservation>reserve arrival>arrive complain/complaint weight/weigh danger>dangerous noise/noisy "
        "beauty>beautiful difficult/difficulty hardly>hard cooker>cook"
    ),
    "confused_word": _partners("some>any something>anything too>either which>who what>that"),
}  # fmt: skip
# Only where the object decides the verb. Any other swap may change what was said, as "spent" for "cost" does.
_VERB_PARTNERS = _partners("say/speak>tell do/make/eat/drink>take lose>miss")
_ONLY_WITH = {
    "take": group(
        "photo photos picture pictures selfie shower bath bus taxi train subway exam exams test tests break rest nap "
        "walk trip look medicine medicines medication pill pills tablet tablets drug drugs"
    ),
    "miss": group("bus train flight plane connection class lesson meeting appointment chance opportunity"),
}
"""With any other object, these verbs would change what was said: "did most jobs" is not "took most jobs"."""
_ONE_WORD = group(
    "maybe sometimes something someone somebody somewhere anything anyone anybody anywhere everything everyone "
    "everybody everywhere nothing nobody myself yourself himself herself ourselves themselves without online "
    "nowadays although already because outside inside weekend weekends coronavirus smartphone homework housework "
    "boyfriend girlfriend classmate classmates roommate roommates supermarket superhero bathroom bedroom airport "
    "passport breakfast birthday afternoon football basketball website downtown upstairs downstairs"
)
_NEVER_TWICE = lexicon.ARTICLES | lexicon.PREPOSITIONS | lexicon.FINITE_BE | group("my your our their and not")
_TWO_WORDS = {"everyday": "every day", "hangout": "hang out", "workout": "work out", "checkin": "check in"}
_TAKE_TWO_OBJECTS = group("give show send bring tell")
_PERIODS = group("minute hour day week month year")
_FEELINGS = group(
    "bore interest excite tire confuse surprise disappoint worry relax satisfy embarrass annoy frighten amaze "
    "exhaust frustrate shock"
)


def comparison(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, before, after = sentence[i], sentence[i - 1], sentence[i + 1]
    degree = tags(word) & {"JJR", "JJS"} if "JJ" not in tags(word) else set()
    if before in ("more", "most") and degree:
        yield from delete("double_comparison", i - 1)
    elif before in ("more", "most") and (short := form(word, "JJR" if before == "more" else "JJS")):
        yield Edit("short_comparison", i - 1, i + 1, short)
    elif "JJ" in tags(word) and "than" in sentence.keys[i + 1 : i + 3] and before not in ("more", "less"):
        yield from change("comparison", i, form(word, "JJR") or f"more {word}")
    elif "JJR" in degree and before in ("the", "as"):
        yield from change("comparison", i, form(word, "JJS" if before == "the" else "JJ"))
    elif "JJS" in degree and after == "than":
        yield from change("comparison", i, form(word, "JJR"))
    if word == "very" and ("JJR" in tags(after) or after == "more"):
        yield from change("comparison", i, "much")
    # After a noun the word may belong to that, and "to" and "from" have uses of their own: "kinder to me".
    follows_a_comparative = "JJR" in tags(before) or (sentence[i - 2] == "more" and parts(before) & {"ADJ", "ADV"})
    if word in ("that", "as", "then") and follows_a_comparative:
        yield from change("comparison", i, "than")
    if word in ("than", "like", "with") and {"as", "same"} & set(sentence.clause_before(i)[-3:]):
        yield from change("comparison", i, "as")
    if (before, word) == ("the", "more"):
        yield from change("comparison", i, "most")


def word_class(sentence: Sentence, i: int) -> Iterator[Edit]:
    word = sentence[i]
    if lemma(word, "VERB") in _FEELINGS and tags(word) & {"VBG", "VBN"}:
        yield from change("feeling", i, form(word, "VBN" if "VBG" in tags(word) else "VBG"))
    wants_be = sentence[i + 1] in _FEELINGS - {"worry"} | {"hurry"}  # "I really interest" is no better
    if word == "very" and is_verb(sentence, i + 1) and tags(sentence[i + 1]) & {"VB", "VBZ"} and not wants_be:
        yield from change("very_with_verb", i, "really")
    if "JJ" in tags(word) and (sentence[i - 1].isalnum() or sentence[i + 1].isalnum()):  # alone, it is a comment
        adverbs = (f"{word}ly", f"{word[:-1]}ily", f"{word[:-1]}y")
        yield from change("word_class", i, *(each for each in adverbs if each.endswith("ly") and "ADV" in parts(each)))
    if word.endswith("ly") and "ADJ" not in parts(word):
        yield from change("word_class", i, *(each for each in (word[:-2], f"{word[:-3]}y") if "ADJ" in parts(each)))


def confusions(sentence: Sentence, i: int) -> Iterator[Edit]:
    word = sentence[i]
    if word == "before" and lemma(sentence[i - 1], "NOUN") in _PERIODS:
        yield from change("confused_word", i, "ago")
    if word == "clock" and (sentence[i - 1] in lexicon.SEVERAL or sentence[i - 1].isdigit()):
        yield from change("sound_alike", i, "o'clock")
    if word in lexicon.OBJECTS and lemma(sentence[i - 1], "VERB") in _TAKE_TWO_OBJECTS:
        return  # "give you passport" lacks a word, and does not mean "give your passport"
    is_graded = "ADJ" in parts(word) and sentence[i - 1] in lexicon.DEGREES | lexicon.SEVERAL
    for kind, partners in _PARTNERS.items():  # in "and more convenient", what is lacking is a verb
        yield from change(kind, i, *(x for x in partners.get(word, ()) if not (is_graded and parts(x) == {"NOUN"})))
    # "I'll do a latte" is a way to order one.
    if not is_verb(sentence, i) or (word == "do" and governor(sentence, i) in lexicon.MODALS):
        return
    verb = lemma(word, "VERB") or word
    is_told = sentence[i + 1] in lexicon.OBJECTS - {"it"} | lexicon.DETERMINERS
    for tag in sorted(tags(word) & {"VB", "VBZ", "VBD", "VBG"})[:1]:
        others = (other for other in _VERB_PARTNERS.get(verb, ()) if other != "tell" or is_told)
        yield from change("confused_word", i, *(form(each, tag) for each in others if _keeps_sense(sentence, i, each)))


def _keeps_sense(sentence: Sentence, i: int, other: str) -> bool:
    return other not in _ONLY_WITH or not _ONLY_WITH[other].isdisjoint(sentence.keys[i + 1 : i + 5])


def extra_word(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, before = sentence[i], sentence[i - 1]
    repeated = word == before and word in _NEVER_TWICE
    if repeated or (word, sentence[i + 1]) == ("very", "too"):
        yield from delete("extra_word", i)
    if (
        word == "ever"
        and sentence.clause_before(i) in (["i", "have"], ["i've"])
        and "VBN" in tags(sentence[i + 1])
        and i <= 2
    ):
        yield from delete("extra_word", i)


def spacing(sentence: Sentence, i: int) -> Iterator[Edit]:
    if (joined := sentence[i] + sentence[i + 1]) in _ONE_WORD and sentence[i + 1]:
        yield Edit("spacing", i, i + 2, joined)
    if sentence[i] in _TWO_WORDS:
        yield from change("spacing", i, _TWO_WORDS[sentence[i]])


RULES = (comparison, word_class, confusions, extra_word, spacing)
