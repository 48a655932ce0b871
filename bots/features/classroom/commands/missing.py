"""`/class missing` and `/class remind`."""

from datetime import datetime, timedelta

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.chat.conversation import Conversation
from bots.chat.state import Lifetime, Slot
from bots.features.classroom.commands.action import ClassAction
from bots.features.classroom.commands.changes import agreed_by_teacher, say_names
from bots.features.classroom.commands.scope import Scope, read_scope
from bots.features.classroom.reports import missing
from bots.features.classroom.reports.missing import Missing
from bots.features.classroom.reports.phrases import NOTHING_SENT
from storage.classroom import class_people, classes
from storage.classroom.classes import Classroom

JUST_REMINDED = timedelta(hours=1)
"""Each reminder takes one of WeChat's five sends, so another within this time needs a yes."""
_OTHER_CLASSES_OFFERED = 3
_REMINDED = Slot("reminded", dict[int, datetime], Lifetime.CHAT)


async def show_missing(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    if not ((scope := await read_scope(chat, classroom, argument)) and (found := await _missing(chat, scope))):
        return
    classroom, count = found.classroom, len(found.pupils)
    taught = await classes.taught_by(chat.services.database.pool, chat.learner.id)
    others = [each for each in taught if each.id != classroom.id][:_OTHER_CLASSES_OFFERED]
    choices = [Choice(label=f"📋 {each.name}", command=MISSING.command(each, scope.days)) for each in others]
    if count:
        label = _("🔔 Remind them ({count})").format(count=count)
        choices.insert(0, Choice(label=label, command=REMIND.command(classroom, scope.days)))
    chat.tell(missing.to_forward(found), is_secret=True)
    if choices:
        note = _("You can forward that list. I name nobody in a group myself.")
        chat.tell(paragraphs(note, missing.say_private(found, chat.language)), tuple((each,) for each in choices))


async def remind(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """Plain words may have been misread, so they get the names first."""
    _, now = chat.gettext, chat.services.now()
    if not ((scope := await read_scope(chat, classroom, argument)) and (found := await _missing(chat, scope))):
        return
    classroom, name = found.classroom, bold(found.classroom.name)
    if not found.pupils:
        chat.tell(fill(_("There is nobody to remind: all who have joined {name} have done it."), name=name))
        return
    recent = {key: at for key, at in (chat.state.get(_REMINDED) or {}).items() if now - at < JUST_REMINDED}
    question = lines(
        _("You reminded this class less than an hour ago.") if classroom.id in recent else None,
        fill(_("Remind these pupils of {name}?"), name=name),
        say_names(chat, (each.name for each in found.pupils)),
    )
    is_meant = not (chat.wish or classroom.id in recent)
    if is_meant or agreed_by_teacher(chat, classroom, question, f"{REMIND.name} {scope.days}"):
        chat.tell(lines(name, await missing.say_reminded(chat.services, found, chat.language)))
        chat.state.put(_REMINDED, recent | {classroom.id: now})
        chat.on_commit(lambda db: missing.remind(db, found, now))


async def _missing(chat: Conversation, scope: Scope) -> Missing | None:
    """None, having said why, if there is nothing to list."""
    _, classroom = chat.gettext, scope.classroom
    found = await missing.load_missing(chat.services, classroom, scope.period)
    if not await class_people.members(chat.services.database.pool, classroom.id):
        chat.tell(fill(_("Nobody has joined yet. Learners join by sending: /join {code}"), code=classroom.code))
    elif not found.owed:
        chat.tell(lines(bold(classroom.name), _(NOTHING_SENT)))
    else:
        return found
    return None


MISSING = ClassAction(
    "missing",
    show_missing,
    N_("See who has not done the work"),
    ("未交", "缺交", "未完成", "没交", "谁没做作业", "谁没交作业"),
)
REMIND = ClassAction("remind", remind, N_("Remind those who have not done it"), ("催交", "提醒", "催作业", "chase"))
ACTIONS = (MISSING, REMIND)
