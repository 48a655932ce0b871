import shutil
from contextlib import contextmanager

from storage.db.cluster import private_postgres


@contextmanager
def temporary_home(folder):
    """A SCENETALK_HOME that leaves no server and no data behind, even if a process in it was killed."""
    try:
        yield folder
    finally:
        if (folder / "postgres").exists():
            with private_postgres(folder):
                pass
            shutil.rmtree((folder / "postgres").resolve())
