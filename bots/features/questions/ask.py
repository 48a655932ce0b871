"""`/ask`: an answer to a language question, and then back to the scene."""

from datetime import timedelta

import structlog

from bots.base.rich_text import Rich, paragraphs
from bots.chat.activity import last_line_again
from bots.chat.conversation import Conversation
from bots.chat.presenting.care import NOT_FOR_CLASS
from bots.chat.question import Entry
from bots.learner.memory.recalling import recall
from bots.learner.questions import presenting, reference
from bots.learner.questions.drafts import drafting
from bots.learner.questions.without_model import best_effort
from scenarios.terms import Language, Level
from storage.learner import lookups
from storage.learner.lookups import Lookup
from tutor.engines.protocol import EngineError, Tally
from tutor.questions.asking import has_words
from tutor.text.decency import is_unfit
from tutor.text.words import has_chinese, is_mostly_chinese

PHRASES = 6
ANSWER_LIFE = timedelta(days=1)

log = structlog.get_logger()


async def ask(chat: Conversation, question: str) -> None:
    _ = chat.gettext
    if not has_words(question):
        chat.tell(_("What would you like to know? Ask in English or Chinese, such as: When do I use “since”?"))
        chat.expect("ask")
        return
    if is_unfit(question):
        chat.tell(_(NOT_FOR_CLASS))
        return
    level = chat.open.lesson.level if chat.open else chat.learner.choices.level or Level.A2
    wrote_chinese = is_mostly_chinese(question) or (has_chinese(question) and chat.language == "zh")
    language = chat.learner.preferences.explanation_language(level, wrote_chinese=wrote_chinese)
    answer = await _from_model(chat, question, level, language)
    body = answer or await best_effort(chat, question, language)
    chat.note_reading(question, body)
    back_to = None if isinstance(chat.question, Entry) else chat.open
    chat.tell(paragraphs(body, _("Back to your scene:") if back_to else None), by_model=answer is not None)
    if back_to:
        last_line_again(chat, back_to)


async def _from_model(chat: Conversation, text: str, level: Level, language: Language) -> Rich | None:
    services, model = chat.services, chat.services.tutor.engines.model
    if model is None:
        return None
    from tutor.questions.answering import Question, answer

    last_line = chat.open.lesson.last_line if chat.open else None
    question = Question(
        text,
        level,
        language,
        phrases=await reference.phrases_for(services.catalogue, text, PHRASES),
        setting=chat.open.scene.setting.en if chat.open else None,
        last_line=last_line.en if last_line else None,
        recalled=await recall(services, chat.learner.id, text),
    )
    lookup = Lookup(("ask", model.speaker.name, *(message.text for message in question.messages)), chat.learner.id)
    if kept := await lookups.find(services.database.pool, lookup, services.now()):
        return presenting.styled(kept)
    try:
        async with drafting(chat) as show:
            written = await answer(model.speaker, question, services.toolbox, show, Tally())
    except EngineError as error:
        log.warning("a question is answered without the model", reason=str(error))
        return None
    chat.on_commit(lambda db: lookups.keep(db, lookup, written, services.now() + ANSWER_LIFE))
    return presenting.styled(written) or None
