"""A scene as a file: handed out by `/template`, and taken from the chat or the class page."""

import asyncio
import json
from dataclasses import dataclass
from math import inf
from typing import Any, cast

from bots.base.channel import FileChannel, FileTooLargeError, MediaGoneError
from bots.base.locales import translator
from bots.base.messages import Choice, Document, Form
from bots.base.rich_text import Rich, fill, lines, paragraphs, unstyled
from bots.chat.catalogue import learner_catalogue
from bots.chat.conversation import Conversation
from bots.chat.downloads import offer_file
from bots.chat.services import Services
from bots.features.authoring.decency import screen
from bots.features.authoring.versions import (
    MAX_SCENES,
    SHELF_FULL,
    Revision,
    name_from_title,
    name_in_file,
    preview,
    revise,
    send_to_author,
)
from scenarios.checker import Fault, SceneError
from scenarios.document import TOO_LARGE
from scenarios.schema import Scene
from scenarios.terms import Language
from scenarios.writer import TEMPLATE, as_yaml
from storage.db.database import Queries
from storage.learner import authoring_counts, custom_scenes, learners
from storage.learner.custom_scenes import Version
from tutor.authoring.size import parse_custom_scene

MAX_BYTES_AS_TEXT = 4000

MAX_UPLOADS_A_DAY = 300
MAX_FAULTS_SHOWN = 8

# Notepad adds `.txt` to whatever name it is given.
_SUFFIXES = (".yaml", ".yml", ".json", ".txt")


class RefusedError(Exception):
    def __init__(self, reason: Rich, faults: tuple[Fault, ...] = ()) -> None:
        self.reason = reason
        self.faults = faults


@dataclass(frozen=True)
class Outcome:
    text: str
    version: Version | None = None
    """None if it was refused."""
    faults: tuple[Fault, ...] = ()


@dataclass(frozen=True)
class _Upload:
    revision: Revision
    is_new: bool


async def template(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if not argument:
        offer_template(chat)
        return
    catalogue = await learner_catalogue(chat.services, chat.learner.id)
    scene = catalogue.find(argument)
    if scene is None:
        missing = fill(_("I have no scene called “{name}”."), name=argument[:60])
        chat.tell(missing, ((Choice(label=_("📚 All scenes"), command="/scenes"),),))
        return
    name = catalogue.name_of(scene)
    document = Document(filename=f"{name}.yaml", content=await asyncio.to_thread(as_yaml, scene, name))
    text = paragraphs(fill(_("📄 Here is the whole of “{title}”."), title=scene.title.say(chat.language)), _how(chat))
    if offer_file(chat, text, document):
        return
    if len(document.content) <= MAX_BYTES_AS_TEXT:
        chat.tell(text)
        chat.tell(document.content.decode())
    else:
        chat.tell(_("That scene is too long to show here, and this bot has no web address to offer files at."))


def offer_template(chat: Conversation, reason: str | None = None) -> None:
    _ = chat.gettext
    text = paragraphs(reason, _("📄 Here is a short scene to turn into your own."), _how(chat))
    if chat.abilities.files:
        chat.tell(text, document=Document(filename="scene.yaml", content=TEMPLATE))
    else:
        chat.tell(text)
        chat.tell(TEMPLATE.decode())


async def take_upload(
    services: Services, learner_id: int, filename: str, content: bytes, language: Language
) -> Outcome:
    """From outside a chat. The preview also goes to the author's chat."""
    try:
        _check_name(filename, language)
        scene = await _read(filename, content, language)
        async with services.database.transaction() as db:
            await learners.lock(db, learner_id)
            upload = await _place(services, db, learner_id, scene, language)
            await _store(db, upload)
            message = await preview(db, upload.revision, language, _news(upload, language))
            await send_to_author(services, db, learner_id, message)
    except RefusedError as error:
        return Outcome(unstyled(error.reason))
    return Outcome(_news(upload, language), upload.revision.version)


async def take_form(services: Services, learner_id: int, written: dict[str, Any], language: Language) -> Outcome:
    """What a file would hold, checked as one. Without a `scene_id` it is a new scene, and is named for its title."""
    content = json.dumps({"scene_id": "new"} | written, ensure_ascii=False).encode()
    try:
        scene = await _read("form.json", content, language)
        async with services.database.transaction() as db:
            await learners.lock(db, learner_id)
            if "scene_id" not in written:
                taken = {*services.catalogue.scenes, *(e.name for e in await custom_scenes.written_by(db, learner_id))}
                scene = scene.but(scene_id=name_from_title(scene, taken))
            upload = await _place(services, db, learner_id, scene, language)
            await _store(db, upload)
    except RefusedError as error:
        return Outcome(unstyled(error.reason), faults=error.faults)
    return Outcome(_news(upload, language), upload.revision.version)


async def on_file(chat: Conversation) -> bool:
    """Takes any file that is sent in a chat."""
    _ = chat.gettext
    incoming = chat.incoming
    if incoming.form is not Form.FILE or not chat.abilities.files:
        return False
    chat.question = None
    try:
        _check_name(incoming.text, chat.language)
        content = await cast(FileChannel, chat.channel).fetch_file(incoming.media)
    except RefusedError as error:
        chat.tell(error.reason)
    except FileTooLargeError:
        chat.tell(_faults([Fault(incoming.text, TOO_LARGE)], chat.language))
    except MediaGoneError:
        chat.tell(_("I couldn't fetch that file. Please send it again."))
    else:
        await take_in_chat(chat, incoming.text, content)
    return True


async def take_in_chat(chat: Conversation, filename: str, content: bytes) -> None:
    _, pool = chat.gettext, chat.services.database.pool
    try:
        scene = await _read(filename, content, chat.language)
        upload = await _place(chat.services, pool, chat.learner.id, scene, chat.language)
    except RefusedError as error:
        is_pasted = chat.incoming.form is not Form.FILE
        chat.tell(lines(error.reason, _("When you paste it again, put /create in front.") if is_pasted else None))
    else:
        chat.on_commit(lambda db: _store(db, upload))
        chat.reply(await preview(pool, upload.revision, chat.language, _news(upload, chat.language)))


def _how(chat: Conversation) -> str:
    _ = chat.gettext
    if chat.abilities.files:
        return _("Edit it in any text editor, and send the file back to me.")
    return _("Edit it, then paste it after /create, or upload it on your class page.")


def _check_name(filename: str, language: Language) -> None:
    _ = translator(language)
    if not filename.lower().endswith(_SUFFIXES):
        only = _("The only files I can read are scenes, as .yaml or .json. Send /template for one to fill in.")
        raise RefusedError(fill(only))


async def _read(filename: str, content: bytes, language: Language) -> Scene:
    try:
        scene = await asyncio.to_thread(parse_custom_scene, content, filename)
        await asyncio.to_thread(screen, scene, content, filename)
    except SceneError as error:
        raise RefusedError(_faults(list(error.faults), language), error.faults) from None
    return scene


async def _place(services: Services, db: Queries, learner_id: int, scene: Scene, language: Language) -> _Upload:
    """A file with the `scene_id` of one of its author's scenes is that scene's next version."""
    _ = translator(language)
    name, own = name_in_file(services, scene), await custom_scenes.written_by(db, learner_id)
    latest = next((each for each in own if name in (each.name, each.scene_id)), None)
    if latest is None and len(own) >= MAX_SCENES:
        raise RefusedError(fill(_(SHELF_FULL), limit=MAX_SCENES))
    if await authoring_counts.used(db, learner_id, "upload", services.now()) >= MAX_UPLOADS_A_DAY:
        too_many = _("I can take {limit} scene files a day. Please send this one tomorrow.")
        raise RefusedError(fill(too_many, limit=MAX_UPLOADS_A_DAY))
    revision = await revise(services, learner_id, latest.name if latest else name, scene, latest, by_model=False)
    if latest and latest.digest == revision.version.digest:
        return _Upload(Revision(latest, revision.scene), is_new=False)
    return _Upload(revision, is_new=True)


async def _store(db: Queries, upload: _Upload) -> None:
    version = upload.revision.version
    if upload.is_new:
        await custom_scenes.add(db, version, upload.revision.scene)
        await authoring_counts.add(db, version.learner_id, "upload", version.created_at)


def _news(upload: _Upload, language: Language) -> str:
    _ = translator(language)
    if not upload.is_new:
        return _("That's the same as the version I already have.")
    if upload.revision.version.number > 1:
        return _("👍 Saved as a new version, since it has the same scene_id. For a separate scene, change that.")
    return _("👍 Your scene is saved.")


def _faults(faults: list[Fault], language: Language) -> Rich:
    _ = translator(language)

    def described(fault: Fault) -> str:
        line = _("Line {number}").format(number=fault.line) if fault.line else None
        where, cause = " · ".join(filter(None, [line, fault.path])), fault.cause.say(language)
        return "• " + (_("{where}: {cause}").format(where=where, cause=cause) if where else cause)

    # Those with no line go last: a field is often missing only because it is misspelt.
    shown = sorted(faults, key=lambda fault: fault.line or inf)[:MAX_FAULTS_SHOWN]
    more = fill(_("…and {count} more."), count=len(faults) - len(shown)) if len(faults) > len(shown) else None
    return paragraphs(
        _("I can't use this scene yet:"),
        lines(*map(described, shown), more),
        _("Nothing was changed. Mend it and send it again, or start from /template."),
    )
