"""What a message commits to. An encoder sees the same topic in "Monday", "not Monday" and "I can't decide on a day"."""

import re
from itertools import pairwise

from tutor.text.lexicon import FUNCTION_WORDS, MODALS, group, tags
from tutor.text.words import any_of, plain, words
from tutor.understanding import wording

_PAUSE = r"(?:(?:oh|ah|oops|well|h+m+|u+m+|er+)\b[\s,.!]*)*"
_TAKES_BACK = re.compile(
    rf"(?i)(?<=\w)(?:\s*[,.!;…—-]+\s*{_PAUSE}"
    r"(?:no,? (?:sorry|actually)|sorry,? no|actually(?:,? no)?|wait(?:,? no)?|(?:no,? )?make (?:it|that))"
    rf"|[\s,.!;…—-]+{_PAUSE}(?:no,? wait|oh,? wait|h+m+,? no|(?:sorry,? |no,? )?i meant?|scratch that"
    r"|on second thoughts?|(?:just )?(?:kidding|joking)|i changed? my mind))\b[\s,.!;…—-]*"
)
_NOT = r"(?:don't|do not|not|no|can't|cannot|can not|couldn't|didn't|haven't|have not)(?: really| quite| yet| even)?"
_EVADES = any_of(
    rf"\b{_NOT} (?:know|sure|remember|recall|decided?|choose|idea|clue|thought about)\b",
    r"\b(?:dunno|idk|depends|who knows|hard to (?:say|choose)|still (?:thinking|deciding))\b",
    r"^(?:i )?(?:forgot|forget)(?: it| (?:what|which|where|when|how)\b.*)?$",
    r"\b(?:rather not|prefer not to|won't|can't) (?:say|tell|answer|go into)\b|\ba secret$",
    r"\b(?:good|hard|difficult|interesting|tough) question$|\b(?:you tell me|tell you later|just because)$",
)
_PUZZLED = any_of(
    rf"\b{_NOT} understand(?: (?:you|it|this|that|sorry|english|(?:the|your|this|that) question))*$",
    rf"\b{_NOT} (?:understand|know|get) (?:(?:this|that|the) words?\b|(?:the )?meaning|what .*\bmeans?$)",
    r"\bwhat(?: does| do| is|'s)? .*\bmean(?:s|ing)?$|\bwhat(?: is|'s)? (?:the )?meaning\b",
)
_ASKS_AGAIN = re.compile(
    r"(?:(?:can|could|would|will) you |please |sorry )*(?:(?:repeat|rephrase|reword|paraphrase)(?: (?:it|that|this"
    r"|(?:the|your) question))?|(?:speak|talk|say|put|ask) (?:\w+ ){0,4}(?:again|slow\w*|way|words|differently))"
    r"(?: please| for me)*"
)
_ASKS_WHAT = re.compile(rf"(?:what(?: is|'s| are)?|.*\b{_NOT} understand) (?:an? )?(?P<word>\w+(?: \w+)?)")
_EXCLUDES = any_of(
    rf"\b(?:{_NOT}|won't|doesn't|never) (?:want|like|need|come|go|do|make|live|be|going|free|available|eat|drink)\b",
    r"(?:\bnot|n't|\bnever) (?:at|in|on|to|from|by|for|the|a|an|my|this|next|\w+day|tomorrow)\b(?! (?:all|least|lot))",
    r"\b(?:hates?|dislikes?)\b",
)
_BARE_NO = re.compile(r"(?:sorry )?(?:no|nope|nah)(?: no| thanks| thank you| sorry| way| (?:i|you) (?:can't|won't))*")
_INDEFINITE = group("something somebody someone somewhere sometime somehow someday stuff thing things")
_TIME_GONE = re.compile(r"\b(?:yesterday|ago|(?<!the )last (?:\w+day|night|week|weekend|month|year|time))\b")
_NOISES = group("hm hmm hmmm umm er erm ah oops haha honestly teacher sir")
_PAST = group("was were did had ago yesterday already")
_PEOPLE = group(
    """brother sister mother father mum mom dad parent friend wife husband son daughter uncle aunt cousin grandma
    grandpa grandmother grandfather boss teacher neighbour neighbor colleague classmate roommate"""
)
_SPEAKER = group("i i'm i'd i'll i've me we we're we'd we'll us")


def last_word(text: str) -> str | None:
    """What follows a correction of the message's own start: "fish" in "Steak. No wait, fish"."""
    *taken_back, last = _TAKES_BACK.split(text := plain(text))
    if not taken_back:
        return None
    return last if words(last) else "No." if words(text)[-1] == "no" else None


def evades(text: str) -> bool:
    """It says that there is no answer, and adds nothing to that."""
    if (content := wording.content_words(text)) and _INDEFINITE.issuperset(content):
        return True
    return text != (rest := without_evasions(text)) and not says_something(rest)


def without_evasions(text: str) -> str:
    kept = [clause for clause in wording.clauses(text) if not _EVADES.search(_said(clause))]
    return text if kept == wording.clauses(text) else ", ".join(kept)


def is_puzzled(text: str, role_words: set[str]) -> bool:
    """It says or shows that a word of the role's was not understood, and adds nothing to that."""

    def shows_it(clause: str) -> bool:
        asked = _ASKS_WHAT.fullmatch(said := _said(clause))
        word = set(asked["word"].split()) if asked else None
        return bool(_PUZZLED.search(said) or (word and word <= role_words and not word & FUNCTION_WORDS))

    clauses = wording.clauses(text)
    rest = [clause for clause in clauses if not shows_it(clause)]
    return rest != clauses and not says_something(", ".join(rest))


def only_asks_again(text: str) -> bool:
    """It wants the question once more, slower or in other words, and adds nothing to that."""
    clauses = wording.clauses(text)
    rest = [clause for clause in clauses if not _ASKS_AGAIN.fullmatch(_said(clause))]
    return rest != clauses and not says_something(", ".join(rest))


def only_excludes(text: str) -> bool:
    """It says what the answer is not."""
    return _is_all(_EXCLUDES, text)


def is_bare_no(text: str) -> bool:
    return _BARE_NO.fullmatch(_said(text)) is not None


def is_past(text: str) -> bool:
    """By the first clause, as a later one may give a reason. It blocks, to load the word lists."""
    said = words("".join(wording.clauses(text)[:1]))
    verbs = (word for before, word in pairwise(said) if before in {*_SPEAKER, "it"} and word not in MODALS)
    return not _PAST.isdisjoint(said) or any("VBD" in tags(word) and "VB" not in tags(word) for word in verbs)


def only_looks_back(text: str) -> bool:
    return _is_all(_TIME_GONE, text) and "same" not in words(text)


def is_about_someone_else(text: str) -> bool:
    said = words(text)
    return _SPEAKER.isdisjoint(said) and said[:1] in (["my"], ["our"]) and not _PEOPLE.isdisjoint(said[1:3])


def is_for_someone_else(clause: str) -> bool:
    """As "the fish for my wife" is, but not "and my wife" alone."""
    said = words(clause)
    names_one = any(owner in ("my", "our") and word in _PEOPLE for owner, word in pairwise(said))
    return names_one and _SPEAKER.isdisjoint(said) and not _PEOPLE.issuperset(wording.content_words(clause))


def _is_all(pattern: re.Pattern[str], text: str) -> bool:
    telling = [clause for clause in wording.clauses(text) if wording.content_words(clause)]
    return bool(telling) and all(pattern.search(_said(clause)) for clause in telling)


def says_something(text: str) -> bool:
    return bool(set(wording.content_words(text)) - _NOISES or wording.Kind.YES in wording.kinds(text))


def _said(text: str) -> str:
    return " ".join(words(text))
