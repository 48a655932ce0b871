"""The words of a drill: a card's question, its hint, and what is said of an answer."""

import re

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, bold, fill, join, lines
from bots.chat.presenting import corrections, speech
from scenarios.terms import Language
from tutor.lesson.assessment import Mistake
from tutor.review.cards import Item, Phrase, Sentence, Sound, Word
from tutor.review.marks import Mark
from tutor.speech import practice_for
from tutor.text.words import has_chinese, words

_ON_SECOND_TRY = {
    Mark.WRONG: N_("Not quite. Try once more."),
    Mark.PARTLY: N_("Good start. There is more to fix, so try the whole sentence."),
    Mark.NEW_MISTAKE: N_("You fixed that, but your new wording has another mistake. Change only what needs fixing."),
    Mark.MISSPELT: N_("Very close. Check the spelling."),
    Mark.OTHER_MEANING: N_("That says something else. Keep the meaning of your sentence, and try once more."),
}


def question(item: Item, language: Language) -> Rich:
    """For a sound it reads the pronouncing dictionary, so keep it off the event loop."""
    _ = translator(language)
    match item:
        case Sentence(correction=correction):
            return lines(_what_to_fix(correction.mistakes, language), correction.said)
        case Phrase():
            cue = item.cue.say(language)
            wording = _("💬 In English: {cue}") if has_chinese(cue) else "💬 {cue}"
            return fill(wording, cue=bold(_blanked(cue, half=False) if cue == item.text else cue))
        case Word():
            return _word_question(item, language)
        case Sound():
            practice = practice_for(item.text, item.lesson)
            model = speech.practice(practice, language) if practice else bold(item.text)
            return lines(_("🗣 Say this word in a voice note:"), model)


def hint(item: Item, language: Language) -> Rich:
    _ = translator(language)
    match item:
        case Sentence(correction=correction):
            return lines(*dict.fromkeys(f"💡 {corrections.reason(each, language)}" for each in correction.mistakes))
        case Word() | Phrase():
            return fill("💡 {letters}", letters=_blanked(item.text, half=True))
        case Sound():
            return fill(_("💡 Listen first, then say it slowly."))


def second_hint(item: Item, language: Language) -> Rich:
    match item:
        case Sentence(correction=correction):
            fixes = (f"{each.wrong} → {_blanked(each.right, half=True) or '∅'}" for each in correction.mistakes)
            return fill("💡 {letters}", letters="; ".join(fixes))
        case Word() | Phrase():
            return fill("💡 {letters}", letters=re.sub(r"(?<=\w)\w\b", "_", item.text))
        case Sound():
            return hint(item, language)


def second_try(item: Item, mark: Mark, language: Language, *, hinted: bool) -> Rich:
    _ = translator(language)
    if mark is not Mark.UNSURE:
        needs_hint = mark in (Mark.WRONG, Mark.PARTLY) and not hinted
        return lines(_(_ON_SECOND_TRY[mark]), hint(item, language) if needs_hint else None)
    if isinstance(item, Sound):
        return fill(_("I need to hear this one clearly. Send a voice note, or /skip."))
    if isinstance(item, Phrase):
        return fill(_("I can't be sure of that one. Please type it."))
    if isinstance(item, Sentence):
        return fill(_("I can't be sure of that one. Type your sentence again, changing only what needs fixing."))
    return fill(_("I can't be sure of that one. Please type the word."))


def verdict(item: Item, mark: Mark, language: Language) -> Rich:
    _ = translator(language)
    answer = corrections.answer(item.correction) if isinstance(item, Sentence) else bold(item.text)
    if mark is Mark.RIGHT and isinstance(item, Sentence) and not item.correction.is_whole:
        return fill(_("👍 That's the fix that I was after: {answer}"), answer=answer)
    if mark is Mark.RIGHT:
        return fill("✅ {answer}", answer=answer)
    if mark is Mark.ALSO_RIGHT:
        return fill(_("✅ That works too. I had in mind: {answer}"), answer=answer)
    if isinstance(item, Sound):
        return fill(_("We'll try “{word}” again another day."), word=answer)
    if mark is Mark.UNSURE:
        return fill(_("I won't count that one. My answer: {answer}"), answer=answer)
    example = item.example if isinstance(item, Word) else None
    reason = corrections.reason(item.correction.mistakes[0], language) if isinstance(item, Sentence) else example
    return lines(fill(_("📖 The answer: {answer}"), answer=answer), reason)


def _what_to_fix(mistakes: tuple[Mistake, ...], language: Language) -> Rich:
    _ = translator(language)
    wrong = [fill("“{words}”", words=bold(each.wrong)) for each in mistakes if not each.only_adds]
    if not wrong:
        return fill(_("✏️ Add what is missing from your sentence:"))
    and_add = _("✏️ Fix {words} in your sentence, and add what is missing:")
    wording = and_add if len(wrong) < len(mistakes) else _("✏️ Fix {words} in your sentence:")
    return fill(wording, words=join(", ", wrong))


def _word_question(word: Word, language: Language) -> Rich:
    """A meaning in Chinese helps only those who read it, so the others get more letters instead."""
    _ = translator(language)
    gloss = word.gloss.say(language)
    readable = language == "zh" or not has_chinese(gloss)
    gap = _blanked(word.text, half=not readable and word.example is None)
    pattern = re.compile(r"\b" + r"\W+".join(map(re.escape, words(word.text))) + r"\b", re.IGNORECASE)
    example, gaps = pattern.subn(lambda _: gap, word.example or "")
    if readable or not gaps:
        return lines(fill(_("🔤 What's the English for “{meaning}”?"), meaning=bold(gloss)), example if gaps else gap)
    return lines(_("🔤 What's missing?"), example)


def _blanked(text: str, *, half: bool) -> str:
    """Each word's first letter, or its first half, and a mark for every other letter."""

    def blank(word: re.Match[str]) -> str:
        return word[0][: max(1, len(word[0]) // 2) if half else 1].ljust(len(word[0]), "_")

    return re.sub(r"\w+", blank, text)
