"""`/ask`: an answer to a language question, and then back to the scene."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from typing import cast

import structlog

from bots.base.channel import DraftChannel, SendError
from bots.base.rich_text import Rich, fill, lines, paragraphs, unstyled
from bots.chat import activity
from bots.chat.activity import last_line_again
from bots.chat.brief import recall
from bots.chat.conversation import Conversation
from bots.chat.presenting import corrections
from bots.chat.presenting.care import NOT_FOR_CLASS
from bots.chat.question import Entry
from bots.features.questions import word
from scenarios.terms import Language, Level
from storage.learner import lookups
from storage.learner.lookups import Lookup
from tutor.engines.meter import current_meter
from tutor.engines.protocol import EngineError, Tally
from tutor.lesson.policy.corrections import by_sentence
from tutor.questions import question_forms
from tutor.questions.question_forms import has_words
from tutor.text.decency import is_unfit
from tutor.text.words import has_chinese, is_mostly_chinese

PHRASES = 6
ANSWER_LIFE = timedelta(days=1)

LEAST_BYTES = 100
"""A shorter answer is over before a draft could be read."""
PAUSE_SECONDS = 1.0

_LARGEST_ID = 2**31 - 1

PHRASES_SHOWN = 3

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
    activity.note_reading(chat, question, body)
    back_to = None if isinstance(chat.question, Entry) else chat.open
    chat.tell(paragraphs(body, _("Back to your scene:") if back_to else None), by_model=answer is not None)
    if back_to:
        last_line_again(chat, back_to)


@asynccontextmanager
async def drafting(chat: Conversation) -> AsyncIterator[Callable[[str], None]]:
    """Yields a function that takes the text so far. It never waits, so a slow platform does not slow the model."""
    latest, has_news, done = "", asyncio.Event(), asyncio.Event()

    def show(text: str) -> None:
        nonlocal latest
        if len(text.encode()) >= LEAST_BYTES and text != latest:
            latest = text
            has_news.set()

    async def keep_showing(channel: DraftChannel) -> None:
        with suppress(SendError):  # the answer itself follows anyway
            while await has_news.wait() and not done.is_set():
                has_news.clear()
                draft = f"{unstyled(word.styled(latest))} …\n\n⏹ /stop"
                await channel.show_draft(chat.thread.address, chat.claim.id % _LARGEST_ID + 1, draft)
                with suppress(TimeoutError):
                    await asyncio.wait_for(done.wait(), PAUSE_SECONDS)

    if not chat.abilities.drafts:
        yield lambda text: None
        return
    showing = asyncio.create_task(keep_showing(cast(DraftChannel, chat.channel)))
    try:
        yield show
    finally:
        done.set()
        has_news.set()
        # A draft that lands after the answer would linger, so one in flight gets a moment to land first.
        await asyncio.wait([showing], timeout=PAUSE_SECONDS)
        showing.cancel()


async def best_effort(chat: Conversation, question: str, language: Language) -> Rich:
    _ = chat.gettext
    if (sentence := question_forms.sentence_to_check(question)) and (
        verdict := await _checked(chat, sentence, language)
    ):
        return verdict
    if entry := await _entries(chat, *filter(None, [question_forms.word_asked(question)])):
        return entry
    if current_meter().refusal:
        sorry = _("I can't write an explanation until the AI allowance renews. Please ask again tomorrow.")
    elif chat.services.tutor.engines.model:
        sorry = _("I can't write an explanation just now. Please ask again in a little while.")
    else:
        sorry = _("I can't write explanations here, as this bot runs without a language model.")
    if entries := await _entries(chat, *question_forms.words_compared(question)):
        return paragraphs(lines(sorry, _("Here is what the dictionary has:")), entries)
    if found := await word.phrases_for(chat.services.catalogue, question, PHRASES_SHOWN):
        return paragraphs(lines(sorry, _("These lines from the scenes may help:")), word.phrases(found, language))
    return lines(
        sorry, _("I can look up a word (/word receipt) or check a sentence (/ask Is this right: She go home).")
    )


async def _from_model(chat: Conversation, text: str, level: Level, language: Language) -> Rich | None:
    services, model = chat.services, chat.services.tutor.engines.model
    if model is None:
        return None
    from tutor.questions.model_answers import Question, answer

    last_line = chat.open.lesson.last_line if chat.open else None
    question = Question(
        text,
        level,
        language,
        phrases=await word.phrases_for(services.catalogue, text, PHRASES),
        setting=chat.open.scene.setting.en if chat.open else None,
        last_line=last_line.en if last_line else None,
        recalled=await recall(services, chat.learner.id, text),
    )
    lookup = Lookup(("ask", model.speaker.name, *(message.text for message in question.messages)), chat.learner.id)
    if kept := await lookups.find(services.database.pool, lookup, services.now()):
        return word.styled(kept)
    try:
        async with drafting(chat) as show:
            written = await answer(model.speaker, question, services.toolbox, show, Tally())
    except EngineError as error:
        log.warning("a question is answered without the model", reason=str(error))
        return None
    chat.on_commit(lambda db: lookups.keep(db, lookup, written, services.now() + ANSWER_LIFE))
    return word.styled(written) or None


async def _entries(chat: Conversation, *terms: str) -> Rich:
    """Empty unless the dictionary has them all."""
    shown = []
    for term in terms:
        if not question_forms.is_short(term) or (entry := await word.look_up(chat.services.catalogue, term)) is None:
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
