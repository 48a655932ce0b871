"""Finds Postgres's programs on this machine, or installs them once."""

import asyncio
import os
import pwd
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import structlog
from filelock import FileLock
from platformdirs import site_cache_path, user_cache_path

from storage.db.errors import DatabaseError
from tutor.resources.integrity import is_as_sealed, seal

OLDEST_MAJOR = 14
INSTALLED_MAJOR = 17

log = structlog.get_logger()


def server_account() -> pwd.struct_passwd | None:
    """Postgres refuses to run as root, so root lends it another account."""
    if os.geteuid() != 0:
        return None
    accounts = {account.pw_name: account for account in pwd.getpwall()}
    return accounts.get("postgres") or accounts["nobody"]


def run_as_server(*command: str | Path) -> subprocess.CompletedProcess[str]:
    account = server_account()
    return subprocess.run(
        command,
        user=account.pw_uid if account else None,
        group=account.pw_gid if account else None,
        extra_groups=[] if account else None,
        cwd="/",
        env={"PATH": os.defpath, "LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        start_new_session=True,  # Ctrl-C in a terminal must not reach a server that other processes share
        check=False,
    )


def find_binaries(major: int | None, mirror: str | None = None) -> Path:
    """The folder with `initdb` and `pg_ctl`. Existing data needs the major version that made it."""
    on_path = [Path(found).resolve().parent for found in [shutil.which("initdb")] if found]
    for folder in [*on_path, *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]:
        found = _major_version(folder)
        if found == major or (major is None and found >= OLDEST_MAJOR):
            return folder
    return install(major or INSTALLED_MAJOR, mirror)


def install(major: int, mirror: str | None = None) -> Path:
    """`mirror` is the address of a copy of conda-forge, or of the folder that holds one."""
    channel = f"{mirror.removesuffix('/conda-forge')}/conda-forge" if mirror else "conda-forge"
    # The account that root lends could not reach root's own cache.
    cache = (site_cache_path if server_account() else user_cache_path)("scenetalk", ensure_exists=True)
    prefix = cache / f"postgresql-{major}"
    with FileLock(cache / f"{prefix.name}.lock"):
        if (prefix / "complete").exists() and _major_version(prefix / "bin") == major:
            (prefix / "complete").unlink()  # all that version 0.1 left to say that an installation was whole
            seal(prefix)
        if not is_as_sealed(prefix):
            is_damaged = prefix.exists()
            log.info("installing Postgres from conda-forge, once", version=major, into=str(prefix), again=is_damaged)
            try:
                asyncio.run(_install_from(channel, major, prefix))
                seal(prefix)
            except Exception as error:  # rattler's errors share no base class
                cause = str(error).strip().partition("\n")[0]
                damage = f"The Postgres programs in {prefix} are damaged or incomplete. " if is_damaged else ""
                raise DatabaseError(
                    f"{damage}Postgres {major} could not be installed from {mirror or 'conda-forge'}: {cause}\n"
                    "Set SCENETALK_CONDA_MIRROR to a mirror of conda-forge that this machine can reach, "
                    "install Postgres yourself, or set DATABASE_URL."
                ) from None
    return prefix / "bin"


async def _install_from(channel: str, major: int, prefix: Path) -> None:
    import rattler

    system = rattler.VirtualPackage.detect()
    packages = await rattler.solve([channel], [f"postgresql {major}.*"], virtual_packages=system)
    shutil.rmtree(prefix, ignore_errors=True)
    # Rattler's own cache shares its files with the installation, and so would share their damage.
    with TemporaryDirectory(dir=prefix.parent) as downloads:
        await rattler.install(packages, prefix, cache_dir=Path(downloads))


def _major_version(folder: Path) -> int:
    try:
        found = re.search(r"\d+", run_as_server(folder / "postgres", "--version").stdout)
    except OSError:
        return 0
    return int(found[0]) if found else 0
