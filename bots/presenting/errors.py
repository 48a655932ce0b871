"""The types of error, as a learner would name them."""

from bots.locales import N_, translator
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


def error_name(kind: ErrorType, language: Language) -> str:
    return translator(language)(_NAMES[kind])
