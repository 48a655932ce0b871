"""`/memory`: shows what is known, a page at a time, and removes items."""

import re
from collections.abc import Sequence
from itertools import groupby

from bots.base.messages import Choice, Choices
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.chat.conversation import Conversation
from bots.chat.dialogue import agreed
from bots.chat.state import Lifetime, Slot
from bots.features.facts import doubts
from bots.features.facts.items import FACTS, Item, everything
from scenarios.terms import bare, fold
from storage.learner import memories
from tutor.facts.changes import open_doubt
from tutor.text.usage import uses
from tutor.text.words import has_chinese

PAGE = 12
LISTED = Slot("memory", list[str], Lifetime.SCENE)
"""The keys of the items shown so far, so that a number means what the learner saw."""

_REQUEST = re.compile(
    r"(?:(?P<remove>remove|delete|forget|[删刪]除|删掉?|忘记|忘掉|移除)|(?P<more>more|next|更多|下一页)"
    r"|(?:(?P<yes>yes|是的?|对)|no|不是|不对|否)(?=[\s:.!。]*(?:@\d+)?$))(?![a-z])[\s:.!。]*(?P<rest>.*)",
    re.DOTALL,
)
_EVERYTHING = ("all", "everything", "全部", "所有")
_NUMBERS = re.compile(r"(?:#?\d{1,4}(?!\d)|and|[\s,;.、。和第条~–-])+")
_RANGE = re.compile(r"(\d+)(?:\s*[~–-]\s*(\d+))?")


async def memory(chat: Conversation, argument: str) -> None:
    request = _REQUEST.fullmatch(fold(argument))
    if request is None:
        await _show(chat, [], not_understood=argument)
    elif request["remove"] and bare(request["rest"]) in _EVERYTHING:
        await chat.commands["forget"].run(chat, "")
    elif request["remove"]:
        await _remove(chat, request["rest"])
    elif request["more"]:
        await _show(chat, chat.state.get(LISTED) or [])
    else:
        await doubts.settle(chat, request["rest"], has_changed=bool(request["yes"]))


async def _show(chat: Conversation, seen: list[str], not_understood: str = "") -> None:
    _ = chat.gettext
    known = await memories.of_learner(chat.services.database.pool, chat.learner.id)
    unseen = [item for item in await everything(chat, known) if item.key not in seen]
    page, rest = unseen[:PAGE], len(unseen[PAGE:])
    chat.state.put(LISTED, [*seen, *(item.key for item in page)])
    if page:
        body = paragraphs(bold(_("🧠 What I remember")), _numbered(chat, page, len(seen) + 1), _how(chat, seen, rest))
    elif seen:
        body = paragraphs(_("That's everything."))
    else:
        body = paragraphs(_("🧠 I don't know anything about you yet. Play a scene and I'll start taking notes."))
    puzzled = fill(_("“{typed}” is not one of the choices."), typed=not_understood[:40]) if not_understood else None
    by_model = any(item.section == FACTS for item in page)
    choices = _buttons(chat, page, len(seen) + 1, rest) if chat.abilities.buttons else ()
    chat.tell(paragraphs(puzzled, body), choices, by_model=by_model)
    if not seen and (doubt := open_doubt(known, chat.services.now())):
        chat.tell(*doubts.question(*doubt, chat.language, buttons=chat.abilities.buttons), by_model=True)


def _numbered(chat: Conversation, page: Sequence[Item], first: int) -> Rich:
    sections = groupby(enumerate(page, first), key=lambda each: each[1].section)
    return paragraphs(
        *(
            lines(bold(chat.gettext(section)), *(f"{number}. {item.text}" for number, item in items))
            for section, items in sections
        )
    )


def _how(chat: Conversation, seen: list[str], rest: int) -> Rich:
    _ = chat.gettext
    return lines(
        fill(_("{count} more: /memory more"), count=rest) if rest else None,
        fill(_("To remove one: /memory remove {number}"), number=len(seen) + 1),
        _("/export gives you all your data, and /forget erases it.") if not seen else None,
    )


def _buttons(chat: Conversation, page: Sequence[Item], first: int, rest: int) -> Choices:
    _ = chat.gettext
    bins = [
        Choice(label=f"🗑 {number}", command=f"/memory remove {item.key}") for number, item in enumerate(page, first)
    ]
    rows = [tuple(bins[start : start + 4]) for start in range(0, len(bins), 4)]
    return (*rows, (Choice(label=_("More ▸"), command="/memory more"),)) if rest else tuple(rows)


async def _remove(chat: Conversation, which: str) -> None:
    _ = chat.gettext
    if not bare(which):
        await _show(chat, [])
        return
    items = await everything(chat, await memories.of_learner(chat.services.database.pool, chat.learner.id))
    if which.startswith("@"):
        chosen = _by_key(chat, items, which.split())
    elif _NUMBERS.fullmatch(which) and _RANGE.search(which):
        chosen = _by_number(chat, items, which)
    else:
        chosen = _by_words(chat, items, which)
    listed = lines(*(f"• {item.text}" for item in chosen[:PAGE]), "…" * (len(chosen) > PAGE))
    yes = Choice(label=_("Yes, forget it"), command=f"/memory remove {' '.join(item.key for item in chosen)}")
    no = Choice(label=_("No, keep it"), command="/cancel")
    if chosen and agreed(chat, lines(_("Forget this? It can't be undone."), listed), yes, no):
        for item in chosen:
            chat.on_commit(item.remove)
        chat.tell(lines(_("🗑 Forgotten:"), listed))


def _by_key(chat: Conversation, items: list[Item], keys: Sequence[str]) -> list[Item]:
    _ = chat.gettext
    if not (chosen := [item for item in items if item.key in keys]):
        chat.tell(_("That has already been removed."))
    return chosen


def _by_number(chat: Conversation, items: list[Item], which: str) -> list[Item]:
    _ = chat.gettext
    listed = chat.state.get(LISTED) or []
    spans = [sorted((int(start), int(end or start))) for start, end in _RANGE.findall(which)]
    if not listed:
        chat.tell(_("Send /memory first, so that we are both looking at the same list."))
    elif wrong := [number for span in spans for number in span if not 1 <= number <= len(listed)]:
        chat.tell(fill(_("There is no number {number} in the list, so I haven't removed anything."), number=wrong[0]))
    else:
        return _by_key(chat, items, [key for start, end in spans for key in listed[start - 1 : end]])
    return []


def _by_words(chat: Conversation, items: list[Item], which: str) -> list[Item]:
    _ = chat.gettext
    found = [
        item for item in items if (bare(which) in bare(item.text) if has_chinese(which) else uses(item.text, which))
    ]
    if len(found) == 1:
        return found
    if page := found[:PAGE]:
        chat.state.put(LISTED, [item.key for item in page])
        asking = _("Several things match. Say which by its number, as in /memory remove 1")
        choices = _buttons(chat, page, 1, 0) if chat.abilities.buttons else ()
        chat.tell(paragraphs(_numbered(chat, page, 1), asking), choices)
    else:
        chat.tell(fill(_("I have nothing about “{words}”. Send /memory to see the list."), words=which[:40]))
    return []
