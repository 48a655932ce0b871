"""What the coach is told about a learner, for one scene or one question."""

import asyncio

from bots.chat.services import Services
from scenarios.schema import Scene
from storage.learner import memories
from tutor.facts.recall import dated, rank


async def recall(services: Services, learner_id: int, query: str) -> tuple[str, ...]:
    """The best first, for `with_memories`. Nothing without a model, as only a model could use it."""
    db = services.database.pool
    if services.tutor.engines.model is None or not (known := await memories.of_learner(db, learner_id)):
        return ()
    if chosen := await asyncio.to_thread(rank, query, known, services.now()):
        await memories.count_use(db, [memory.id for memory in chosen])
    return tuple(map(dated, chosen))


async def recall_for_scene(services: Services, learner_id: int, scene: Scene) -> tuple[str, ...]:
    return await recall(services, learner_id, scene_query(scene))


def scene_query(scene: Scene) -> str:
    return f"{scene.title.en}. {scene.setting.en}"
