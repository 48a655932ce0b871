"""Commands for the ear and the mouth: `/repeat`, `/say` and `/sounds`."""

import asyncio
from functools import partial

from bots.base.locales import N_
from bots.base.messages import Choice, Form, VoiceReply
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.chat import activity, hearing, next_steps, quotation
from bots.chat.command import Command, Takes
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.events import MessageAdmitted, Rehearsed, TurnUndone
from bots.chat.feature import Feature, on
from bots.chat.pooling import pool, teaching_language
from bots.chat.presenting import speech
from bots.chat.presenting.care import NOT_FOR_CLASS
from bots.chat.presenting.talk import aside
from bots.chat.question import Rehearsal
from bots.chat.requests import requests_of
from bots.chat.state import Lifetime, Slot
from bots.features.voice import sounds
from scenarios.schema import IMPLIED_LINE, Scene, StageKind
from scenarios.terms import Level
from storage.chat import voice_notes
from storage.db.database import Queries
from storage.learner import cards
from tutor.lesson.actions import AskHint
from tutor.lesson.messages import Aside, Topic
from tutor.lesson.state import Lesson
from tutor.review.harvest import sounds_to_practise
from tutor.speech import Appraisal, Heard, SpeechError, advise, judge_attempt, practice_for
from tutor.speech.advice import improved, low_points
from tutor.speech.weak_sounds import observed
from tutor.text.decency import is_unfit
from tutor.text.words import MASKS, has_chinese, sentences, words

MAX_WORDS = 25

_TRIED = Slot("said", tuple[str | None, str], Lifetime.SCENE)
"""Where the scene stood at the last try, and what was tried."""
_FIRST_TRY = Slot("first_try", tuple[str, dict[str, float]], Lifetime.SCENE)


async def repeat(chat: Conversation, argument: str) -> None:
    line = quotation.earlier_line(chat)
    if not line and isinstance(chat.asked, Rehearsal):
        line = chat.asked.text
        chat.renew_question()
    if is_unfit(line):
        chat.tell(chat.gettext(NOT_FOR_CLASS))
    elif words(line) and not has_chinese(line):
        level = chat.learner.choices.level or Level.A2
        voice = chat.open.scene.roles.agent.voice if chat.open else None
        # Who first wrote it is not known, so it is labelled as a model's wherever it could be.
        by_model = chat.services.tutor.engines.model is not None
        reading = VoiceReply(text=line, level=level, voice=voice, slow=True, asked_for=True)
        chat.tell(f"🔊 {line}", voice=reading, by_model=by_model)
    elif chat.open and chat.wish and _is_only_a_cue(chat.open):
        await activity.play(chat, chat.open, AskHint(with_answer=True))
    elif chat.open:
        if chat.wish and chat.open.scene.test:  # they may have asked for other words
            chat.tell(aside(Aside(topic=Topic.SAME_WORDS), chat.language))
        activity.last_line_again(chat, chat.open, slowly=True)
    else:
        activity.offer_scenes(chat)


def _is_only_a_cue(open_scene: OpenScene) -> bool:
    """Then what they want to be told again is the English."""
    return not open_scene.scene.test and open_scene.scene.kind_of(open_scene.lesson.step) is StageKind.ASK


async def say(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    text = argument.strip(" \"“”'") or quotation.earlier_line(chat) or await _worth_practising(chat)
    if not text or not words(text) or has_chinese(text) or any(mask in text for mask in MASKS):
        chat.tell(_("Give me an English word or sentence, such as: /say thirty"))
    elif is_unfit(text):
        chat.tell(_(NOT_FOR_CLASS))
    elif len(words(text)) > MAX_WORDS:
        chat.tell(fill(_("That's too long to practise in one go. Try up to {limit} words."), limit=MAX_WORDS))
    else:
        word = await asyncio.to_thread(practice_for, text) if len(words(text)) == 1 else None
        model = speech.practice(word, teaching_language(chat)) if word else bold(text)
        voice = VoiceReply.to_copy(text, level=chat.learner.choices.level or Level.A2)
        chat.tell(lines(_("🗣 Your turn: say this in a voice note."), model), voice=voice)
        chat.question = Rehearsal(id=chat.claim.id, text=text)


async def _take_try(chat: Conversation) -> bool:
    if not (isinstance(chat.asked, Rehearsal) and chat.incoming.form is Form.VOICE):
        return await sounds.intercept(chat)
    if await hearing.take_note(chat) and chat.heard:
        await _judge_try(chat, chat.asked.text, chat.heard)
    return True


async def _judge_try(chat: Conversation, text: str, heard: Heard) -> None:
    _ = chat.gettext
    try:
        appraisal = await chat.services.speech.appraise(heard, text)
    except SpeechError:
        appraisal = None
    if appraisal is None:
        verdict = fill(_("I can't judge single words here, so compare what I heard with what you meant."))
    else:
        verdict = await _verdict(chat, text, appraisal)
    again = Choice(label=_("🔁 Try again"), command="/say")
    another = Choice(label=_("🎤 Next sentence"), command="/sounds check")
    chat.tell(verdict, ((again, another if sounds.is_check(text) else next_steps.onward(chat)),))
    chat.state.put(_TRIED, (chat.thread.head, text))


async def _verdict(chat: Conversation, text: str, appraisal: Appraisal) -> Rich:
    result = await asyncio.to_thread(judge_attempt, appraisal)
    tried, first = chat.state.get(_FIRST_TRY) or ("", {})
    first = first if tried == text else {}
    better = improved(first, appraisal)
    still_low = {word: score for word, score in (low_points(appraisal) | first).items() if word not in better}
    chat.state.put(_FIRST_TRY, (text, still_low))
    verdict = speech.attempt(appraisal, result, better, teaching_language(chat))
    if chat.open:  # its summary decides which words are still unclear, and pools the sounds
        chat.on_commit(partial(_keep_for_summary, chat, chat.open.lesson, appraisal))
        await chat.emit(Rehearsed())
        return verdict
    if advice := await asyncio.to_thread(advise, [appraisal]):
        items = sounds_to_practise(advice.practice)
        chat.on_commit(lambda db: cards.add(db, chat.learner.id, items, chat.services.now()))
    return paragraphs(verdict, await pool(chat, observed(appraisal)))


async def _keep_for_summary(chat: Conversation, lesson: Lesson, appraisal: Appraisal, db: Queries) -> None:
    await voice_notes.expect(db, chat.claim.id, chat.thread.id, lesson)
    await voice_notes.record(db, chat.claim.id, appraisal)


async def _forget_undone(chat: Conversation, undone: TurnUndone) -> None:
    chat.on_commit(lambda db: voice_notes.forget_after(db, chat.thread.id, undone.back_to))


async def _worth_practising(chat: Conversation) -> str | None:
    """The last try if the scene has not moved since; else something from the scene, or a hard word."""
    head, tried = chat.state.get(_TRIED) or ("", "")
    if head == chat.thread.head:
        return tried
    if chat.open:
        return _in_scene(chat.open.scene, chat.open.lesson)
    advice = await voice_notes.latest_advice(chat.services.database.pool, chat.learner.id)
    return advice.practice[0].sounds.word if advice and advice.practice else None


def _in_scene(scene: Scene, lesson: Lesson) -> str:
    """A reading's first sentence, the last model sentence, or the role's line. Never what a task keeps hidden."""
    if scene.kind_of(lesson.step) is StageKind.READ:
        stage = scene.stage(lesson.step)
        if not (stage.by_heart or scene.test):
            return " ".join(sentences(stage.passage_text)[0].split()[:MAX_WORDS])
    corrected = lesson.corrections[-1].model_sentence if lesson.corrections else None
    return corrected or lesson.task(scene).line(lesson.level).en.removesuffix(IMPLIED_LINE).strip()


FEATURE = Feature(
    commands=(
        Command("repeat", repeat, N_("Hear the last line slowly"), ("重复", "再说一遍")),
        Command("say", say, N_("Practise saying a word or sentence"), ("跟读",), Takes.SENTENCE, helps=True),
        sounds.COMMAND,
    ),
    intercept=_take_try,
    listeners=(on(TurnUndone, _forget_undone), on(MessageAdmitted, sounds.lapse)),
    requests=requests_of(__name__),
)
