"""What can honestly be said to a question when no model is there to explain."""

from bots.base.rich_text import Rich, fill, lines, paragraphs
from bots.chat.conversation import Conversation
from bots.chat.presenting import corrections
from bots.features.questions import word
from bots.learner.questions import presenting, reference
from scenarios.terms import Language
from tutor.engines.meter import current_meter
from tutor.engines.protocol import Tally
from tutor.lesson.policy.correcting import by_sentence
from tutor.questions import asking

PHRASES = 3


async def best_effort(chat: Conversation, question: str, language: Language) -> Rich:
    _ = chat.gettext
    if (sentence := asking.sentence_to_check(question)) and (verdict := await _checked(chat, sentence, language)):
        return verdict
    if entry := await _entries(chat, *filter(None, [asking.word_asked(question)])):
        return entry
    if current_meter().refusal:
        sorry = _("I can't write an explanation until the AI allowance renews. Please ask again tomorrow.")
    elif chat.services.tutor.engines.model:
        sorry = _("I can't write an explanation just now. Please ask again in a little while.")
    else:
        sorry = _("I can't write explanations here, as this bot runs without a language model.")
    if entries := await _entries(chat, *asking.words_compared(question)):
        return paragraphs(lines(sorry, _("Here is what the dictionary has:")), entries)
    if found := await reference.phrases_for(chat.services.catalogue, question, PHRASES):
        return paragraphs(lines(sorry, _("These lines from the scenes may help:")), presenting.phrases(found, language))
    return lines(
        sorry, _("I can look up a word (/word receipt) or check a sentence (/ask Is this right: She go home).")
    )


async def _entries(chat: Conversation, *terms: str) -> Rich:
    """Empty unless the dictionary has them all."""
    shown = []
    for term in terms:
        if not asking.is_short(term) or (entry := await reference.look_up(chat.services.catalogue, term)) is None:
            return ()
        shown.append(word.shown(chat, entry, term))
    return paragraphs(*shown)


async def _checked(chat: Conversation, sentence: str, language: Language) -> Rich:
    _ = chat.gettext
    found = await chat.services.tutor.engines.offline.proofread(sentence, Tally())
    if not found.checked:
        return ()
    if not (mistakes := found.mistakes):
        return fill(_("My quick check finds no mistake in “{sentence}”, though it does miss some."), sentence=sentence)
    explained = (
        lines(fill("✏️ {edit}", edit=corrections.edit(each)), corrections.reason(each, language)) for each in mistakes
    )
    sound = (each.model_sentence for each in by_sentence(sentence, found))
    return lines(*explained, *(fill("💬 {sentence}", sentence=each) for each in sound if each))
