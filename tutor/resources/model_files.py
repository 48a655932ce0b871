"""Local models' files: fetched and prepared once per user, and again if they are found damaged."""

import errno
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from time import time
from urllib.parse import urlsplit

import structlog
from filelock import FileLock
from platformdirs import user_cache_path

from tutor.resources.integrity import in_plain_words, is_as_sealed, is_whole, seal

SETTLING_SECONDS = 60
"""A newer file may not have reached the disk yet, so a crash could still damage it without a trace."""

log = structlog.get_logger()


class ModelFileError(Exception):
    """The message is for the operator: it names the file, the cause and the mend."""


def use_mirror(address: str) -> None:
    """Before the hub's client is imported. It reads only the environment, which the speech process inherits."""
    os.environ["HF_ENDPOINT"] = address
    os.environ.setdefault("HF_HUB_DISABLE_XET", "1")  # Xet would fetch large files from the hub's own servers


def cache_folders() -> tuple[Path, Path]:
    """Where the published files are, and what has been prepared from them."""
    from huggingface_hub.constants import HF_HUB_CACHE

    return Path(HF_HUB_CACHE), user_cache_path("scenetalk")


@dataclass(frozen=True)
class Published:
    """Fetches a `hub_file` now, and finds it at each call. A kept path would go stale if the cache were deleted."""

    repository: str
    filename: str

    def __post_init__(self) -> None:
        self()

    def __call__(self) -> Path:
        return hub_file(self.repository, self.filename)


@dataclass(frozen=True)
class Prepared:
    """The same for a file in a `prepared` folder."""

    name: str
    build: Callable[[Path], None]
    filename: str = "model.onnx"

    def __post_init__(self) -> None:
        self()

    def __call__(self) -> Path:
        return prepared(self.name, self.build) / self.filename


def hub_file(repository: str, filename: str) -> Path:
    """A file from the model hub, downloaded with a progress bar. Once it is cached whole, no network is needed."""
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(repository, filename)
    if not isinstance(cached, str):
        log.info("downloading a model file, once", repository=repository, file=filename)
        # What comes back may be a blob that a half-made copy of the cache left without its link.
        cached = _download(repository, filename, f"The model file {repository}/{filename} is missing")
    if _passes(is_whole, Path(cached)):
        return Path(cached)
    log.warning("a model file is damaged or cut short, and is downloaded again", repository=repository, file=filename)
    fault = f"The model file {cached} is damaged or cut short"
    if not is_whole(fresh := Path(_download(repository, filename, fault, again=True))):
        raise ModelFileError(f"{fault}, and so is the copy at {_hub()}. Set HF_ENDPOINT to another mirror.")
    return fresh


def prepared(name: str, build: Callable[[Path], None]) -> Path:
    """The cached folder `name`, which `build` fills on first use. Change the name when the contents change."""
    folder = user_cache_path("scenetalk") / name
    try:
        if not _passes(is_as_sealed, folder):
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.with_name(f"{name}.lock")):
                if not is_as_sealed(folder):  # another process may have made it meanwhile
                    _prepare(folder, build)
    except OSError as error:
        raise ModelFileError(f"The model {folder} cannot be prepared: {in_plain_words(error)}.") from error
    return folder


def _passes(check: Callable[[Path], bool], path: Path) -> bool:
    """A check reads every byte, so it is not repeated until one of the files has been touched."""
    try:
        states = [(str(each), each.stat()) for each in (path, *sorted(path.rglob("*")))]
    except FileNotFoundError:
        return False
    fingerprint = repr([(name, each.st_ino, each.st_size, each.st_ctime_ns) for name, each in states])
    passed = user_cache_path("scenetalk") / "checked" / sha256(fingerprint.encode()).hexdigest()
    if passed.exists():
        return True
    if not check(path):
        return False
    if all(time() - each.st_ctime > SETTLING_SECONDS for _, each in states):
        with suppress(OSError):  # a read-only cache costs only time
            passed.parent.mkdir(parents=True, exist_ok=True)
            passed.touch()
    return True


def _prepare(folder: Path, build: Callable[[Path], None]) -> None:
    if folder.exists():
        log.warning("a prepared model is damaged or incomplete, and is made again", model=folder.name)
    else:
        log.info("preparing a model, once", model=folder.name)
    draft = folder.with_name(f"{folder.name}.partial")
    shutil.rmtree(draft, ignore_errors=True)
    try:
        draft.mkdir()
        build(draft)
        seal(draft)
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)  # it may be what has filled the disk


def _download(repository: str, filename: str, fault: str, *, again: bool = False) -> str:
    from huggingface_hub import hf_hub_download

    try:
        return hf_hub_download(repository, filename, force_download=again)
    except Exception as error:  # the hub's client has no one base class for its failures
        cause = error.__cause__ or error
        reason = in_plain_words(cause) if isinstance(cause, OSError) else type(cause).__name__
        if isinstance(cause, OSError) and cause.errno in (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES):
            raise ModelFileError(f"{fault}, and cannot be saved in {cache_folders()[0]}: {reason}.") from error
        raise ModelFileError(
            f"{fault}, and could not be downloaded from {_hub()}: {reason}. "
            "Check the network, set HF_ENDPOINT to a mirror, or copy the models again."
        ) from error


def _hub() -> str | None:
    from huggingface_hub.constants import ENDPOINT

    return urlsplit(ENDPOINT).hostname
