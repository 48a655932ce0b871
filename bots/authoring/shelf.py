"""Who may see which custom scene."""

from bots.services import Services
from scenarios.catalogue import Catalogue
from storage import custom_scenes, scene_copies
from storage.custom_scenes import Version

ID_PREFIX = "own_"


async def class_catalogue(services: Services, class_id: int) -> Catalogue:
    """What its teachers have approved, and then the library."""
    return await _before_the_library(services, await custom_scenes.approved_for_class(services.database.pool, class_id))


async def learner_catalogue(services: Services, learner_id: int) -> Catalogue:
    """Their own scenes as they last left them, what their classes' teachers have approved, and then the library."""
    own = await custom_scenes.written_by(services.database.pool, learner_id)
    approved = await custom_scenes.approved_for_learner(services.database.pool, learner_id)
    return await _before_the_library(services, own + [each for each in approved if each.learner_id != learner_id])


async def _before_the_library(services: Services, versions: list[Version]) -> Catalogue:
    scenes = {each.scene_id: await scene_copies.load(services.database.pool, each.digest) for each in versions}
    return Catalogue(scenes | services.catalogue.scenes, names={each.scene_id: each.name for each in versions})
