import gc
import io
import itertools
import os
import signal
import socket
from dataclasses import replace

import asyncpg
import psycopg
import pytest
from hypothesis import settings

from bots.base import retries
from bots.base.logs import configure_logging
from bots.base.settings import Settings
from bots.chat.feature import Runtime
from bots.ops.parts import build_engines
from bots.pipeline import turn
from bots.wiring import FEATURES
from storage.db.cluster import private_postgres
from storage.db.database import open_database
from storage.db.migrate import migrate
from storage.db.scratch import temporary_home
from tests.fakes import model_api as fake_model
from tests.fakes.server import PATIENCE
from tests.fakes.telegram import fake_telegram
from tests.support import bakery
from tests.support.cards import Deck
from tests.support.clock import Clock
from tests.support.databases import forbid_second_connections
from tests.support.engines import ScriptedEngine
from tests.support.library import small_catalogue
from tests.support.people import Learner, RecordingChannel
from tests.support.processes import OUR_SETTINGS
from tests.support.remembered import remember_answers
from tutor.engines.fallback import Engines
from tutor.engines.model.habits import Habits
from tutor.engines.offline.engine import OfflineEngine
from tutor.speech import Speech, SpeechSettings
from tutor.tutor import Tutor

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

SHORT_LIMITS = (
    "bots.ops.monitoring.DATABASE_SECONDS",
    "bots.ops.monitoring.BACKLOG_SECONDS",
    "bots.pipeline.delivery.ANNOUNCING_PATIENCE_SECONDS",
    "tutor.engines.model.breaker.PATIENCE",
)

_database_numbers = itertools.count()


def pytest_configure():
    # Over the default handler asyncio sets its own, which Python 3.11 prints in full with each fixture's value.
    signal.signal(signal.SIGINT, lambda *interruption: signal.default_int_handler(*interruption))


def pytest_itemcollected(item):
    if "postgres" in item.fixturenames:
        item.add_marker(pytest.mark.database)
    if {"checker", "judge"}.intersection(item.fixturenames):
        item.add_marker(pytest.mark.models)


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk through all the libraries


@pytest.fixture(autouse=True, scope="session")
def _remembering_models():
    with pytest.MonkeyPatch.context() as monkeypatch:
        remember_answers(monkeypatch)
        yield


@pytest.fixture(autouse=True, scope="session")
def _one_connection_at_a_time():
    with pytest.MonkeyPatch.context() as monkeypatch:
        forbid_second_connections(monkeypatch)
        yield


@pytest.fixture(autouse=True)
def _isolated(request, monkeypatch, tmp_path_factory):
    """No test sees a developer's own settings. One that has a folder of its own may write a .env there."""
    has_folder = "tmp_path" in request.fixturenames
    folder = request.getfixturevalue("tmp_path") if has_folder else tmp_path_factory.getbasetemp()
    monkeypatch.setattr("bots.base.settings.ENV_FILE", folder / ".env")
    for name in [name for name in os.environ if name.startswith(OUR_SETTINGS)]:
        monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    """On a busy machine these limits would run out by chance. A test that wants one to run out shortens it."""
    for limit in SHORT_LIMITS:
        monkeypatch.setattr(limit, PATIENCE)
    monkeypatch.setattr("tutor.speech.worker.NICENESS", 0)  # or speech would get a tenth of its share


@pytest.fixture(autouse=True)
def log():
    """What was logged during the test."""
    configure_logging(stream=(stream := io.StringIO()))
    yield stream
    print(stream.getvalue())


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    """The URL of a migrated database, which the others are copied from."""
    with temporary_home(tmp_path_factory.mktemp("home")) as home, private_postgres(home) as url:
        with psycopg.connect(url, autocommit=True) as admin:
            for setting in ("fsync", "full_page_writes", "autovacuum", "jit"):
                admin.execute(f"ALTER SYSTEM SET {setting} = off")
            admin.execute("SELECT pg_reload_conf()")
        migrate(url)
        yield url


@pytest.fixture
def home(tmp_path):
    with temporary_home(tmp_path / "home") as home:
        yield home


@pytest.fixture
async def database_url(postgres):
    name = f"test_{next(_database_numbers)}"
    admin = await asyncpg.connect(postgres.replace("/postgres?", "/template1?"))
    quickest = "STRATEGY FILE_COPY" if admin.get_server_version().major >= 15 else ""
    await admin.execute(f"CREATE DATABASE {name} TEMPLATE postgres {quickest}")
    yield postgres.replace("/postgres?", f"/{name}?")
    await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await admin.close()


@pytest.fixture
async def database(database_url):
    async with open_database(database_url) as database:
        yield database


@pytest.fixture(scope="session")
def real_engine():
    """Loads its models only if a test uses them."""
    return OfflineEngine()


@pytest.fixture
async def offline(request, real_engine):
    if not request.node.get_closest_marker("models"):
        return ScriptedEngine(real_engine)
    await real_engine.warm_up(grammar=True)
    return real_engine


@pytest.fixture(scope="session")
async def real_speech():
    """Loads its models only if a test uses them."""
    speech = Speech(SpeechSettings())
    yield speech
    await speech.close()


@pytest.fixture(scope="session")
def catalogue():
    return small_catalogue(bakery.FILE.parent)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def services(database, offline, real_speech, catalogue, clock):
    channels = {RecordingChannel.name: RecordingChannel()}
    services = Runtime(database, Tutor(Engines(offline)), real_speech, catalogue, channels, clock, features=FEATURES)
    yield services
    await services.background.finish()


@pytest.fixture
def learner(services):
    return Learner(services)


@pytest.fixture
async def model_api():
    async with fake_model.fake_model_api() as api:
        yield api


@pytest.fixture
async def model_engines(model_api, offline):
    configured = Settings(
        scenetalk_model="speaker",
        scenetalk_judge_model="judge",
        scenetalk_model_timeout=120,
        openai_base_url=model_api.url,
        openai_api_key=fake_model.KEY,
    )
    model = build_engines(configured).model
    for client in model.clients:  # as after a first reply, before which nothing is previewed
        await client.endpoint.habits.learn(Habits(), Habits(unopened=False))
    return Engines(offline, model, deadline=PATIENCE)


@pytest.fixture
async def telegram():
    async with fake_telegram() as telegram:
        yield telegram


@pytest.fixture
def with_model(services, model_engines, model_api):
    model_api.agree_with_everything()
    return replace(services, tutor=Tutor(model_engines))


@pytest.fixture
def limited(with_model):
    return lambda **limits: replace(
        with_model, settings=Settings(**{f"scenetalk_{name}": limit for name, limit in limits.items()})
    )


@pytest.fixture
async def playing(with_model, model_api):
    """A learner in mid-scene, with a scripted model."""
    learner = Learner(with_model)
    await learner.says("/scene bakery")
    model_api.requests.clear()
    return learner


@pytest.fixture
def deck(services):
    return Deck(services)


@pytest.fixture
async def let_down(learner, monkeypatch):
    """A learner whose first answer was set aside, by a fault that has since been mended."""

    async def broken(chat, features):
        raise ValueError(chat.incoming.text)

    await learner.says("/scene bakery")
    with monkeypatch.context() as patch:
        patch.setattr(turn, "route", broken)
        await learner.sends(bakery.ANSWERS[0])
        for _ in range(retries.TURN.attempts):
            await learner.waits(seconds=30)
    return learner


@pytest.fixture
def dead_address():
    """A port of our own that refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"
