from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import psycopg
import pytest

from storage.cluster import private_postgres
from storage.errors import DatabaseError
from storage.migrate import migrate
from tests.support.homes import temporary_home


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
