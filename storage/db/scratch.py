"""A database for one run, which leaves nothing behind."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from storage.db.cluster import private_postgres
from storage.db.migrate import migrate


@contextmanager
def temporary_home(folder: Path) -> Iterator[Path]:
    """Its server and its data go, even if a process in it was killed."""
    try:
        yield folder
    finally:
        if (folder / "postgres" / "data").exists():
            with private_postgres(folder):
                pass
        shutil.rmtree((folder / "postgres").resolve(), ignore_errors=True)


@contextmanager
def scratch_database(mirror: str | None = None) -> Iterator[str]:
    """Its URL, once it is migrated."""
    with TemporaryDirectory() as folder, temporary_home(Path(folder)) as home, private_postgres(home, mirror) as url:
        migrate(url)
        yield url
