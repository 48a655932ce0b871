"""The private Postgres: started by the first process of a home, again if it ends, and stopped by the last."""

import fcntl
import os
import re
import shlex
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

import psutil
import structlog
from filelock import FileLock

from storage.db.binaries import find_binaries, run_as_server, server_account
from storage.db.errors import DatabaseError
from tutor.resources.integrity import in_plain_words

ROOM_NEEDED = 16 * 2**20
"""Postgres ends when it cannot begin another file of its write-ahead log, which is this large."""
WATCH_SECONDS = 2.0

_ROOTS_DATA = Path("/var/lib/scenetalk")
_SOCKET = ".s.PGSQL.5432"
_STOP_SECONDS = 60

log = structlog.get_logger()


@contextmanager
def private_postgres(home: Path, mirror: str | None = None) -> Iterator[str]:
    """The database's URL. It listens on a socket in a folder of its own, and on no port."""
    turnstile = FileLock(home / "postgres.lock")
    with ExitStack() as stack:
        try:
            home.mkdir(parents=True, exist_ok=True)
            users = stack.enter_context((home / "postgres.users").open("w"))
            with turnstile:
                cluster = Cluster(_server_folder(home), mirror)
                url = cluster.start()
                fcntl.flock(users, fcntl.LOCK_SH)
        except OSError as error:
            raise DatabaseError(f"Cannot use {error.filename or home}: {in_plain_words(error)}.") from None
        try:
            with _kept_running(cluster):
                yield url
        finally:
            with turnstile:
                fcntl.flock(users, fcntl.LOCK_UN)
                try:
                    fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    pass  # another process still uses it
                else:
                    cluster.stop()


def running_url(home: Path) -> str | None:
    """The URL of this home's server, if it is running."""
    if not (home / "postgres" / "data" / "PG_VERSION").exists():
        return None
    cluster = Cluster((home / "postgres").resolve())
    return cluster.url if cluster.is_serving() else None


def binaries_for(home: Path, mirror: str | None = None) -> Path:
    """The programs that this home's server needs, installed if need be. It makes no database."""
    return find_binaries(_major_of(home / "postgres"), mirror)


class Cluster:
    """The pid file is never believed: after a crash or a copy, its number may be any process's."""

    def __init__(self, folder: Path, mirror: str | None = None) -> None:
        self._data = folder / "data"
        self._log = folder / "server.log"
        self._mirror = mirror
        self._starting = FileLock(folder / "starting.lock")
        self._server: psutil.Process | None = None
        self._sockets: Path | None = None

    @cached_property
    def _binaries(self) -> Path:
        return find_binaries(_major_of(self._data.parent), self._mirror)

    @property
    def url(self) -> str:
        return f"postgresql://scenetalk@/postgres?host={quote(str(self._sockets))}"

    def is_serving(self) -> bool:
        if not (self._server and self._is_ours(self._server)):
            self._server = next(filter(self._is_ours, psutil.process_iter()), None)
        with suppress(psutil.Error, ValueError):
            if self._server:
                arguments = self._server.cmdline()
                self._sockets = Path(arguments[arguments.index("-k") + 1])
                return (self._sockets / _SOCKET).exists()
        return False

    def start(self) -> str:
        """The URL, which stays the same when the server is started again."""
        with self._starting:
            if not self._data.exists():
                self._create()
            if not self.is_serving():
                self.stop()  # one whose socket has been tidied away with the rest of /tmp
                (self._data / "postmaster.pid").unlink(missing_ok=True)
                self._sockets = _socket_folder(self._sockets or _usual_sockets(self._data))
                options = shlex.join(["-h", "", "-k", str(self._sockets), "-N", "200"])
                self._run("pg_ctl", "start", "--wait", "-D", self._data, "-l", self._log, "-o", options)
        return self.url

    def restart(self) -> None:
        with self._starting:
            self.stop()
            self.start()

    def stop(self) -> None:
        self.is_serving()
        if server := self._server:
            with suppress(psutil.NoSuchProcess):
                server.send_signal(signal.SIGINT)  # a fast shutdown
            deadline = time.monotonic() + _STOP_SECONDS
            while _is_alive(server):
                if time.monotonic() > deadline:
                    raise DatabaseError(f"The private Postgres does not stop (its log is {self._log})")
                time.sleep(0.02)
            if self._sockets:
                with suppress(OSError):
                    self._sockets.rmdir()

    def _is_ours(self, process: psutil.Process) -> bool:
        """Whether it is the main process of a server of this very data."""
        with suppress(psutil.Error, OSError, ValueError, IndexError):
            if process.name() == "postgres" and not (arguments := process.cmdline())[0].startswith("postgres:"):
                try:
                    return self._data.samefile(process.cwd())  # which follows a home that has been moved
                except psutil.AccessDenied:
                    return self._data.samefile(arguments[arguments.index("-D") + 1])
        return False

    def _create(self) -> None:
        log.info("creating a private Postgres", folder=str(self._data))
        draft = self._data.with_name("data.partial")
        shutil.rmtree(draft, ignore_errors=True)
        self._run("initdb", "-D", draft, "-U", "scenetalk", "--auth=trust", "--encoding=UTF8", "--locale=C")
        draft.rename(self._data)

    def _run(self, program: str, *arguments: str | Path) -> None:
        done = run_as_server(self._binaries / program, *arguments)
        if done.returncode != 0:
            cause = self._cause_of_failure() or done.stderr.strip()
            raise DatabaseError(f"The private Postgres failed: {cause} (its log is {self._log})")

    def _cause_of_failure(self) -> str | None:
        if (free := shutil.disk_usage(self._log.parent).free) < ROOM_NEEDED:
            return f"the disk that holds {self._log.parent} is full, with {free // 2**20} MB free"
        with suppress(FileNotFoundError), self._log.open("rb") as lines:
            lines.seek(max(0, self._log.stat().st_size - 2000))
            if complaints := re.findall(r"(?:FATAL|PANIC): +(.*)", lines.read().decode(errors="replace")):
                return str(complaints[-1])
        return None


@contextmanager
def _kept_running(cluster: "Cluster") -> Iterator[None]:
    """Nothing else would start a server that was killed, or that ended for want of room."""
    leaving = threading.Event()

    def keep() -> None:
        while not leaving.wait(WATCH_SECONDS):
            # The second look leaves time for a restart that somebody else has begun.
            if not (cluster.is_serving() or leaving.wait(WATCH_SECONDS) or cluster.is_serving()):
                try:
                    cluster.start()
                    log.warning("the private Postgres had ended, and has been started again")
                except (DatabaseError, OSError):
                    log.exception("the private Postgres cannot be started")

    keeper = threading.Thread(target=keep, name="postgres", daemon=True)
    keeper.start()
    try:
        yield
    finally:
        leaving.set()
        keeper.join()


def _is_alive(process: psutil.Process) -> bool:
    """A container without an init never collects a process that has ended."""
    with suppress(psutil.NoSuchProcess):
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    return False


def _usual_sockets(data: Path) -> Path:
    """The same for every process of a home. Not in the home, as a socket's path is limited to about 100 bytes."""
    return Path("/tmp", f"scenetalk-{sha256(bytes(data)).hexdigest()[:16]}")


def _socket_folder(wanted: Path) -> Path:
    """Made afresh, so that it has no stale lock and nobody else can enter it."""
    with suppress(OSError):
        if not wanted.is_symlink():
            for name in (_SOCKET, f"{_SOCKET}.lock"):
                (wanted / name).unlink(missing_ok=True)
            wanted.rmdir()
    try:
        wanted.mkdir(mode=0o700)
    except FileExistsError:  # another account has taken the name
        wanted = Path(tempfile.mkdtemp(prefix="scenetalk-", dir="/tmp"))
    return _give_to_server(wanted)


def _major_of(folder: Path) -> int | None:
    version = folder / "data" / "PG_VERSION"
    if not version.parent.exists():
        return None
    try:
        return int(version.read_text())
    except (FileNotFoundError, ValueError):
        fault = f"The private database in {version.parent} is damaged or half copied: PG_VERSION cannot be read."
        raise DatabaseError(f"{fault} Copy it again, or restore a backup into a new SCENETALK_HOME.") from None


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
