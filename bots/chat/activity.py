"""The scene that a chat has open: beginning it, playing its turns, taking one back, and saying where it stands."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import wraps
from hashlib import sha256
from itertools import dropwhile
from zlib import crc32

from bots.base import journal
from bots.base.locales import N_
from bots.base.messages import Choice, Form, Outgoing
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs, rich
from bots.chat import quotation
from bots.chat.brief import brief_for
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.courses import course_of_open_phrases
from bots.chat.dialogue import confirm, is_testing, refuse_help
from bots.chat.events import Answered, CommandCalled, SceneFinished, TurnUndone
from bots.chat.next_steps import with_next_steps
from bots.chat.preferences import reads_chinese
from bots.chat.presenting import Presenter
from bots.chat.presenting.care import kind_word
from bots.chat.presenting.scene import checklist
from bots.chat.question import Offer
from bots.chat.state import Lifetime, Slot
from scenarios.schema import Scene
from scenarios.terms import Language, Level
from storage.chat.threads import LastSaid
from storage.learner import help_seen, scene_copies
from tutor.engines.wishes import command_of
from tutor.lesson.actions import Action, Begin, Finish, Say, Suggest, Undo
from tutor.lesson.messages import Care, Explanation, InEnglish, Line, Note, Opening, Summary, Teaching
from tutor.lesson.policy import seen_help
from tutor.lesson.policy.route import line_at, progress
from tutor.lesson.requests import Wish
from tutor.profile import ANSWERS_OF_A_TALK, PLACEMENT_ID
from tutor.profile.placement import has_seen_enough, is_placement
from tutor.safety.distress import Concern
from tutor.text.words import sentences
from tutor.tutor import Bookmark, LessonLostError, Result

NOTHING_TO_CONFIRM = N_("That question is no longer open, so I haven't changed anything. Send its command again.")

_READ = Slot("read", list[str], Lifetime.SCENE)
"""English that they looked up, which joins the lesson with its next turn."""


async def load(chat: Conversation) -> None:
    """Opens the scene at `head`. Raises LessonLostError if it is not there."""
    chat.open = None
    if chat.thread.head:
        lesson = seen_help.with_help(await _bookmark(chat).read(), english=chat.state.get(_READ) or ())
        try:
            chat.open = OpenScene(await scene_copies.load(chat.services.database.pool, lesson.scene_digest), lesson)
        except scene_copies.SceneGoneError:
            raise LessonLostError("its class's work has been deleted") from None


async def begin(
    chat: Conversation,
    scene: Scene,
    level: Level | None = None,
    *,
    opening: Rich = (),
    first: Say | Suggest | None = None,
) -> None:
    """With `first`, the learner opens the conversation."""
    subject = first.text if isinstance(first, Say) else first.subject if first else ""
    services, learner, db = chat.services, chat.learner, chat.services.database.pool
    await scene_copies.pin(db, scene)
    action = Begin(
        level=level or learner.choices.level or scene.level,
        supported=learner.choices.supported and scene.scene_id != PLACEMENT_ID,
        seed=crc32(chat.incoming.key.encode()),  # so a retried turn has the same surprises, and a replay does not
        brief=await brief_for(services, learner.id, scene, subject),
        help=await help_seen.find(db, learner.id, scene.scene_id, services.now()),
    )
    close(chat)
    result = await services.tutor.begin(_bookmark(chat), scene, action, learner.preferences, first)
    if first and result.lesson.last_line and not result.summary:
        chat.tell(opening)
    _take(chat, scene, result, opening)
    if result.summary:  # their first words were a goodbye
        close(chat)


async def play(chat: Conversation, open_scene: OpenScene, action: Action, *, makes_way: bool = False) -> Wish | None:
    """Words that turn out to be a request leave the lesson as it was, and their wish is returned.

    So is that of an aside, for which the role's line is held until `release_line`.
    """
    scene, tutor = open_scene.scene, chat.services.tutor
    result = await tutor.play(_bookmark(chat), scene, open_scene.lesson, action, chat.learner.preferences)
    if result.assessment.wish and not result.messages:
        journal.decided(result)
        return result.assessment.wish
    if plea := command_of(result.assessment.intent):
        await chat.emit(CommandCalled(plea))
    if isinstance(action, Say) and not any(isinstance(each, Care) for each in result.messages):
        await chat.emit(
            Answered(scene, open_scene.lesson, result.assessment.but(aside=result.assessment.aside or action.aside))
        )
    aside = result.assessment.aside
    if not result.summary and is_placement(result.lesson) and await asyncio.to_thread(has_seen_enough, result.lesson):
        answered = tuple(each for each in result.messages if not isinstance(each, Line))
        _take(chat, scene, replace(result, messages=answered))
        chat.tell(chat.gettext("Thank you. That tells me enough, so I'll spare you the harder questions."))
        result = await tutor.play(_bookmark(chat), scene, result.lesson, Finish(), chat.learner.preferences)
    _take(chat, scene, result)
    if result.summary:
        await _finish(chat, scene, result, result.summary, makes_way=makes_way)
    return aside.but(beside_answer=True) if aside else None


async def amend(chat: Conversation, action: Action) -> None:
    """Changes the open lesson without a turn, so that there is nothing more to undo."""
    if chat.open:
        thread = chat.thread
        await play(chat, chat.open, action)
        chat.thread = thread.but(head=chat.thread.head)


async def step_back(chat: Conversation) -> None:
    undone = chat.open
    chat.thread = chat.thread.but(head=chat.thread.prev, prev=None, last_said=None)
    await load(chat)
    if undone:
        await amend(chat, Undo(undone=undone.lesson))
    if chat.open:
        await chat.emit(TurnUndone(chat.open.lesson))


def close(chat: Conversation) -> None:
    chat.thread = chat.thread.but(head=None, prev=None, last_said=None)
    chat.open = chat.question = chat.held_line = None
    chat.state.expire(Lifetime.SCENE)


def note_reading(chat: Conversation, question: str, answer: Rich) -> None:
    """In a scene, a sentence from the answer to their question is one that they were given."""
    if chat.open:
        english = seen_help.english_in((span.text for span in answer), but_for=question)
        chat.open = OpenScene(chat.open.scene, seen_help.with_help(chat.open.lesson, english=english))
        chat.state.put(_READ, [*(chat.state.get(_READ) or ()), *english][-seen_help.MAX_SENTENCES :])


def comfort(chat: Conversation, concern: Concern, language: Language) -> None:
    chat.held_line = None
    chat.tell(kind_word(concern, language, chat.services.settings.scenetalk_helpline, in_scene=chat.open is not None))


def _bookmark(chat: Conversation) -> Bookmark:
    return Bookmark(chat.saver, str(chat.thread.id), chat.thread.head)


def _presenter(chat: Conversation, open_scene: OpenScene, result: Result | None = None) -> Presenter:
    scene, lesson = open_scene.scene, open_scene.lesson
    preferences = chat.learner.preferences.as_asked(result.assessment.aside if result else None)
    explain_in = result.explain_in if result else preferences.explanation_language(lesson.level)
    subtitles = lesson.supported if preferences.subtitles is None else preferences.subtitles
    return Presenter(scene, lesson, chat.language, explain_in, chat.abilities.buttons, reads_chinese(chat), subtitles)


def _presented(chat: Conversation, scene: Scene, result: Result, message: Teaching) -> Outgoing:
    reply = _presenter(chat, OpenScene(scene, result.lesson), result).present(message)
    quotes_model = result.tally.replies > 0 and isinstance(message, Note | InEnglish | Explanation | Summary)
    return reply.but(scene=scene.scene_id, by_model=reply.by_model or quotes_model)


def _take(chat: Conversation, scene: Scene, result: Result, opening: Rich = ()) -> None:
    """All of a result but its summary."""
    journal.decided(result)
    for message in result.messages:
        if isinstance(message, Care):
            comfort(chat, Concern.DESPAIR, "zh" if "zh" in (chat.language, result.explain_in) else "en")
        elif isinstance(message, Line) and (result.assessment.aside or _holds_line(chat)) and not result.summary:
            chat.held_line = _presented(chat, scene, result, message)
        elif not (isinstance(message, Summary) or (isinstance(message, Line) and result.summary and scene.is_drill)):
            reply = _presented(chat, scene, result, message)
            chat.reply(reply.but(body=opening) if opening and isinstance(message, Opening) else reply)
    if (now_open := OpenScene(scene, result.lesson)) != chat.open:  # a translation is not a turn to undo
        chat.thread = chat.thread.but(head=result.checkpoint, prev=chat.thread.head, last_said=None)
        chat.open = now_open


async def _finish(chat: Conversation, scene: Scene, result: Result, summary: Summary, *, makes_way: bool) -> None:
    reply = _presented(chat, scene, result, summary)
    finished = SceneFinished(scene, result.lesson, summary, by_model=reply.by_model, makes_way=makes_way)
    if not (is_placement(result.lesson) or scene.exam):  # which give a level or a report instead
        again = Choice(label=chat.gettext("🔁 Play again"), command=f"/scene {scene.scene_id}")
        again = Choice(label=chat.gettext("💬 Talk again"), command="/talk") if scene.is_free else again
        level = chat.learner.choices.level or result.lesson.level
        chat.reply(await with_next_steps(chat, reply, finished, level, result.explain_in, again))
    await chat.emit(finished)
    close(chat)


def needs_scene(
    run: Callable[[Conversation, OpenScene], Awaitable[None]],
) -> Callable[[Conversation, str], Awaitable[None]]:
    @wraps(run)
    async def guarded(chat: Conversation, argument: str) -> None:
        if chat.open:
            await run(chat, chat.open)
        else:
            offer_scenes(chat)

    return guarded


def offer_scenes(chat: Conversation, question: Rich | str | None = None) -> None:
    _ = chat.gettext
    choices = (
        Choice(label=_("▶️ Start one for me"), command="/play"),
        Choice(label=_("📚 All scenes"), command="/scenes"),
    )
    chat.tell(question or _("That's for when we're in a scene. Shall we start one?"), (choices,))
    chat.question = Offer(id=chat.claim.id, yes="/play", no="/cancel")


async def answer(chat: Conversation, open_scene: OpenScene, said: Say) -> Wish | None:
    if chat.is_returning and not open_scene.scene.is_free:
        where_we_are(chat, open_scene)
    said = said.but(quoted=quotation.earlier_line(chat))
    wish = await play(chat, open_scene, said.but(out_of_step=chat.is_returning or _crossed_last_line(chat)))
    _remember_message(chat, said.text)
    return wish


async def replace_answer(chat: Conversation, text: str) -> None:
    """An edit of the last message takes its turn back and plays the new words instead."""
    _ = chat.gettext
    last = chat.thread.last_said
    if is_testing(chat):
        refuse_help(chat)
    elif last is None or last.message_id != chat.incoming.message_id:
        chat.tell(_("I can only follow an edit to your latest answer in a scene. Send it as a new message instead."))
    elif last.fingerprint != _fingerprint(text):
        await step_back(chat)
        if chat.open:
            chat.tell(_("↩️ I've taken your edited answer instead."))
            await play(chat, chat.open, Say(text=text))
            _remember_message(chat, text)


def _crossed_last_line(chat: Conversation) -> bool:
    """Whether this message was written before the role's last line could be read."""
    sent_at = chat.claim.line_sent_at
    too_soon = sent_at is not None and chat.claim.received_at < sent_at + chat.abilities.reading_time
    return chat.claim.line_unsent or too_soon


def _remember_message(chat: Conversation, text: str) -> None:
    if chat.open and chat.thread.head != chat.claim.thread.head and (message_id := chat.incoming.message_id):
        chat.thread = chat.thread.but(last_said=LastSaid(message_id=message_id, fingerprint=_fingerprint(text)))


def _fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def waiting_line(chat: Conversation) -> str | None:
    """For the end of a notice, unless the role is about to speak."""
    if chat.open is None or chat.open.lesson.last_line is None or _holds_line(chat):
        return None
    if chat.open.scene.kind_of(chat.open.lesson.step).is_drill:  # whose line is hidden, or says nothing
        return None
    return f"{chat.open.scene.roles.agent.name.en}: “{chat.open.lesson.last_line.en}”"


def where_we_are(chat: Conversation, open_scene: OpenScene, *, with_line: bool = True) -> None:
    _ = chat.gettext
    scene, lesson = open_scene.scene, open_scene.lesson
    so_far = progress(scene, lesson)
    heading = fill(
        _("📍 We're in “{title}”, with {done} of {total} goals behind us."),
        title=bold(scene.title.say(chat.language)),
        done=so_far.done,
        total=len(so_far.goals),
    )
    if scene.is_free:
        heading = rich(_("💬 We're just talking. Say goodbye for your summary, or send /play for a scene."))
    asked = waiting_line(chat) if with_line else None
    greeting = _("Welcome back!") if chat.is_returning else None
    chat.tell(paragraphs(lines(greeting, heading), None if scene.test else checklist(so_far, chat.language), asked))


def _holds_line(chat: Conversation) -> bool:
    return chat.held_line is not None or chat.has_more_to_do


def release_line(chat: Conversation) -> None:
    if chat.held_line:
        chat.reply(chat.held_line)
        chat.held_line = None


def last_line_again(chat: Conversation, open_scene: OpenScene, *, slowly: bool = False) -> None:
    if chat.held_line:  # it has yet to be said for the first time
        return
    scene, lesson = open_scene.scene, open_scene.lesson
    said = lesson.last_line or lesson.task(scene).line(lesson.level)
    line = line_at(scene, lesson, said.en, by_model=lesson.last_line_by_model).but(is_repeat=True)
    reply = _presenter(chat, open_scene).present(line)
    chat.held_line = reply.but(voice=reply.voice.but(slow=True, asked_for=True)) if slowly and reply.voice else reply
    if not chat.has_more_to_do:
        release_line(chat)


def question_again(chat: Conversation, open_scene: OpenScene) -> None:
    """After an aside, the role picks up its thread without repeating its reaction to the answer before."""
    lesson = open_scene.lesson
    own = {each for line in lesson.task(open_scene.scene).lines.values() for each in sentences(line.en)}
    if lesson.last_line and not (lesson.last_line_by_model or _presenter(chat, open_scene).subtitles):
        asked = " ".join(dropwhile(lambda each: each not in own, sentences(lesson.last_line.en)))
        asked = asked or next((each for each in reversed(sentences(lesson.last_line.en)) if "?" in each), "")
        asked = asked or lesson.task(open_scene.scene).line(lesson.level).en
        lesson = lesson.but(last_line=lesson.last_line.but(en=asked))
    last_line_again(chat, replace(open_scene, lesson=lesson))


def resume(chat: Conversation, open_scene: OpenScene) -> None:
    where_we_are(chat, open_scene, with_line=False)
    last_line_again(chat, open_scene)


async def make_way(chat: Conversation, wanted: Scene, command: str, *, ask_first: bool) -> bool:
    """Ends a scene that is under way, with its summary. False if it has asked instead: a yes sends `command`."""
    _, current = chat.gettext, chat.open
    if not (current and current.lesson.turns):
        return True
    has_come_far = chat.wish and current.lesson.outcomes and not course_of_open_phrases(chat)
    if not (ask_first or has_come_far) or current.scene.is_free:  # plain words may have been misread
        await give_way(chat, current)
        return True
    titles = {"current": current.scene.title.say(chat.language), "wanted": wanted.title.say(chat.language)}
    yes = Choice(label=_("Yes, switch"), command=command)
    no = Choice(label=_("No, carry on"), command="/play")
    confirm(chat, fill(_("You're in the middle of “{current}”. End it and start “{wanted}”?"), **titles), yes, no)
    return False


async def give_way(chat: Conversation, current: OpenScene) -> None:
    """A few words of free talk are not worth a summary, and nor is a scene in which nothing was done."""
    lesson = current.lesson
    is_slight = len(lesson.worded) < ANSWERS_OF_A_TALK if current.scene.is_free else not lesson.outcomes
    if is_slight and not lesson.corrections:
        close(chat)
    else:
        await play(chat, current, Finish(), makes_way=True)


def may_be_old_tap(chat: Conversation) -> bool:
    """A typed command is meant; a tap may be on an old list, unless it came from our own question."""
    return chat.incoming.form is Form.TAP and chat.incoming.moment is None
