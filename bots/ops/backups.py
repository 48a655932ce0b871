"""`scenetalk backup` and `scenetalk restore`."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import IO

from bots.base.settings import Settings, SetupError
from bots.ops.parts import build_bucket, configured_database
from storage.bucket import BucketError, as_sql
from storage.db import backup
from storage.db.migrate import migrate
from tutor.resources.integrity import in_plain_words

PIPE = Path("-")
_STANDARD_OUTPUT = (PIPE, Path("/dev/stdout"), Path("/dev/fd/1"), Path("/proc/self/fd/1"))
_STANDARD_INPUT = (PIPE, Path("/dev/stdin"), Path("/dev/fd/0"), Path("/proc/self/fd/0"))


def back_up(settings: Settings, file: Path) -> None:
    """It does not migrate, so that a backup taken before an upgrade suits the old version too."""
    where = "standard output" if file == PIPE else file
    bucket = build_bucket(settings)
    try:
        with _writing(file) as output, configured_database(settings) as url:
            backup.back_up(url, output, settings.scenetalk_conda_mirror, partial(as_sql, url, bucket))
    except BucketError as error:
        raise SetupError(f"The backup is incomplete, as the bucket of recordings cannot be read: {error}") from None
    except BrokenPipeError:
        raise SetupError(f"The backup is incomplete: whatever was reading {where} stopped before its end.") from None
    except OSError as error:
        raise SetupError(f"Cannot write the backup to {where}: {in_plain_words(error)}.") from None


def restore(settings: Settings, file: Path) -> None:
    try:
        with nullcontext(sys.stdin.buffer) if file in _STANDARD_INPUT else file.open("rb") as given:
            _refuse_terminal(given, "restore - < scenetalk.sql.gz")
            with configured_database(settings) as url:
                backup.restore(url, given, settings.scenetalk_conda_mirror)
                migrate(url)
    except OSError as error:
        place = f" Make room in TMPDIR ({gettempdir()}), which holds the SQL." if error.errno == errno.ENOSPC else ""
        raise SetupError(f"Cannot restore from {file}: {in_plain_words(error)}.{place}") from None


@contextmanager
def _writing(file: Path) -> Iterator[IO[bytes]]:
    """A pipe or a device as it is. A file is for its owner alone, and replaces the last one only once it is whole."""
    if file in _STANDARD_OUTPUT or file.parent == Path("/dev/fd") or (file.exists() and not file.is_file()):
        with nullcontext(sys.stdout.buffer) if file in _STANDARD_OUTPUT else file.open("wb") as output:
            _refuse_terminal(output, "backup - > scenetalk.sql.gz")
            yield output
            output.flush()
        return
    file = file.resolve()  # a link stays a link
    with TemporaryDirectory(dir=file.parent, prefix=".backup-") as folder:
        draft = Path(folder, file.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as output:
            yield output
            output.flush()
            os.fsync(output.fileno())
        draft.replace(file)


def _refuse_terminal(stream: IO[bytes], example: str) -> None:
    if stream.isatty():
        raise SetupError(
            f"A backup is binary, and a terminal would damage it. Run `scenetalk {example}`; "
            "with compose add -T, and with docker or ssh leave out -t."
        )
