"""Fetches Postgres and the local models, and offers a mirror for whichever cannot be reached."""

import asyncio
import os
import sys
from functools import partial
from typing import Any

from bots.base.interview import Blank, Interview, WrongSettingError
from bots.base.locales import N_, Translate
from bots.base.settings import Settings
from storage.db.cluster import binaries_for
from storage.db.errors import DatabaseError

_DOWNLOAD = (sys.executable, "-m", "bots", "download", "--no-postgres")
_CONDA_MIRROR = Blank(
    "SCENETALK_CONDA_MIRROR",
    N_("Which mirror of conda-forge shall I use? In China, Tsinghua's TUNA and USTC each publish one's address."),
    optional=True,
)
_MODEL_MIRROR = Blank(
    "HF_ENDPOINT", N_("Which mirror of the models shall I use? In China, try https://hf-mirror.com"), optional=True
)


def download(interview: Interview[Any]) -> None:
    _ = interview.gettext
    options = {"now": _("Now, so that the first learner does not wait"), "later": _("When they are first needed")}
    question = _("The bot needs about 3.3 GB of models and programs. When shall it download what is missing?")
    if interview.choose("download", question, options, "now") == "now":
        fetched = [interview.check(partial(fetch, _)) for fetch in (_postgres, _models)]
        if all(fetched):
            interview.say("✓ " + _("Everything is downloaded."))


async def _postgres(_: Translate, settings: Settings) -> bool:
    try:
        if not settings.database_url:
            await asyncio.to_thread(binaries_for, settings.scenetalk_home, settings.scenetalk_conda_mirror)
    except DatabaseError as error:
        fault = _("Postgres could not be downloaded. Name a mirror, or install it with your system's packages. ({why})")
        raise WrongSettingError(fault.format(why=str(error).partition("\n")[0]), _CONDA_MIRROR) from None
    return True


async def _models(_: Translate, settings: Settings) -> bool:
    """In a process of its own, as the hub's client reads its address only once."""
    mirror = {_MODEL_MIRROR.setting: settings.hf_endpoint} if settings.hf_endpoint else {}
    process = await asyncio.create_subprocess_exec(
        *_DOWNLOAD,
        env=os.environ | mirror,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.DEVNULL,
    )
    if await process.wait():
        raise WrongSettingError(_("The models could not be downloaded; the cause is above."), _MODEL_MIRROR)
    return True
