"""A teacher's recovery code, with which they claim their classes once erased, and the scenes that a leaver left."""

from datetime import datetime, timedelta
from functools import partial
from textwrap import wrap

from bots.base.locales import N_, translator
from bots.base.messages import Choice, Kind, Outgoing
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.chat.conversation import Conversation
from bots.chat.dialogue import agreed
from bots.chat.replies import announce
from bots.chat.services import Services
from bots.features.classroom.commands.action import ANEW, ClassAction
from bots.features.classroom.commands.changes import read_back
from bots.features.classroom.members import (
    class_command,
    has_approved_teacher,
    refuses_to_teach,
    tell_teachers,
)
from bots.features.classroom.members.codes import (
    RECOVERY_LENGTH,
    TOO_MANY_CODES,
    count_wrong_code,
    is_locked_out,
    new_code,
    recovery_code_in,
)
from bots.features.classroom.members.succession import WAIT
from scenarios.terms import Language, bare
from storage.classroom import class_people, classes, succession
from storage.classroom.class_people import Person
from storage.classroom.classes import Classroom
from storage.db.database import Effect, Queries
from storage.learner import custom_scenes, learners
from storage.queue.errands import Errand

GIVE_CODE = "give_recovery_code"
"""An errand that a migration leaves for each teacher who had no code."""

_NOTICE_LIFE = timedelta(days=365)
"""On WeChat it waits for the teacher's next message, which may be a term away."""
_IF_LOST = N_("If you have lost it, or never got one, whoever runs this bot can look it up.")


class ClaimedMeanwhileError(Exception):
    """The turn is played again, and then says that the code opens nothing."""


async def tell_code(chat: Conversation, *, anew: bool = False) -> None:
    kept = None if anew else await succession.recovery_code(chat.services.database.pool, chat.learner.id)
    code = kept or new_code(RECOVERY_LENGTH)
    chat.on_commit(lambda db: succession.set_recovery_code(db, chat.learner.id, code))
    chat.reply(_code_notice(code, chat.language))


async def send_code(db: Queries, learner_id: int, now: datetime) -> None:
    """Unprompted."""
    code = await succession.ensure_recovery_code(db, learner_id, new_code(RECOVERY_LENGTH))
    language = (await learners.whereabouts(db, learner_id)).language
    await announce(db, learner_id, [_code_notice(code, language)], now, _NOTICE_LIFE)


async def give_code(services: Services, errand: Errand) -> Effect:
    return lambda db: send_code(db, errand.learner.id, services.now())


async def show_code(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    yes = Choice(label=_("Yes, replace it"), command=RECOVERY.command(classroom, "new"))
    no = Choice(label=_("No, keep it"), command="/cancel")
    if bare(argument) not in ANEW:
        await tell_code(chat)
        chat.tell(_("If someone else has seen it, replace it with /class recovery new"))
    elif agreed(chat, _("Replace your recovery code? The old one will stop working."), yes, no):
        await tell_code(chat, anew=True)


async def claim(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if refuses_to_teach(chat):
        return
    if not (code := recovery_code_in(argument, is_asked_for=True)):
        chat.tell(lines(_("What is your recovery code? It has 16 letters, in four groups."), _(_IF_LOST)))
        chat.expect("class", "claim")
    elif await is_locked_out(chat):
        chat.tell(_(TOO_MANY_CODES))
    elif untaught := await _claimable(chat, code):
        chat.on_commit(lambda db: _take_up(db, untaught, code, chat.learner.id, chat.services.now()))
        await tell_code(chat)
        for classroom in untaught:
            back = fill(
                _("🎓 You teach {name} again, with its learners, results and scenes."), name=bold(classroom.name)
            )
            show = Choice(label=f"🎓 {classroom.name}", command=class_command(classroom, ""))
            chat.tell(paragraphs(back, read_back(chat, classroom)), ((show,),))
    else:
        await count_wrong_code(chat)
        chat.tell(await _why_not(chat, code))


async def drop_scene(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """Nobody can withdraw it as its author would."""
    _ = chat.gettext
    inherited = await custom_scenes.inherited_by_class(chat.services.database.pool, classroom.id)
    choices = {each: Choice(label=each.name, command=DROP.command(classroom, each.scene_id)) for each in inherited}
    scene = next((each for each in inherited if bare(argument) in (bare(each.name), bare(each.scene_id))), None)
    if not inherited:
        chat.tell(fill(_("{name} has no scenes from a teacher who has left."), name=bold(classroom.name)))
    elif scene is None:
        which = _("These scenes are from a teacher who has left. Which one shall the class stop getting?")
        chat.tell(which, tuple((choice,) for choice in choices.values()))
    else:
        names = {"scene": bold(scene.name), "name": bold(classroom.name)}
        question = fill(_("Take {scene} away from {name} for good? Its results stay."), **names)
        yes, no = choices[scene].but(label=_("Yes, take it away")), Choice(label=_("No, keep it"), command="/cancel")
        if agreed(chat, question, yes, no):
            chat.on_commit(lambda db: custom_scenes.disinherit(db, classroom.id, scene.scene_id))
            chat.tell(fill(_("{name} no longer gets {scene}."), **names))


def _code_notice(code: str, language: Language) -> Outgoing:
    _ = translator(language)
    heading = fill(_("🔐 Your recovery code: {code}"), code=bold("-".join(wrap(code, 4))))
    why = _(
        "Save it outside this chat, and don't forward it. Unfollowing the WeChat account erases you; a class with no "
        "other teacher then waits {days} days, and sending me this code gets it back. To see it again: /class recovery"
    )
    return Outgoing(kind=Kind.NOTICE, body=lines(heading, fill(why, days=WAIT.days)), is_secret=True)


async def _claimable(chat: Conversation, code: str) -> list[Classroom]:
    services = chat.services
    left = await succession.claimed_by(services.database.pool, code, services.now())
    found = [await classes.get(services.database.pool, class_id) for class_id in left]
    return [each for each in found if each and not await has_approved_teacher(services, each.id)]


async def _why_not(chat: Conversation, code: str) -> Rich | str:
    _, db = chat.gettext, chat.services.database.pool
    if await succession.claimed_by(db, code, chat.services.now()):
        return _("That code's class has passed to its co-teacher. Ask them for the class's code, and to promote you.")
    if await succession.is_anyones(db, code):
        return _("No class is waiting for that code. It works only after its teacher has unfollowed the account.")
    unknown = _("I don't know that recovery code. Check each letter. It works once, within {days} days of leaving.")
    return lines(fill(unknown, days=WAIT.days), _(_IF_LOST))


async def _take_up(db: Queries, untaught: list[Classroom], code: str, learner_id: int, now: datetime) -> None:
    for classroom in untaught:
        if not await succession.take_up(db, classroom.id, code):
            raise ClaimedMeanwhileError
        await tell_teachers(db, classroom.id, partial(_returned, classroom.name), now)
        await class_people.add_teacher(db, classroom.id, Person(learner_id=learner_id, name=""), now)
        await class_people.drop_member(db, classroom.id, learner_id, now)
    await class_people.take_in_hand(db, untaught[0].id, learner_id)


def _returned(name: str, language: Language) -> Rich:
    _ = translator(language)
    return fill(_("A former teacher of {name} has come back to it with their recovery code."), name=bold(name))


RECOVERY = ClassAction(
    "recovery", show_code, N_("Your code for getting your classes back"), ("找回码", "恢复码"), takes_value=True
)


DROP = ClassAction("drop", drop_scene, N_("Drop a scene from a teacher who has left"), ("停用场景",), takes_value=True)
