import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from bots.base.settings import Settings
from bots.features.privacy import expire_old_rows
from storage import retention
from storage.classroom.reserved_days import ReservedDay, reserve
from storage.learner import authoring_counts
from storage.queue import upkeep
from tests.support.bakery import ANSWERS
from tests.support.classes import new_class
from tests.support.memory import filled_tables, tables
from tests.support.people import Learner, background_work


@pytest.fixture
def forgetful(services):
    return replace(services, settings=Settings(scenetalk_keep_days=90))


async def filled(db, among):
    return await filled_tables(db) & set(among)


async def people(db):
    return {row["platform_id"] for row in await db.fetch("SELECT platform_id FROM learners")}


async def test_every_table_has_one_rule(database):
    ruled = [*retention.EXPIRING, *retention.WITH_THE_LEARNER, *retention.WITH_THE_CLASS, *retention.KEPT]
    assert sorted(ruled) == sorted(await tables(database.pool))


async def test_after_a_quiet_year_only_records_are_left(let_down, services, clock):
    db = services.database.pool
    school = await new_class(Learner(services, "teacher"))
    pupil = await school.joined_by("pupil")
    for text in (f"/join {await school.invites('bakery')}", *ANSWERS, "/end", "/join BCDFGHJK", "/word bread"):
        await pupil.says(text)
    await authoring_counts.add(db, await db.fetchval("SELECT min(id) FROM learners"), "draft", clock())
    await reserve(db, ReservedDay(class_id=school.id, day=clock().date(), code="NEVERSENT", scene_id=None))
    await Learner(services, "unheard").sends("Is anybody there?")
    young = await filled(db, retention.EXPIRING)
    assert young >= {"inbox", "outbox", "checkpoints", "errands", "wrong_codes", "authoring_counts", "reserved_days"}

    await expire_old_rows(services)
    assert await filled(db, retention.EXPIRING) == young

    for days in (31, 400):
        clock.advance(days=days)
        await background_work(services)
        await expire_old_rows(services)
        await upkeep.delete_old_rows(db, clock())
    assert await filled(db, retention.EXPIRING) == set()
    assert await filled(db, ("results", "attempts", "class_members")) == {"results", "attempts", "class_members"}


async def test_with_a_limit_the_silent_are_erased_but_not_the_active_or_a_teacher(forgetful, clock):
    db = forgetful.database.pool
    school = await new_class(Learner(forgetful, "teacher"))
    silent, active, just_back = [await school.joined_by(name) for name in ("silent", "active", "back")]
    await school.invites("bakery")
    await silent.says("/scene bakery")
    clock.advance(days=60)
    await active.says("/help")
    await school.invites("bakery")
    await expire_old_rows(forgetful)
    assert len(await people(db)) == 4

    clock.advance(days=35)
    await just_back.sends("/help")
    await asyncio.gather(expire_old_rows(forgetful), expire_old_rows(forgetful))
    assert await people(db) == {"teacher", "active", "back"}
    assert len(await school.invitations()) == 1
    assert not await filled(db, ["checkpoints", "checkpoint_blobs"])
    assert await just_back.waits()


async def test_more_rows_than_one_batch_all_go(learner, database, clock, monkeypatch):
    monkeypatch.setattr(retention, "_BATCH", 2)
    for _ in range(5):
        await learner.sends("/help")
    await retention.delete_lapsed(database.pool, clock() + retention.KEEP_UNANSWERED + timedelta(seconds=1))
    assert not await filled(database.pool, ["inbox"])
