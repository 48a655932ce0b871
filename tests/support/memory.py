"""Scripting what a model finds, and looking through the whole database."""

from scenarios.schema import FREE_TALK
from storage.learner import memories
from tests.support.people import background_work
from tutor.facts.memories import Memory


def found(quote, fact, /, **more):
    """A model's reply with one fact, from the first message."""
    claim = {"message": 1, "quote": quote, "real": True, "fact": fact, "topic": "other", "confidence": 0.9}
    return {"facts": [claim | more]}


async def tells(learner, model_api, text, fact, **more):
    """What the tutor says once it has read a message in which the model finds this fact."""
    model_api.will("extract", found(text, fact, **more))
    if any(reply.scene == FREE_TALK for reply in await learner.says(text)):
        await learner.says("/end")
    await background_work(learner.services)
    return learner.reads()


async def knows(services, *facts, address="first"):
    db = services.database.pool
    learner_id = await db.fetchval("SELECT id FROM learners WHERE platform_id = $1", address)
    for fact in reversed(facts):
        await memories.add(db, learner_id, Memory(topic="other", text=fact, noted_at=services.now()).embedded())


async def facts(services):
    query = "SELECT text ->> 'en' FROM memories WHERE kind = 'fact' AND doubts IS NULL ORDER BY id"
    return [row[0] for row in await services.database.pool.fetch(query)]


async def tables(db):
    return {row[0] for row in await db.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")}


async def filled_tables(db):
    return {table for table in await tables(db) if await db.fetchval(f"SELECT EXISTS (SELECT FROM {table})")}


async def tables_holding(db, text):
    """In any column, whether as text, as JSON's escapes or as bytes."""
    spellings = [text, text.encode("unicode_escape").decode().replace("\\", "\\\\"), text.encode().hex()]
    query = "SELECT EXISTS (SELECT FROM {} t, unnest($1::text[]) s WHERE strpos(t::text, s) > 0)"
    return {table for table in await tables(db) if await db.fetchval(query.format(table), spellings)}
