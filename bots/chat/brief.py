"""Gathers the brief with which a scene starts."""

import asyncio

from bots.chat.services import Services
from bots.learner.memory.recalling import recall_for_scene
from scenarios.schema import Scene
from storage.learner import cards, profiles
from tutor.learner.brief import Brief
from tutor.profile.brief import steer

_DUE_WORDS_CONSIDERED = 50


async def brief_for(services: Services, learner_id: int, scene: Scene) -> Brief:
    db = services.database.pool
    weak_points = await profiles.weak_points(db, learner_id)
    due_words = await cards.due_words(db, learner_id, services.now(), _DUE_WORDS_CONSIDERED)
    brief = Brief(memories=await recall_for_scene(services, learner_id, scene))
    return await asyncio.to_thread(steer, scene, brief, weak_points, due_words) if weak_points or due_words else brief
