"""Local models' files: fetched and prepared once per user, safely when processes start together."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

import structlog
from filelock import FileLock
from platformdirs import user_cache_path

log = structlog.get_logger()


class DownloadError(Exception):
    """The message names the file and the server."""


def use_mirror(address: str) -> None:
    """Before the hub's client is imported. It reads only the environment, which the speech process inherits."""
    os.environ["HF_ENDPOINT"] = address
    os.environ.setdefault("HF_HUB_DISABLE_XET", "1")  # Xet would fetch large files from the hub's own servers


def cache_folders() -> tuple[Path, Path]:
    """Where the published files are, and what has been prepared from them."""
    from huggingface_hub.constants import HF_HUB_CACHE

    return Path(HF_HUB_CACHE), user_cache_path("scenetalk")


def hub_file(repository: str, filename: str) -> Path:
    """A file from the model hub, downloaded with a progress bar. Once it is cached, no network is needed."""
    from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(repository, filename)
    if isinstance(cached, str):
        return Path(cached)
    log.info("downloading a model file, once", repository=repository, file=filename)
    try:
        return Path(hf_hub_download(repository, filename))
    except Exception as error:  # the hub's client has no one base class for its failures
        cause = error.__cause__ or error
        detail = cause.strerror if isinstance(cause, OSError) and cause.strerror else type(cause).__name__
        raise DownloadError(
            f"{repository}/{filename} could not be downloaded from {urlsplit(constants.ENDPOINT).hostname}: {detail}"
        ) from error


def prepared(name: str, build: Callable[[Path], None]) -> Path:
    """The cached folder `name`, which `build` fills on first use. Change the name when the contents change."""
    folder = user_cache_path("scenetalk", ensure_exists=True) / name
    if folder.exists():
        return folder
    with FileLock(folder.with_name(f"{name}.lock")):
        if not folder.exists():
            log.info("preparing a model, once", model=name)
            draft = folder.with_name(f"{name}.partial")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            build(draft)
            draft.rename(folder)
    return folder
