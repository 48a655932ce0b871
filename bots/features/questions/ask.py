"""`/ask`: an answer to a language question, and then back to the scene."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from itertools import takewhile
from typing import cast

import structlog

from bots.base.channel import DraftChannel, SendError
from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import paragraphs, unstyled
from bots.chat import activity, exchanges, preferences, screen
from bots.chat.brief import recall
from bots.chat.conversation import Conversation
from bots.chat.events import CorrectionConceded
from bots.chat.presenting.care import NOT_FOR_CLASS
from bots.chat.question import Entry
from bots.chat.replies import Admission
from bots.features.questions import about_words, local_answers, word
from bots.features.questions.answer import Answer, Asking
from bots.features.questions.view import view_of
from scenarios.schema import StageKind
from storage.learner import lookups, profiles
from storage.learner.lookups import Lookup
from tutor.engines.protocol import EngineError, Tally
from tutor.lesson.actions import Action, AskHint, Say, Translate
from tutor.lesson.requests import COACH, REMARK, Repertoire, Wish
from tutor.questions import challenges, notes, plain_questions, queries
from tutor.questions.exchange import Subject
from tutor.questions.queries import Aspect
from tutor.questions.question_forms import has_words
from tutor.text.decency import is_unfit
from tutor.text.lexicon import root
from tutor.text.usage import is_one_of
from tutor.text.words import has_chinese

PHRASES = 6
ANSWER_LIFE = timedelta(days=1)

LEAST_BYTES = 100
"""A shorter answer is over before a draft could be read."""
PAUSE_SECONDS = 1.0

_LARGEST_ID = 2**31 - 1

log = structlog.get_logger()


async def ask(chat: Conversation, question: str) -> None:
    _ = chat.gettext
    if not has_words(question):
        chat.tell(_("What would you like to know? Ask in English or Chinese, such as: When do I use “since”?"))
        chat.expect("ask")
    elif is_unfit(f"{question} {chat.incoming.quoted}"):
        chat.tell(_(NOT_FOR_CLASS))
    else:
        await _answer(await _asking(chat, question))


async def is_plainly_asked(chat: Conversation, text: str) -> bool:
    """Never a scene's own answer, as a teacher may have learners practise asking what a word means."""
    examples = chat.open.lesson.task(chat.open.scene).examples if chat.open else ()
    is_an_answer = is_one_of(text, (each.en for each in examples)) and not has_chinese(text)
    if len(text) > plain_questions.MOST_CHARACTERS or is_an_answer or challenges.protests(text):
        return False
    if challenges.asks_why(text) and challenges.queries(text, (await view_of(chat)).corrections):
        return True
    if chat.open is None and chat.services.tutor.engines.model is None:
        view = await view_of(chat)
        is_doubted = challenges.doubts(text, view.corrections) or challenges.denied_in(text, view.corrections)
        is_a_try = view.repeats_the_answer(text) or view.tried_out(text)
        if (is_doubted and not view.is_quiz) or is_a_try or local_answers.mended_afterwards(chat, text, view):
            return True
    query = await asyncio.to_thread(queries.read, text)
    if await asyncio.to_thread(plain_questions.stands_alone, text, query):
        return True
    return plain_questions.may_lean_on_view(text, query) and await asyncio.to_thread(
        plain_questions.is_of_view, text, query, await view_of(chat)
    )


async def _asking(chat: Conversation, question: str) -> Asking:
    await asyncio.to_thread(notes.notes)
    view, query = await view_of(chat), await asyncio.to_thread(queries.read, question)
    query = queries.as_tagged(question, query, chat.wish.detail, chat.wish.terms) if chat.wish else query
    if heard := await asyncio.to_thread(plain_questions.word_of_the_scene, question, query, view):
        is_misspelt = root(heard) != root(notes.key(query.terms[0] if query.terms else ""))
        query = query.but(aspect=Aspect.MEANING, terms=(heard,) if is_misspelt else query.terms)
    wrote_chinese = query.in_chinese or (has_chinese(question) and chat.language == "zh")
    language = chat.learner.preferences.explanation_language(word.level_of(chat), wrote_chinese=wrote_chinese)
    if query.terms and view.completed(query) == query:  # it stands alone, so asking it again needs no new answer
        view = replace(view, earlier=tuple(takewhile(lambda each: each.question != question, view.earlier)))
    names_a_topic = query.aspect in (Aspect.MEANING, Aspect.DIFFERENCE) and notes.on_topic(question)
    return Asking(chat, question, query if names_a_topic else view.completed(query), view, language)


async def _answer(asking: Asking) -> None:
    chat, query, _ = asking.chat, asking.query, asking.gettext
    if chat.open and not (chat.wish and chat.wish.by_model) and (action := _help_with_the_line(asking)):
        action = action.but(repertoire=Repertoire()) if isinstance(action, Say) else action  # it has been read once
        await activity.play(chat, chat.open, action)
        return
    written = await _from_model(asking)
    answer = written or await local_answers.answer(asking)
    if chat.open and chat.wish and not written and _was_said_to_the_role(asking, answer, chat.wish):
        if not chat.wish.beside_answer:
            said = Say(text=asking.text, spoken=chat.heard is not None, repertoire=Repertoire())
            await activity.play(chat, chat.open, said)
        return
    activity.note_reading(chat, asking.text, answer.body)
    await exchanges.remember(chat, asking.text, answer.body, answer.subject or Subject.of(query))
    back_to = None if isinstance(chat.question, Entry) or chat.has_more_to_do else chat.open
    voice = word.aloud(chat, answer.aloud) if answer.aloud else None
    body = paragraphs(answer.body, _("Back to your scene:") if back_to else None)
    reply = Outgoing(kind=Kind.NOTICE, body=body, choices=answer.choices, voice=voice, by_model=written is not None)
    chat.reply(Admission(reply) if answer.is_admission and _may_be_no_question(asking) else reply)
    if back_to:
        activity.question_again(chat, back_to)


def _may_be_no_question(asking: Asking) -> bool:
    """Of its own: beside other things it names nothing, or may be cut from another question or a remark."""
    others = asking.chat.wish.others if asking.chat.wish else ()
    is_cut_off = any(each.call in (COACH, REMARK) for each in others)
    return asking.chat.does_several_things and (is_cut_off or not asking.query.terms)


def _was_said_to_the_role(asking: Asking, answer: Answer, wish: Wish) -> bool:
    query, scene = asking.query, asking.view.scene
    has_no_role = wish.beside_answer and scene is not None and scene.is_drill
    if wish.by_model or has_no_role or (asking.chat.does_several_things and not wish.beside_answer):
        return False
    if plain_questions.is_for_the_role(asking.text, query, is_answered=not answer.is_admission):
        return True
    if not answer.is_admission or plain_questions.stands_alone(asking.text, query):
        return False
    if wish.beside_answer:
        return not query.terms
    return bool(scene and scene.is_free and query.aspect in (None, Aspect.WHY) and not query.in_chinese)


def _help_with_the_line(asking: Asking) -> Action | None:
    """With nothing else to be about, “what does it mean?” and “an example?” are about the role's question.

    So is a bare “why?”, which the role answers. And words that only resembled a question were said to the role.
    """
    query, view = asking.query, asking.view
    if asking.chat.wish and asking.chat.wish.detail in ("whole", "phrases", "sample", "grammar"):
        return None
    is_for_the_task = asking.chat.wish and not (asking.chat.does_several_things or asking.chat.question)
    if is_for_the_task and len(query.terms) == 1 and (said := _for_the_lesson(asking, query.terms[0])):
        return Say(text=said)
    can_follow_up = view.last and (view.last.subject.terms or view.last.subject.note or query.aspect is Aspect.WHY)
    is_follow_up = view.last if asking.chat.services.tutor.engines.model else can_follow_up
    if query.terms or is_follow_up or isinstance(asking.chat.question, Entry):
        return None
    if (
        query.aspect is Aspect.WHY
        and asking.chat.wish
        and not (query.of_a_fault or query.in_chinese or view.has_a_fault)
    ):
        return Say(text=asking.text, spoken=asking.chat.heard is not None)
    if query.aspect not in (Aspect.MEANING, Aspect.EXAMPLE) or notes.on_topic(asking.text):
        return None
    if query.aspect is Aspect.MEANING:
        return Translate()
    return None if view.just_corrected else AskHint(with_starter=True)


def _for_the_lesson(asking: Asking, term: str) -> str | None:
    """It knows its own answers, and counts the help. A drill knows the English of nothing but its cue."""
    aspect, scene, lesson = asking.query.aspect, asking.view.scene, asking.view.lesson
    if scene is None or lesson is None:
        return None
    task, kind = lesson.task(scene), scene.kind_of(lesson.step)
    if aspect is Aspect.CHECK and kind is StageKind.ASK and is_one_of(term, (each.en for each in task.examples)):
        return term
    is_its_own = not kind.is_drill or (kind is StageKind.ASK and term in task.goal.say("zh"))
    return f"How do I say {term}?" if aspect is Aspect.ENGLISH and has_chinese(term) and is_its_own else None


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


async def _from_model(asking: Asking) -> Answer | None:
    chat, text, query = asking.chat, asking.text, asking.query
    services, model = chat.services, chat.services.tutor.engines.model
    if model is None:
        return None
    from tutor.questions.model_answers import Question, answer, for_the_learner

    phrases = await word.phrases_for(services.catalogue, text, PHRASES)
    recalled, deadline = await recall(services, chat.learner.id, text), services.tutor.engines.deadline
    question = Question(
        text,
        word.level_of(chat),
        asking.language,
        asking.view,
        phrases,
        recalled,
        screen=await screen.current(chat),
        has_level=bool(chat.open or chat.learner.choices.level),
        weak_points=await profiles.weak_points(services.database.pool, chat.learner.id),
        commands={name: each.about for name, each in chat.commands.items() if each.about},
        settings=preferences.in_words(chat),
        beside_answer=bool(chat.wish and chat.wish.beside_answer),
        also_done=[each.call for each in chat.wish.others] if chat.wish else (),
    )
    lookup = Lookup(("ask", model.speaker.name, *(message.text for message in question.messages)), chat.learner.id)
    if not (written := await lookups.find(services.database.pool, lookup, services.now())):
        try:
            async with drafting(chat) as show:
                written = await answer(model.speaker, question, services.toolbox, show, Tally(), deadline)
        except EngineError as error:
            log.warning("a question is answered without the model", reason=str(error))
            return None
        chat.on_commit(lambda db: lookups.keep(db, lookup, written, services.now() + ANSWER_LIFE))
    for correction in question.conceded_in(written):
        await chat.emit(CorrectionConceded(correction.said))
    heard = await about_words.sound(asking) if query.aspect is Aspect.SOUND and query.terms else None
    body = word.styled(for_the_learner(written))
    return Answer(body, aloud=heard.aloud if heard else None) if body else None
