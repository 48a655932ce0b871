"""A language question taken apart: what it wants to know, and about which words. Reading one blocks.

Whether a message is such a question is decided elsewhere. Here a cue gives the aspect, and the words that are asked
about are those in quotes, those in the other language, or those that stand beside the cue.
"""

import re
from enum import StrEnum
from importlib.resources import files

import yaml

from scenarios.terms import Value
from tutor.questions import notes
from tutor.questions.question_forms import has_words, sentence_to_check, word_asked
from tutor.questions.unknown_words import unknown_word
from tutor.text.dictionary import simplified
from tutor.text.lexicon import PREPOSITIONS
from tutor.text.usage import quotes
from tutor.text.words import CHINESE, has_chinese, plain, sentences, without_masks, words


class Aspect(StrEnum):
    MEANING = "meaning"
    ENGLISH = "english"  # how to say something
    SOUND = "sound"
    SPELLING = "spelling"
    VERB_FORMS = "verb_forms"
    PLURAL = "plural"
    DEGREES = "degrees"
    OPPOSITE = "opposite"
    OTHER_WAY = "other_way"
    EXAMPLE = "example"
    DIFFERENCE = "difference"
    USAGE = "usage"
    TONE = "tone"
    ORIGIN = "origin"
    CHECK = "check"
    WHY = "why"


class Query(Value):
    aspect: Aspect | None = None
    """None where it only names a word, as in “and plate?”, or cannot be read."""
    terms: tuple[str, ...] = ()
    """Empty in a follow-up, which is about what came before."""
    in_chinese: bool = False
    of_a_fault: bool = False
    """It speaks of something being wrong."""
    objects: bool = False
    """It holds that they were right."""


def _cues(language: str, frame: str) -> list[tuple[Aspect, re.Pattern[str]]]:
    listed = yaml.load((files(__package__) / "cues.yaml").read_text("utf-8"), yaml.CSafeLoader)
    patterns = ((Aspect(each["aspect"]), "|".join(each[language].splitlines())) for each in listed)
    return [(aspect, re.compile(frame.format(pattern), re.IGNORECASE)) for aspect, pattern in patterns]


_ENGLISH_CUES, _CHINESE_CUES = _cues("en", "(?<![a-z])(?:{})(?![a-z])"), _cues("zh", "{}")

_LONGEST_RUN = 4
_TOLD_BY_CUE = {
    (Aspect.CHECK, Aspect.DIFFERENCE),
    (Aspect.DIFFERENCE, Aspect.MEANING),
    *((each, Aspect.ORIGIN) for each in Aspect),
}
"""The tagger's aspect, and a cue's that is the finer."""

_QUOTED = re.compile(r"""["“「『](.+?)["”」』]|(?<![A-Za-z])'(.+?)'(?![A-Za-z])""")
_ENGLISH_RUN = re.compile(r"-?[A-Za-z][A-Za-z0-9' ,.-]*")
_COURTESY = re.compile(
    r"^(?:(?:sorry|excuse me|teacher|hi|hey|wait|ok|okay|um+|hmm+|oh|thanks|please|(?:quick |one |a )?question"
    r"|(?:can|could) you (?:please )?tell me|do you know|i want to know|请问|老师|不好意思|等一?下|我想问一?下?)"
    r"\b[^\w\"'“「]*)+"
    r"|\W+(?:please|pls|teacher|thanks)\W*$",
    re.IGNORECASE,
)
_OPENING = re.compile(
    r"^(?:(?:and|but|so|then)\b ?)?(?:(?:i (?:don't|do not)(?: know|$)|(?:what|how) about) ?)?"
    r"(?:(?:what|how|when|which)(?:'s|s)?\b ?)?"
    r"(?:(?:is|are|was)(?: it)?\b ?|(?:does|do|did|can|could|should|would|must|can't)(?: (?:i|you|we|it))?\b ?|to\b ?)?"
    r"(?:(?:have to|need to) )?(?:(?:say|use|put|add|need|give me|show me|make|change) |give me$)?"
    r"(?:(?:the|this|that) (?:word|phrase|verb|noun) )?",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?: ?\b(?:here|there|again|exactly|come from|(?:is |was )?(?:wrong|incorrect|a mistake|not (?:right|correct|ok))"
    r"|correctly|in (?:english|chinese|(?:this|that|the|your|my|a) (?:sentence|case|context|question|scene))))+$",
    re.IGNORECASE,
)
_POINTING = re.compile(
    r"(?:(?:it|its|this|that|these|them|they|the|my|your|an?|one|another|in|any|some|more|of|word|words|sentence|answer"
    r"|english|grammar|one's|is|was|not|so|way|like|last|two|what i said|you said|wrong)(?: |$))*",
    re.IGNORECASE,
)
_WORDS_OF_GRAMMAR = frozenset({"the", "a", "an", "is", "was", "some", "any", "of", "in"})
_NAMES_A_WORD = re.compile(r"(?:use|say|put|add|need|why|does|is) (\w+)(?: here| there| mean)?$", re.IGNORECASE)
_BETWEEN = re.compile(
    r"\s*(?:,? (?:and not|but not|not|instead of|and|or|vs\.?|versus|different from|the same as) |/)\s*", re.IGNORECASE
)
_EITHER = re.compile(r" (?:or|vs\.?|versus|the same as|different from) | the same$", re.IGNORECASE)
_ALLOWED = re.compile(r"\b(?:can i|ok|okay|correct|right)\b", re.IGNORECASE)
_HOW_TO = re.compile(r"\W* (?:how|when)(?: to| (?:do|can|should) (?:i|you|we))?$", re.IGNORECASE)
_USE = re.compile(r"\b(?:use|put) (.+)", re.IGNORECASE)
_FAULT = re.compile(r"wrong|mistake|error|correct|change|错|不对|改|问题", re.IGNORECASE)
_OBJECTION = re.compile(
    r"[?.!,] (?:but )?(?:it|that|this|they|i|mine|\0)(?:'s|'re|'m| is| are| was| think| meant?)\b"
    r"|\b(?:teacher|book|dictionary) (?:says|said|told)|\byou(?:'re| are) wrong|没错|是对的|明明|改错|老师[说教]",
    re.IGNORECASE,
)
_CHINESE_POINTING = re.compile(r"^(?:那么?|我想说|用?英[语文])*|[呢啊呀吗]+$")
_WHICH_SENSE = re.compile(r"(?<![A-Za-z])[a-z]+ ?是[^a-z词]+还是[^a-z词]+$")
_CHINESE_GAP = r"(?:(?![和跟与與或]|[还還][是有])\w)*?"
_ENGLISH_GAP = r"(?: (?!(?:and|or|what)\b)[a-z']+){1,4} "
_NO_CHINESE_SUBJECT = re.compile(r"[这那它个句话词单的该应要我]*")


def read(question: str) -> Query:
    text = _trimmed(_COURTESY.sub("", " ".join(plain(without_masks(question)).split())))
    quoted = tuple(filter(None, (_trimmed(double or single) for double, single in _QUOTED.findall(text))))
    frame = _trimmed(_QUOTED.sub("…", text).replace("…", "\0"))
    query = _in_chinese(simplified(frame)) if has_chinese(frame) else None
    if query is None and not quoted and (sentence := sentence_to_check(text)) and not _POINTING.fullmatch(sentence):
        query = Query(aspect=Aspect.CHECK, terms=(sentence,))
    query = query or _in_english(frame)
    if quoted and query.aspect in (None, Aspect.ENGLISH) and _ALLOWED.search(frame):
        query = query.but(aspect=query.aspect if has_chinese(quoted[0]) else Aspect.CHECK)
    query = _of_an_unknown_word(text, query) or query
    terms = _with_shared_words(quoted or query.terms)
    are_rivals = len(terms) > 1 and (quoted or not query.in_chinese or notes.comparing(terms))  # not: I like 茶 best
    if are_rivals and query.aspect in (None, Aspect.USAGE, Aspect.CHECK, Aspect.TONE):
        query = query.but(aspect=Aspect.DIFFERENCE)
    return query.but(terms=terms, of_a_fault=bool(_FAULT.search(frame)), objects=bool(_OBJECTION.search(frame)))


def as_tagged(question: str, query: Query, detail: str, terms: tuple[str, ...]) -> Query:
    """The tagger reads loose wording better than the cues do, but only they tell one form of a word from another.

    It also clips what it marks, so quotation marks and a change of script count for more than its spans.
    """
    aspect = Aspect(detail) if detail in set(Aspect) else query.aspect
    if (aspect, query.aspect) in _TOLD_BY_CUE:
        aspect = query.aspect
    if _QUOTED.search(question):
        return query.but(aspect=aspect)
    if not terms and (aspect is query.aspect or (query.aspect is Aspect.ENGLISH and query.in_chinese and query.terms)):
        return query
    terms = tuple(dict.fromkeys(_unclipped(term, question) for term in terms if has_words(term)))
    if aspect is Aspect.CHECK:
        whole = tuple(_sentence_with(terms, each) for each in query.terms) if query.in_chinese else ()
        terms = whole or terms
    elif aspect is Aspect.ENGLISH and not query.in_chinese and query.terms and all(map(has_chinese, terms)):
        terms = tuple(CHINESE.findall(question)) or terms
    elif aspect in (Aspect.ENGLISH, Aspect.MEANING):
        terms = _without_strays(_rejoined(terms, question), question)
        if query.aspect not in (Aspect.ENGLISH, Aspect.MEANING):  # no cue bears the tagger out
            terms = tuple(term for term in terms if len(term) > 1 or term in CHINESE.findall(question) or words(term))
    return query.but(aspect=aspect, terms=_with_shared_words(terms))


def _unclipped(term: str, question: str) -> str:
    """Among Chinese, a short run of English is one phrase."""
    runs = [_trimmed(each) for each in _ENGLISH_RUN.findall(plain(question))] if has_chinese(question) else []
    having = [run for run in runs if quotes(term, run) and len(words(run)) <= _LONGEST_RUN and "," not in run]
    return term if term in runs or not having else having[-1]


def _sentence_with(terms: tuple[str, ...], english: str) -> str:
    """Or else the last, which is the nearest to the asking."""
    said = sentences(english)
    return _trimmed(next((each for each in said if any(term in each for term in terms)), said[-1]))


def _rejoined(terms: tuple[str, ...], question: str) -> tuple[str, ...]:
    """Pieces of one run are one phrase, unless what stands between them makes a list."""
    if len(terms) < 2:
        return terms
    gap = _CHINESE_GAP if all(map(CHINESE.fullmatch, terms)) else _ENGLISH_GAP
    whole = re.search(gap.join(map(re.escape, terms)), question)
    return (whole[0],) if whole else terms


def _without_strays(terms: tuple[str, ...], question: str) -> tuple[str, ...]:
    """Away from the asking, a piece of a Chinese clause is the tagger's slip, as the 了 of 对了 is."""
    if len(terms) < 2 or not all(map(CHINESE.fullmatch, terms)):
        return terms
    clauses = CHINESE.findall(question)
    last = next((each for each in reversed(clauses) if any(term in each for term in terms)), "")
    near = [term for term in terms if term in last]
    listed = [term for term in terms if term in clauses and not any(each in term for each in near)]
    return tuple(term for term in terms if term in near or term in listed)


def _with_shared_words(terms: tuple[str, ...]) -> tuple[str, ...]:
    """“In or at university” compares “in university” with “at university”."""
    if len(terms) != 2 or terms[0].casefold() not in PREPOSITIONS:
        return terms
    first, _, rest = terms[1].partition(" ")
    return (f"{terms[0]} {rest}", terms[1]) if rest and first.casefold() in PREPOSITIONS else terms


def _of_an_unknown_word(text: str, query: Query) -> Query | None:
    """Where no cue says otherwise, and the wording is too broken for the words beside a cue to be the term."""
    if query.aspect not in (None, Aspect.MEANING) or not (found := unknown_word(simplified(text))):
        return None
    is_well_put = query.aspect and query.terms and (query.in_chinese or word_asked(text))
    return None if is_well_put else query.but(aspect=Aspect.MEANING, terms=found[:1])


def _in_chinese(frame: str) -> Query | None:
    """None for an English question about some Chinese."""
    aspect, cue = _cue_in(frame, _CHINESE_CUES)
    if cue is None and _cue_in(frame, _ENGLISH_CUES)[1]:
        return None
    terms = tuple(filter(None, map(_trimmed, _ENGLISH_RUN.findall(re.sub("ing ?形式", "", frame)))))
    if aspect in (Aspect.DIFFERENCE, Aspect.USAGE) and len(terms) == 1 and notes.comparing(words(terms[0])):
        terms = tuple(words(terms[0]))  # a list with only spaces in it: in on at
    other_cue = _cue_in(frame.replace("还是", ""), _CHINESE_CUES)[0]
    if len(terms) == 1 and _WHICH_SENSE.search(frame) and other_cue in (None, Aspect.DIFFERENCE):
        aspect = Aspect.MEANING
    if cue and (aspect is Aspect.ENGLISH or (not terms and aspect in (Aspect.SPELLING, Aspect.SOUND))):
        beside = _CHINESE_POINTING.sub("", _trimmed(frame[: cue.start()]) or _trimmed(frame[cue.end() :]))
        if has_chinese(beside) and not _NO_CHINESE_SUBJECT.fullmatch(beside):
            return Query(aspect=Aspect.ENGLISH, terms=(beside,), in_chinese=True)
        aspect = Aspect.SOUND if terms else aspect
    elif cue is None and not terms and (named := re.fullmatch(r"那么?(.{1,6})呢", frame)):
        terms = (named[1],)
    return Query(aspect=aspect, terms=terms, in_chinese=True)


def _in_english(frame: str) -> Query:
    aspect, cue = _cue_in(frame, _ENGLISH_CUES)
    if aspect not in (Aspect.WHY, Aspect.DIFFERENCE) and _EITHER.search(frame):
        aspect, subject = Aspect.DIFFERENCE, _subject(re.split("[:,?] ", frame)[-1].removesuffix(" the same"))
        subject = re.sub(r"^.*?\b(?:use|say|between) |(?: mean)$", "", subject)
    elif cue is None:
        subject = _subject(frame)
    else:
        before, after = frame[: cue.start()], _trimmed(frame[cue.end() :])
        after = _subject(after) if aspect is Aspect.WHY else _unless_pointing(_CLOSING.sub("", after))
        subject = after.removeprefix("the word ") or _subject(before)
        subject = _HOW_TO.sub("", subject)
        if aspect is Aspect.EXAMPLE and not after:  # all that stands before it is the asking, but for “use X in a …”
            subject = _unless_pointing(used[1]) if (used := _USE.search(before)) else ""
        if aspect is Aspect.DIFFERENCE and after.startswith("from "):
            subject = f"{_subject(before)} and {after.removeprefix('from ')}"
    if not subject and (named := _NAMES_A_WORD.search(frame)) and named[1].casefold() in _WORDS_OF_GRAMMAR:
        subject = named[1] if aspect in (Aspect.WHY, Aspect.USAGE, Aspect.MEANING) else ""
    if chinese := CHINESE.findall(subject):
        return Query(aspect=aspect, terms=(subject if len(chinese) > 1 else chinese[0],))
    if aspect is Aspect.WHY:  # “why you say X?” and “why not X?”
        subject = re.sub(r"(?i)^(?:(?:i|you|we) )?(?:say|said|use|not) ", "", subject)
    is_listing = aspect in (Aspect.DIFFERENCE, Aspect.WHY, Aspect.USAGE)
    terms = _BETWEEN.split(subject.replace(", ", " and ") if aspect is Aspect.DIFFERENCE else subject)
    return Query(aspect=aspect, terms=tuple(filter(words, map(_trimmed, terms if is_listing else [subject]))))


def _cue_in(frame: str, cues: list[tuple[Aspect, re.Pattern[str]]]) -> tuple[Aspect | None, re.Match[str] | None]:
    return next(((aspect, found) for aspect, cue in cues if (found := cue.search(frame))), (None, None))


def _subject(text: str) -> str:
    return _unless_pointing(_CLOSING.sub("", _OPENING.sub("", _trimmed(text))))


def _unless_pointing(text: str) -> str:
    return "" if _POINTING.fullmatch(text := _trimmed(text)) else text


def _trimmed(text: str) -> str:
    return text.strip(" ?!.,:;~。、…")
