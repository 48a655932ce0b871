"""A learner's data: `/export`, `/forget`, and the expiry of what is old."""

import asyncio
import json
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

import structlog

from bots.base.locales import N_
from bots.base.messages import Choice, Document
from bots.base.rich_text import Rich, bold, fill, paragraphs
from bots.chat import activity
from bots.chat.command import Command, Takes
from bots.chat.conversation import Conversation
from bots.chat.dialogue import agreed
from bots.chat.downloads import offer_file
from bots.chat.events import ErasureAgreed
from bots.chat.feature import Duty, Feature
from bots.chat.requests import requests_of
from bots.chat.services import Services
from bots.features.privacy.recordings import archives
from scenarios.terms import bare
from storage import erasure, personal_data, retention
from storage.bucket import BucketError
from storage.chat import children
from storage.chat.children import Child
from storage.classroom import class_bars, classes
from storage.db.database import Effect, Queries
from storage.learner import learners, scene_copies
from storage.queue import errands
from storage.queue.errands import Errand
from tutor.tutor import Bookmark, LessonLostError

FILENAME = "scenetalk-my-data.json"

LET_GO = "let_go"

GOODBYE_WITHIN = timedelta(minutes=2)
LOOK_AGAIN = timedelta(seconds=2)
MOST_CLASSES_NAMED = 10

_DECLINES = ("no", "cancel", "取消", "不", "不要", "否", "算了")

log = structlog.get_logger()


async def export(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    async with chat.services.database.transaction() as db:
        tables = await personal_data.rows_about(db, chat.learner.id)
        resting = [each for each in await children.sharing_with(db, chat.learner.id) if not each.is_playing]
        their_tables = [await personal_data.rows_about(db, each.learner_id) for each in resting]
    scenes = [{"open_scene": await _parked_scene(chat, each)} for each in resting]
    data = {
        "exported_at": chat.services.now().isoformat(),
        "open_scene": chat.open.lesson.model_dump(mode="json") if chat.open else None,
    }
    document = Document(
        filename=FILENAME,
        content=await asyncio.to_thread(_written, data, tables, list(zip(scenes, their_tables, strict=True))),
    )
    about = _("📦 Here is everything I have stored about you, as a JSON file that any text editor can open.")
    if offer_file(chat, about, document):
        await _offer_recordings(chat, [chat.learner.id, *(each.learner_id for each in resting)])
    else:
        chat.tell(
            _(
                "I can't send files in this chat, and whoever runs me hasn't set up download links (PUBLIC_URL). "
                "Please ask them to. Meanwhile, /memory shows what I remember."
            )
        )


async def forget(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    is_barred = await class_bars.is_barred(chat.services.database.pool, chat.learner.id)
    bar = _("A class that you were removed from stays closed to you. It keeps only a scrambled mark, with no name.")
    question = paragraphs(
        bold(_("Erase everything about you?")),
        _("Your progress, review cards, own scenes, place in any class and all I remember will go for good."),
        await _children_at_stake(chat),
        await _classes_passed_on(chat),
        await _classes_at_stake(chat),
        bar if is_barred else None,
        _("To keep a copy first, send /export. To remove just one thing, send /memory."),
    )
    erase = Choice(label=_("🗑 Erase everything"), command="/forget")
    keep = Choice(label=_("Keep my data"), command="/forget no")
    if bare(argument) in _DECLINES:
        chat.tell(_("Nothing has been erased."))
    elif agreed(chat, question, erase, keep, is_grave=True):
        await _erase(chat)


async def let_go(services: Services, errand: Errand) -> Effect:
    async def finish(db: Queries) -> None:
        now, trace = services.now(), await erasure.trace(db, errand.learner.id, errand.details["turn"])
        if trace.has_written_again:
            return
        if trace.goodbye_waits and now < datetime.fromisoformat(errand.details["until"]):
            await errands.schedule(db, errand.learner.id, LET_GO, now + LOOK_AGAIN, details=errand.details)
        else:
            await learners.erase(db, trace.channel, trace.platform_id)

    return finish


async def expire_old_rows(services: Services) -> None:
    database, now = services.database, services.now()
    await retention.delete_lapsed(database.pool, now)
    await scene_copies.delete_unused_work(database.pool, now)
    if days := services.settings.scenetalk_keep_days:
        cutoff = now - timedelta(days=days)
        class_days = await retention.delete_class_days(database.pool, cutoff)
        learners = await retention.erase_idle_learners(database, cutoff)
        if class_days or learners:
            log.info("erased what is older than SCENETALK_KEEP_DAYS", learners=learners, class_days=class_days)


async def _offer_recordings(chat: Conversation, learner_ids: list[int]) -> None:
    _ = chat.gettext
    try:
        async for archive in archives(chat.services, learner_ids):
            offer_file(chat, _("🎙 Your recordings, as MP3 files in a ZIP."), archive)
    except BucketError:
        log.exception("recordings cannot be exported")
        chat.tell(_("I can't fetch your recordings just now. Please send /export again later."))


def _written(
    data: dict[str, Any], tables: dict[str, str], others: list[tuple[dict[str, Any], dict[str, str]]]
) -> bytes:
    whole, *rest = (
        own | {name: json.loads(rows) for name, rows in theirs.items()} for own, theirs in ((data, tables), *others)
    )
    whole |= {"other_children": rest} if rest else {}
    return json.dumps(whole, ensure_ascii=False, indent=1).encode()


async def _parked_scene(chat: Conversation, child: Child) -> dict[str, Any] | None:
    with suppress(LessonLostError):
        bookmark = Bookmark(chat.saver, learners.parked_key(child.learner_id), child.parked_head)
        return (await bookmark.read()).model_dump(mode="json")
    return None


async def _children_at_stake(chat: Conversation) -> Rich | None:
    _, family = chat.gettext, await children.sharing_with(chat.services.database.pool, chat.learner.id)
    text = _("⚠️ This erases everyone on this phone: {names}. For just one, send /child remove and their name.")
    return fill(text, names=", ".join(each.name or "" for each in family)) if len(family) > 1 else None


async def _classes_passed_on(chat: Conversation) -> str | None:
    _, db = chat.gettext, chat.services.database.pool
    taught, alone = (
        await classes.taught_by(db, chat.learner.id),
        await erasure.classes_taught_alone(db, chat.learner.id),
    )
    passed_on = _("Your classes with other teachers pass to them, with the scenes that you approved.")
    return passed_on if len(taught) > len(alone) else None


async def _classes_at_stake(chat: Conversation) -> Rich | None:
    _ = chat.gettext
    if not (names := await erasure.classes_taught_alone(chat.services.database.pool, chat.learner.id)):
        return None
    named = ", ".join(names[:MOST_CLASSES_NAMED]) + " …" * (len(names) > MOST_CLASSES_NAMED)
    return fill(_("⚠️ These classes have no other teacher, so they will be deleted too: {names}"), names=named)


async def _erase(chat: Conversation) -> None:
    """All but the chat's address, which goes once the goodbye has been sent."""
    _, turn, now = chat.gettext, chat.claim.id, chat.services.now()

    async def erase(db: Queries) -> None:
        stranger = await erasure.erase_all_but_address(db, chat.learner.id, turn, now)
        details = {"turn": turn, "until": (now + GOODBYE_WITHIN).isoformat()}
        await errands.schedule(db, stranger, LET_GO, now, details=details)

    activity.close(chat)
    chat.player = None
    await chat.emit(ErasureAgreed())
    chat.on_commit(erase)
    chat.tell(_("Done: I've erased everything about you. Thank you for practising with me, and come back any time. 👋"))


FEATURE = Feature(
    commands=(
        Command("export", export, N_("Download all your data"), ("导出", "导出数据")),
        Command("forget", forget, N_("Erase all your data"), ("忘记我", "注销"), Takes.WORD),
    ),
    errands={LET_GO: let_go},
    duties=(Duty(expire_old_rows, pause_seconds=3600),),
    requests=requests_of(__name__),
)
