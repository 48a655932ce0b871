"""Gathers the brief with which a scene starts."""

from bots.services import Services
from scenarios.schema import Scene
from storage import profiles
from storage.learners import Learner
from tutor.learner.brief import MAX_WEAK_POINTS, Brief


async def brief_for(services: Services, learner: Learner, scene: Scene) -> Brief:
    weak_points = await profiles.weak_points(services.database.pool, learner.id)
    return Brief(weak_points=weak_points[:MAX_WEAK_POINTS])
