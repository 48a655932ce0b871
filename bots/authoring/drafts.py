"""The errand in which a model writes or changes a scene. Its author hears how it went, whatever happens."""

from functools import partial

import structlog

from bots.authoring.saving import name_from_title, revise
from bots.base.locales import N_, translator
from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import rich
from bots.chat.services import Services
from bots.features.authoring.versions import differences, preview, send_to_author
from scenarios.schema import Scene
from storage.db.database import Effect, Queries
from storage.learner import authoring_counts, custom_scenes, scene_copies
from storage.learner.custom_scenes import Version
from storage.queue import errands
from storage.queue.errands import Errand
from tutor.authoring.request import DeclinedError, NoSoundDraftError, Request
from tutor.engines.meter import OverBudgetError
from tutor.engines.protocol import EngineError

DRAFT = "draft_scene"
MAX_TRIES = 3

_DECLINED = N_("I can't write that one. Describe a conversation that would suit a class: who talks, and about what.")
_UNSOUND = N_("Sorry, I couldn't get that scene right, so nothing was changed. Try asking in other words.")
_UNAVAILABLE = N_("Sorry, I can't write scenes just now. Please ask again later, or fill in a /template yourself.")
NO_ALLOWANCE = N_("I can't write scenes until the AI allowance renews. Ask again tomorrow, or use a /template.")

log = structlog.get_logger()


async def run(services: Services, errand: Errand) -> Effect | None:
    model, pool = services.tutor.engines.model, services.database.pool
    if model is None or errand.attempts > MAX_TRIES:
        return partial(_give_up, services, errand, _UNAVAILABLE)
    from tutor.authoring.drafting import draft  # a model's client is slow to load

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
