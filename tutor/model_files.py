"""Local models' files: fetched and prepared once per user, safely when processes start together."""

import shutil
from collections.abc import Callable
from pathlib import Path

import structlog
from filelock import FileLock
from platformdirs import user_cache_path

log = structlog.get_logger()


def hub_file(repository: str, filename: str) -> Path:
    """A file from the model hub, downloaded with a progress bar. Once it is cached, no network is needed."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(repository, filename)
    if isinstance(cached, str):
        return Path(cached)
    log.info("downloading a model file, once", repository=repository, file=filename)
    return Path(hf_hub_download(repository, filename))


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
