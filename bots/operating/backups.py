"""`scenetalk backup` and `scenetalk restore`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from bots.settings import Settings, SetupError
from bots.wiring import configured_database
from storage import backup
from storage.migrate import migrate

PIPE = Path("-")


def back_up(settings: Settings, file: Path) -> None:
    """It does not migrate, so that a backup taken before an upgrade suits the old version too."""
    try:
        with _writing(file) as output, configured_database(settings) as url:
            backup.back_up(url, output, settings.scenetalk_conda_mirror)
    except OSError as error:
        raise SetupError(f"Cannot write the backup to {file}: {error.strerror}") from None


def restore(settings: Settings, file: Path) -> None:
    try:
        with (
            nullcontext(sys.stdin.buffer) if file == PIPE else file.open("rb") as given,
            configured_database(settings) as url,
        ):
            backup.restore(url, given, settings.scenetalk_conda_mirror)
            migrate(url)
    except OSError as error:
        raise SetupError(f"Cannot restore from {file}: {error.strerror}") from None


@contextmanager
def _writing(file: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that replaces the last backup only once it is whole."""
    if file == PIPE:
        yield sys.stdout.buffer
        return
    if file.exists() and not file.is_file():
        raise SetupError(f"{file} is not a file; give a name such as scenetalk.sql.gz, or - for standard output.")
    with TemporaryDirectory(dir=file.parent, prefix=".backup-") as folder:
        draft = Path(folder, file.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as output:
            yield output
        draft.replace(file)
