"""`/myscenes` and `/approve`: an author's scenes, their versions, and which of them their classes get."""

import re
from collections.abc import Awaitable, Callable

from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.chat.catalogue import ID_PREFIX
from bots.chat.conversation import Conversation
from bots.chat.dialogue import LONGEST_LABEL, agreed, page_of
from bots.chat.events import SceneFinished
from bots.features.authoring.versions import (
    Revision,
    first_word,
    named,
    next_steps,
    offer_to_create,
    preview,
    revise,
    standing,
)
from scenarios.schema import Scene
from scenarios.terms import fold
from storage.classroom import classes
from storage.learner import custom_scenes, scene_copies
from storage.learner.custom_scenes import Version

VERSIONS_SHOWN = 8

_NUMBERED = re.compile(r"(.*?)(?:(?:^|\s)(?:v|version ?|第)?(\d{1,6})版?)?", re.IGNORECASE | re.DOTALL)


async def my_scenes(chat: Conversation, argument: str) -> None:
    word, rest = first_word(argument)
    if action := _ACTIONS.get(fold(word)):
        await action(chat, rest)
    elif not argument or argument.isdecimal():
        await _list(chat, argument)
    elif version := await named(chat, argument):
        await _show(chat, version)


async def numbered(chat: Conversation, argument: str) -> Version | None:
    """The version that `NAME NUMBER` means; either may be left out. If there is none, they are told."""
    _ = chat.gettext
    parts = _NUMBERED.fullmatch(argument)
    name, number = (parts[1].strip(), parts[2]) if parts else (argument, None)
    latest = await named(chat, name)
    if latest is None or number is None:
        return latest
    history = await custom_scenes.history(chat.services.database.pool, latest.scene_id)
    found = next((each for each in history if each.number == int(number)), None)
    if found is None:
        missing = _("{name} has no version {number}. Its latest is {latest}.")
        chat.tell(fill(missing, name=latest.name, number=number, latest=latest.number))
    return found


async def approve(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    pool = chat.services.database.pool
    if not (version := await numbered(chat, argument)):
        return
    taught = await classes.taught_by(pool, chat.learner.id)
    if not taught:
        no_class = _("Approving gives a scene to the classes that you teach, and you have none. It's yours to play.")
        chat.tell(no_class, next_steps(version, chat.language, teaches=False))
        return
    chat.on_commit(lambda db: custom_scenes.approve(db, version))
    title = (await scene_copies.load(pool, version.digest)).title.say(chat.language)
    latest = await custom_scenes.latest(pool, version.scene_id) or version
    approved = _("✅ Version {number} of “{title}” is approved. It's now among the /scenes of: {classes}")
    newer = _("There is a newer version, which stays private: {command}")
    text = paragraphs(
        fill(approved, number=version.number, title=title, classes=" · ".join(each.name for each in taught)),
        lines(
            fill(_("To send it now: {command}"), command=f"/class send {version.name}"),
            fill(_("To plan it: {command}"), command=f"/class plan {version.name}"),
        ),
        fill(newer, command=f"/myscenes {version.name}") if latest.number > version.number else None,
    )
    chat.tell(text)


async def after_a_try(chat: Conversation, finished: SceneFinished) -> None:
    """A teacher who has just played their own draft is asked what is to become of it."""
    _ = chat.gettext
    if finished.makes_way or not finished.scene.scene_id.startswith(ID_PREFIX):
        return
    pool = chat.services.database.pool
    own = await custom_scenes.written_by(pool, chat.learner.id)
    tried = next((each for each in own if each.digest == finished.lesson.scene_digest and not each.is_approved), None)
    if tried and await classes.taught_by(pool, chat.learner.id):
        text = lines(
            _("That was your draft. Is it ready for your class?"), standing(tried, chat.language, teaches=True)
        )
        chat.tell(text, next_steps(tried, chat.language, teaches=True))


async def _list(chat: Conversation, typed: str) -> None:
    _ = chat.gettext
    own = await custom_scenes.written_by(chat.services.database.pool, chat.learner.id)
    if not own:
        offer_to_create(chat)
        return
    page = page_of(chat, own, typed, "/myscenes")
    rows = [(await _entry(chat, each),) for each in page.items]
    last_row = (*page.arrows, Choice(label=_("✨ Create a scene"), command="/create"))
    key = _("✅ approved · ✏️ changed since · 🔒 private") if any(each.approved for each in own) else None
    chat.tell(lines(bold(_("⭐ My scenes")), key), (*rows, last_row))


async def _entry(chat: Conversation, version: Version) -> Choice:
    mark = "✅" if version.is_approved else "✏️" if version.approved else "🔒"
    title = (await _scene(chat, version)).title.say(chat.language)[:LONGEST_LABEL]
    return Choice(label=f"{mark} {title}", command=f"/myscenes {version.scene_id}")


async def _show(chat: Conversation, version: Version) -> None:
    _ = chat.gettext
    shown = await preview(chat.services.database.pool, Revision(version, await _scene(chat, version)), chat.language)
    offered = [
        ("versions", _("🕘 Versions"), version.number > 1),
        ("withdraw", _("↩️ Withdraw"), version.approved),
        ("remove", _("🗑 Remove"), True),
    ]
    more = [Choice(label=label, command=f"/myscenes {word} {version.scene_id}") for word, label, due in offered if due]
    chat.reply(shown.but(choices=(*shown.choices, tuple(more))))


async def _versions(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if not (latest := await named(chat, argument)):
        return
    history = (await custom_scenes.history(chat.services.database.pool, latest.scene_id))[:VERSIONS_SHOWN]

    def described(version: Version) -> str:
        made = f"{version.created_at.astimezone(chat.learner.zone):%Y-%m-%d %H:%M}"
        source = _("written by the model") if version.by_model else _("from your file")
        return f"v{version.number} · {made} · {source}{' ✅' * version.is_approved}"

    def way_back(version: Version) -> Choice:
        label = _("Go back to v{number}").format(number=version.number)
        return Choice(label=label, command=f"/myscenes restore {version.scene_id} {version.number}")

    chat.tell(lines(bold(latest.name), *map(described, history)), tuple((way_back(each),) for each in history[1:]))


async def _restore(chat: Conversation, argument: str) -> None:
    """As a new version, so that going back can itself be undone."""
    _ = chat.gettext
    pool = chat.services.database.pool
    if not (old := await numbered(chat, argument)):
        return
    latest = await custom_scenes.latest(pool, old.scene_id) or old
    if old.digest == latest.digest:
        await _show(chat, latest)
        return
    scene = await _scene(chat, old)
    revision = await revise(chat.services, chat.learner.id, old.name, scene, latest, by_model=old.by_model)
    chat.on_commit(lambda db: custom_scenes.add(db, revision.version, revision.scene))
    news = fill(_("↩️ It's back to how it was in version {number}."), number=old.number)
    chat.reply(await preview(pool, revision, chat.language, news))


async def _withdraw(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if version := await named(chat, argument):
        chat.on_commit(lambda db: custom_scenes.withdraw(db, version.scene_id))
        private = _("🔒 “{title}” is private. Any invitation to it that has already gone out still works.")
        chat.tell(fill(private, title=(await _scene(chat, version)).title.say(chat.language)))


async def _remove(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if not (version := await named(chat, argument)):
        return
    title = (await _scene(chat, version)).title.say(chat.language)
    yes = Choice(label=_("Yes, remove it"), command=f"/myscenes remove {version.scene_id}")
    no = Choice(label=_("No, keep it"), command="/myscenes")
    if agreed(chat, fill(_("Remove “{title}” with all its versions? This can't be undone."), title=title), yes, no):
        in_play = [chat.open.scene.digest] if chat.open else []
        chat.on_commit(lambda db: custom_scenes.remove(db, version.scene_id, in_play))
        chat.tell(fill(_("🗑 “{title}” is removed."), title=title))


async def _scene(chat: Conversation, version: Version) -> Scene:
    return await scene_copies.load(chat.services.database.pool, version.digest)


_ACTIONS: dict[str, Callable[[Conversation, str], Awaitable[None]]] = {
    **dict.fromkeys(("versions", "版本"), _versions),
    **dict.fromkeys(("restore", "恢复"), _restore),
    **dict.fromkeys(("withdraw", "撤回"), _withdraw),
    **dict.fromkeys(("remove", "delete", "删除"), _remove),
}
