"""Without a model: what a word means, how it sounds, its forms, and how it differs from another."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import replace

from bots.base.locales import N_
from bots.base.rich_text import Rich, bold, fill, italic, join, lines, paragraphs
from bots.chat.presenting import speech
from bots.features.questions import word
from bots.features.questions.answer import Answer, Asking
from scenarios.terms import Text
from tutor.questions import challenges, notes, question_forms, set_phrases, word_forms
from tutor.questions.entries import Entry, Match, as_used, with_sounds_and_level
from tutor.questions.exchange import Subject
from tutor.questions.queries import Aspect
from tutor.speech import practice_for
from tutor.text.lexicon import FUNCTION_WORDS, HELPERS, group, parts
from tutor.text.usage import uses
from tutor.text.words import has_chinese, words

_MOST_TERMS = 3
_OF_WORD_CLASS = re.compile(r"\b(?:noun|verb|adjective|adverb) (?:of|for|from)\b|[名动副]词|形容词", re.IGNORECASE)
_FOR_ITS_CLASS = re.compile(r"part of speech|word class|词性", re.IGNORECASE)
_CLASSES = {"NOUN": N_("a noun"), "VERB": N_("a verb"), "ADJ": N_("an adjective"), "ADV": N_("an adverb")}
_OF_DEGREE = re.compile(r"\b(?:more|most|compar\w+|superlative)\b|[较高]级", re.IGNORECASE)
_OF_NUMBER = re.compile(r"plural|singular|count|many|\btwo\b|(?<![a-z'])e?s(?![a-z])|[数多两]", re.IGNORECASE)
_PLACES = ("base", "second", "third", "fourth", "fifth")
_SAID_TWO_WAYS = group(
    "read live close use record present lead wind tear bow row minute excuse desert object project refund permit "
    "produce content wound increase import export transfer upgrade conduct contract address perfect subject house"
)


async def meaning(asking: Asking) -> Answer | None:
    """Of each word that was asked about. Follow-ups carry on from the last."""
    _, terms = asking.gettext, asking.query.terms[:_MOST_TERMS]
    if agreed := await _one_means_the_other(asking):
        return agreed
    if _wants_another_sense(asking):
        none = _(
            "That's all that my dictionary has for “{term}”. It may mean something else there, which I don't know."
        )
        return Answer(fill(none, term=terms[0]), _about(asking, terms[0]))
    found = [await _meaning_of(asking, term) for term in terms]
    if not (known := [each for each in found if each]):
        return None
    lacking = (
        fill(_("I don't have “{term}”."), term=term) for term, each in zip(terms, found, strict=True) if not each
    )
    return replace(known[-1], body=paragraphs(*dict.fromkeys(each.body for each in known), *lacking))


def _wants_another_sense(asking: Asking) -> bool:
    """They have just been given its entry, and come back with where they met it."""
    last, terms = asking.view.last, tuple(map(notes.key, asking.query.terms))
    is_again = last is not None and last.subject.aspect is Aspect.MEANING and last.subject.terms == terms
    return is_again and challenges.makes_a_case(asking.text) and not asking.is_bare


async def _one_means_the_other(asking: Asking) -> Answer | None:
    """As in 图书馆是 library 吗."""
    english, *chinese = sorted(asking.query.terms, key=has_chinese)
    if len(chinese) != 1 or has_chinese(english) or not has_chinese(chinese[0]):
        return None
    entry = await _entry(asking, english)
    return await out_of_context(asking, english) if entry and entry.borne_out_by(chinese[0]) else None


async def idiom(asking: Asking) -> Answer | None:
    """Why a word stands in a set phrase is answered by what the phrase means."""
    term = notes.key(asking.query.terms[0])
    line = asking.view.line_with(term)
    phrase = await asyncio.to_thread(set_phrases.around, term, line.en if line else asking.text)
    if phrase is None or FUNCTION_WORDS.issuperset(words(term)):
        return None
    return await _meaning_of(asking, term if line else phrase)


async def out_of_context(asking: Asking, term: str) -> Answer:
    """Beside Chinese, “is it right?” asks if the word means that. Otherwise a word or two cannot be judged."""
    _ = asking.gettext
    entry = await _entry(asking, term) if has_chinese(asking.text) else None
    if entry and entry.match is Match.EXACT and (meant := await _meaning_of(asking, term)):
        agreed = _("✅ Yes, it can mean that.") if entry.borne_out_by(asking.text) else None
        return replace(meant, body=lines(agreed, meant.body))
    too_short = _("That's too short to check by itself. Ask me again with the whole sentence.")
    return Answer(lines(too_short), is_admission=True)


async def usage(asking: Asking) -> Answer | None:
    """A meaning is no answer to how a word is used, but sentences with it may be."""
    _, term = asking.gettext, notes.key(asking.query.terms[0])
    if not has_chinese(term) and (meant := await idiom(asking)):
        return meant
    if has_chinese(term) or not (found := (await word.examples_of(asking.chat, term))[:2]):
        return None
    opening = fill(_("I have no note on how “{term}” is used, only examples:"), term=term)
    return Answer(
        lines(opening, asking.examples(found)), _about(asking, term).but(shown=tuple(each.en for each in found))
    )


async def _meaning_of(asking: Asking, term: str) -> Answer | None:
    """Where the role has used the word, its line shows the sense, and may explain what the dictionary lacks."""
    _ = asking.gettext
    if notes.key(term) in HELPERS and (note := notes.on_using(notes.key(term))):
        return asking.from_note(note)  # it has a use, and no meaning of its own
    line = None if has_chinese(term) else asking.view.line_with(notes.key(term))
    found = await _entries(asking, term, line)
    readable = [each for each in found if _is_readable(asking, each)]
    if not readable and (note := notes.on_using(notes.key(term))):
        return asking.from_note(note)
    shown = [each.but(level=None, example=None if line else each.example) for each in readable]
    known = paragraphs(*(word.shown(asking.chat, each, term, asking.language) for each in shown))
    if line and any(map(_may_not_fit, shown)):
        known = lines(known, _("That is what my dictionary has. Here it may mean something else."))
    if line and not (readable and readable[0].definition and asking.language != "zh"):
        known = lines(known, _line_explained(asking, line, notes.key(term)))
    if found and not readable:
        lacking = _("Sorry, I have no English definition of “{term}”. If you read Chinese, ask: {term} in Chinese?")
        known = lines(fill(lacking, term=term), known)
    elif known and not (found or asking.reads_chinese):
        known = lines(fill(_("I don't have “{term}”."), term=term), known)
    about = _about(asking, shown[0].english, shown[0].example) if shown else _about(asking, term)
    return Answer(known, about) if known else None


async def _entries(asking: Asking, term: str, line: Text | None) -> list[Entry]:
    """That of the set phrase around the term, or its own, or else those of the set phrases in it."""
    entry = await _entry(asking, term)
    if line:
        phrase = await asyncio.to_thread(set_phrases.around, notes.key(term), line.en)
        entry = as_used(entry, await word.look_up(asking.chat, phrase) if phrase else None, line.zh or "")
    if entry and entry.match is not Match.WORD_BY_WORD:  # a phrase seldom means what its words do
        return [entry]
    inside = await asyncio.to_thread(set_phrases.within, term)
    return [entry for each in inside[:_MOST_TERMS] if (entry := await word.look_up(asking.chat, each))]


def _line_explained(asking: Asking, line: Text, term: str) -> Rich:
    _ = asking.gettext
    if asking.reads_chinese and line.zh:
        return fill(_("The whole line means: {meaning}"), meaning=line.zh)
    simpler = asking.view.simpler(line)
    if simpler is None or uses(simpler.en, term):
        return ()
    return fill(_("The line in simpler words: {line}"), line=italic(simpler.en))


async def sound(asking: Asking) -> Answer | None:
    _, text = asking.gettext, ", ".join(asking.query.terms)
    if has_chinese(text) or len(words(text)) > 25:
        return None
    one = await asyncio.to_thread(practice_for, text) if len(words(text)) == 1 else None
    ipa = (await asyncio.to_thread(with_sounds_and_level, Entry(english=text))).ipa
    if not ipa:
        return None
    said = speech.practice(one, asking.language) if one else fill("• {words} /{ipa}/", words=bold(text), ipa=ipa)
    other_way = _("In another sense or tense, “{word}” is said differently.")
    warnings = (fill(other_way, word=each) for each in words(text) if each in _SAID_TWO_WAYS)
    return Answer(lines(said, *warnings, fill(_("To practise it, send /say {words}"), words=text)), aloud=text)


async def letters(asking: Asking) -> Answer | None:
    entry = await _entry(asking, asking.query.terms[0])
    if entry is None or entry.match is Match.WORD_BY_WORD:
        return None
    spelt = "  ".join("-".join(part) for part in entry.english.split())
    return Answer(fill("🔤 {word}: {letters}", word=bold(entry.english), letters=spelt), _about(asking, entry.english))


async def verb_forms(asking: Asking) -> Answer | None:
    full = N_("The verb {base}: past {second}, past participle {third}.\nOther forms: {fourth}, {fifth}.")
    return await _forms(asking, word_forms.verb_forms, {5: full, 2: N_("For {base}, the past is {second}.")})


async def degrees(asking: Asking) -> Answer | None:
    return await _forms(asking, word_forms.degrees, {3: N_("{base}: comparative {second}, superlative {third}.")})


async def plural(asking: Asking) -> Answer | None:
    _, term = asking.gettext, notes.key(asking.query.terms[0])
    if word_forms.is_seldom_counted(term):
        return Answer(fill(_("{word} is usually uncountable, and then has no plural."), word=bold(term)))
    return await _forms(asking, word_forms.plural, {2: N_("The plural of {base} is {second}.")})


async def any_forms(asking: Asking) -> Answer | None:
    """Where the question does not name the form, the word's class or the ending that they try says which."""
    if not asking.query.terms or _OF_WORD_CLASS.search(asking.text):
        return None
    asking = replace(asking, query=asking.query.but(terms=asking.query.terms[:1]))
    classes = await asyncio.to_thread(parts, notes.key(asking.query.terms[0]))
    if "ADJ" in classes and _OF_DEGREE.search(asking.text):
        return await degrees(asking)
    is_noun = "NOUN" in classes and ("VERB" not in classes or _OF_NUMBER.search(asking.text))
    return await (plural(asking) if is_noun else verb_forms(asking))


async def word_classes(asking: Asking) -> Answer | None:
    """For a question about its part of speech. The word list has rare uses too, so it cannot say which a line has."""
    _, terms = asking.gettext, asking.query.terms
    if len(terms) != 1 or not _FOR_ITS_CLASS.search(asking.text) or (term := notes.key(terms[0])) in FUNCTION_WORDS:
        return None
    found = await asyncio.to_thread(parts, term)
    named = [_(name) for part, name in _CLASSES.items() if part in found]
    said = fill(_("{word} can be: {classes}"), word=bold(term), classes=" / ".join(named))
    return Answer(said, _about(asking, term)) if named else None


async def opposite(asking: Asking) -> Answer | None:
    _, term = asking.gettext, notes.key(asking.query.terms[0])
    found = await asyncio.to_thread(word_forms.opposites, term)
    if not found:
        return Answer(fill(_("I don't have an opposite for “{word}”, and not every word has one."), word=term))
    one, several = _("The opposite of {word} is {other}."), _("Depending on its sense: {word} ↔ {other}")
    pair = fill(one if len(found) == 1 else several, word=bold(term), other=join(" / ", map(bold, found)))
    return Answer(pair, _about(asking, found[0]))


async def difference(asking: Asking) -> Answer | None:
    _, terms = asking.gettext, asking.query.terms
    if note := await asyncio.to_thread(notes.comparing, terms):
        return asking.from_note(note)
    entries = [await _entry(asking, term) for term in terms]
    known = [each for each in entries if each and each.match is Match.EXACT and _is_readable(asking, each)]
    if len(terms) < 2 or len(known) < len(terms):
        return None
    shown = (word.shown(asking.chat, entry, entry.english, asking.language) for entry in known)
    return Answer(paragraphs(lines(asking.needs_model, _("Here is what the dictionary has:")), *shown))


async def _forms(asking: Asking, of: Callable[[str], tuple[str, ...]], templates: dict[int, str]) -> Answer:
    """`templates` are by the number of forms."""
    _, said = asking.gettext, list[Rich]()
    for term in asking.query.terms:
        if len(words(term)) <= 3 and (forms := await asyncio.to_thread(of, notes.key(term))):
            said.append(fill(_(templates[len(forms)]), **dict(zip(_PLACES, map(bold, forms), strict=False))))
    lacking = _("I don't know such a form of “{word}”, and it may not have one.")
    return Answer(lines(*said) or fill(lacking, word=asking.query.terms[0]))


async def _entry(asking: Asking, term: str) -> Entry | None:
    term = term if has_chinese(term) else notes.key(term)
    return await word.look_up(asking.chat, term) if question_forms.is_short(term) else None


def _may_not_fit(entry: Entry) -> bool:
    return not (entry.is_as_used or entry.definition)


def _is_readable(asking: Asking, entry: Entry) -> bool:
    return asking.reads_chinese or entry.definition is not None


def _about(asking: Asking, term: str, example: Text | None = None) -> Subject:
    return Subject(aspect=asking.query.aspect, terms=(term,), shown=(example.en,) if example else ())
