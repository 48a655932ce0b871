"""The types of error, as a learner would name them."""

from bots.base.locales import N_, translator
from scenarios.terms import ErrorType, Language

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


def tip(kind: ErrorType, language: Language) -> str:
    """How to get practice at it in any scene."""
    return translator(language)(_TIPS[kind])


def error_name(kind: ErrorType, language: Language) -> str:
    return translator(language)(_NAMES[kind])
