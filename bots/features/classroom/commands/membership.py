"""A learner's side of a class: joining by a code, accepting an invitation, their name, and leaving."""

from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.chat import activity
from bots.chat.conversation import Conversation
from bots.chat.dialogue import CANCEL, agreed
from bots.chat.replies import Foreword
from bots.features.classroom.commands.action import split_reference
from bots.features.classroom.commands.claiming import (
    as_listed,
    asks_which_child,
    asks_which_line,
    is_only_a_number,
    sibling_hint,
)
from bots.features.classroom.commands.today import start_scene
from bots.features.classroom.feedback import keeping
from bots.features.classroom.members import class_command, names
from bots.features.classroom.members.codes import Door, find_door, split_code
from bots.features.classroom.members.names import is_called, is_question, own_name, refuses_name
from storage.classroom import class_bars, class_people, classes
from storage.classroom.class_people import PLACE_KEPT, Member
from storage.classroom.classes import Classroom
from tutor.text.words import has_chinese

MAX_MEMBERS = 1000


async def join(chat: Conversation, argument: str, *, may_end_scene: bool = False) -> None:
    _, db = chat.gettext, chat.services.database.pool
    if not argument:
        chat.tell(_("What is the code that your teacher gave you?"))
        chat.expect("join")
        return
    if not (typed := split_code(argument)):
        chat.tell(_("That isn't a code: ours are 8 or 9 letters, with no digits. Send /join and then the code."))
        return
    if not (door := await find_door(chat, typed[0])):
        return
    name, members = own_name(typed[1]), await class_people.members(db, door.classroom.id)
    is_member = any(each.learner_id == chat.learner.id for each in members)
    is_teacher = await class_people.teaches(db, door.classroom.id, chat.learner.id)
    if not is_teacher and await asks_which_child(chat, door, name, members):
        return
    if not (is_member or is_teacher) and await _turns_away(chat, door, members):
        return
    if is_member and is_question(name):
        chat.tell(_("Your teacher needs a name to find you in the class's results. What name do they know you by?"))
        chat.expect("join", door.code)
    elif refuses_name(chat, name):
        chat.expect("join", door.code)
    elif name or not (is_member or is_teacher):
        await _enrol(chat, door, name, is_new=not is_member, may_end_scene=may_end_scene)
    elif door.is_for_work:
        await _go_through(chat, door, may_end_scene=may_end_scene)
    else:
        already = (
            _("You're already in {name}.") if is_member else _("You teach {name}. That code is for your learners.")
        )
        chat.tell(fill(already, name=bold(door.classroom.name)))


async def switch(chat: Conversation, argument: str) -> None:
    """What the answer “yes” sends, when accepting would end a scene."""
    await join(chat, argument, may_end_scene=True)


async def rename(chat: Conversation, argument: str) -> None:
    """In all their classes; `/join CODE name` is for one."""
    _, db = chat.gettext, chat.services.database.pool
    joined, name = await classes.joined_by(db, chat.learner.id), own_name(argument)
    present = [await names.name_kept(db, each, chat.learner.id) for each in joined]
    is_first = len(joined) == 1 and not any(present)
    name = await as_listed(chat, joined[0], name) if len(joined) == 1 else name
    replaced = [each for each in present if each and each != name]
    if not joined:
        chat.tell(_("You aren't in a class yet. To join one, send /join and your teacher's code."))
    elif not name or (is_only_a_number(name) and not is_first):
        chat.tell(_("What name does your teacher know you by?"))
        chat.expect("name")
    elif refuses_name(chat, name):
        chat.expect("name")
    elif is_first and await asks_which_line(chat, joined[0], name, "/name"):
        return
    elif not replaced or _agrees_to_name(chat, replaced, name, "/name"):
        chat.tell(await _take_name(chat, joined, name))


async def leave(chat: Conversation, argument: str) -> None:
    _, db = chat.gettext, chat.services.database.pool
    joined, taught = await classes.joined_by(db, chat.learner.id), await classes.taught_by(db, chat.learner.id)
    theirs = joined + [each for each in taught if each not in joined]
    class_id, typed = split_reference(argument)
    named = [each for each in theirs if each.id == class_id or is_called(each, typed) or typed.upper() == each.code]
    if not theirs:
        chat.tell(_("You aren't in a class yet. To join one, send /join and your teacher's code."))
    elif len(meant := named or theirs) > 1:
        choices = tuple((Choice(label=each.name, command=f"/leave #{each.id}"),) for each in meant)
        chat.tell(_("Which class do you want to leave?"), choices)
    else:
        await (_leave if meant[0] in joined else _step_down)(chat, meant[0])


async def _turns_away(chat: Conversation, door: Door, members: list[Member]) -> bool:
    _ = chat.gettext
    if bar := await class_bars.against(chat.services.database.pool, door.classroom.id, chat.learner.id):
        removed = _("You were removed from this class. To come back, please ask your teacher to send me:")
        chat.tell(lines(removed, class_command(door.classroom, f"allow {bar.tag}")))
    elif not door.admits_newcomers:
        chat.tell(_("This invitation is now only for the class's members. Please ask your teacher for the new code."))
    elif len(members) >= MAX_MEMBERS:
        chat.tell(fill(_("This class is full, with {limit} learners. Please tell your teacher."), limit=MAX_MEMBERS))
    else:
        return False
    return True


async def _enrol(chat: Conversation, door: Door, name: str, *, is_new: bool, may_end_scene: bool) -> None:
    """Someone who gives no name is in the class all the same, under a number, and is asked for one."""
    _, classroom, learner_id = chat.gettext, door.classroom, chat.learner.id
    if chat.learner.choices.language is None and (has_chinese(name) or (is_new and classroom.language == "zh")):
        chat.learner = chat.learner.choosing(language="zh")  # a code says nothing of its sender, nor may their app
    welcome = paragraphs(
        fill(_("🎉 You've joined {name}!"), name=bold(classroom.name)),
        _(
            "For the scenes that the class is given, your teacher sees whether and when you finished, how each goal "
            "went, your turns and speaking time, and short examples of mistakes. The group sees only totals. "
            "Everything else you practise stays private. You can /leave at any time."
        ),
    )
    if is_new:
        chat.on_commit(lambda db: names.enrol(db, classroom, learner_id, chat.language, chat.services.now()))
    if is_new and classroom.keeps_recordings:
        welcome = paragraphs(welcome, keeping.tell_rules(chat, classroom.id, classroom.name))
    known_as = await names.name_kept(chat.services.database.pool, classroom, learner_id)
    name = "" if known_as and is_only_a_number(name) else await as_listed(chat, classroom, name)
    again, hint = f"/join {door.code}", await sibling_hint(chat, name) if name else None
    if name and known_as and known_as != name:
        if is_new:  # they are back under the old name, whatever they answer
            chat.tell(welcome)
        if not _agrees_to_name(chat, [known_as], name, again, again if door.piece else CANCEL, hint):
            return
    elif name and not known_as and await asks_which_line(chat, classroom, name, again):
        if is_new:
            chat.reply(Foreword(welcome))
        return
    if name:
        called = paragraphs(await _take_name(chat, [classroom], name), None if known_as else hint)
    elif known_as:
        name, called = known_as, _seen_as(chat, known_as)
    else:
        called = bold(_("What name does your teacher know you by?"))
        chat.expect("join", door.code)
    chat.tell(paragraphs(welcome if is_new else None, called))
    if name:
        await _go_through(chat, door, may_end_scene=may_end_scene)


def _agrees_to_name(
    chat: Conversation, present: list[str], name: str, command: str, otherwise: str = CANCEL, hint: Rich | None = None
) -> bool:
    _ = chat.gettext
    question = _("Your teacher knows you as {old}. Change that to {new}?")
    yes, no = (
        Choice(label=_("Yes, rename"), command=f"{command} {name}"),
        Choice(label=_("No, keep it"), command=otherwise),
    )
    asked = fill(question, old=bold(", ".join(dict.fromkeys(present))), new=bold(name))
    return agreed(chat, paragraphs(asked, hint), yes, no)


async def _take_name(chat: Conversation, joined: list[Classroom], name: str) -> Rich:
    _ = chat.gettext
    refused = [each.name for each in joined if not await names.take_name(chat, each, name)]
    left_to_teacher = _(
        "In {classes}, only your teacher can give you the name {name}: it may be a classmate's, or one change too "
        "many. I've passed your wish on, and you can practise meanwhile. To try another name, send /name."
    )
    return paragraphs(
        _seen_as(chat, name) if len(refused) < len(joined) else None,
        fill(left_to_teacher, classes=", ".join(refused), name=bold(name)) if refused else None,
    )


def _seen_as(chat: Conversation, name: str) -> Rich:
    return fill(chat.gettext("Your teacher sees you as {name}. To change that, send /name."), name=bold(name))


async def _go_through(chat: Conversation, door: Door, *, may_end_scene: bool) -> None:
    _ = chat.gettext
    if door.is_for_work:
        await start_scene(chat, door, may_end_scene=may_end_scene)
    elif chat.open:
        activity.last_line_again(chat, chat.open)
    else:
        offers = (
            Choice(label=_("📣 Today's scene"), command="/today"),
            Choice(label=_("📚 All scenes"), command="/scenes"),
        )
        chat.tell(_("Ready to practise?"), (offers,))


async def _leave(chat: Conversation, classroom: Classroom) -> None:
    _ = chat.gettext
    if _agrees_to_leave(chat, classroom, _("Leave {name}? Its teachers will no longer see your results.")):
        chat.on_commit(lambda db: class_people.drop_member(db, classroom.id, chat.learner.id, chat.services.now()))
        text = _(
            "You've left {name}. Your own progress is still here. Your class results are hidden, and are deleted "
            "unless you come back within {days} days."
        )
        chat.tell(fill(text, name=bold(classroom.name), days=PLACE_KEPT.days))


async def _step_down(chat: Conversation, classroom: Classroom) -> None:
    _, name = chat.gettext, bold(classroom.name)
    if len(await class_people.teachers(chat.services.database.pool, classroom.id)) == 1:
        text = _("You're the only teacher of {name}. First name another with /class promote, or use /class delete.")
        chat.tell(fill(text, name=name))
    elif _agrees_to_leave(chat, classroom, _("Stop teaching {name}? Only its other teachers can add you again.")):
        chat.on_commit(lambda db: class_people.remove_teacher(db, classroom.id, chat.learner.id))
        chat.tell(fill(_("You've left {name}. Your own progress is still here."), name=name))


def _agrees_to_leave(chat: Conversation, classroom: Classroom, question: str) -> bool:
    _ = chat.gettext
    yes = Choice(label=_("Yes, leave"), command=f"/leave #{classroom.id}")
    return agreed(chat, fill(question, name=bold(classroom.name)), yes, Choice(label=_("No, stay"), command=CANCEL))
