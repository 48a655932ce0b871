"""Commands inside a scene, and the learner's own lines."""

from collections.abc import Awaitable, Callable
from functools import wraps
from hashlib import sha256

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.chat.command import Command
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.presenting.scene import checklist
from bots.chat.question import Entry, Offer, YesOrNo
from storage.chat.threads import LastSaid
from tutor.lesson.actions import AskHint, Finish, Say, Skip, Translate
from tutor.lesson.policy.route import line_at, progress

NOTHING_TO_CONFIRM = N_("That question is no longer open, so I haven't changed anything. Send its command again.")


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


def offer_scenes(chat: Conversation) -> None:
    _ = chat.gettext
    choices = (
        Choice(label=_("▶️ Start one for me"), command="/play"),
        Choice(label=_("📚 All scenes"), command="/scenes"),
    )
    chat.tell(_("You're not in a scene right now. Shall we start one?"), (choices,))
    chat.question = Offer(id=chat.claim.id, yes="/play", no="/cancel")


async def answer(chat: Conversation, open_scene: OpenScene, said: Say) -> None:
    if chat.is_returning:
        where_we_are(chat, open_scene)
    await chat.play(open_scene, said.but(out_of_step=chat.is_returning or chat.crossed_last_line))
    _remember_message(chat, said.text)


async def replace_answer(chat: Conversation, text: str) -> None:
    """An edit of the last message takes its turn back and plays the new words instead."""
    _ = chat.gettext
    last = chat.thread.last_said
    if last is None or last.message_id != chat.incoming.message_id:
        chat.tell(_("I can only follow an edit to your latest answer in a scene. Send it as a new message instead."))
    elif last.fingerprint != _fingerprint(text):
        await chat.step_back()
        if chat.open:
            chat.tell(_("↩️ I've taken your edited answer instead."))
            await chat.play(chat.open, Say(text=text))
            _remember_message(chat, text)


def _remember_message(chat: Conversation, text: str) -> None:
    if chat.open and chat.thread.head != chat.claim.thread.head and (message_id := chat.incoming.message_id):
        chat.thread = chat.thread.but(last_said=LastSaid(message_id=message_id, fingerprint=_fingerprint(text)))


def _fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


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
    asked = f"{scene.roles.agent.name.en}: “{lesson.last_line.en}”" if with_line and lesson.last_line else None
    greeting = _("Welcome back!") if chat.is_returning else None
    chat.tell(paragraphs(lines(greeting, heading), checklist(so_far, chat.language), asked))


def last_line_again(chat: Conversation, open_scene: OpenScene) -> None:
    scene, lesson = open_scene.scene, open_scene.lesson
    said = lesson.last_line or lesson.task(scene).line(lesson.level)
    line = line_at(scene, lesson, said.en, by_model=lesson.last_line_by_model)
    chat.replies.append(chat.presenter(open_scene).present(line))


def resume(chat: Conversation, open_scene: OpenScene) -> None:
    where_we_are(chat, open_scene, with_line=False)
    last_line_again(chat, open_scene)


@needs_scene
async def hint(chat: Conversation, open_scene: OpenScene) -> None:
    if chat.is_returning:
        where_we_are(chat, open_scene)
    await chat.play(open_scene, AskHint())


@needs_scene
async def translate(chat: Conversation, open_scene: OpenScene) -> None:
    await chat.play(open_scene, Translate())


@needs_scene
async def skip(chat: Conversation, open_scene: OpenScene) -> None:
    await chat.play(open_scene, Skip())


@needs_scene
async def goals(chat: Conversation, open_scene: OpenScene) -> None:
    where_we_are(chat, open_scene)


@needs_scene
async def end(chat: Conversation, open_scene: OpenScene) -> None:
    await chat.play(open_scene, Finish())


async def undo(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if chat.thread.prev is None:
        chat.tell(_("There's nothing to take back. I can undo only the last turn of a scene that is still open."))
        return
    await chat.step_back()
    if chat.open:
        chat.tell(_("↩️ Taken back. Any help that you saw still counts as help."))
        last_line_again(chat, chat.open)


async def cancel(chat: Conversation, argument: str) -> None:
    """Any command drops an open question, so this one has only to say so."""
    _ = chat.gettext
    if chat.open is None:
        chat.tell(_("OK, let's leave that. Send /play to practise, or /help to see what I can do."))
        return
    nothing_open = _("There's nothing to cancel. To finish the scene, send /end.")
    was_asking = isinstance(chat.asked, Entry | YesOrNo)
    chat.tell(_("OK, let's leave that. Back to your scene:") if was_asking else nothing_open)
    last_line_again(chat, chat.open)


async def confirm_nothing(chat: Conversation, argument: str) -> None:
    """A yes to an open confirmation runs that one's command instead of this."""
    _ = chat.gettext
    is_waiting = isinstance(chat.asked, Entry)
    chat.tell(_("Go ahead: send me your answer, or /cancel.") if is_waiting else _(NOTHING_TO_CONFIRM))
    chat.renew_question()


COMMANDS = (
    Command("hint", hint, N_("Get a hint; ask again for more"), ("提示",)),
    Command("translate", translate, N_("Explain the last line"), ("翻译",)),
    Command("goals", goals, N_("See how far along you are"), ("目标",)),
    Command("skip", skip, N_("Move on to the next goal"), ("跳过",)),
    Command("undo", undo, N_("Take back your last turn"), ("撤销", "撤回", "听错了", "你听错了")),
    Command("end", end, N_("End the scene and get your summary"), ("结束",)),
    Command("cancel", cancel, words=("取消", "算了")),
    Command("confirm", confirm_nothing, words=("确认",)),
)
