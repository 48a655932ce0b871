"""`/class roster`: shows the list of names, and adds to it, takes from it, corrects it or replaces it."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.features.classroom.commands.action import ClassAction, expect_for
from bots.features.classroom.commands.changes import HOW_TO_UNDO, agreed_to, change, say_names
from bots.features.classroom.commands.scope import split_class
from bots.features.classroom.members import roster
from bots.features.classroom.members.likeness import resembling
from bots.features.classroom.members.name_list import NameListError, check, read_list
from bots.features.classroom.members.names import old_and_new, renaming, same_name
from bots.features.classroom.reports import chat_text
from storage.classroom import class_people, classes, rosters
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom
from storage.classroom.rosters import Line
from tutor.text.dictionary import simplified

MAX_MATCHES = 6

_Act = Callable[[Conversation, Classroom, list[Line], str], Awaitable[None]]
_AGREED_NAMES = TypeAdapter(list[Line])
"""A question holds its names as JSON, so that the rest of a paste, such as parents' numbers, is not kept."""
_VERBS = {
    word: verb
    for verb, words in {
        "replace": "new 更换 替换 换成",
        "add": "添加 增加 新增 补充 加入 加上 再加上 再加 还有 加",
        "remove": "delete del drop 删除 删掉 删去 移除 去掉 删",
        "rename": "改名 修改 更正",
        "clear": "清空 清除 全部删除 删除全部 删除所有",
    }.items()
    for word in (verb, *words.split())
}
# One character may begin a name, and a Latin verb a longer word. A verb may come twice, in answer to our question.
_ANY_VERB = "|".join(
    word + (r"\b" if word.isascii() or word == "加" else "") for word in sorted(_VERBS, key=len, reverse=True)
)
_LEADING = re.compile(rf"(?:({_ANY_VERB})[\s:,.!。]*){{1,2}}", re.IGNORECASE)
_RESPELLING = re.compile(r"[把将]?\s*(.{1,60}改[为成叫].{1,60})")
_TRAILING = re.compile(r"[把将]?\s*(.{1,200}?)\s*(删除|删掉|删去|移除|去掉|加上|添加)[了吧。!]*")
_HEADING = re.compile(
    r"(?:这是|[以下][下面]是|(?:我要|帮我)?(?:导入|上传))?(?:我们?的?)?(?:本?班级?)?的?(?:学生)?(?:名单|花名册)(?:如下)?\W*"
    r"|(?:(?:here|this)is|here's)?(?:my|our|the)?(?:(?:class|name|student)list|(?:class)?roster)\W*",
    re.IGNORECASE,
)
"""Of a pasted list, without its spaces and the class's name."""
ROSTER_UNSPACED = f"花名册(?={'|'.join(word for word in _VERBS if not word.isascii())})"


class _RefusedError(Exception):
    def __init__(self, reason: Rich) -> None:
        self.reason = reason


async def edit_roster(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, kept = chat.gettext, await rosters.lines(chat.services.database.pool, classroom.id)
    if kept and not argument:
        heading = fill(_("Names on the roster of {name}: {count}"), name=bold(classroom.name), count=len(kept))
        await _show(chat, classroom, kept, lines(heading, say_names(chat, map(str, kept))))
        return
    verb, typed = _verb_in(argument)
    try:
        await _ACTS[verb](chat, classroom, kept, typed)
    except (_RefusedError, NameListError) as error:
        reason = error.reason if isinstance(error, _RefusedError) else error.explain(_)
        again = Choice(label=_("Try again"), command=ROSTER.command(classroom, verb))
        chat.tell(lines(reason, _("The roster is unchanged.")), ((again,),))


async def take_pasted_roster(chat: Conversation, text: str) -> bool:
    """A teacher's list, under a line that says what it is."""
    heading, _, listed = text.partition("\n")
    if not (listed and await classes.taught_by(chat.services.database.pool, chat.learner.id)):
        return False
    named, heading = await split_class(chat, heading)
    if not _HEADING.fullmatch("".join(heading.split())):
        return False
    await ROSTER.run_for(chat, named.id if named else None, f"replace {listed}")
    return True


async def _replace(chat: Conversation, classroom: Classroom, kept: list[Line], typed: str) -> None:
    _ = chat.gettext
    with suppress(ValidationError):
        await save_roster(chat, classroom, kept, _AGREED_NAMES.validate_json(typed))
        return
    if typed:
        await save_roster(chat, classroom, kept, await asyncio.to_thread(read_list, typed))
    else:
        paste = _("Paste the class list, and I'll show who hasn't joined. I keep only names and student numbers.")
        by_file = _("Or send it as an Excel (.xlsx) or CSV file.")
        by_page = _("For an Excel or CSV file, send /class page and upload it there.")
        chat.tell(lines(paste, by_file if chat.abilities.files else by_page))
        expect_for(chat, classroom, ROSTER.name)


async def _add(chat: Conversation, classroom: Classroom, kept: list[Line], typed: str) -> None:
    _ = chat.gettext
    if not typed:
        chat.tell(_("Paste the names to add, one to a line."))
        expect_for(chat, classroom, f"{ROSTER.name} add")
        return
    names = await asyncio.to_thread(read_list, typed)
    new = roster.not_yet_on(kept, names)
    if listed := [str(each) for each in names if each not in new]:
        chat.tell(fill(_("Already on the roster: {names}"), names=say_names(chat, listed)))
    if new:
        await save_roster(chat, classroom, kept, roster.extended(kept, new))


async def _remove(chat: Conversation, classroom: Classroom, kept: list[Line], typed: str) -> None:
    _ = chat.gettext
    if not typed:
        chat.tell(_("Which names shall I take off the roster? To delete all of it, send /class roster clear."))
        expect_for(chat, classroom, f"{ROSTER.name} remove")
        return
    left = list(kept)
    for name in [typed] if _called(typed, kept) else map(str, await asyncio.to_thread(read_list, typed)):
        left.remove(await _find(chat, name, left))
    await save_roster(chat, classroom, kept, left)


async def _respell(chat: Conversation, classroom: Classroom, kept: list[Line], typed: str) -> None:
    if not (names := old_and_new(typed, lambda old: _called(old, kept))):
        how = chat.gettext("Put a name from the roster and then the new one: /class roster rename OLD → NEW")
        raise _RefusedError(fill(how))
    place = kept.index(await _find(chat, names[0], kept))
    new = Line(kept[place].name, names[1]) if names[1].isdecimal() else Line(names[1], kept[place].number)
    await save_roster(chat, classroom, kept, [*kept[:place], new, *kept[place + 1 :]])


async def _clear(chat: Conversation, classroom: Classroom, kept: list[Line], typed: str) -> None:
    await (_remove(chat, classroom, kept, typed) if typed else save_roster(chat, classroom, kept, []))


def _called(typed: str, kept: list[Line]) -> list[Line]:
    ways = (
        (line, (line.name, line.number, str(line), label))
        for line, label in zip(kept, roster.labels(kept), strict=True)
    )
    return [line for line, names in ways if any(name and same_name(typed, name) for name in names)]


async def _find(chat: Conversation, name: str, kept: list[Line]) -> Line:
    _, near = chat.gettext, await asyncio.to_thread(roster.named, name, [each.name for each in kept])
    found = list(dict.fromkeys(_called(name, kept) or [each for each in kept if each.name in near]))
    if len(found) == 1:
        return found[0]
    why = _("“{typed}” could be any of these: {names}") if found else _("“{typed}” is not on the roster.")
    raise _RefusedError(fill(why, typed=name[:40], names=say_names(chat, map(str, found))))


async def save_roster(chat: Conversation, classroom: Classroom, kept: list[Line], names: list[Line]) -> None:
    _ = chat.gettext
    check(names)
    only_adds, shares_none = (
        names[: len(kept)] == kept,
        bool(names) and {each.name for each in names}.isdisjoint(each.name for each in kept),
    )
    advice = _("To add names instead, send /class roster add and the names.") if shares_none else ""
    again = f"{ROSTER.name} {json.dumps(names, ensure_ascii=False)}"
    if not (only_adds or await agreed_to(chat, classroom, again, advice=advice, roster=tuple(names))):
        return
    await change(chat, classroom, roster=tuple(names))
    undoing = _(HOW_TO_UNDO) if names != kept else None
    if names:
        saved = fill(_("Saved. Names on the roster of {name}: {count}"), name=bold(classroom.name), count=len(names))
        numbered = sum(bool(each.number) for each in names)
        numbers = fill(_("With a student number: {count}"), count=numbered) if numbered else None
        await _show(chat, classroom, names, lines(saved, numbers, undoing))
    else:
        chat.tell(lines(_("The roster is deleted. Nobody has been removed from the class."), undoing))


async def _show(chat: Conversation, classroom: Classroom, names: list[Line], heading: Rich) -> None:
    _ = chat.gettext
    members = await class_people.members(chat.services.database.pool, classroom.id)
    comparison = await asyncio.to_thread(roster.compare, names, [member.name for member in members])
    labels = {"add": _("Add names"), "remove": _("Take names off"), "replace": _("Replace the roster")}
    changes = tuple(Choice(label=label, command=ROSTER.command(classroom, verb)) for verb, label in labels.items())
    matches = await asyncio.to_thread(_matches, classroom, members, comparison)
    hint = _("These may be the same pupil. Pick one to give them the roster's name.") if matches else None
    text = paragraphs(heading, chat_text.against_roster(comparison, chat.language), hint)
    chat.tell(text, (*((match,) for match in matches), changes))


def _matches(classroom: Classroom, members: list[Member], comparison: roster.Comparison) -> list[Choice]:
    return [
        Choice(label=f"{member.name} → {name}", command=renaming(classroom, member, name))
        for member in members
        if member.name in comparison.unlisted
        for name in resembling(member.name, list(dict.fromkeys(comparison.absent)))
    ][:MAX_MATCHES]


def _verb_in(argument: str) -> tuple[str, str]:
    """The act and its names. Chinese may put its verb last, as in 把李明轩删掉."""
    typed = simplified(argument)  # character for character, so a place in one is that place in the other
    if leading := _LEADING.match(typed):
        return _VERBS[leading[1].lower()], argument[leading.end() :]
    if trailing := _TRAILING.fullmatch(typed):
        return _VERBS[trailing[2]], argument[slice(*trailing.span(1))]
    if respelling := _RESPELLING.fullmatch(typed):
        return "rename", argument[respelling.start(1) :]
    return "replace", argument


_ACTS: dict[str, _Act] = {"replace": _replace, "add": _add, "remove": _remove, "rename": _respell, "clear": _clear}

ROSTER = ClassAction(
    "roster", edit_roster, N_("Paste your list of names, to see who hasn't joined"), ("花名册", "名单"), Reads.VERBATIM
)
