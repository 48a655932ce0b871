"""A real Postgres with TLS, an authority of our own, a small plan's limit and a pooler."""

import asyncio
import io
import socket
import time
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import timedelta

import psycopg
import pytest

from bots.base.messages import Incoming
from bots.base.settings import Settings
from bots.ops.doctor import findings
from bots.pipeline.jobs import open_jobs
from storage.db.address import usable_url
from storage.db.backup import back_up, restore
from storage.db.connections import PER_PROCESS, connect, connect_blocking, require_sessions, socket_of
from storage.db.database import connected, open_database
from storage.db.errors import DatabaseError
from storage.db.failures import DATABASE_ERRORS
from storage.db.migrate import migrate
from tests.fakes.server import PATIENCE
from tests.support.bakery import ANSWERS
from tests.support.channels import in_background
from tests.support.databases import contents
from tests.support.hosted_postgres import PGBOUNCER, hosted_postgres, pooler

pytestmark = pytest.mark.processes
needs_pgbouncer = pytest.mark.skipif(not PGBOUNCER, reason="PgBouncer is not installed")

IS_ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


@pytest.fixture(scope="module")
def host():
    with hosted_postgres() as host:
        migrate(usable_url(host.url()))
        yield host


@pytest.fixture
def trusted_by_the_system(host, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(host.authority))
    monkeypatch.setenv("HOME", str(tmp_path))  # where both drivers look for more


@pytest.fixture
def small_plan(host):
    def limit(connections):
        host.administer(f"ALTER ROLE school CONNECTION LIMIT {connections}")

    yield limit
    limit(-1)


async def doctors_word(url):
    found = [each async for each in findings(Settings(database_url=url), [], "database")]
    return "\n".join(f"{each.verdict}: {each.found} {each.mend}" for each in found)


@pytest.mark.parametrize(
    "query",
    [
        "",
        "sslmode=require&channel_binding=require",
        "sslmode=verify-full",
        "sslrootcert=system",
        "sslmode=verify-full&sslrootcert={ours}&gssencmode=disable&connect_timeout=0",
        "sslmode=verify-ca&sslrootcert={ours}&keepalives=0",
    ],
)
async def test_both_drivers_connect_over_tls(host, trusted_by_the_system, query):
    url = usable_url(host.url(query.format(ours=host.authority)))
    with connect_blocking(url) as first:
        assert first.execute(IS_ENCRYPTED).fetchone() == (True,)
    async with connected(url) as second:
        assert await second.fetchval(IS_ENCRYPTED)


@pytest.mark.parametrize(
    ("name", "query"),
    [
        ("127.0.0.1", "sslmode=verify-full&sslrootcert={ours}"),
        ("127.0.0.1", "sslrootcert=system&sslmode=require"),
        ("localhost", "sslmode=verify-full&sslrootcert={other}"),
        ("localhost", "sslmode=verify-ca&sslrootcert={other}"),
        ("localhost", "sslmode=require&sslrootcert={other}"),
    ],
)
async def test_a_wrong_name_or_authority_is_refused_by_everything(host, trusted_by_the_system, name, query):
    pasted = host.url(query.format(ours=host.authority, other=host.other_authority), name=name)
    url = usable_url(pasted)
    for use in (migrate, lambda url: back_up(url, io.BytesIO()), lambda url: restore(url, io.BytesIO())):
        with pytest.raises(DatabaseError, match="certificate"):
            use(url)
    with pytest.raises(DATABASE_ERRORS, match="certificate"):
        await connect(url)
    assert "sslrootcert" in await doctors_word(pasted)


async def test_channel_binding_is_never_dropped(host, trusted_by_the_system, monkeypatch):
    with pytest.raises(DatabaseError, match="channel binding"):
        migrate(usable_url(host.url("channel_binding=require", user="careless")))
    monkeypatch.setenv("SSL_CERT_FILE", str(host.other_authority))
    with pytest.raises(DatabaseError, match="sslrootcert"):
        async with open_database(usable_url(host.url("sslmode=require&channel_binding=require"))):
            pass


async def test_options_and_keepalives_reach_both_drivers(host):
    url = usable_url(host.url("options=-c%20work_mem%3D7MB&application_name=a+b&keepalives=1&keepalives_count=4"))
    query = "SELECT current_setting('work_mem') || current_setting('application_name')"
    with connect_blocking(url) as first:
        assert first.execute(query).fetchone() == ("7MBa+b",)
    async with connected(url) as second:
        assert await second.fetchval(query) == "7MBa+b"
        assert socket_of(second).getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
        assert socket_of(second).getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPCNT) == 4


async def test_connect_timeout_comes_before_our_own_patience(monkeypatch):
    monkeypatch.setattr("storage.db.connections.CONNECT_SECONDS", PATIENCE)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url, began = f"postgresql://127.0.0.1:{silent.getsockname()[1]}/db?connect_timeout=2", time.monotonic()
        tries = connect(url, PATIENCE), asyncio.to_thread(connect_blocking, url)
        assert list(map(type, await asyncio.gather(*tries, return_exceptions=True))) == [TimeoutError, DatabaseError]
    assert time.monotonic() - began < PATIENCE


def test_a_backup_goes_over_tls_and_leaves_the_hosts_own_schemas_alone(host, trusted_by_the_system):
    host.administer("CREATE DATABASE copy OWNER school")
    for database in ("school", "copy"):
        host.administer("CREATE SCHEMA auth", "CREATE TABLE auth.users (id int)", database=database)
    query = "sslrootcert=system&channel_binding=require&keepalives_idle=30"
    original, copy = usable_url(host.url(query)), usable_url(host.url(query, database="copy"))
    back_up(original, backup := io.BytesIO())
    restore(copy, io.BytesIO(backup.getvalue()))
    assert contents(copy) == contents(original) != {}


async def test_a_crowd_is_answered_by_a_process_that_holds_all_it_may_on_a_small_plan(host, small_plan, services, log):
    small_plan(15)
    url = usable_url(host.url(f"channel_binding=require&sslrootcert={host.authority}"))
    pupils = list(map(str, range(40)))
    sent = services.channels["recording"].sent

    async def hold(name):
        async with database.sole_holder(name, timedelta(seconds=PATIENCE)) as lock:
            await lock.execute("SELECT pg_sleep(0.5)")

    async def play(pupil):
        for number, (text, answer) in enumerate([("/scene bakery", "Which bread"), (ANSWERS[0], "slice")]):
            await jobs.receive(Incoming(channel="recording", address=pupil, key=f"{pupil}:{number}", text=text))
            while answer not in sent[pupil][-1].text if sent[pupil] else True:  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(url))
        jobs = await stack.enter_async_context(open_jobs(replace(services, database=database)))
        await stack.enter_async_context(database.sole_holder("polling", timedelta(seconds=PATIENCE)))
        await stack.enter_async_context(in_background(jobs.work()))
        await asyncio.wait_for(asyncio.gather(*map(play, pupils), *map(hold, "abcdef")), PATIENCE)
    assert "too many connections" not in (host.folder / "log").read_text()
    assert "failed" not in log.getvalue()


@pytest.mark.parametrize(
    ("limit", "word"),
    [
        (15, f"ok: The role's connection limit allows 15 connections; a busy process takes {PER_PROCESS}, so there is"),
        (10, "failed: The role's connection limit allows 10"),
        (-1, "ok: The server's max_connections allows 97"),
    ],
)
async def test_the_doctor_compares_the_need_with_the_tightest_limit(host, small_plan, limit, word):
    small_plan(limit)
    assert word in await doctors_word(host.url())


async def test_the_doctor_counts_what_other_programs_hold(host, small_plan):
    small_plan(15)
    elsewhere = usable_url(host.url(database="postgres"))
    async with connected(elsewhere), connected(elsewhere):
        assert "warning: The role's connection limit allows 15 connections, of which other programs hold 2" in (
            await doctors_word(host.url())
        )


@needs_pgbouncer
@pytest.mark.parametrize("round_robin", [False, True])
async def test_a_pooler_in_transaction_mode_is_named(host, round_robin):
    with pooler(host, "transaction", round_robin=round_robin) as url:
        with pytest.raises(DatabaseError, match="pooler in transaction mode"):
            migrate(url)
        with psycopg.connect(url) as one, psycopg.connect(url) as other:  # so that it has several to hand out
            one.execute("SELECT")
            other.execute("SELECT")
        with pytest.raises(DatabaseError, match="pooler in transaction mode"):
            back_up(url, io.BytesIO())
        assert "pooler in transaction mode" in await doctors_word(url)


@needs_pgbouncer
async def test_a_pooler_in_session_mode_serves(host):
    with pooler(host, "session") as url:
        require_sessions(url)
        migrate(url)
        async with open_database(url) as database:
            assert await database.pool.fetchval("SELECT count(*) FROM alembic_version") == 1
        assert "failed" not in await doctors_word(url)
