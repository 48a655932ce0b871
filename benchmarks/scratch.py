"""A database for one run of a benchmark."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bots.base.logs import configure_logging, only_log_problems
from bots.base.settings import Settings
from bots.ops.parts import migrated_database
from storage.db.scratch import temporary_home


@contextmanager
def scratch_database() -> Iterator[tuple[Path, str]]:
    """Its home and its URL. Only problems are logged, so that the figures stand out."""
    configure_logging()
    only_log_problems()
    with (
        TemporaryDirectory() as folder,
        temporary_home(Path(folder)) as home,
        migrated_database(Settings(scenetalk_home=home, database_url=None)) as url,
    ):
        yield home, url
