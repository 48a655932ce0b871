"""The class itself: creating it, its overview, code, name and language, and deleting it."""

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill, lines, link, paragraphs
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.chat.dialogue import agreed, confirmed
from bots.chat.preferences import LANGUAGE, parse_level
from bots.features.classroom.commands.action import ANEW, ClassAction, expect_for
from bots.features.classroom.commands.changes import (
    HOW_TO_UNDO,
    UNDO,
    agreed_by_teacher,
    agreed_to,
    change,
    read_back,
    set_if_meant,
)
from bots.features.classroom.commands.identities import rename_pupil
from bots.features.classroom.commands.naming import pupils_taught
from bots.features.classroom.commands.people import refuses_all_but_owner
from bots.features.classroom.commands.plan import ask_for_level
from bots.features.classroom.commands.recovery import tell_code
from bots.features.classroom.commands.roster import edit_roster
from bots.features.classroom.commands.schedule import ask_for_time, set_time
from bots.features.classroom.invitations.entrance import join_link
from bots.features.classroom.members import class_command, explain_how_to_teach, is_listed, refuses_to_teach
from bots.features.classroom.members.codes import CLASS_LENGTH, new_code
from bots.features.classroom.members.names import among, is_called, old_and_new, refuses_name, tidy_name
from scenarios.terms import bare
from storage.classroom import class_people, classes, rosters, succession
from storage.classroom.class_people import Person
from storage.classroom.classes import Classroom
from storage.db.database import Queries

MAX_CLASSES = 50
CHINA = "Asia/Shanghai"

_ON_OR_OFF = {
    **dict.fromkeys(("on", "yes", "allow", "开", "开启", "打开", "允许", "開", "開啟"), True),
    **dict.fromkeys(("off", "no", "stop", "关", "关闭", "关掉", "禁止", "關", "關閉"), False),
}
_RENAMING = ("改名", "改名为", "改名成", "改名叫", "改名 为 ", "改名 成 ", "更名", "更名为", "重命名", "rename to")


async def create(chat: Conversation, argument: str) -> None:
    _, settings = chat.gettext, chat.services.settings
    if refuses_to_teach(chat):
        return
    if settings.scenetalk_classes_only and not is_listed(settings, chat.thread.channel, chat.thread.address):
        explain_how_to_teach(chat)  # or anyone could get into a closed bot by making a class
        return
    name, taught = tidy_name(argument), await classes.taught_by(chat.services.database.pool, chat.learner.id)
    if not name:
        chat.tell(_("What is the class called?"))
        chat.expect("class", "new")
    elif refuses_name(chat, name):
        chat.expect("class", "new")
    elif same := next((each for each in taught if is_called(each, name)), None):
        chat.on_commit(lambda db: class_people.take_in_hand(db, same.id, chat.learner.id))
        chat.tell(paragraphs(fill(_("You already have {name}."), name=bold(same.name)), await how_to_join(chat, same)))
    elif len(taught) >= MAX_CLASSES:
        text = _("You can teach up to {limit} classes. Make room with /class delete.")
        chat.tell(fill(text, limit=MAX_CLASSES))
    else:
        likely_zone = next((each.zone for each in taught if each.zone), CHINA if chat.language == "zh" else None)
        await _create(chat, name, likely_zone)


async def set_up(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """Asks for the level and then the time. `/class setup B1 8:00 mon-fri Shanghai` answers both."""
    first, _, rest = argument.replace(",", " ").partition(" ")
    if level := parse_level(first):
        if not await set_if_meant(chat, classroom, f"setup {argument}", level=level):
            return
        if rest.strip():
            await set_time(chat, classroom, rest)
        else:
            ask_for_time(chat, classroom)
    elif any(char in argument for char in ":点") or first[:1].isdecimal():
        await set_time(chat, classroom, argument)
    else:
        ask_for_level(chat, classroom, "setup", argument)


async def show(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, db = chat.gettext, chat.services.database.pool
    count = len(await class_people.members(db, classroom.id))
    heading = fill(
        _("🎓 {name} · {level} · learners: {count}"), name=bold(classroom.name), level=classroom.level, count=count
    )
    rows = (
        {"report": _("📊 Report"), "send": _("📣 Send one now")},
        {"time": _("⏰ Time"), "plan": _("📚 Choose scenes")},
        {"members": _("👥 Learners"), "help": _("⚙️ More")},
    )
    choices = [
        tuple(Choice(label=label, command=class_command(classroom, name)) for name, label in row.items())
        for row in rows
    ]
    if len(await classes.taught_by(db, chat.learner.id)) > 1:
        choices.append((Choice(label=_("My classes"), command="/class list"),))
    chat.tell(
        paragraphs(lines(heading, read_back(chat, classroom)), await how_to_join(chat, classroom)), tuple(choices)
    )


async def how_to_join(chat: Conversation, classroom: Classroom) -> Rich:
    _ = chat.gettext
    url = await join_link(chat.services, classroom.code)
    return lines(
        _("To join, learners send me:"),
        bold(f"/join {classroom.code}"),
        fill(_("or open {link}"), link=link(url)) if url else None,
    )


async def show_code(chat: Conversation, classroom: Classroom, argument: str) -> None:
    if bare(argument) in ANEW:
        await renew_code(chat, classroom, "")
    else:
        chat.tell(lines(bold(classroom.name), await how_to_join(chat, classroom)))


async def renew_code(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    question = _("Replace the code of {name}? The old code and past invitations will let nobody else in.")
    if not agreed_by_teacher(chat, classroom, fill(question, name=bold(classroom.name)), "renew"):
        return
    changed = await change(chat, classroom, code=new_code(CLASS_LENGTH), code_renewed_at=chat.services.now())
    text = _(
        "🔑 {name} has a new code. Members stay, but the old code and past invitations let nobody else in. "
        "If you saved posters for coming days, fetch them again."
    )
    chat.tell(paragraphs(fill(text, name=bold(classroom.name)), await how_to_join(chat, changed)))


async def rename(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """Given a pupil's old and new names, it renames the pupil instead."""
    _, db = chat.gettext, chat.services.database.pool
    _old, name = old_and_new(argument, among([classroom.name])) or ("", tidy_name(argument))
    taught = await classes.taught_by(db, chat.learner.id)
    if old_and_new(argument, among([each.member.name for each in await pupils_taught(chat, classroom)])):
        await rename_pupil(chat, classroom, argument)
    elif old_and_new(argument, among(await rosters.names(db, classroom.id))):
        await edit_roster(chat, classroom, f"rename {argument}")
    elif not name:
        chat.tell(_("What is the class called?"))
        expect_for(chat, classroom, "rename")
    elif any(is_called(each, name) for each in taught if each.id != classroom.id):
        chat.tell(fill(_("You already have {name}."), name=bold(name)))
    elif refuses_name(chat, name):
        expect_for(chat, classroom, "rename")
    elif await agreed_to(chat, classroom, f"rename {argument}", name=name):
        await change(chat, classroom, name=name)
        chat.tell(lines(fill(_("{old} is now called {name}."), old=classroom.name, name=bold(name)), _(HOW_TO_UNDO)))


async def set_language(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, option = chat.gettext, LANGUAGE.find(argument)
    if option and option.value:
        if await set_if_meant(chat, classroom, f"language {option.value}", language=option.value):
            chat.tell(fill(_("Posts for {name}: {language}"), name=bold(classroom.name), language=option.label))
    else:
        languages = [each for each in LANGUAGE.options if each.value]
        choices = (
            Choice(label=each.label, command=class_command(classroom, f"language {each.value}")) for each in languages
        )
        chat.tell(_("Which language shall I use in the class's group?"), (tuple(choices),))


async def set_free_talk(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, name = chat.gettext, bold(classroom.name)
    if (wanted := _ON_OR_OFF.get(bare(argument))) is not None:
        changed = await set_if_meant(chat, classroom, f"talk {'on' if wanted else 'off'}", free_talk=wanted)
        if changed is None:
            return
        classroom = changed
    if classroom.free_talk:
        state = _("Learners in {name} can talk freely with the tutor, outside any scene.")
        other = Choice(label=_("Turn free talk off"), command=class_command(classroom, "talk off"))
    else:
        state = _("Free talk is off for learners in {name}. They can still play scenes, review and ask about English.")
        other = Choice(label=_("Turn free talk on"), command=class_command(classroom, "talk on"))
    chat.tell(fill(state, name=name), ((other,),))


async def delete(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    if await refuses_all_but_owner(chat, classroom):
        return
    if argument and not confirmed(chat):
        chat.tell(_("/class delete, sent alone, deletes the whole class. For one learner, send /class remove."))
        return
    yes = Choice(label=_("Yes, delete it"), command=class_command(classroom, "delete"))
    no = Choice(label=_("No, keep it"), command=class_command(classroom, ""))
    question = _("Delete {name}, with all its invitations and reports? This can't be undone.")
    if agreed(chat, fill(question, name=bold(classroom.name)), yes, no, is_grave=True):
        chat.on_commit(lambda db: classes.delete(db, classroom.id))
        chat.tell(fill(_("{name} is deleted. Its learners keep their own progress."), name=bold(classroom.name)))


async def _create(chat: Conversation, name: str, zone: str | None) -> None:
    _, now = chat.gettext, chat.services.now()
    class_id, code = await classes.next_id(chat.services.database.pool), new_code(CLASS_LENGTH)
    classroom = Classroom(id=class_id, name=name, code=code, language=chat.language, zone=zone, created_at=now)

    async def store(db: Queries) -> None:
        await classes.create(db, name, code, classroom.language, zone, now, class_id)
        await class_people.add_teacher(db, class_id, Person(learner_id=chat.learner.id, name=""), now)
        await class_people.take_in_hand(db, class_id, chat.learner.id)

    chat.on_commit(store)
    chat.tell(paragraphs(fill(_("🎓 I've created {name}."), name=bold(name)), await how_to_join(chat, classroom)))
    if not await succession.recovery_code(chat.services.database.pool, chat.learner.id):
        await tell_code(chat)
    ask_for_level(chat, classroom, "setup")


SHOW = ClassAction("show", show, words=("查看", "切换", "use", "status", "info"))
ACTIONS = (
    SHOW,
    ClassAction("code", show_code, N_("The code and link for joining"), ("邀请码", "班级码", "invite")),
    ClassAction("renew", renew_code, N_("Replace the code"), ("换码", "更换邀请码")),
    ClassAction("language", set_language, N_("Language of the group's posts"), ("语言",), takes_value=True),
    ClassAction("talk", set_free_talk, N_("Allow free talk, or turn it off"), ("自由聊天", "聊天"), takes_value=True),
    ClassAction("rename", rename, N_("Rename the class"), _RENAMING, Reads.VERBATIM, takes_value=True),
    UNDO,
    ClassAction("delete", delete, N_("Delete the class"), ("解散",)),
)
