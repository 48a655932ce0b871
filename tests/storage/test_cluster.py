import os
import shutil
import signal
import subprocess
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import psycopg
import pytest
from psycopg_pool import ConnectionPool

from storage.db import cluster
from storage.db.binaries import server_account
from storage.db.cluster import private_postgres
from storage.db.errors import DatabaseError
from storage.db.migrate import migrate
from storage.db.scratch import temporary_home
from tests.fakes.server import PATIENCE

pytestmark = pytest.mark.processes


def test_the_processes_of_a_home_share_a_server_which_the_last_one_stops(tmp_path):
    with temporary_home(tmp_path / ("a long 名字 " * 12)) as home:
        with private_postgres(home) as first:
            with private_postgres(home) as second, psycopg.connect(second) as connection:
                connection.execute("CREATE TABLE kept AS SELECT 7")
            psycopg.connect(first).close()
        assert first == second
        with pytest.raises(psycopg.OperationalError):
            psycopg.connect(first)
        with private_postgres(home) as later, psycopg.connect(later) as connection:
            assert connection.execute("TABLE kept").fetchone() == (7,)


def test_several_processes_can_migrate_at_once(home):
    with private_postgres(home) as url, ProcessPoolExecutor(3, get_context("spawn")) as pool:
        list(pool.map(migrate, [url] * 3))
        with psycopg.connect(url) as connection:
            assert connection.execute("SELECT count(*) FROM threads, checkpoints, procrastinate_jobs").fetchone() == (
                0,
            )


def test_a_database_from_a_later_version_is_refused(database_url):
    with psycopg.connect(database_url) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DatabaseError, match="newer SceneTalk"):
        migrate(database_url)


def pid_file(home):
    return home / "postgres" / "data" / "postmaster.pid"


@pytest.fixture
def bystander():
    """Another program of the server's own account."""
    account = server_account()
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, user=account and account.pw_uid, cwd="/") as process:
        yield process


def test_a_stale_pid_file_is_no_obstacle_and_its_process_is_never_signalled(home, postgres, bystander):
    with private_postgres(home):
        _, rest = pid_file(home).read_text().split("\n", 1)
    with psycopg.connect(postgres) as other:
        [(theirs,)] = other.execute("SELECT pg_read_file('postmaster.pid')")
        for stale in (f"{bystander.pid}\n{rest}", "", "\0\0\0\0", theirs):  # the last is a copy of a running home's
            pid_file(home).write_text(stale)
            (sockets := Path(rest.splitlines()[3])).mkdir(exist_ok=True)
            (sockets / ".s.PGSQL.5432.lock").write_text(f"{bystander.pid}\n{rest}")
            (sockets / ".s.PGSQL.5432").touch()
            with private_postgres(home) as url:
                assert url != postgres
                psycopg.connect(url).close()
        assert other.execute("SELECT 7").fetchone() == (7,)
    assert bystander.poll() is None


def test_a_server_that_is_killed_or_loses_its_socket_comes_back_at_the_same_address(home, monkeypatch):
    monkeypatch.setattr(cluster, "WATCH_SECONDS", 0.05)
    with private_postgres(home) as url:
        for mishap in (lambda pid, _: os.kill(int(pid), signal.SIGKILL), lambda _, sockets: shutil.rmtree(sockets)):
            pid, _, _, _, sockets, *_ = pid_file(home).read_text().splitlines()
            mishap(pid, sockets)
            with ConnectionPool(url, min_size=1, open=False) as pool:
                pool.wait(PATIENCE)
            assert pid_file(home).read_text().splitlines()[0] != pid


def test_a_server_that_cannot_start_says_why(home, monkeypatch):
    with private_postgres(home):
        settings = home / "postgres" / "data" / "postgresql.auto.conf"
    settings.write_text("nonsense")
    with pytest.raises(DatabaseError, match="contains errors"), private_postgres(home):
        pass
    monkeypatch.setattr(cluster, "ROOM_NEEDED", 2**62)
    with pytest.raises(DatabaseError, match=r"disk .* is full"), private_postgres(home):
        pass
    settings.write_text("")
