"""Every action of `/class`, in the order of its help, and how the one that is meant is found."""

import re
from difflib import get_close_matches

from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.features.classroom.commands import (
    assign,
    calendar,
    feedback,
    groups,
    listening,
    marks,
    membership,
    missing,
    people,
    pieces,
    plan,
    recovery,
    reports,
    schedule,
    settings,
)
from bots.features.classroom.commands.action import ClassAction, split_reference
from bots.features.classroom.commands.cards import PARENT
from bots.features.classroom.commands.questions import QUESTIONS
from bots.features.classroom.commands.roster_upload import SHEET
from bots.features.classroom.commands.transfer import TRANSFER
from bots.features.classroom.members import class_command
from bots.features.classroom.members.names import is_called
from storage.classroom import classes
from tutor.text.dictionary import simplified

ACTIONS = (
    *missing.ACTIONS,
    *marks.ACTIONS,
    PARENT,
    *reports.ACTIONS,
    *assign.ACTIONS,
    QUESTIONS,
    *pieces.ACTIONS,
    *listening.ACTIONS,
    *feedback.ACTIONS,
    *plan.ACTIONS,
    *calendar.ACTIONS,
    *schedule.ACTIONS,
    *groups.ACTIONS,
    *people.ACTIONS,
    TRANSFER,
    SHEET,
    *settings.ACTIONS,
    recovery.RECOVERY,
    recovery.DROP,
    ClassAction("setup", settings.set_up, words=("设置",), reads=Reads.VERBATIM, takes_value=True),
)


_FOR_TEACHERS = {word: action for action in ACTIONS for word in (action.name, *action.words)}


async def run_class_command(chat: Conversation, argument: str) -> None:
    class_id, argument = split_reference(argument)
    word, rest = _first_word(argument)
    taught = await classes.taught_by(chat.services.database.pool, chat.learner.id)
    named = next((each for each in taught if is_called(each, argument)), None)
    if named and class_id is None and (rest or not word):
        await settings.SHOW.run_for(chat, named.id, "")
    elif word in _FOR_ANYONE:
        await _FOR_ANYONE[word](chat, rest)
    elif word in _FOR_TEACHERS:
        await _FOR_TEACHERS[word].run_for(chat, class_id, rest)
    elif argument:
        _unknown(chat, argument)
    elif taught or class_id is not None:
        await settings.SHOW.run_for(chat, class_id, "")
    else:
        await list_classes(chat, "")


async def list_classes(chat: Conversation, argument: str) -> None:
    _, db = chat.gettext, chat.services.database.pool
    taught, joined = await classes.taught_by(db, chat.learner.id), await classes.joined_by(db, chat.learner.id)
    choices = [Choice(label=f"🎓 {each.name}", command=class_command(each, "")) for each in taught]
    if joined:
        choices += [
            Choice(label=_("📣 Today's scene"), command="/today"),
            Choice(label=_("Leave a class"), command="/leave"),
        ]
    choices += [
        Choice(label=_("Join a class"), command="/join"),
        Choice(label=_("Create a class"), command="/class new"),
    ]
    if not (taught or joined):  # as is a teacher who has unfollowed and come back
        choices.append(Choice(label=_("Get a class back"), command="/class claim"))
    text = lines(
        fill(_("You're a learner in: {names}"), names=", ".join(each.name for each in joined)) if joined else None,
        _("Pick a class that you teach, and your /class commands will be about it.") if taught else None,
    )
    about = _("A class gets speaking work from its teacher, who sees how everyone is getting on.")
    chat.tell(text or about, tuple((choice,) for choice in choices))


async def show_help(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    listed = [("new", "新建", _("Create a class")), ("list", "列表", _("Switch to another class"))]
    listed.append(("claim", "找回", _("Get a class back")))
    listed += [(each.name, each.words[0], _(each.about)) for each in ACTIONS if each.about]
    typed = (
        f"{f'班级 {word}' if chat.language == 'zh' else f'/class {name}'} · {about}" for name, word, about in listed
    )
    chat.tell(paragraphs(bold(_("For teachers")), lines(*typed)))


def _first_word(argument: str) -> tuple[str, str]:
    """The action's name and its argument. Chinese needs no space between them."""
    typed = simplified(argument)  # character for character, so a place in one is that place in the other
    for word in sorted((*_FOR_ANYONE, *_FOR_TEACHERS), key=len, reverse=True):
        if match := re.match(rf"{word}{'(?![a-z])' * word.isascii()}[\s:,.!。]*", typed, re.IGNORECASE):
            return word, argument[match.end() :]
    return "", argument


def _unknown(chat: Conversation, argument: str) -> None:
    _, typed = chat.gettext, argument.split()[0][:32].casefold()
    near = get_close_matches(typed, [*_FOR_ANYONE, *_FOR_TEACHERS], n=1)
    unknown = fill(_("I don't know /class {typed}. Send /class help to see what I can do."), typed=typed)
    chat.tell(lines(unknown, *(fill(_("Did you mean /{name}?"), name=f"class {name}") for name in near)))


_FOR_ANYONE = {
    word: run
    for run, words in (
        (settings.create, ("new", "create", "新建", "创建")),
        (list_classes, ("list", "列表")),
        (recovery.claim, ("claim", "认领", "找回")),
        (show_help, ("help", "帮助")),
        (membership.join, ("join", "加入")),
        (membership.leave, ("leave", "退出")),
    )
    for word in words
}
UNSPACED = (
    f"班级(?=(?:{'|'.join((*_FOR_ANYONE, *_FOR_TEACHERS))})$"
    "|改名[为成叫]|作业(?:朗读|背诵|听答|复述|翻译)|布置作业|花名册)"
)
"""班级帮助 is a command, but 班级成员很多 is a remark."""
