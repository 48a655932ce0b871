"""Whatever keeps the bot from answering mends itself, or `/readyz`, the log and `doctor` all name it."""

import asyncio
import errno
import io
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
import structlog

from bots import server
from bots.base import background, retries, troubles
from bots.base.checkup import fetch
from bots.base.logs import configure_logging
from bots.base.settings import Settings
from bots.ops import monitoring
from bots.ops.doctor import findings
from bots.ops.monitoring import Health
from bots.pipeline import delivery, errands, jobs
from bots.platforms import PLATFORMS
from bots.wiring import FEATURES
from storage.db.errors import DatabaseError
from storage.db.migrate import migrate
from storage.queue import errands as stored_errands
from tests.fakes.server import serving
from tests.support.bakery import ANSWERS
from tests.support.channels import CHANNELS, CHAT, in_background
from tests.support.databases import failing
from tests.support.wechat import USER
from tutor.engines.fallback import Engines
from tutor.engines.offline import engine
from tutor.resources.model_files import ModelFileError
from tutor.speech import SpeechUnavailableError
from tutor.speech.whisper_weights import published_file
from tutor.speech.worker import Urgency, Worker
from tutor.tutor import Tutor

DISK_FULL = "disk_full"


class Operator:
    def __init__(self, services, watch, url, log):
        self.services, self.watch, self.url, self.log = services, watch, url, log

    async def readiness(self):
        await self.watch.look()
        return await fetch(f"{self.url}/readyz")

    async def is_told(self, cause):
        """The status of `/readyz`, having found the cause there, in the log and by `doctor`."""
        status, text = await self.readiness()
        settings = Settings(database_url=self.services.database.url)
        found = [each for part in ("database", "running") async for each in findings(settings, PLATFORMS, part)]
        assert cause in text
        assert cause in self.log.getvalue()
        assert any(cause in each.found for each in found if each.verdict == "failed"), found
        return status


@asynccontextmanager
async def operating(services, log):
    watch = monitoring.Watch(services)
    with services.troubles.reading_the_log():
        async with serving(Health(services.database, watch).routes()) as url:
            yield Operator(services, watch, url, log)


@pytest.fixture
def services(services, clock):
    return replace(services, troubles=troubles.Troubles(lambda: clock().timestamp()))


@pytest.fixture
async def operator(services, log):
    async with operating(services, log) as operator:
        yield operator


async def fails(times, duty, monkeypatch, **how):
    """Runs the duty as a worker does, until it has ended that many times."""
    monkeypatch.setattr(background, "PAUSE_AFTER_FAILURE", 0)
    runs, done = iter(range(times)), asyncio.Event()

    async def counted():
        if next(runs, None) is None:
            done.set()
            await asyncio.Event().wait()
        await duty()

    async with in_background(background.forever("sweep", counted, pause=0, **how)):
        await done.wait()


async def test_an_sql_error_is_no_outage_and_stops_nothing_else(operator, learner, database, clock, monkeypatch):
    await learner.sends("/help")
    await database.pool.execute("ALTER TABLE procrastinate_events RENAME at TO other")
    async with jobs.open_jobs(learner.services) as queue:
        await fails(5, queue.sweep, monkeypatch)
    assert await database.pool.fetchval("SELECT count(*) FROM procrastinate_jobs") == 1
    assert await operator.is_told("an SQL error in a database that is up: column") == 200
    clock.advance(seconds=troubles.BRIEF_SECONDS)
    assert await operator.readiness() == (200, "ok")


async def test_a_vital_duty_takes_readiness_away_only_if_it_keeps_failing(operator, database, monkeypatch):
    for times, status in ((1, 200), (troubles.LASTING, 503)):
        await fails(times, lambda: database.pool.execute("SELECT 1 / 0"), monkeypatch, vital=True)
        assert await operator.is_told("division by zero") == status


async def test_an_sql_error_does_not_show_what_a_learner_wrote(operator, database, monkeypatch):
    await fails(1, lambda: database.pool.execute("SELECT $1::text::int", "my " + "diary"), monkeypatch)
    await operator.is_told("invalid text representation")
    assert "my diary" not in (await operator.readiness())[1] + operator.log.getvalue()


async def test_one_process_names_the_troubles_of_another_until_it_has_left(operator, services):
    worker = monitoring.Watch(other := replace(services, troubles=troubles.Troubles()))
    with other.troubles.reading_the_log():
        structlog.get_logger().error("a chore failed", reason="its own cause")
    services.troubles.forget_failures()  # they have one log here
    await worker.look()
    assert await operator.is_told("its own cause") == 200
    await worker.leave()
    assert await operator.readiness() == (200, "ok")


async def test_a_message_outlasts_a_full_disk(operator, learner, database):
    await learner.says("/scene bakery")
    async with failing(database, "INSERT ON outbox", DISK_FULL):
        await learner.sends(ANSWERS[0])
        for _ in range(2 * retries.TURN.attempts):
            assert await learner.waits(seconds=15) == []
        await operator.is_told("the database's disk is full")
    assert (await learner.waits(seconds=troubles.FAILURE_SECONDS)).stage == "slicing"
    assert await operator.readiness() == (200, "ok")


@pytest.mark.parametrize(("error", "left"), [(DISK_FULL, 1), ("division_by_zero", 0)])
async def test_an_errand_is_given_up_for_its_own_errors_only(learner, database, clock, monkeypatch, error, left):
    async def runner(services, errand):
        await database.pool.execute(f"DO $$ BEGIN RAISE {error}; END $$")

    monkeypatch.setitem(FEATURES.errands, "doomed", runner)
    await learner.says("/help")
    await stored_errands.schedule(database.pool, 1, "doomed", clock())
    for _ in range(retries.ERRAND.attempts + 1):
        await errands.run_due(learner.services)
        clock.advance(hours=1)
    assert await database.pool.fetchval("SELECT count(*) FROM errands WHERE kind = 'doomed'") == left


@pytest.mark.parametrize(("channel", "chat"), [("telegram", CHAT), ("wechat", USER)])
async def test_a_reply_whose_sending_cannot_be_recorded_goes_once(services, database, clock, channel, chat):
    async with CHANNELS[channel](services) as person:
        async with failing(database, "UPDATE OF state ON outbox"):
            with pytest.raises(Exception, match="division_by_zero"):
                await person.says("/goals")
            for _ in range(retries.REPLY.attempts):
                clock.advance(minutes=1)
                with pytest.raises(Exception, match="division_by_zero"):
                    await delivery.deliver(person.services, 1, delivery.Priority.TEXT)
        await person.says("/help")
        texts = getattr(person, channel).texts(chat)
    assert len(texts) == len(set(texts)) == 2


async def test_a_database_that_takes_no_writes_is_named_until_it_does(operator, database):
    await database.pool.execute("""
        CREATE FUNCTION no_room() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
        CREATE EVENT TRIGGER no_room ON ddl_command_start EXECUTE FUNCTION no_room()
    """)
    structlog.get_logger().error("whatever came of it")
    assert await operator.is_told("the database's disk is full") == 503
    await database.pool.execute("DROP EVENT TRIGGER no_room")
    assert await operator.readiness() == (200, "ok")


async def test_a_private_database_that_is_running_out_of_room_is_named(services, log, tmp_path, monkeypatch):
    (tmp_path / "postgres").mkdir()
    monkeypatch.setattr(monitoring, "ROOM_NEEDED", 2**62)
    async with operating(replace(services, settings=Settings(scenetalk_home=tmp_path)), log) as operator:
        assert await operator.is_told(str(tmp_path / "postgres")) == 200


async def test_a_log_that_cannot_be_written_stops_nothing_and_is_named(operator, learner):
    class Full(io.StringIO):
        is_full = True

        def write(self, text):
            if self.is_full:
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().write(text)

    configure_logging(stream=(stream := Full()))
    assert await learner.says("/help")
    assert "the log cannot be written: the disk is full" in (await operator.readiness())[1]
    stream.is_full = False
    assert await operator.readiness() == (200, "ok")
    assert "lines are missing" in stream.getvalue()


@pytest.mark.models
async def test_a_damaged_speech_model_is_named(operator, tmp_path):
    (tmp_path / "config.json").write_text('{"d_mod')
    worker = Worker()
    with pytest.raises(SpeechUnavailableError):
        await worker.run(Urgency.LOAD, published_file, str(tmp_path), "config.json")
    await worker.close()
    assert await operator.is_told("config.json is damaged or cut short") == 200


async def test_a_start_waits_for_a_model_that_cannot_be_fetched(operator, services, monkeypatch):
    tries, mended = asyncio.Semaphore(0), asyncio.Event()
    loop = asyncio.get_running_loop()

    def load(*_):
        loop.call_soon_threadsafe(tries.release)
        if not mended.is_set():
            raise ModelFileError("model.onnx is damaged")

    monkeypatch.setattr(engine, "Judge", load)
    monkeypatch.setattr(engine, "GrammarChecker", load)
    monkeypatch.setattr(server, "RELOAD_SECONDS", 0.01)
    starting = replace(services, tutor=Tutor(Engines(engine.OfflineEngine())))
    async with in_background(server.load_models(starting)) as loading:
        await tries.acquire()
        await tries.acquire()
        await operator.is_told("model.onnx is damaged")
        mended.set()
        await loading
    assert await operator.readiness() == (200, "ok")


async def test_a_receiver_says_when_no_worker_takes_its_messages(operator, learner, clock):
    await learner.sends("/help")
    clock.advance(minutes=1)
    await operator.watch.look()
    assert await operator.is_told("no worker is at work") == 200
    await learner.waits()
    assert await operator.readiness() == (200, "ok")


async def test_a_migration_that_fails_says_why(database):
    await database.pool.execute("DROP TABLE alembic_version; CREATE TABLE alembic_version (other text)")
    with pytest.raises(DatabaseError, match=r"cannot be brought up to date.*version_num"):
        await asyncio.to_thread(migrate, database.url)
