"""Creating a class, and the two questions that set it going."""

from bots.base.rich_text import bold, fill, paragraphs
from bots.chat.conversation import Conversation
from bots.chat.preferences import parse_level
from bots.classroom.membership.codes import CLASS_LENGTH, new_code
from bots.classroom.membership.names import refuses_name, tidy_name
from bots.features.classroom.commands.action import is_called
from bots.features.classroom.commands.changes import set_if_meant
from bots.features.classroom.commands.plan import ask_for_level
from bots.features.classroom.commands.recovery import tell_code
from bots.features.classroom.commands.schedule import ask_for_time, set_time
from bots.features.classroom.commands.settings import how_to_join
from bots.features.classroom.members import explain_how_to_teach, is_listed, refuses_to_teach
from storage.classroom import class_people, classes, succession
from storage.classroom.class_people import Person
from storage.classroom.classes import Classroom
from storage.db.database import Queries

MAX_CLASSES = 50
CHINA = "Asia/Shanghai"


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
