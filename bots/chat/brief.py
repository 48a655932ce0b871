"""Gathers the brief with which a scene starts."""

import asyncio

from bots.chat.services import Services
from scenarios.schema import Scene
from storage.learner import cards, memories, profiles
from tutor.facts.recall import dated, rank
from tutor.lesson.state import MAX_DUE_WORDS, MAX_WEAK_POINTS, Brief
from tutor.profile.brief import steer

_DUE_WORDS_CONSIDERED = 50
_FACTS_FOR_A_TALK = 6


async def brief_for(services: Services, learner_id: int, scene: Scene, subject: str = "") -> Brief:
    """A free talk has a use for any word, and for what is known of their life, above all on its `subject`."""
    db = services.database.pool
    weak_points = await profiles.weak_points(db, learner_id)
    due_words = await cards.due_words(db, learner_id, services.now(), _DUE_WORDS_CONSIDERED)
    if scene.is_free:
        known = await _facts_for_talk(services, learner_id, subject)
        return Brief(
            weak_points=tuple(weak_points[:MAX_WEAK_POINTS]), due_words=tuple(due_words[:MAX_DUE_WORDS]), memories=known
        )
    brief = Brief(memories=await recall_for_scene(services, learner_id, scene))
    return await asyncio.to_thread(steer, scene, brief, weak_points, due_words) if weak_points or due_words else brief


async def recall(services: Services, learner_id: int, query: str) -> tuple[str, ...]:
    """The best first, for `with_memories`. Nothing without a model, as only a model could use it."""
    db = services.database.pool
    if services.tutor.engines.model is None or not (known := await memories.of_learner(db, learner_id)):
        return ()
    if chosen := await asyncio.to_thread(rank, query, known, services.now()):
        await memories.count_use(db, [memory.id for memory in chosen])
    return tuple(map(dated, chosen))


async def _facts_for_talk(services: Services, learner_id: int, subject: str) -> tuple[str, ...]:
    if services.tutor.engines.model is None:
        return ()
    now, known = services.now(), await memories.of_learner(services.database.pool, learner_id)
    facts = [each for each in known if each.kind == "fact" and each.holds(now)]
    bearing = await asyncio.to_thread(rank, subject, facts, now) if facts and subject else []
    newest = sorted(facts, key=lambda each: each.noted_at, reverse=True)
    return tuple(dict.fromkeys(map(dated, (*bearing, *newest))))[:_FACTS_FOR_A_TALK]


async def recall_for_scene(services: Services, learner_id: int, scene: Scene) -> tuple[str, ...]:
    return await recall(services, learner_id, scene_query(scene))


def scene_query(scene: Scene) -> str:
    return f"{scene.title.en}. {scene.setting.en}"
