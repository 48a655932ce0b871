"""Fetches and prepares all that a start would, so that a later start needs no network."""

import asyncio

import typer

from bots.base.settings import Settings, SetupError
from bots.ops.parts import build_speech, warm_up
from storage.db.cluster import binaries_for
from tutor.engines.cast import Engines
from tutor.engines.offline.engine import OfflineEngine
from tutor.questions.english_chinese import chinese_for
from tutor.resources.model_files import cache_folders
from tutor.speech import SpeechError


def download(settings: Settings, *, postgres: bool) -> None:
    if postgres and not settings.database_url:
        typer.echo(f"Postgres is ready, in {binaries_for(settings.scenetalk_home, settings.scenetalk_conda_mirror)}")
    # With the grammar checker even where a model plays the roles, as the offline engine is its understudy.
    asyncio.run(warm_up(Engines(OfflineEngine())))
    chinese_for("dictionary")  # builds its index
    typer.echo("The offline engine is ready.")
    asyncio.run(_download_speech(settings))
    typer.echo("Speech is ready.")
    typer.echo(f"A start now downloads nothing. The models are in {' and '.join(map(str, cache_folders()))}")


async def _download_speech(settings: Settings) -> None:
    speech = build_speech(settings)
    try:
        await speech.warm_up()
    except SpeechError as error:
        raise SetupError(f"The speech models could not be loaded ({error}).") from None
    finally:
        await speech.close()
