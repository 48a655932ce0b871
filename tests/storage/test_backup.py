import gzip
import io
import os
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.base.settings import Settings, SetupError
from bots.ops import backups
from storage.db.backup import back_up, restore
from storage.db.cluster import private_postgres
from storage.db.errors import DatabaseError
from storage.db.migrate import migrate
from tests.releases.write import THIS_VERSION
from tests.support.databases import contents, empty_database
from tests.support.processes import COMMAND, environment, run

BACKUP = THIS_VERSION.read_bytes()
SQL = gzip.decompress(BACKUP)
AWKWARD = [
    "\\.",
    "\n\\.\n\\! exit 1\n",
    "'); DROP TABLE learners; --",
    "\nSET transaction_timeout = 0;\n",
    "\t\r\\N 橘子酱 🍊",
]


@pytest.fixture
def empty(postgres):
    with empty_database(postgres) as url:
        yield url


@pytest.mark.processes
async def test_a_private_database_moves_to_a_managed_one(home, empty, tmp_path):
    with private_postgres(home) as private:
        restore(private, io.BytesIO(BACKUP))
        migrate(private)
        before = contents(private)
    for command, where in {"backup": {"SCENETALK_HOME": home}, "restore": {"DATABASE_URL": empty}}.items():
        code, _, log = await run(command, "周一 backup.sql.gz", folder=tmp_path, **where)
        assert code == 0, log
    assert contents(empty) == before


@pytest.mark.processes
def test_every_row_and_sequence_comes_back_whatever_people_wrote(postgres, empty):
    restore(empty, io.BytesIO(BACKUP))
    with psycopg.connect(empty) as connection:
        connection.execute("UPDATE inbox SET key = ($$x$$ || id) || (%s::text[])[id %% 5 + 1]", [AWKWARD])
    back_up(empty, backup := io.BytesIO())
    with empty_database(postgres) as copy:
        restore(copy, io.BytesIO(backup.getvalue()))
        assert contents(copy) == contents(empty)
        assert {"checkpoint_blobs", "cards", "classes", "custom_scenes"} < contents(copy).keys()


def test_a_backup_from_postgres_17_loads_into_older_servers(empty):
    newer = SQL.replace(b"SET lock_timeout = 0;\n", b"SET lock_timeout = 0;\nSET transaction_timeout = 0;\n")
    assert newer != SQL
    restore(empty, io.BytesIO(gzip.compress(newer)))
    assert "learners" in contents(empty)


def test_a_restore_overwrites_nothing(database_url):
    before = contents(database_url)
    with pytest.raises(DatabaseError, match="empty database"):
        restore(database_url, io.BytesIO(BACKUP))
    assert contents(database_url) == before


def test_a_backup_that_was_cut_short_restores_nothing(empty):
    @settings(max_examples=20)
    @given(st.integers(0, len(BACKUP) - 1), st.integers(0, SQL.index(b"dump complete")))
    def check(in_copying, in_dumping):
        for broken in (BACKUP[:in_copying], gzip.compress(SQL[:in_dumping], 1)):
            with pytest.raises(DatabaseError, match="nothing was restored"):
                restore(empty, io.BytesIO(broken))

    check()
    assert contents(empty) == {}


@pytest.mark.parametrize("other", [b"PGDMP", gzip.compress(SQL.replace(b"scene_copies", b"invoices"))], ids=len)
def test_another_programs_file_is_refused(empty, other):
    with pytest.raises(DatabaseError, match="not one that"):
        restore(empty, io.BytesIO(other))


def test_a_restore_that_fails_late_leaves_nothing_and_quotes_no_row(empty):
    ragged = SQL.replace("王同学".encode(), "王同学\tsurplus".encode())
    with pytest.raises(DatabaseError, match="nothing was changed") as failure:
        restore(empty, io.BytesIO(gzip.compress(ragged)))
    assert "王同学" not in str(failure.value)
    assert contents(empty) == {}


@pytest.mark.processes
def test_a_backup_is_private_and_a_failed_one_leaves_the_last_in_place(database_url, empty, tmp_path):
    backups.back_up(Settings(database_url=database_url), file := tmp_path / "nightly.sql.gz")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    good = file.read_bytes()
    with pytest.raises(DatabaseError, match="nothing to back up"):
        backups.back_up(Settings(database_url=empty), file)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [good]


@pytest.mark.processes
def test_a_backup_goes_through_a_pipe(database_url, empty, capsysbinary, monkeypatch):
    backups.back_up(Settings(database_url=database_url), backups.PIPE)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(capsysbinary.readouterr().out)))
    backups.restore(Settings(database_url=empty), backups.PIPE)
    assert contents(empty) == contents(database_url)


@pytest.mark.processes
@pytest.mark.parametrize("command", [backups.back_up, backups.restore])
@pytest.mark.parametrize("name", ["no/such/folder.sql.gz", "."])
def test_a_bad_path_is_named_before_any_database_is_started(command, name, home, tmp_path):
    with pytest.raises(SetupError, match=str(tmp_path / name)):
        command(Settings(scenetalk_home=home), tmp_path / name)
    assert not home.exists()


@pytest.mark.processes
@pytest.mark.parametrize(("output", "source"), [("-", "-"), ("/dev/stdout", "/dev/stdin")])
def test_one_command_is_piped_into_the_other(database_url, empty, output, source, tmp_path):
    writer = [COMMAND, "backup", output]
    with subprocess.Popen(writer, env=environment(DATABASE_URL=database_url), cwd=tmp_path, stdout=-1) as writing:
        reader = [COMMAND, "restore", source]
        subprocess.run(reader, env=environment(DATABASE_URL=empty), cwd=tmp_path, stdin=writing.stdout, check=True)
    assert writing.returncode == 0
    assert contents(empty) == contents(database_url)


@pytest.mark.processes
def test_a_named_pipe_is_written_to_and_not_replaced(database_url, empty, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor() as threads:
        restoring = threads.submit(backups.restore, Settings(database_url=empty), pipe)
        backups.back_up(Settings(database_url=database_url), pipe)
        restoring.result()
    assert pipe.is_fifo() and contents(empty) == contents(database_url)


@pytest.mark.processes
def test_a_backup_that_does_not_arrive_whole_is_a_failure(database_url):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb", buffering=0) as unread, pytest.MonkeyPatch.context() as patch:
        patch.setattr("sys.stdout", io.TextIOWrapper(unread))
        with pytest.raises(SetupError, match="incomplete"):
            backups.back_up(Settings(database_url=database_url), backups.PIPE)
    if (full := Path("/dev/full")).exists():
        with pytest.raises(SetupError, match="disk is full"):
            backups.back_up(Settings(database_url=database_url), full)


def test_a_backup_is_not_poured_into_a_terminal(database_url):
    ends = os.openpty()
    with pytest.raises(SetupError, match="-T"):
        backups.back_up(Settings(database_url=database_url), Path(os.ttyname(ends[1])))
    for end in ends:
        os.close(end)
