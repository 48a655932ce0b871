"""`/myscenes`: an author's scenes, their versions, and taking one back."""

from collections.abc import Awaitable, Callable

from bots.authoring.approving import numbered
from bots.authoring.naming import first_word, named, offer_to_create
from bots.authoring.saving import Revision, revise
from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, lines
from bots.chat.conversation import Conversation
from bots.chat.dialogue import agreed
from bots.commands.paging import LONGEST_LABEL, page_of
from bots.features.authoring.versions import preview
from scenarios.schema import Scene
from scenarios.terms import fold
from storage.learner import custom_scenes, scene_copies
from storage.learner.custom_scenes import Version

VERSIONS_SHOWN = 8


async def my_scenes(chat: Conversation, argument: str) -> None:
    word, rest = first_word(argument)
    if action := _ACTIONS.get(fold(word)):
        await action(chat, rest)
    elif not argument or argument.isdecimal():
        await _list(chat, argument)
    elif version := await named(chat, argument):
        await _show(chat, version)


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
    chat.replies.append(shown.but(choices=(*shown.choices, tuple(more))))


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
    chat.replies.append(await preview(pool, revision, chat.language, news))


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
