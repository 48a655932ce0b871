"""Who may see which custom scene."""

from cachetools import LRUCache, cached

from bots.chat.services import Services
from scenarios.catalogue import Catalogue
from scenarios.listing import Listing
from scenarios.schema import Scene
from storage.learner import custom_scenes, scene_copies
from storage.learner.custom_scenes import Shelved

ID_PREFIX = "own_"


async def class_catalogue(services: Services, class_id: int) -> Catalogue:
    """What its teachers have approved, what those who left had approved, and then the library."""
    approved = await custom_scenes.approved_for_class(services.database.pool, class_id)
    inherited = await custom_scenes.inherited_by_class(services.database.pool, class_id)
    return await _before_the_library(services, [*approved, *inherited])


async def learner_catalogue(services: Services, learner_id: int) -> Catalogue:
    """Their own scenes as they last left them, their classes' scenes, and then the library."""
    own = await custom_scenes.written_by(services.database.pool, learner_id)
    approved = await custom_scenes.approved_for_learner(services.database.pool, learner_id)
    inherited = await custom_scenes.inherited_for_learner(services.database.pool, learner_id)
    by_others = [each for each in approved if each.learner_id != learner_id]
    return await _before_the_library(services, [*own, *by_others, *inherited])


async def _before_the_library(services: Services, versions: list[Shelved]) -> Catalogue:
    scenes = [await scene_copies.load(services.database.pool, each.digest) for each in versions]
    return services.catalogue.after(map(listing_of, scenes), {each.scene_id: each.name for each in versions})


@cached(LRUCache(maxsize=256), key=lambda scene: scene.digest)
def listing_of(scene: Scene) -> Listing:
    return Listing.of(scene)
