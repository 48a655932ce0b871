"""Commands inside a scene."""

from bots.base.locales import N_
from bots.chat import activity
from bots.chat.activity import NOTHING_TO_CONFIRM, last_line_again, needs_scene, where_we_are
from bots.chat.command import Command
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.question import Entry, YesOrNo
from tutor.lesson.actions import AskHint, Finish, Skip, Translate


@needs_scene
async def hint(chat: Conversation, open_scene: OpenScene) -> None:
    if chat.is_returning:
        where_we_are(chat, open_scene)
    await activity.play(chat, open_scene, AskHint())


@needs_scene
async def translate(chat: Conversation, open_scene: OpenScene) -> None:
    await activity.play(chat, open_scene, Translate())


@needs_scene
async def skip(chat: Conversation, open_scene: OpenScene) -> None:
    await activity.play(chat, open_scene, Skip())


@needs_scene
async def goals(chat: Conversation, open_scene: OpenScene) -> None:
    where_we_are(chat, open_scene)


@needs_scene
async def end(chat: Conversation, open_scene: OpenScene) -> None:
    await activity.play(chat, open_scene, Finish())


async def undo(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if chat.thread.prev is None:
        chat.tell(_("There's nothing to take back. I can undo only the last turn of a scene that is still open."))
        return
    await activity.step_back(chat)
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
