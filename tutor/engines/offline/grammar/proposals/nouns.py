"""Number and articles."""

from collections.abc import Iterator
from itertools import takewhile

from tutor.engines.offline.grammar.edits import Edit, change, delete, insert
from tutor.text import lexicon
from tutor.text.lexicon import form, group, parts, tags
from tutor.text.number_words import DIGIT_WORDS
from tutor.text.sentence import Sentence, has_verb, is_finite

_QUANTIFIERS = {
    "much": ("many",), "many": ("much",), "this": ("these",), "these": ("this",), "that": ("those",),
    "those": ("that",), "few": ("little",), "little": ("few",), "another": ("other",), "other": ("another",),
    "others": ("other",),
}  # fmt: skip
_IRREGULAR_PLURALS = {"peoples": "people", "childrens": "children", "mens": "men", "womens": "women"}
_LANDMARKS = group(
    "airport station bank gym office library museum cinema supermarket toilet bathroom beach park doctor "
    "dentist morning afternoon evening internet"
)
_BARE_NOUNS = group("breakfast lunch dinner basketball football tennis badminton china america japan english")
_BY_THE_PIECE = group(
    "luggage baggage information advice furniture equipment evidence feedback bread clothing homework music research "
    "software jewelry"
)
_COUNTED_OR_NOT = group("tax rent service delivery tuition interest income postage transport half")
_VAGUE = group("many few these those various")
_TAKE_ONE = group("have need want get")
_CHOOSING = group("choose pick prefer practice practise")
_CURRENCIES = group("pound dollar euro yuan yen")
_NUMBERED = group("floor grade platform gate terminal line row")
_SORTS = group("kind kinds type types sort sorts")
_OWNERS = group(
    "wife husband mother father mom mum dad son daughter brother sister friend boss teacher uncle aunt cousin "
    "grandma grandpa grandmother grandfather boyfriend girlfriend roommate classmate colleague dog cat"
)
_OFTEN_OWNED = group("name home house phone room job school")
_ALWAYS_THE = group("same best most first last only")


def _determiner(sentence: Sentence, i: int) -> str:
    """The function word or number that opens the noun phrase which reaches this place."""
    for word in reversed(sentence.keys[max(i - 4, 0) : i]):
        if not (parts(word) & {"ADJ", "NOUN"} or word in lexicon.DEGREES):
            return word
    return ""


def _ends_phrase(sentence: Sentence, i: int) -> bool:
    return parts(sentence[i + 1]) != {"NOUN"}


def _shows_what_is_counted(sentence: Sentence, i: int) -> bool:
    """With no noun, "How many do I take?" and "How much do I take?" are both right, unless a price is asked."""
    if sentence[i - 1] == "how" and sentence[i + 1] in lexicon.HELPERS | lexicon.MODALS | lexicon.BE:
        return sentence[i] == "many" and (sentence[i + 1] == "is" or "cost" in sentence.keys)
    phrase = list(takewhile(lambda word: parts(word) & {"NOUN", "ADJ"}, sentence.keys[i + 1 :]))
    return any(map(lexicon.is_plural, phrase)) if sentence[i] in ("this", "that") else bool(phrase)


def number(sentence: Sentence, i: int) -> Iterator[Edit]:
    word = sentence[i]
    if word in _QUANTIFIERS and _shows_what_is_counted(sentence, i):
        yield from change("quantifier", i, *_QUANTIFIERS[word])
    if word.endswith("s") and word[:-1] in lexicon.UNCOUNTABLE:
        shortened = Edit("uncountable", i, i + 1, word[:-1])
        yield from (shortened, in_full(sentence, shortened))
    elif word in _IRREGULAR_PLURALS:
        yield from change("irregular_plural", i, _IRREGULAR_PLURALS[word])
    elif "NOUN" in parts(word) and word not in lexicon.UNCOUNTABLE and sentence[i - 1] not in lexicon.OTHER_PERSONS:
        yield from _other_number(sentence, i)


def in_full(sentence: Sentence, edit: Edit) -> Edit:
    """Dropping the -s shows an uncountable noun's error, but does not mend it if counted: "two luggage"."""
    if edit.kind != "uncountable" or edit.words not in lexicon.UNCOUNTABLE:
        return edit
    i, determiner = edit.start, _determiner(sentence, edit.start)
    if sentence[i - 1] == "many" and not sentence.words[i - 1].taken and not sentence.words[i - 1].fixed:
        amount = "much" if sentence[i - 2] in ("how", "too", "so", "as", "very") else "a lot of"
        return edit._replace(start=i - 1, words=f"{amount} {edit.words}")
    is_counted = _is_count(determiner) or bool(_VAGUE & {determiner, sentence[i - 1]})
    return edit._replace(words=f"pieces of {edit.words}") if is_counted and edit.words in _BY_THE_PIECE else edit


def _other_number(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, determiner = sentence[i], _determiner(sentence, i)
    # "What kind(s) of tea(s)" is said every way.
    if determiner not in lexicon.SINGLE | lexicon.SEVERAL and _SORTS & {word, *sentence.clause_before(i)[-3:]}:
        return
    if _is_list(sentence) or word == "clock":  # "seven clock" has lost its o'
        return
    if sentence[i - 1] in ("never", "always", "usually", "often") and "VBZ" in tags(word):
        return  # "never schedules" is a verb
    if word in _NUMBERED and _is_count(determiner) and sentence[i - 2] not in lexicon.HAVE | lexicon.BE - {"is"}:
        return  # "3 floor" is the third
    if _is_count(sentence[i - 1]) and (
        word in DIGIT_WORDS or sentence[i - 2] in _NUMBERED | {"number", "room", "size"}
    ):
        return  # "five zero" and "the number 2 bus" count nothing
    if lexicon.is_plural(word):
        # Whoever adds an -s means it, so in "my friends is" the verb is what is wrong.
        if determiner in lexicon.SINGLE - {"that"}:
            yield from change("counted_singular", i, form(word, "NN"))
        elif "NOUN" in parts(sentence[i + 1]) and sentence[i + 1] not in lexicon.FUNCTION_WORDS:
            yield from change("singular", i, form(word, "NN"))  # "a two weeks holiday"
    elif determiner in lexicon.SEVERAL or _is_count(determiner) or _is_one_of(sentence, i):
        # In "two chicken pies", the pies are what is counted.
        if not (lexicon.is_plural(sentence[i + 1]) and parts(sentence[i + 1]) == {"NOUN"}):
            yield from change("counted_plural", i, "people" if word == "person" else form(word, "NNS"))
    elif determiner in lexicon.SINGLE or word in _COUNTED_OR_NOT or not _ends_phrase(sentence, i):
        return
    elif (
        determiner in ("some", "any", "all") or sentence[i + 1] in ("are", "were") or sentence[i - 2] in ("lot", "lots")
    ):
        yield from change("plural_after_some", i, form(word, "NNS"))
    # "I have question" lacks an article more often than a plural.
    elif (
        i > 0
        and not _acts_as_a_verb(sentence, i)
        and determiner not in lexicon.POSSESSIVES | {"the"}
        and _TAKE_ONE.isdisjoint(lexicon.lemma(each, "VERB") for each in sentence.keys[:i][-2:])
    ):
        yield from change("plural", i, form(word, "NNS"))


def _acts_as_a_verb(sentence: Sentence, i: int) -> bool:
    """As in "and analysis the data" and "what mean this"."""
    has_object = sentence[i + 1] in lexicon.ARTICLES | lexicon.POSSESSIVES | lexicon.OBJECTS - lexicon.SUBJECTS
    return has_object or (sentence[i - 1] in lexicon.QUESTION_WORDS and "VERB" in parts(sentence[i]))


def _is_count(word: str) -> bool:
    """A number above one."""
    return word in lexicon.SEVERAL - _VAGUE or (word.isdigit() and word != "1")


def _is_list(sentence: Sentence) -> bool:
    """Whether these are clipped items with no verb, as in "2 bed, modern"."""
    items = [item for item in " ".join(sentence.keys).split(",") if set(item.split()) - lexicon.INTERJECTIONS]
    return len(items) > 1 and not has_verb(sentence.keys)


def _is_one_of(sentence: Sentence, i: int) -> bool:
    return "one of " in " ".join(sentence.clause_before(i)[-6:])


def wrong_article(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, after = sentence[i], sentence[i + 1]
    if not after[:1].isalnum():
        return
    if word in ("a", "an"):
        # The spelling leaves the sound open for h, u, e(u), o(ne) and letters read by name.
        unsure = after[0] in "hu" or after.startswith(("eu", "one")) or sentence.words[i + 1].fixed
        if unsure or (after[0] in "aeio") == (word == "a"):
            yield from change("a_or_an", i, "an" if word == "a" else "a")
        phrase = [place for place in range(i + 1, i + 4) if _determiner(sentence, place) == word]
        heads = [sentence[place] for place in phrase if _ends_phrase(sentence, place)]
        if any(head in lexicon.UNCOUNTABLE for head in heads):
            yield from delete("a_with_uncountable", i)
        elif any(lexicon.is_plural(head) for head in heads) or parts(after) == {"ADJ"}:
            yield from delete("extra_a", i)
        if after in _ALWAYS_THE or "JJS" in tags(after):
            yield from change("wrong_article", i, "the")
    elif word == "the" and (parts(after) or after in _BARE_NOUNS | lexicon.FUNCTION_WORDS):
        bare = after in _BARE_NOUNS and _ends_phrase(sentence, i + 1)
        yield from delete("the_with_bare_noun" if bare else "extra_the", i)


def _is_unique(sentence: Sentence, i: int) -> bool:
    """Whether a phrase that begins here names the only one of its kind, or a place that any town has."""
    word = sentence[i]
    if word in _LANDMARKS:
        return sentence[i - 1] in (lexicon.PREPOSITIONS | {"is"}) - {"by"} and _ends_phrase(sentence, i)
    return word == "same" or ("JJS" in tags(word) and "NOUN" in parts(sentence[i + 1]))


def _may_be_a_label(sentence: Sentence, i: int) -> bool:
    """Whether the noun may name a choice or a currency. An article would give it another meaning."""
    verb = lexicon.lemma(sentence[i - 1], "VERB") or sentence[i - 1]
    is_turned_down = verb in ("want", "like") and sentence[i - 2] in ("don't", "not", "no")
    return is_turned_down or verb in _CHOOSING or sentence[i] in _CURRENCIES


def missing_article(sentence: Sentence, i: int) -> Iterator[Edit]:
    word, before = sentence[i], sentence[i - 1]
    unknown = word.isalpha() and not parts(word) and word not in lexicon.FUNCTION_WORDS
    if not (parts(word) & {"NOUN", "ADJ"} or unknown or word in ("very", "most", "few", "really")):
        return
    if before in lexicon.DETERMINERS | lexicon.OTHER_PERSONS - {"you"} or before[:1].isdigit():
        return
    if _may_be_a_label(sentence, i) or word in ("little", "bit"):  # "a little" counts nothing: see the usage table
        return
    if before == "because" and not any(is_finite(sentence, at) for at in range(i + 1, len(sentence) - 1)):
        return  # "because night shift" lacks its "of" as well
    # Short answers, such as "Window seat, please", go without articles.
    if has_verb(sentence.keys[:i]) or (i == 0 and lexicon.FINITE_BE & set(sentence.keys[1:3])):
        yield from insert("unique_the" if _is_unique(sentence, i) else "missing_the", i, "the")
        if word not in lexicon.UNCOUNTABLE or "NOUN" in parts(sentence[i + 1]):
            yield from insert("missing_a", i, *indefinite(word))


def indefinite(word: str) -> tuple[str, ...]:
    """The forms of "a" that its spelling allows before a word."""
    return ("a", "an") if word[0] in "hu" else ("an" if word[0] in "aeio" else "a",)


def possessive(sentence: Sentence, i: int) -> Iterator[Edit]:
    """As in "under my wife name". After a verb, the two nouns may be its two objects: "I gave my son money"."""
    owned = sentence[i + 1]
    is_a_thing = parts(owned) == {"NOUN"} or owned in _OFTEN_OWNED
    stands_apart = sentence.opens_clause(i - 1) or sentence[i - 2] in lexicon.PREPOSITIONS | lexicon.FINITE_BE
    if sentence[i] in _OWNERS and sentence[i - 1] in lexicon.POSSESSIVES and is_a_thing and stands_apart:
        yield from change("possessive", i, f"{sentence[i]}'s")


RULES = (possessive, number, wrong_article, missing_article)
