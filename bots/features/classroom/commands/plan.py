"""The teacher's say over what is sent: the level, a plan of scenes, or one right now."""

import re

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.base.times import say_day
from bots.chat.catalogue import class_catalogue
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.chat.dialogue import is_deliberate
from bots.chat.preferences import LEVEL, parse_level
from bots.features.classroom import work
from bots.features.classroom.commands.action import ClassAction, expect_for
from bots.features.classroom.commands.changes import (
    HOW_TO_UNDO,
    agreed_by_teacher,
    agreed_to,
    change,
    say_plan,
    set_if_meant,
)
from bots.features.classroom.invitations import next_work, plan_for_now
from bots.features.classroom.members import class_command
from bots.features.classroom.timetable import fitting_scenes, upcoming
from scenarios.catalogue import Catalogue
from scenarios.schema import Scene
from scenarios.terms import Text, bare
from storage.classroom import classes, invitations
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Terms
from storage.db.database import Queries

MAX_PLAN = 200
_MOST_LISTED = 30
_AUTOMATIC = ("auto", "automatic", "rotate", "rotation", "clear", "自动", "轮换", "清空")


async def set_level(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    if not (level := parse_level(argument)):
        ask_for_level(chat, classroom, "level", argument)
    elif await set_if_meant(chat, classroom, f"level {level}", level=level):
        chat.tell(fill(_("I'll pick {level} scenes for {name}."), level=level, name=bold(classroom.name)))


def ask_for_level(chat: Conversation, classroom: Classroom, action: str, typed: str = "") -> None:
    _ = chat.gettext
    unknown = fill(_("“{typed}” is not one of the choices."), typed=typed[:40]) if typed else None
    question = _(
        "What level is the class, from A1 (beginners) to C1 (advanced)? Each learner still plays at their own."
    )
    levels = (
        Choice(label=each.value, command=class_command(classroom, f"{action} {each.value}")) for each in LEVEL.options
    )
    chat.tell(lines(unknown, question), (tuple(levels),))
    if not typed:
        expect_for(chat, classroom, action)


async def set_plan(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    catalogue = await class_catalogue(chat.services, classroom.id)
    if not argument:
        await _offer_scenes(chat, classroom, catalogue)
        return
    names = [] if bare(argument) in _AUTOMATIC else _names_in(argument, catalogue)
    if len(names) > MAX_PLAN:
        chat.tell(fill(_("A plan holds up to {limit} scenes, so I haven't changed it."), limit=MAX_PLAN))
    elif (scenes := _find_all(chat, catalogue, names)) is not None:
        plan = tuple(scene.scene_id for scene in scenes)
        # A lone number may be a count of days, and what follows a look at the plan may be about something else.
        is_doubtful = (len(plan) == 1 and bare(argument).isdecimal()) or chat.is_answering
        if not (classroom.plan or is_doubtful) or await agreed_to(
            chat, classroom, f"plan {'; '.join(plan) or 'auto'}", plan=plan
        ):
            changed = await change(chat, classroom, plan=plan)
            posters = _("If you saved posters for coming days, fetch them again.")
            chat.tell(lines(_plan(chat, changed, catalogue), *(posters, _(HOW_TO_UNDO)) * (plan != classroom.plan)))


async def send_now(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """The work or scene that is named, or else the class's next work, or else today's scene."""
    db, now = chat.services.database.pool, chat.services.now()
    if bare(argument) in ("", "now", "today", "现在"):
        named, pieces = [], await next_work(db, classroom, now)
    else:
        named, pieces = [argument], work.called(await invitations.waiting(db, classroom.id), argument)
    if pieces:
        titles = [each.title for each in pieces]
        if _agrees_to_send(chat, classroom, titles, argument):
            ids = [each.id for each in pieces]
            chat.on_commit(lambda db: work.send_now(db, classroom.id, ids, now, turn=chat.claim))
            chat.tell(lines(*(_sending(chat, classroom, each.title, each.code, each.terms) for each in pieces)))
    elif (scenes := _find_all(chat, await class_catalogue(chat.services, classroom.id), named)) is not None:
        await _send_scene(chat, classroom, argument, *scenes)


async def _send_scene(chat: Conversation, classroom: Classroom, argument: str, scene: Scene | None = None) -> None:
    _, db, now = chat.gettext, chat.services.database.pool, chat.services.now()
    today = [each for each in await invitations.since(db, classroom.id, classroom.day_at(now)) if not each.terms.pupils]
    if same := [each for each in today if scene is None or each.scene_id == scene.scene_id]:
        text = _(
            "{name} has had “{title}” today. To remind them, share this: {command}\n"
            "To send more, use /class assign, or name another scene after /class send."
        )
        title, command = same[-1].title.say(chat.language), f"/join {same[-1].code}"
        chat.tell(fill(text, name=bold(classroom.name), title=title, command=command))
        return
    planned = await plan_for_now(chat.services, classroom, scene)
    if not _agrees_to_send(chat, classroom, [planned.scene.title], argument):
        return

    async def store(db: Queries) -> None:
        await classes.lock(db, classroom.id)
        if await invitations.by_code(db, planned.code):
            return  # its time came meanwhile
        if piece := await work.assign(
            db, classroom.id, planned.scene, Terms(), now, code=planned.code, turn=chat.claim
        ):
            await work.send_now(db, classroom.id, [piece.id], now, turn=chat.claim)

    chat.on_commit(store)
    chat.tell(_sending(chat, classroom, planned.scene.title, planned.code, planned.terms))


def _agrees_to_send(chat: Conversation, classroom: Classroom, titles: list[Text], argument: str) -> bool:
    title = "”, “".join(each.say(chat.language) for each in titles)
    question = fill(chat.gettext("Send “{title}” to {name} now?"), title=title, name=bold(classroom.name))
    return is_deliberate(chat) or agreed_by_teacher(chat, classroom, question, f"send {argument}")


def _sending(chat: Conversation, classroom: Classroom, title: Text, code: str, terms: Terms) -> Rich:
    _ = chat.gettext
    text = (
        _("📣 Sending “{title}” to {name}. Learners can also start it with {command}")
        if terms.pupils is None
        else _("📣 Sending “{title}” in private to the pupils that you chose in {name}. They start it with {command}")
    )
    return fill(text, title=title.say(chat.language), name=bold(classroom.name), command=f"/join {code}")


async def _offer_scenes(chat: Conversation, classroom: Classroom, catalogue: Catalogue) -> None:
    _, language = chat.gettext, chat.language
    week = await upcoming(chat.services, classroom)
    coming = [f"{say_day(each.day, language)} · {each.scene.title.say(language)}" for each in week]
    numbered = list(enumerate(catalogue.browsable, 1))
    if is_cut := len(numbered) > _MOST_LISTED:
        fitting = sorted(
            fitting_scenes(catalogue, classroom), key=lambda each: abs(each.level.rank - classroom.level.rank)
        )
        shown = [*catalogue.names, *(each.scene_id for each in fitting)][:_MOST_LISTED]
        numbered = [(n, scene) for n, scene in numbered if scene.scene_id in shown]
    listed = (f"{n}. {scene.title.say(language)} · {scene.level}" for n, scene in numbered)
    more = _("These suit the class best. Any other title from /scenes will do too.") if is_cut else None
    how = _(
        "To choose, send numbers or titles in the order you want, such as “3, 1, 7”. Send “auto” to leave it to me."
    )
    chat.tell(paragraphs(_plan(chat, classroom, catalogue), lines(*coming)))
    chat.tell(paragraphs(lines(*listed), more, how))
    expect_for(chat, classroom, "plan")


def _plan(chat: Conversation, classroom: Classroom, catalogue: Catalogue) -> Rich:
    _ = chat.gettext
    if not (titles := say_plan(chat, classroom, catalogue)):
        automatic = _("📚 I pick the scenes for {name}, by its level ({level}) and weak points.")
        return fill(automatic, name=bold(classroom.name), level=classroom.level)
    text = _("📚 The plan for {name}, one a day: {scenes}. After that I pick them again.")
    return fill(text, name=bold(classroom.name), scenes=titles)


def _names_in(typed: str, catalogue: Catalogue) -> list[str]:
    """Commas and spaces part names too, except inside a title."""
    names = []
    for line in re.split(r"[\n;、→]|->", typed):
        line = re.sub(r"^\s*\d+[.)]\s*(?=[^\d\s])", "", line)
        for part in [line] if _find(catalogue, line) else line.split(","):
            words = part.split()
            names += words if all(word.isdecimal() or _find(catalogue, word) for word in words) else [part.strip()]
    return names[: MAX_PLAN + 1] or [typed]


def _find(catalogue: Catalogue, name: str) -> Scene | None:
    by_number = {str(number): scene for number, scene in enumerate(catalogue.browsable, 1)}
    if numbered := by_number.get(name.strip(" .。")):
        return numbered.scene
    return catalogue.find(name) if bare(name) else None


def _find_all(chat: Conversation, catalogue: Catalogue, names: list[str]) -> list[Scene] | None:
    """None, having said so, if any is unknown."""
    _ = chat.gettext
    found = {name: _find(catalogue, name) for name in names}
    if unknown := [name[:40] for name, scene in found.items() if scene is None]:
        text = _("I have no scene called “{name}”, so nothing has changed. Send /class plan to see them all.")
        chat.tell(fill(text, name="”, “".join(unknown[:5])))
        return None
    return [scene for name in names if (scene := found[name])]


ACTIONS = (
    ClassAction("send", send_now, N_("Send the next work now"), ("发送", "立即发送")),
    ClassAction("plan", set_plan, N_("See or choose the coming scenes"), ("计划",), Reads.VERBATIM, takes_value=True),
    ClassAction("level", set_level, N_("The class's level"), ("级别", "水平"), takes_value=True),
)
