"""The private Postgres: started by the first process of a home, and stopped by the last."""

import fcntl
import os
import shlex
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import structlog
from filelock import FileLock

from storage.binaries import find_binaries, run_as_server, server_account
from storage.errors import DatabaseError

_ROOTS_DATA = Path("/var/lib/scenetalk")
_SOCKET_LINE = 4  # of postmaster.pid

log = structlog.get_logger()


@contextmanager
def private_postgres(home: Path, mirror: str | None = None) -> Iterator[str]:
    """The database's URL. It listens on a socket in a folder of its own, and on no port."""
    home.mkdir(parents=True, exist_ok=True)
    turnstile = FileLock(home / "postgres.lock")
    with (home / "postgres.users").open("w") as users:
        with turnstile:
            cluster = Cluster(_server_folder(home), mirror)
            cluster.start()
            fcntl.flock(users, fcntl.LOCK_SH)
        try:
            yield cluster.url
        finally:
            with turnstile:
                fcntl.flock(users, fcntl.LOCK_UN)
                try:
                    fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    pass  # another process still uses it
                else:
                    cluster.stop()


def binaries_for(home: Path, mirror: str | None = None) -> Path:
    """The programs that this home's server needs, installed if need be. It makes no database."""
    return find_binaries(_major_of(home / "postgres"), mirror)


class Cluster:
    def __init__(self, folder: Path, mirror: str | None = None) -> None:
        self._data = folder / "data"
        self._log = folder / "server.log"
        self._binaries = find_binaries(_major_of(folder), mirror)

    @property
    def url(self) -> str:
        return f"postgresql://scenetalk@/postgres?host={quote(str(self._sockets))}"

    @property
    def _sockets(self) -> Path:
        return Path((self._data / "postmaster.pid").read_text().splitlines()[_SOCKET_LINE])

    def start(self) -> None:
        if not self._data.exists():
            self._create()
        if run_as_server(self._binaries / "pg_ctl", "status", "-D", self._data).returncode != 0:
            # A socket's path is limited to about 100 bytes, which a home's may exceed.
            sockets = _give_to_server(Path(tempfile.mkdtemp(prefix="scenetalk-", dir="/tmp")))
            options = shlex.join(["-h", "", "-k", str(sockets), "-N", "200"])
            self._run("pg_ctl", "start", "--wait", "-D", self._data, "-l", self._log, "-o", options)

    def restart(self) -> None:
        self._run("pg_ctl", "restart", "--wait", "-m", "fast", "-D", self._data, "-l", self._log)

    def stop(self) -> None:
        if (self._data / "postmaster.pid").exists():
            sockets = self._sockets
            self._run("pg_ctl", "stop", "--wait", "-m", "fast", "-D", self._data)
            shutil.rmtree(sockets, ignore_errors=True)

    def _create(self) -> None:
        log.info("creating a private Postgres", folder=str(self._data))
        draft = self._data.with_name("data.partial")
        shutil.rmtree(draft, ignore_errors=True)
        self._run("initdb", "-D", draft, "-U", "scenetalk", "--auth=trust", "--encoding=UTF8", "--locale=C")
        draft.rename(self._data)

    def _run(self, program: str, *arguments: str | Path) -> None:
        done = run_as_server(self._binaries / program, *arguments)
        if done.returncode != 0:
            raise DatabaseError(f"The private Postgres failed: {done.stderr.strip()} (its log is {self._log})")


def _major_of(folder: Path) -> int | None:
    version = folder / "data" / "PG_VERSION"
    return int(version.read_text()) if version.exists() else None


def _server_folder(home: Path) -> Path:
    folder = home.resolve() / "postgres"
    if not folder.exists():
        if run_as_server("test", "-x", folder.parent).returncode == 0:
            folder.mkdir(mode=0o700)
        else:
            # Root's home is closed to the server's account, and it is not for us to open it.
            _ROOTS_DATA.mkdir(parents=True, exist_ok=True)
            _ROOTS_DATA.chmod(0o711)
            folder.unlink(missing_ok=True)
            folder.symlink_to(tempfile.mkdtemp(prefix="postgres-", dir=_ROOTS_DATA))
        _give_to_server(folder)
    return folder.resolve()


def _give_to_server(folder: Path) -> Path:
    if account := server_account():
        os.chown(folder, account.pw_uid, account.pw_gid)
    return folder
