"""`/class roster`: shows the list of names, and adds to it, takes from it, corrects it or replaces it."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.features.classroom.commands.action import ClassAction, expect_for
from bots.features.classroom.commands.changes import HOW_TO_UNDO, agreed_to, change, say_names
from bots.features.classroom.members import roster
from bots.features.classroom.members.name_list import NameListError, read_names
from bots.features.classroom.members.names import among, old_and_new
from bots.features.classroom.reports import chat_text
from storage.classroom import class_people, rosters
from storage.classroom.classes import Classroom
from tutor.text.dictionary import simplified

_Act = Callable[[Conversation, Classroom, list[str], str], Awaitable[None]]
_AGREED_NAMES = TypeAdapter(list[str])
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
ROSTER_UNSPACED = f"花名册(?={'|'.join(word for word in _VERBS if not word.isascii())})"


class _RefusedError(Exception):
    def __init__(self, reason: Rich) -> None:
        self.reason = reason


async def edit_roster(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, kept = chat.gettext, await rosters.names(chat.services.database.pool, classroom.id)
    if kept and not argument:
        heading = fill(_("Names on the roster of {name}: {count}"), name=bold(classroom.name), count=len(kept))
        await _show(chat, classroom, kept, lines(heading, say_names(chat, kept)))
        return
    verb, typed = _verb_in(argument)
    try:
        await _ACTS[verb](chat, classroom, kept, typed)
    except _RefusedError as error:
        again = Choice(label=_("Try again"), command=ROSTER.command(classroom, verb))
        chat.tell(lines(error.reason, _("The roster is unchanged.")), ((again,),))


async def _replace(chat: Conversation, classroom: Classroom, kept: list[str], typed: str) -> None:
    _ = chat.gettext
    with suppress(ValidationError):
        await _save(chat, classroom, kept, _AGREED_NAMES.validate_json(typed))
        return
    if typed:
        await _save(chat, classroom, kept, await _read(chat, typed))
    else:
        chat.tell(_("Paste the class's names, one to a line, and I'll show who hasn't joined. I keep only the names."))
        expect_for(chat, classroom, ROSTER.name)


async def _add(chat: Conversation, classroom: Classroom, kept: list[str], typed: str) -> None:
    _ = chat.gettext
    if not typed:
        chat.tell(_("Paste the names to add, one to a line."))
        expect_for(chat, classroom, f"{ROSTER.name} add")
        return
    names = await _read(chat, typed)
    if listed := [name for name in names if name in kept]:
        chat.tell(fill(_("Already on the roster: {names}"), names=say_names(chat, listed)))
    if len(listed) < len(names):
        await _save(chat, classroom, kept, [*kept, *(name for name in names if name not in kept)])


async def _remove(chat: Conversation, classroom: Classroom, kept: list[str], typed: str) -> None:
    _ = chat.gettext
    if not typed:
        chat.tell(_("Which names shall I take off the roster? To delete all of it, send /class roster clear."))
        expect_for(chat, classroom, f"{ROSTER.name} remove")
        return
    left = list(kept)
    for name in [typed] if typed in kept else await _read(chat, typed):
        left.remove(await _find(chat, name, left))
    await _save(chat, classroom, kept, left)


async def _respell(chat: Conversation, classroom: Classroom, kept: list[str], typed: str) -> None:
    if not (names := old_and_new(typed, among(kept))):
        how = chat.gettext("Put a name from the roster and then the new one: /class roster rename OLD → NEW")
        raise _RefusedError(fill(how))
    place = kept.index(await _find(chat, names[0], kept))
    await _save(chat, classroom, kept, [*kept[:place], names[1], *kept[place + 1 :]])


async def _clear(chat: Conversation, classroom: Classroom, kept: list[str], typed: str) -> None:
    await (_remove(chat, classroom, kept, typed) if typed else _save(chat, classroom, kept, []))


async def _read(chat: Conversation, typed: str) -> list[str]:
    try:
        return await asyncio.to_thread(read_names, typed)
    except NameListError as error:
        raise _RefusedError(error.explain(chat.gettext)) from None


async def _find(chat: Conversation, name: str, kept: list[str]) -> str:
    _ = chat.gettext
    found = [name] if name in kept else list(dict.fromkeys(await asyncio.to_thread(roster.named, name, kept)))
    if len(found) == 1:
        return found[0]
    why = _("“{typed}” could be any of these: {names}") if found else _("“{typed}” is not on the roster.")
    raise _RefusedError(fill(why, typed=name[:40], names=say_names(chat, found)))


async def _save(chat: Conversation, classroom: Classroom, kept: list[str], names: list[str]) -> None:
    _ = chat.gettext
    _check(chat, names)
    only_adds, shares_none = names[: len(kept)] == kept, bool(names) and set(names).isdisjoint(kept)
    advice = _("To add names instead, send /class roster add and the names.") if shares_none else ""
    again = f"{ROSTER.name} {json.dumps(names, ensure_ascii=False)}"
    if not (only_adds or await agreed_to(chat, classroom, again, advice=advice, roster=tuple(names))):
        return
    await change(chat, classroom, roster=tuple(names))
    undoing = _(HOW_TO_UNDO) if names != kept else None
    if names:
        saved = fill(_("Saved. Names on the roster of {name}: {count}"), name=bold(classroom.name), count=len(names))
        await _show(chat, classroom, names, lines(saved, undoing))
    else:
        chat.tell(lines(_("The roster is deleted. Nobody has been removed from the class."), undoing))


def _check(chat: Conversation, names: Sequence[str]) -> None:
    _ = chat.gettext
    if len(names) > roster.MAX_NAMES:
        raise _RefusedError(fill(_("A roster can have {limit} names at most."), limit=roster.MAX_NAMES))
    if long := next((name for name in names if len(name) > roster.MAX_NAME_LENGTH), None):
        raise _RefusedError(fill(_("“{typed}…” is too long for a name. Put one name on each line."), typed=long[:30]))


async def _show(chat: Conversation, classroom: Classroom, names: list[str], heading: Rich) -> None:
    _ = chat.gettext
    members = await class_people.members(chat.services.database.pool, classroom.id)
    comparison = await asyncio.to_thread(roster.compare, names, [member.name for member in members])
    labels = {"add": _("Add names"), "remove": _("Take names off"), "replace": _("Replace the roster")}
    changes = tuple(Choice(label=label, command=ROSTER.command(classroom, verb)) for verb, label in labels.items())
    chat.tell(paragraphs(heading, chat_text.against_roster(comparison, chat.language)), (changes,))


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
