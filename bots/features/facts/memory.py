"""`/memory`: all that is known of a learner, as one list that is shown a page at a time and can be removed from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from bots.base.locales import N_, translator
from bots.base.messages import Choice, Choices
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs, unstyled
from bots.chat.conversation import Conversation
from bots.chat.dialogue import agreed
from bots.chat.presenting import corrections
from bots.chat.presenting.corrections import error_name
from bots.chat.state import Lifetime, Slot
from bots.features.facts import doubts
from scenarios.terms import Language, bare, fold
from storage.db.database import Effect
from storage.learner import cards, memories, profiles
from tutor.facts.changes import open_doubt
from tutor.facts.memories import Memory
from tutor.profile import Profile, Standing
from tutor.review.cards import Card, Phrase, Sentence, Word
from tutor.text.usage import uses
from tutor.text.words import has_chinese

MOST_CHARACTERS = 140

FACTS, ENGLISH, CARDS, SCENES = N_("About you"), N_("Your English"), N_("To review"), N_("Notes on your scenes")

MAX_PASSING_ERRORS = 3
MAX_WORDS_SHOWN = 8

_HABITS = {
    Standing.WEAK: N_("Working on: {name} (mistakes so far: {count})"),
    Standing.MASTERED: N_("Mastered: {name}"),
    Standing.SEEN: N_("Now and then: {name} (mistakes so far: {count})"),
}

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


@dataclass(frozen=True)
class Item:
    key: str
    """Stays the same while others come and go."""
    section: str
    text: str
    remove: Effect


@dataclass(frozen=True)
class _Topic:
    topic: str
    """What `storage.learner.profiles.forget` takes to remove it."""
    text: str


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


async def everything(chat: Conversation, known: list[Memory]) -> list[Item]:
    db, learner_id = chat.services.database.pool, chat.learner.id
    held = [memory for memory in known if memory.holds(chat.services.now())]
    profile = await profiles.current(db, learner_id)
    return [
        *(_memory_item(chat, FACTS, each) for each in held if each.kind == "fact"),
        *(
            Item(
                f"@{each.topic}-profile",
                ENGLISH,
                each.text,
                partial(profiles.forget, learner_id=learner_id, topic=each.topic),
            )
            for each in _topics(profile, chat.language)
        ),
        *(_card_item(chat, each) for each in await cards.of_learner(db, learner_id)),
        *(_memory_item(chat, SCENES, each) for each in held if each.kind == "scene"),
    ]


def _memory_item(chat: Conversation, section: str, memory: Memory) -> Item:
    day = memory.noted_at.astimezone(chat.learner.zone).date()
    remove = partial(memories.remove, learner_id=chat.learner.id, memory_id=memory.id)
    return Item(f"@{memory.id}-memory", section, f"{_short(memory.text.say(chat.language))} · {day}", remove)


def _card_item(chat: Conversation, card: Card) -> Item:
    _ = chat.gettext
    match card.item:
        case Sentence(correction=correction):
            text = unstyled(corrections.answer(correction))
        case Word(text=word, gloss=gloss):
            text = f"{word} · {gloss.say(chat.language)}"
        case Phrase() as phrase:
            text = phrase.text
        case sound:
            text = _("Saying “{word}”").format(word=sound.text)
    remove = partial(cards.remove, learner_id=chat.learner.id, card_id=card.id)
    return Item(f"@{card.id}-card", CARDS, _short(text), remove)


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= MOST_CHARACTERS else f"{line[: MOST_CHARACTERS - 1]}…"


def _topics(profile: Profile, language: Language) -> list[_Topic]:
    _ = translator(language)
    passing = [kind for kind in profile.top_errors if profile.habits[kind].standing is Standing.SEEN]
    listed = []
    for kind in (*profile.weak_points, *profile.mastered, *passing[:MAX_PASSING_ERRORS]):
        habit = profile.habits[kind]
        listed.append(
            _Topic(kind, _(_HABITS[habit.standing]).format(name=error_name(kind, language), count=habit.errors))
        )
    if profile.words:
        latest = ", ".join(profile.words[-MAX_WORDS_SHOWN:])
        text = _("Words you have used on your own: {count}, most lately {words}")
        listed.append(_Topic("words", text.format(count=len(profile.words), words=latest)))
    if profile.scenes:
        listed.append(_Topic("scenes", _scenes(profile, language)))
    return listed


def _scenes(profile: Profile, language: Language) -> str:
    _ = translator(language)
    text = _("Scenes you have tried: {count}, with every goal met on your own in {mastered}").format(
        count=len(profile.scenes), mastered=sum(record.mastery == 1 for record in profile.scenes.values())
    )
    favourites = ", ".join(profile.scenes[name].title.say(language) for name in profile.favourites)
    return _("{scenes}. Favourites: {titles}").format(scenes=text, titles=favourites) if favourites else text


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
