"""`/create` and `/change`: asking for a scene in one's own words, and the errand in which a model writes it."""

import re
from functools import partial

import structlog

from bots.base.locales import N_, translator
from bots.base.messages import Choice, Kind, Outgoing
from bots.base.rich_text import Rich, fill, paragraphs, rich
from bots.chat.conversation import Conversation
from bots.chat.presenting.care import NOT_FOR_CLASS
from bots.chat.presenting.corrections import error_name
from bots.chat.services import Services
from bots.features.authoring.scene_files import offer_template, take_in_chat
from bots.features.authoring.versions import (
    MAX_SCENES,
    SHELF_FULL,
    differences,
    name_from_title,
    named_first,
    preview,
    revise,
    send_to_author,
)
from scenarios.schema import Scene
from scenarios.terms import Level, bare
from storage.classroom import classes
from storage.db.database import Effect, Queries
from storage.learner import authoring_counts, custom_scenes, profiles, scene_copies
from storage.learner.custom_scenes import Version
from storage.queue import errands
from storage.queue.errands import Errand
from tutor.authoring.request import MAX_DRAFTS_A_DAY, DeclinedError, NoSoundDraftError, Request
from tutor.engines.meter import OverBudgetError, current_meter
from tutor.engines.protocol import EngineError
from tutor.text.decency import is_unfit

MAX_UNDER_WAY = 3
MAX_CHARACTERS_TO_CHANGE = 40_000

_WEAK_POINTS = re.compile(
    r"(?:for)?(?:my)?weak(?:points?|spots?|ness(?:es)?)?|(?:针对)?(?:我的)?(?:弱点|弱项|薄弱点|薄弱项)"
)
_WRITTEN_OUT = re.compile(r"""^\s*stages\s*[:：]|"stages"\s*:""", re.MULTILINE | re.IGNORECASE)
_JSON = re.compile(r"(?:```\w*\s*)?\{")
_COMMAND = re.compile(r"\A(?:/\s*\w+(?:@\w+)?|[\u4e00-\u9fff]+)[\s:：]*")

DRAFT = "draft_scene"
MAX_TRIES = 3

_DECLINED = N_("I can't write that one. Describe a conversation that would suit a class: who talks, and about what.")
_UNSOUND = N_("Sorry, I couldn't get that scene right, so nothing was changed. Try asking in other words.")
_UNAVAILABLE = N_("Sorry, I can't write scenes just now. Please ask again later, or fill in a /template yourself.")
NO_ALLOWANCE = N_("I can't write scenes until the AI allowance renews. Ask again tomorrow, or use a /template.")

log = structlog.get_logger()


async def create(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    own = await custom_scenes.written_by(chat.services.database.pool, chat.learner.id)
    if _WRITTEN_OUT.search(argument):
        await _take_pasted(chat)
    elif chat.services.tutor.engines.model is None:
        offer_template(chat, _("No language model is set up here, so I can't write a scene for you. But you can!"))
    elif len(own) >= MAX_SCENES:
        chat.tell(fill(_(SHELF_FULL), limit=MAX_SCENES))
    elif not bare(argument):
        _ask_what_about(chat)
    elif _WEAK_POINTS.fullmatch(bare(argument)):
        await _for_weak_points(chat)
    else:
        writing = _("✍️ I'm writing it now. That takes a minute or two, and I'll send it here.")
        await _order(chat, Request(wish=argument, level=await _usual_level(chat)), writing)


async def change(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    version, wish = await named_first(chat, argument)
    if version is None:
        return
    scene = await scene_copies.load(chat.services.database.pool, version.digest)
    title = scene.title.say(chat.language)
    by_hand = ((Choice(label=_("📄 The whole scene"), command=f"/template {version.scene_id}"),),)
    if chat.services.tutor.engines.model is None:
        chat.tell(_("No language model is set up here, so I can't change it for you. You can edit its file."), by_hand)
    elif len(scene.model_dump_json(exclude_defaults=True)) > MAX_CHARACTERS_TO_CHANGE:
        chat.tell(_("That scene is too long for me to rewrite. You can edit its file."), by_hand)
    elif not bare(wish):
        question = _("What shall I change in “{title}”? For example: “make it easier” or “add a stage about paying”.")
        chat.tell(fill(question, title=title), ((Choice(label=_("Leave it as it is"), command="/myscenes"),),))
        chat.expect("change", version.scene_id)
    else:
        changing = fill(_("✍️ I'm changing “{title}”, and will send the new version here."), title=title)
        await _order(chat, Request(wish=wish), changing, version.scene_id)


async def write_draft(services: Services, errand: Errand) -> Effect | None:
    model, pool = services.tutor.engines.model, services.database.pool
    if model is None or errand.attempts > MAX_TRIES:
        return partial(_give_up, services, errand, _UNAVAILABLE)
    from tutor.authoring.drafter import draft  # a model's client is slow to load

    base = await _latest(pool, errand)
    if errand.details["scene_id"] and base is None:
        return None  # its author has removed it
    before = await scene_copies.load(pool, base.digest) if base else None
    try:
        scene = await draft(model.speaker, Request.model_validate(errand.details["request"]), before)
    except DeclinedError:
        return partial(_tell, services, errand, _DECLINED)
    except NoSoundDraftError:
        return partial(_tell, services, errand, _UNSOUND)
    except OverBudgetError:
        return partial(_give_up, services, errand, NO_ALLOWANCE)
    except EngineError as error:
        if errand.attempts < MAX_TRIES:
            raise
        log.warning("a scene could not be drafted", reason=str(error))
        return partial(_give_up, services, errand, _UNAVAILABLE)
    return partial(_keep, services, errand, base, scene)


def _ask_what_about(chat: Conversation) -> None:
    _ = chat.gettext
    question = paragraphs(
        _("✨ What shall the scene be about? For example: “returning shoes, A2, past tense”."),
        _("Getting ready for something real? Tell me about it, or paste the job description or agenda."),
    )
    choices = (
        (Choice(label=_("🎯 Work on my weak points"), command="/create weak"),),
        (
            Choice(label=_("📄 I'll write it myself"), command="/template"),
            Choice(label=_("⭐ My scenes"), command="/myscenes"),
        ),
    )
    chat.tell(question, choices)
    chat.expect("create")


async def _for_weak_points(chat: Conversation) -> None:
    _ = chat.gettext
    weak = await profiles.weak_points(chat.services.database.pool, chat.learner.id)
    if not weak:
        unknown = _("I haven't seen any weak points of yours yet. Play a few scenes, or tell me what to write about.")
        chat.tell(unknown, ((Choice(label=_("▶️ Start one for me"), command="/play"),),))
        chat.expect("create")
        return
    names = " · ".join(error_name(kind, chat.language) for kind in weak)
    writing = fill(_("✍️ I'm writing a scene that practises: {points}. I'll send it here."), points=names)
    await _order(chat, Request(level=chat.learner.choices.level or Level.A2, focus=weak), writing)


async def _take_pasted(chat: Conversation) -> None:
    """From the message itself: in a command's argument, Chinese punctuation has been made narrow."""
    text = _COMMAND.sub("", chat.incoming.in_full or chat.incoming.text).strip()
    await take_in_chat(chat, "pasted.json" if _JSON.match(text) else "pasted.yaml", text.encode())


async def _usual_level(chat: Conversation) -> Level:
    taught = await classes.taught_by(chat.services.database.pool, chat.learner.id)
    return taught[0].level if taught else chat.learner.choices.level or Level.A2


async def _order(chat: Conversation, request: Request, promise: Rich | str, scene_id: str | None = None) -> None:
    _ = chat.gettext
    learner_id, now = chat.learner.id, chat.services.now()
    if is_unfit(request.wish or ""):
        chat.tell(_(NOT_FOR_CLASS))
        return
    if await authoring_counts.used(chat.services.database.pool, learner_id, "draft", now) >= MAX_DRAFTS_A_DAY:
        too_many = _("I can write or change {limit} scenes a day for you. Ask again tomorrow, or use a /template.")
        chat.tell(fill(too_many, limit=MAX_DRAFTS_A_DAY))
        return
    if await authoring_counts.under_way(chat.services.database.pool, learner_id, DRAFT) >= MAX_UNDER_WAY:
        chat.tell(fill(_("I'm still writing {count} for you. Send this again once one arrives."), count=MAX_UNDER_WAY))
        return
    try:
        await current_meter().admit()
    except OverBudgetError:
        chat.tell(_(NO_ALLOWANCE))
        return
    chat.on_commit(lambda db: authoring_counts.add(db, learner_id, "draft", now))
    chat.schedule(DRAFT, key=str(chat.claim.id), request=request.model_dump(mode="json"), scene_id=scene_id)
    chat.tell(promise)


async def _keep(services: Services, errand: Errand, base: Version | None, scene: Scene, db: Queries) -> None:
    author, latest = errand.learner, await _latest(db, errand)
    if base and (latest is None or latest.number != base.number):
        # Another version came meanwhile, so the change is made again, to that one.
        await errands.schedule(db, author.id, DRAFT, services.now(), key=errand.key, details=errand.details)
        return
    if latest:
        name, news = latest.name, differences(await scene_copies.load(db, latest.digest), scene, author.language)
    else:
        taken = {*services.catalogue.scenes, *(each.name for each in await custom_scenes.written_by(db, author.id))}
        name, news = name_from_title(scene, taken), rich(translator(author.language)(N_("✨ Your scene is ready.")))
    revision = await revise(services, author.id, name, scene, latest, by_model=True)
    await custom_scenes.add(db, revision.version, revision.scene)
    await send_to_author(services, db, author.id, await preview(db, revision, author.language, news))


async def _latest(db: Queries, errand: Errand) -> Version | None:
    """Of the scene that is to be changed."""
    scene_id = errand.details["scene_id"]
    return await custom_scenes.latest(db, scene_id) if scene_id else None


async def _give_up(services: Services, errand: Errand, why: str, db: Queries) -> None:
    await authoring_counts.give_back(db, errand.learner.id, "draft")
    await _tell(services, errand, why, db)


async def _tell(services: Services, errand: Errand, text: str, db: Queries) -> None:
    message = Outgoing(kind=Kind.NOTICE, body=rich(translator(errand.learner.language)(text)))
    await send_to_author(services, db, errand.learner.id, message)
