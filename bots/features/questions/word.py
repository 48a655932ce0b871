"""`/word`: from local data, and from the model where there is one."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import structlog
from cachetools import LRUCache, cached

from bots.base.locales import translator
from bots.base.messages import Choice, Choices, VoiceReply
from bots.base.rich_text import Rich, bold, fill, italic, join, lines
from bots.chat import activity, exchanges, next_steps, quotation
from bots.chat.conversation import Conversation
from bots.chat.preferences import reads_chinese
from bots.chat.presenting.care import NOT_FOR_CLASS
from bots.chat.services import Services
from scenarios.catalogue import Catalogue
from scenarios.schema import Scene
from scenarios.terms import Language, Level, Text
from storage.learner import lookups
from storage.learner.learners import VoiceReplies
from storage.learner.lookups import Lookup
from tutor.engines.protocol import EngineError, Tally
from tutor.questions import entries, notes, question_forms
from tutor.questions.english_chinese import chinese_for, spelling
from tutor.questions.entries import Entry, Match
from tutor.questions.exchange import Subject
from tutor.questions.phrasebook import Phrase, Phrasebook, glossary
from tutor.questions.queries import Aspect
from tutor.resources.queues import queued, time_limit
from tutor.text.decency import is_unfit
from tutor.text.words import has_chinese

SHARED_LIFE = timedelta(days=30)
OWN_LIFE = timedelta(days=1)

_LONGEST_BUTTON = 64

# A single thread, so that each table is loaded once, however many learners ask first.
_thread = ThreadPoolExecutor(1, "reference")

_STRONG = re.compile(r"\*\*(.+?)\*\*")
_HEADING = re.compile(r"^#+ +|`|\*\*", re.MULTILINE)
_BULLET = re.compile(r"^ *[*-] +", re.MULTILINE)

log = structlog.get_logger()


async def word(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    argument = argument or quotation.earlier_line(chat)
    term = question_forms.term_in(argument)
    if not argument.strip():
        chat.tell(_("Which word? Send it in English or Chinese. Next time you can write: /word receipt"))
        chat.expect("word")
    elif not question_forms.has_words(argument):
        chat.tell(_("I can look up words in English or Chinese, such as: /word receipt"))
    elif is_unfit(term):
        chat.tell(_(NOT_FOR_CLASS))
    elif not question_forms.is_short(term):
        too_long = _("That's too long for the dictionary. Try up to {limit} words, or put your question to /ask.")
        chat.tell(fill(too_long, limit=question_forms.MAX_WORDS))
    else:
        await _answer(chat, term)


def shown(chat: Conversation, entry: Entry, term: str, language: Language) -> Rich:
    _ = translator(language)
    taught = glossary(chat.open.scene) if chat.open else {}
    in_scene = taught.get(spelling(entry.english)) or taught.get(entry.base or "")
    is_news = (in_scene,) not in (entry.chinese[:1], entry.base_chinese[:1])
    if language == "zh" or reads_chinese(chat):
        return entry_text(entry, term, language, in_scene if is_news else None)
    if entry.definition:
        return entry_text(entry.in_english, term, language)
    # Many Chinese speakers have their app in English, so only a choice of English keeps the Chinese back.
    has_chosen = "en" in (chat.learner.choices.language, chat.learner.choices.explain_in)
    lacking = _("Sorry, I have no English definition of this. My dictionary is Chinese.")
    return lines(entry_text(entry.in_english if has_chosen else entry, term, language), lacking)


def level_of(chat: Conversation) -> Level:
    return chat.open.lesson.level if chat.open else chat.learner.choices.level or Level.A2


async def look_up(chat: Conversation, term: str) -> Entry | None:
    catalogue, level = chat.services.catalogue, level_of(chat)
    return await queued(_thread.submit(lambda: entries.look_up(term, _phrasebook(catalogue), level)))


async def examples_of(chat: Conversation, term: str) -> list[Text]:
    catalogue, level = chat.services.catalogue, level_of(chat)
    return await queued(_thread.submit(lambda: _phrasebook(catalogue).examples(term, chinese_for(term), level)))


async def line_quoting(chat: Conversation, phrase: str) -> Text | None:
    """One of our own with these very words, from a scene or else from a note."""
    catalogue = chat.services.catalogue
    return await queued(_thread.submit(lambda: _phrasebook(catalogue).quoting(phrase) or notes.quoting(phrase)))


def aloud(chat: Conversation, text: str) -> VoiceReply:
    choices = chat.learner.choices
    wants_sound = choices.voice_replies is not VoiceReplies.NEVER
    return VoiceReply.to_copy(text, level=choices.level or Level.A2).but(asked_for=wants_sound)


async def with_sounds_and_level(entry: Entry) -> Entry:
    return await queued(_thread.submit(entries.with_sounds_and_level, entry))


async def phrases_for(catalogue: Catalogue, question: str, limit: int, *, closely: bool = False) -> list[Phrase]:
    return await queued(_thread.submit(lambda: _phrasebook(catalogue).search(question, limit, closely=closely)))


def entry_text(found: Entry, term: str, language: Language, in_scene: str | None = None) -> Rich:
    _ = translator(language)
    caveats = {
        Match.RESPELT: _("I don't have “{term}”. The nearest is:"),
        Match.WORD_BY_WORD: _("I don't have this as a whole, so here it is word by word. It may not be natural."),
    }
    has_facts = found.match is not Match.WORD_BY_WORD
    facts = [found.ipa and f"/{found.ipa}/", found.level] if has_facts else []
    own = "；".join(found.chinese)
    first, later = ("", own) if found.base_leads else (own, "")
    form = _("Also a form of {base}: {meaning}") if first else _("A form of {base}: {meaning}")
    return lines(
        fill(caveats.get(found.match, ""), term=term),
        join(" · ", [fill("📖 {word}", word=bold(found.english)), *facts]),
        first,
        fill(form, base=bold(found.base), meaning="；".join(found.base_chinese) or found.definition or "")
        if found.base and (found.base_chinese or found.definition)
        else None,
        found.definition if found.base_chinese or not found.base else None,
        fill(_("It can also mean: {meaning}"), meaning=later) if later else None,
        _("That is only my best guess among its senses, so check it before you use it.") if found.is_doubtful else None,
        fill(_("Also: {words}"), words="; ".join(found.also)) if found.also else None,
        fill(_("As a figure of speech: {words}"), words=found.figurative) if found.figurative else None,
        fill(_("In this scene: {meaning}"), meaning=in_scene) if in_scene else None,
        _example(found.example) if found.example else None,
    )


def styled(answer: str) -> Rich:
    """Models write Markdown whatever they are told. Bold is kept, and other marks are dropped."""
    pieces = _STRONG.split(_BULLET.sub("• ", answer))
    return join("", (bold(piece) if place % 2 else _HEADING.sub("", piece) for place, piece in enumerate(pieces)))


async def _answer(chat: Conversation, term: str) -> None:
    _ = chat.gettext
    local = await look_up(chat, term)
    written = await _from_model(chat, term, local)
    if (entry := written or local) is None:
        chat.tell(fill(_("I can't find “{term}”. Check the spelling, or try a shorter phrase."), term=term))
        return
    text = shown(chat, entry, term, chat.language)
    if entry.match is Match.WORD_BY_WORD:
        chat.tell(text)
    else:
        chat.tell(text, _next_steps(chat, entry), voice=aloud(chat, entry.english), by_model=written is not None)
    activity.note_reading(chat, term, text)
    examples = (entry.example.en,) if entry.example else ()
    await exchanges.remember(chat, term, text, Subject(aspect=Aspect.MEANING, terms=(entry.english,), shown=examples))


async def _from_model(chat: Conversation, term: str, local: Entry | None) -> Entry | None:
    services, engines = chat.services, chat.services.tutor.engines
    if engines.model is None:
        return None
    from tutor.questions.model_entries import define

    # Only a term that the dictionary has is shared, in its plain spelling. Any other is the learner's own text.
    owner: int | None = chat.learner.id
    if local and local.match is Match.EXACT:
        term, owner = local.chinese[0] if has_chinese(term) else local.english, None
    lookup = Lookup(("word", engines.model.judge.name, term), owner)
    if kept := await lookups.find(services.database.pool, lookup, services.now()):
        return Entry.model_validate(kept)
    try:
        async with time_limit(engines.deadline):
            written = await define(engines.model.judge, term, Tally())
    except (EngineError, TimeoutError) as error:
        log.warning("the dictionary answers in the model's place", reason=str(error) or "the model timed out")
        return None
    if written is None:
        return None
    if local and owner is None and not local.chinese:
        written = written.but(base=local.base, base_chinese=local.base_chinese)
    entry = await with_sounds_and_level(written)
    until = services.now() + (OWN_LIFE if owner else SHARED_LIFE)
    chat.on_commit(lambda db: lookups.keep(db, lookup, entry.model_dump(mode="json", exclude_defaults=True), until))
    return entry


def _next_steps(chat: Conversation, entry: Entry) -> Choices:
    _ = chat.gettext
    say = Choice(label=_("🗣 Practise saying it"), command=f"/say {entry.english}")
    back = next_steps.onward(chat)
    row = (*([say] if len(say.command.encode()) <= _LONGEST_BUTTON else []), *([back] if chat.open else []))
    return (row,) if row else ()


async def prepare_phrasebook(services: Services) -> None:
    """It reads every role-play, so it is made before a question waits for it."""
    await asyncio.wrap_future(_thread.submit(_phrasebook, services.catalogue))


@cached(LRUCache(maxsize=2), key=lambda catalogue: tuple(each.body for each in catalogue.browsable))
def _phrasebook(catalogue: Catalogue) -> Phrasebook:
    """Not by `Listing.scene`, which would keep every scene open."""
    return Phrasebook(Scene.model_validate_json(each.body) for each in catalogue.browsable)


def _example(text: Text) -> Rich:
    return lines(fill("💬 {sentence}", sentence=italic(text.en)), text.zh)
