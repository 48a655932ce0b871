"""Commands inside a scene, and the learner's own lines."""

from collections.abc import Awaitable, Callable
from functools import wraps
from hashlib import sha256

from bots.base.locales import N_
from bots.base.messages import Choice, Form
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.dialogue import confirm
from bots.chat.presenting.scene import checklist
from bots.chat.question import Offer
from scenarios.schema import Scene
from storage.chat.threads import LastSaid
from tutor.lesson.actions import Finish, Say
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


async def make_way(chat: Conversation, wanted: Scene, command: str, *, ask_first: bool) -> bool:
    """Ends a scene that is under way, with its summary. False if it has asked instead: a yes sends `command`."""
    _, current = chat.gettext, chat.open
    if not (current and current.lesson.turns):
        return True
    if not ask_first:
        await chat.play(current, Finish(), suggest_next=False)
        return True
    titles = {"current": current.scene.title.say(chat.language), "wanted": wanted.title.say(chat.language)}
    yes = Choice(label=_("Yes, switch"), command=command)
    no = Choice(label=_("No, carry on"), command="/play")
    confirm(chat, fill(_("You're in the middle of “{current}”. End it and start “{wanted}”?"), **titles), yes, no)
    return False


def may_be_old_tap(chat: Conversation) -> bool:
    """A typed command is meant; a tap may be on an old list, unless it came from our own question."""
    return chat.incoming.form is Form.TAP and chat.incoming.moment is None
