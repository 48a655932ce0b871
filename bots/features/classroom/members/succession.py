"""What becomes of a class when its teacher is erased. It passes to a co-teacher, or waits to be claimed."""

from datetime import datetime, timedelta
from functools import partial

from bots.base.locales import translator
from bots.base.rich_text import Rich, bold, fill, lines
from bots.chat.conversation import Conversation
from bots.chat.events import ErasureAgreed
from bots.features.classroom.members import tell_person
from bots.features.classroom.members.codes import RECOVERY_LENGTH, new_code
from scenarios.terms import Language
from storage.chat import children
from storage.classroom import class_people, classes, succession
from storage.classroom.class_people import Teacher
from storage.classroom.classes import Classroom
from storage.db.database import Queries
from storage.learner import custom_scenes, learners

WAIT = timedelta(days=90)


async def erase_unasked(db: Queries, channel: str, address: str, now: datetime) -> None:
    """For someone who has left the platform, and could not be warned. In a transaction."""
    for learner_id in await learners.find_and_lock(db, channel, address):
        await hand_on(db, learner_id, now, may_return=True)
    await learners.erase(db, channel, address)


async def before_erasure(chat: Conversation, agreed: ErasureAgreed) -> None:
    for each in await children.sharing_with(chat.services.database.pool, chat.learner.id):
        chat.on_commit(partial(hand_on, learner_id=each.learner_id, now=chat.services.now(), may_return=False))


async def hand_on(db: Queries, learner_id: int, now: datetime, *, may_return: bool) -> None:
    """Just before they are erased. Unless they may return, a class with no other teacher goes with them."""
    for class_id in sorted(each.id for each in await classes.taught_by(db, learner_id)):
        classroom, teachers = await classes.lock(db, class_id), await class_people.teachers(db, class_id)
        leaver = next((each for each in teachers if each.learner_id == learner_id), None)
        if not (classroom and leaver):
            continue
        others = [each for each in teachers if each != leaver]
        await custom_scenes.bequeath(db, learner_id, class_id)
        if may_return:
            code = await succession.ensure_recovery_code(db, learner_id, new_code(RECOVERY_LENGTH))
            await succession.leave_claim(db, class_id, code, now + WAIT)
            if not others:
                await succession.start_waiting(db, class_id, now + WAIT)
        await class_people.remove_teacher(db, class_id, learner_id)
        for teacher in others:
            heir = others[0] if leaver == teachers[0] else None
            await tell_person(db, teacher.learner_id, partial(_news, classroom, teacher, heir), now)


def _news(classroom: Classroom, reader: Teacher, heir: Teacher | None, language: Language) -> Rich:
    """It does not name the one who left, who is to be forgotten."""
    _ = translator(language)
    if heir is None:
        text = _("A co-teacher of {name} has left the bot. /class teachers shows who teaches it.")
    elif heir == reader:
        text = _("🎓 The first teacher of {name} has left the bot, so the class is now yours. Send /class to see it.")
    else:
        text = _("The first teacher of {name} has left the bot, so {person} now leads the class.")
    kept = _("The class keeps its learners, results, plan and approved scenes.")
    return lines(fill(text, name=bold(classroom.name), person=heir.name if heir else ""), kept)
