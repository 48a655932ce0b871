"""Corrections and praise."""

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, bold, fill, join, lines, struck
from scenarios.terms import ErrorType, Language
from tutor.lesson.assessment import Mistake
from tutor.lesson.messages import Merit, Note, NoteStyle, Praise
from tutor.lesson.state import Correction

_MOST_REASONS = 3
_RULES = {
    ErrorType.TENSE: N_("The verb has to show when it happens."),
    ErrorType.AGREEMENT: N_("The verb has to match its subject."),
    ErrorType.VERB_FORM: N_("This verb needs another form here."),
    ErrorType.NUMBER: N_("Check whether it is one or more than one."),
    ErrorType.ARTICLE: N_("Check a, an and the."),
    ErrorType.PREPOSITION: N_("English uses another preposition here."),
    ErrorType.WORD_ORDER: N_("The words go in another order."),
    ErrorType.NEGATION: N_("A negative needs a helping verb with not."),
    ErrorType.COMPARISON: N_("Check the form for comparing things."),
    ErrorType.MISSING_WORD: N_("A small word is missing."),
    ErrorType.WORD_CHOICE: N_("Another word fits better here."),
    ErrorType.SPELLING: N_("Check the spelling."),
}
_PRAISE = {
    Merit.MENDED: (N_("That's it, exactly right."), N_("Yes, you fixed it."), N_("Now it's right. Well done.")),
    Merit.MENDED_PHRASE: (N_("Yes, you fixed “{about}”."), N_("Good, that fixes “{about}”.")),
    Merit.BONUS_WORD: (N_("Nice word: “{about}”."), N_("Good use of “{about}”."), N_("“{about}” fits well there.")),
    Merit.PATTERN: (
        N_("“{about}” is just how people say it."),
        N_("You used “{about}” well."),
        N_("Good, “{about}” is one to keep."),
    ),
    Merit.PERSISTED: (N_("You got there!"), N_("Good, you kept going.")),
}

_NAMES = {
    ErrorType.TENSE: N_("Verb tenses"),
    ErrorType.AGREEMENT: N_("Subject and verb"),
    ErrorType.VERB_FORM: N_("Verb forms"),
    ErrorType.NUMBER: N_("Plurals"),
    ErrorType.ARTICLE: N_("A, an and the"),
    ErrorType.PREPOSITION: N_("Prepositions"),
    ErrorType.WORD_ORDER: N_("Word order"),
    ErrorType.NEGATION: N_("Negatives"),
    ErrorType.COMPARISON: N_("Comparing"),
    ErrorType.MISSING_WORD: N_("Missing words"),
    ErrorType.WORD_CHOICE: N_("Word choice"),
    ErrorType.SPELLING: N_("Spelling"),
}
_TIPS = {
    ErrorType.TENSE: N_("Say what happened or will happen: “I lost it yesterday.”"),
    ErrorType.AGREEMENT: N_("Say what someone or something does, with -s: “She works here.”"),
    ErrorType.VERB_FORM: N_("Put two verbs together: “I want to go”, “I enjoy cooking.”"),
    ErrorType.NUMBER: N_("Say how many, with -s: “two tickets”."),
    ErrorType.ARTICLE: N_("Put one before a single thing: “a table by the window”."),
    ErrorType.PREPOSITION: N_("Say where or when: “at six on Monday”."),
    ErrorType.WORD_ORDER: N_("Ask a question: “Where can I pay?”"),
    ErrorType.NEGATION: N_("Say what isn't so: “I don't have one.”"),
    ErrorType.COMPARISON: N_("Compare two things: “This one is cheaper.”"),
    ErrorType.MISSING_WORD: N_("Answer in whole sentences: “I am ready to order.”"),
    ErrorType.WORD_CHOICE: N_("Answer in whole sentences, and borrow the words that you hear."),
    ErrorType.SPELLING: N_("Type whole sentences, and read each once before you send it."),
}


def note(message: Note, language: Language) -> Rich:
    _ = translator(language)
    correction, mistake = message.correction, message.correction.mistakes[0]
    if message.style is NoteStyle.PROMPT:
        before, after = correction.said[: mistake.start], correction.said[mistake.end :]
        missing = _("✏️ Almost. What is missing near “{words}”?")
        return lines(
            fill(missing if mistake.only_adds else _("✏️ Almost. Can you fix “{words}”?"), words=bold(mistake.wrong)),
            join("", [before, bold(mistake.wrong), after]),
            reason(mistake, language),
            _("Say it again, or just carry on and I'll show you."),
        )
    template = _("✏️ Here is that fix: {edit}") if message.style is NoteStyle.REVEAL else "✏️ {edit}"
    left = [each for each in correction.mistakes if each not in message.fixed]
    if len(left) < len(correction.mistakes):
        template = _("✏️ One more thing in that sentence: {edit}")
    reasons = dict.fromkeys(reason(each, language) for each in left[:_MOST_REASONS])
    return lines(fill(template, edit=join("; ", map(edit, left))), model_sentence(correction), *reasons)


def answer(correction: Correction) -> Rich:
    """As much as is known to be right: the whole sentence, or else each edit."""
    return model_sentence(correction) or edits(correction)


def edits(correction: Correction) -> Rich:
    return join("; ", map(edit, correction.mistakes))


def edit(mistake: Mistake) -> Rich:
    return fill("{wrong} → {right}", wrong=struck(mistake.wrong), right=bold(mistake.right or "∅"))


def model_sentence(correction: Correction) -> Rich:
    """The right sentence, with what changed in bold. Empty unless all of it is sound."""
    if not correction.is_whole:
        return ()
    pieces: list[Rich | str] = []
    position = 0
    for mistake in sorted(correction.mistakes, key=lambda each: each.start):
        before, position = correction.said[position : mistake.start], mistake.end
        if not mistake.right:  # a deleted word takes one space along
            has_space_after = correction.said.startswith(" ", position)
            before, position = (before, position + 1) if has_space_after else (before.rstrip(), position)
        pieces += [before, bold(mistake.right)]
    return join("", [*pieces, correction.said[position:]])


def reason(mistake: Mistake, language: Language) -> str:
    if mistake.reason and (language == "en" or mistake.reason.zh):
        return mistake.reason.say(language)
    return translator(language)(_RULES[mistake.type])


def praise(message: Praise, language: Language) -> Rich:
    phrases = _PRAISE[message.merit]
    return fill("👍 " + translator(language)(phrases[message.variant % len(phrases)]), about=message.about)


def tip(kind: ErrorType, language: Language) -> str:
    """How to get practice at it in any scene."""
    return translator(language)(_TIPS[kind])


def error_name(kind: ErrorType, language: Language) -> str:
    return translator(language)(_NAMES[kind])
