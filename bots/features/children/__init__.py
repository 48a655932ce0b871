"""`/child`: a parent's phone carries several children, each a learner with their own scene, progress and classes."""

import re
from collections.abc import Sequence

from bots.base.locales import N_
from bots.base.messages import Choice, Form
from bots.base.rich_text import bold, fill, lines
from bots.chat.command import Command, Takes
from bots.chat.conversation import Conversation
from bots.chat.dialogue import CANCEL, agreed
from bots.chat.feature import Feature
from bots.chat.requests import requests_of
from scenarios.terms import bare
from storage.chat import children, threads
from storage.chat.children import Child
from storage.classroom import class_people, classes
from storage.db.database import Queries
from storage.queue import inbox

MAX_CHILDREN = 3
"""Two, and a parent who practises too."""
MAX_NAME = 30

_VERB = re.compile(
    r"(?:(?P<add>add\b|添加|增加|新增)|(?P<remove>(?:remove|delete)\b|删除|移除)|(?P<rename>rename\b|改名[为成叫]?)|)[\s:]*",
    re.IGNORECASE,
)
_AND_THE_FIRST = "|"
"""Parts the new child's name from that of the one who was here already."""


async def child(chat: Conversation, argument: str) -> None:
    family = await children.sharing_with(chat.services.database.pool, chat.learner.id)
    verb = _VERB.match(argument)
    assert verb
    act = {"add": _add, "remove": _remove, "rename": _rename}.get(verb.lastgroup or "", _switch)
    await act(chat, family, argument[verb.end() :].strip())


async def add_child(chat: Conversation, argument: str) -> None:
    await child(chat, f"add {argument}")


async def swap(chat: Conversation, argument: str) -> None:
    """Between two, it needs no name."""
    family = await children.sharing_with(chat.services.database.pool, chat.learner.id)
    others = [each.name for each in family if not each.is_playing]
    await _switch(chat, family, argument or (len(others) == 1 and others[0]) or "")


async def _switch(chat: Conversation, family: Sequence[Child], argument: str) -> None:
    """A command may follow the name. It is run for that child, as a message of its own."""
    _ = chat.gettext
    name, slash, rest = argument.partition("/")
    if not (wanted := _called(family, name)):
        _show(chat, family, name.strip())
        return
    if not wanted.is_playing:
        chat.on_commit(lambda db: children.hand_phone(db, chat.learner.id, wanted.learner_id))
    chat.player = wanted.name
    now_playing = fill(_("It's {name}'s turn."), name=bold(wanted.name or ""))
    if slash:
        _send_next(chat, slash + rest)
        chat.tell(now_playing)
    elif wanted.parked_head or (wanted.is_playing and chat.open):
        chat.tell(lines(now_playing, _("Send /play to carry on with your scene.")))
    else:
        chat.tell(lines(now_playing, _("Send /today for class work, or /play for a scene.")))


def _show(chat: Conversation, family: Sequence[Child], unknown: str = "") -> None:
    _ = chat.gettext
    choices = [Choice(label=f"👤 {each.name}", command=f"/child {each.tag}") for each in family if not each.is_playing]
    about = _("Who is practising? Each has their own scene, progress and classes.")
    if not choices:
        about = _("Children can share this phone, each with their own scene, progress and classes.")
    if len(family) < MAX_CHILDREN:
        choices.append(Choice(label=_("Add a child"), command="/child add"))
    nobody = fill(_("Nobody on this phone is called “{name}”."), name=unknown[:MAX_NAME]) if unknown else None
    more = _("/child rename NAME renames whoever is practising, and /child remove NAME erases one child.")
    chat.tell(lines(nobody, about, more if len(family) > 1 else None), tuple((choice,) for choice in choices))


async def _add(chat: Conversation, family: Sequence[Child], argument: str) -> None:
    """A class that the first child joined under the second's name goes to the second."""
    _, learner_id = chat.gettext, chat.learner.id
    name, _mark, given = (part.strip() for part in argument.partition(_AND_THE_FIRST))
    known_as = await class_people.names_of(chat.services.database.pool, learner_id)
    own = next((each for each in known_as.values() if bare(each) != bare(name) and not each[-1].isdigit()), "")
    first = chat.player or given or own[:MAX_NAME]
    if len(family) >= MAX_CHILDREN:
        chat.tell(fill(_("A phone can carry up to {limit} learners."), limit=MAX_CHILDREN))
    elif not name:
        chat.tell(_("What is the name of the child to add?"))
        chat.expect("child", "add")
    elif _refuses(chat, name, [each.name for each in family]):
        chat.expect("child", "add")
    elif not first:
        chat.tell(_("And who has been practising on this phone until now? Send their name."))
        chat.expect("child", f"add {name} {_AND_THE_FIRST}")
    elif _refuses(chat, first, [name]):
        chat.expect("child", f"add {name} {_AND_THE_FIRST}")
    else:
        _seat(chat, name, first, [class_id for class_id, each in known_as.items() if bare(each) == bare(name)])


def _seat(chat: Conversation, name: str, first: str, class_ids: Sequence[int]) -> None:
    _, learner_id = chat.gettext, chat.learner.id

    async def store(db: Queries) -> None:
        added = await children.add(db, learner_id, name, chat.services.now())
        await children.rename(db, learner_id, first)
        for class_id in class_ids:
            await class_people.hand_over(db, class_id, learner_id, added)
        await children.hand_phone(db, learner_id, added)

    chat.on_commit(store)
    chat.player = name
    added = _("I've added {name}, whose turn it is now. {first} keeps their progress: send /swap to change over.")
    moved = _("The class work done under the name {name} is now theirs. Send /today to see it.")
    how = fill(moved, name=name) if class_ids else _("Send their class's code, or /play for a scene.")
    chat.tell(lines(fill(added, name=bold(name), first=first), how))


async def _rename(chat: Conversation, family: Sequence[Child], name: str) -> None:
    _ = chat.gettext
    if not (name and chat.player):
        _show(chat, family)
    elif not _refuses(chat, name, [each.name for each in family if not each.is_playing]):
        chat.on_commit(lambda db: children.rename(db, chat.learner.id, name))
        chat.tell(fill(_("{old} is now called {name}."), old=chat.player, name=bold(name)))
        chat.player = name


async def _remove(chat: Conversation, family: Sequence[Child], name: str) -> None:
    _ = chat.gettext
    if not (leaver := _called(family, name)):
        _show(chat, family, name)
        return
    name = leaver.name or ""
    question = fill(_("Erase {name}'s progress, class work and all I remember of them, for good?"), name=bold(name))
    erase, keep = (
        Choice(label=_("🗑 Erase"), command=f"/child remove {name}"),
        Choice(label=_("No, keep it"), command=CANCEL),
    )
    if await classes.taught_by(chat.services.database.pool, leaver.learner_id):
        chat.tell(fill(_("{name} teaches a class, and must first leave it or delete it."), name=bold(name)))
    elif leaver.is_playing:
        chat.tell(fill(_("It's {name}'s turn now. Send /swap first, and then this again."), name=bold(name)))
    elif agreed(chat, question, erase, keep, is_grave=True):
        chat.on_commit(lambda db: children.erase(db, leaver.learner_id))
        chat.on_commit(lambda db: threads.erase_voice_notes(db, chat.thread.id))
        chat.tell(fill(_("I've erased everything about {name}."), name=name))


def _called(family: Sequence[Child], name: str) -> Child | None:
    return next(
        (each for each in family if each.name and (each.tag == name.strip() or bare(each.name) == bare(name))), None
    )


def _refuses(chat: Conversation, name: str, taken: Sequence[str | None]) -> bool:
    """Says so, if `/child NAME` could not find them by it."""
    _, verb = chat.gettext, _VERB.match(name)
    is_name = any(map(str.isalpha, name)) and not {"/", _AND_THE_FIRST} & set(name) and not (verb and verb.lastgroup)
    if len(name) > MAX_NAME or not is_name:
        chat.tell(fill(_("Please send just a name, of up to {limit} characters."), limit=MAX_NAME))
    elif bare(name) in [bare(each) for each in taken if each]:
        chat.tell(fill(_("Someone on this phone is already called {name}. Send another name."), name=bold(name)))
    else:
        return False
    return True


def _send_next(chat: Conversation, text: str) -> None:
    sent = chat.incoming.but(key=f"{chat.claim.id}:next", form=Form.TEXT, text=text, in_full="", moment=None)
    sender, key = (sent.channel, sent.address, sent.language), f"{sent.channel}:{sent.key}"

    async def store(db: Queries) -> None:
        await inbox.accept(db, *sender, key, sent.model_dump(mode="json"), chat.services.now())

    chat.on_commit(store)


FEATURE = Feature(
    commands=(
        Command("child", child, N_("Share this phone between children"), ("孩子账号",), Takes.SENTENCE),
        Command("addchild", add_child, None, ("添加孩子",), Takes.WORD, unspaced="添加孩子"),
        Command("swap", swap, None, ("换人", "换孩子", "切换孩子"), Takes.WORD),
    ),
    requests=requests_of(__name__),
)
