import asyncio
import gzip
import io
from dataclasses import replace
from zipfile import ZipFile

import psycopg
import pytest
from pydantic import SecretStr

from bots.base.settings import Settings, SetupError
from bots.features.classroom.feedback import keeping, listening
from bots.ops import backups
from bots.ops.doctor import recordings as doctor
from bots.ops.parts import build_bucket
from storage.bucket import BucketError
from storage.classroom import recordings
from tests.bots.features.classroom.test_work import LINES, passage, sets, told
from tests.fakes.bucket import fake_bucket
from tests.support.bakery import ANSWERS
from tests.support.coursework import someone
from tests.support.databases import empty_database
from tests.support.listening import kept, reads, recorded_course, seconds_of
from tests.support.people import background_work


@pytest.fixture
async def store():
    async with fake_bucket() as bucket:
        yield bucket


@pytest.fixture
async def in_bucket(services, store):
    return await recorded_course(replace(services, bucket=build_bucket(Settings(**store.settings))))


async def first_sound(course, pupil):
    services = course.services
    [first, *_] = await recordings.of(services.database.pool, course.piece.id, pupil.id, services.now())
    return await listening.audio(services, course.classroom.id, first.id)


async def test_nothing_is_kept_by_default_nor_before_the_pupil_is_told(services, course):
    await sets(services, course.classroom.id, passage(services, (*LINES, "We are never late.")), now=True)
    ann = await reads(course, "Ann", LINES[0])
    await course.teacher.confirms("/class recordings on")
    assert "turned recordings on" in await told(ann)
    assert "30 days" in (await ann.speaks(LINES[1])).text
    assert await kept(services) == []
    assert "30 days" not in (await ann.speaks("We are never late.")).text
    assert await kept(services) == [("We are never late.", True)]


async def test_a_newcomer_is_told_on_joining(services, recorded):
    ann = await someone(services, "Ann")
    assert (await ann.says(f"/join {recorded.piece.code} Ann")).text.count("keeps recordings") == 1
    await ann.speaks(LINES[0])
    assert await kept(services) == [(LINES[0], True)]


@pytest.mark.models
async def test_only_answers_in_owed_work_are_kept(services, recorded):
    ann = await reads(recorded, "Ann", LINES[0], "I want to kill myself", "What does sister mean?", "Not this one.")
    await ann.speaks(LINES[1])
    await ann.says(f"/join {recorded.piece.code}")
    await ann.speaks(LINES[0])
    await ann.confirms("/scene bakery")
    await ann.speaks(ANSWERS[0])
    assert [text for text, _ in await kept(services) if text != "Not this one."] == list(LINES)


@pytest.mark.models
async def test_an_aside_an_undone_turn_and_a_private_number_leave_no_sound(services, recorded):
    piece = await sets(services, recorded.classroom.id, "bakery", now=True)
    ann = await recorded.enrols("Ann")
    await ann.says(piece.code)
    await ann.speaks(f"{ANSWERS[0]} What does crusty mean?")
    assert await kept(services) == []
    await ann.speaks(ANSWERS[1])
    assert await kept(services) == [(ANSWERS[1], True)]
    await ann.says("/undo")
    await ann.speaks(f"{ANSWERS[1]} My number is 13812345678.")
    [(text, has_sound)] = await kept(services)
    assert ("1381" in text, has_sound) == (False, False)


async def test_only_its_teachers_and_the_pupil_can_open_one(services, recorded):
    ann, bo, other = (
        await reads(recorded, "Ann", *LINES),
        await reads(recorded, "Bo"),
        await recorded_course(services, "8A"),
    )
    assert LINES[0] in (await ann.says("/recordings")).text
    for stranger in (bo, other.teacher):
        for command in (f"/class #{recorded.classroom.id} listen", f"/class listen @{ann.id}", "/recordings"):
            assert LINES[0] not in (await stranger.says(command)).text
        assert not any(each.recorded for each in await stranger.listens())
    [first, _] = await recordings.own(services.database.pool, ann.id, services.now())
    assert await listening.audio(services, other.classroom.id, first.id) is None


@pytest.mark.parametrize("end", ["/forget", "/leave", "/class recordings off", "expiry"])
async def test_they_go_from_both_stores(in_bucket, store, end):
    services, ann = in_bucket.services, await reads(in_bucket, "Ann", *LINES)
    await keeping.tidy(services)
    assert len(store.objects) == 2
    assert await services.database.pool.fetchval("SELECT count(audio) FROM recordings") == 0
    assert seconds_of(await first_sound(in_bucket, ann)) == 1
    if end == "expiry":
        store.objects["scenetalk-recordings/2030-04-01/of-no-row.mp3"] = b""
        services.now.advance(days=30)
    else:
        await (in_bucket.teacher if "class" in end else ann).confirms(end)
    assert await recordings.own(services.database.pool, ann.id, services.now()) == []
    await keeping.tidy(services)
    assert (store.objects, await kept(services)) == ({}, [])


async def test_at_the_cap_the_oldest_go(services, recorded):
    await reads(recorded, "Ann", *LINES)
    await services.database.pool.execute("UPDATE recordings SET bytes = 1200000000")
    await keeping.tidy(services)
    assert await kept(services) == [(LINES[1], True)]


async def test_a_bucket_that_is_down_loses_nothing_and_the_export_has_both_stores(in_bucket, store):
    services, ann = in_bucket.services, await reads(in_bucket, "Ann", LINES[0])
    await keeping.tidy(services)
    store.is_down = True
    await ann.speaks(f"3|{LINES[1]}")
    await services.background.finish()
    with pytest.raises(BucketError):
        await keeping.tidy(services)
    store.is_down = False
    await ann.says("/export")
    await background_work(services)
    data, archive = ann.channel.documents["Ann"]
    files = ZipFile(io.BytesIO(archive.content))
    assert [seconds_of(files.read(name)) for name in files.namelist()] == [1, 3]
    assert LINES[1].encode() in data.content
    assert len(store.objects) == 2


@pytest.mark.processes
async def test_a_backup_holds_the_buckets_audio(in_bucket, store, postgres, tmp_path):
    services, ann = in_bucket.services, await reads(in_bucket, "Ann", LINES[0])
    await keeping.tidy(services)
    settings, file = Settings(database_url=services.database.url, **store.settings), tmp_path / "backup.sql.gz"
    await asyncio.to_thread(backups.back_up, settings, file)
    store.is_down = True
    with pytest.raises(SetupError, match="bucket"):
        await asyncio.to_thread(backups.back_up, settings, file)
    store.is_down = False
    assert gzip.decompress(file.read_bytes())
    with empty_database(postgres) as url:
        await asyncio.to_thread(backups.restore, Settings(database_url=url), file)
        with psycopg.connect(url) as restored:
            [(audio,)] = restored.execute("SELECT audio FROM recordings")
    assert audio == await first_sound(in_bucket, ann)


async def test_doctor_tries_the_bucket_and_misses_it(in_bucket, store):
    async def verdicts(settings):
        return [each.verdict async for each in doctor.check(settings)]

    settings = Settings(database_url=in_bucket.services.database.url, **store.settings)
    assert (await verdicts(settings), store.objects) == (["ok", "ok"], {})
    assert await verdicts(settings.model_copy(update={"scenetalk_bucket_secret": SecretStr("no")})) == ["failed", "ok"]
    await reads(in_bucket, "Ann", LINES[0])
    await keeping.tidy(in_bucket.services)
    assert await verdicts(Settings(database_url=settings.database_url)) == ["ok", "failed"]
