"""Builds the database, scenes, engines, speech and tools from the settings, and downloads what they need."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Literal

import structlog
import typer

from bots.base.settings import Settings, SetupError
from scenarios.catalogue import Catalogue, load_catalogue
from storage.db.cluster import binaries_for
from tutor.engines.fallback import Engines
from tutor.engines.offline.engine import OfflineEngine
from tutor.questions.english_chinese import chinese_for
from tutor.questions.mcp_config import ServerListError, read_server_list
from tutor.questions.toolbox import Toolbox
from tutor.resources.api_faults import SettingNames
from tutor.resources.model_files import ModelFileError, cache_folders
from tutor.speech import Speech, SpeechError, SpeechSettings

if TYPE_CHECKING:
    from storage.bucket import Bucket
    from tutor.engines.model.client import ModelClient
    from tutor.engines.model.endpoint import Provider
    from tutor.engines.model.engine import ModelEngine
    from tutor.engines.model.habits import HabitStore


log = structlog.get_logger()


@contextmanager
def configured_database(settings: Settings) -> Iterator[str]:
    """The URL of the operator's database, or of the private one, as it stands."""
    from storage.db.address import usable_url
    from storage.db.cluster import private_postgres

    given, home, mirror = settings.database_url, settings.scenetalk_home, settings.scenetalk_conda_mirror
    with nullcontext(usable_url(given.get_secret_value())) if given else private_postgres(home, mirror) as url:
        yield url


@contextmanager
def migrated_database(settings: Settings) -> Iterator[str]:
    """The URL of a database that is up to date."""
    from storage.db.migrate import migrate

    with configured_database(settings) as url:
        migrate(url)
        yield url


def build_catalogue(settings: Settings) -> Catalogue:
    catalogue = load_catalogue(settings.scenetalk_scenes)
    for fault in catalogue.faults:
        log.warning("a scene is left out", fault=str(fault))
    return catalogue


def build_engines(settings: Settings, store: "HabitStore | None" = None, catalogue: Catalogue | None = None) -> Engines:
    offline = OfflineEngine(catalogue.holds) if catalogue else OfflineEngine()
    if not settings.scenetalk_model:
        log.info("SCENETALK_MODEL is not set, so the offline engine plays the roles")
        return Engines(offline)
    model = build_model(settings, store)
    log.info("a model plays the roles", model=model.speaker.name, judge=model.judge.name)
    providers = 2 if model.speaker.second else 1  # the second needs time of its own when the first has hung
    return Engines(offline, model, providers * settings.scenetalk_model_timeout)


def build_model(
    settings: Settings, store: "HabitStore | None" = None, *, only: Literal["first", "second"] | None = None
) -> "ModelEngine":
    from tutor.engines.model.client import ModelClient
    from tutor.engines.model.endpoint import Endpoint
    from tutor.engines.model.engine import ModelEngine

    def client(provider: "Provider", slots: asyncio.Semaphore, second: ModelClient | None = None) -> ModelClient:
        return ModelClient(Endpoint(provider, settings.scenetalk_model_timeout, store), slots, second)

    slots, second_slots = (asyncio.Semaphore(settings.scenetalk_model_concurrency) for _ in range(2))
    if only == "second":
        alone = client(_second_provider(settings), second_slots)
        return ModelEngine(alone, alone)
    has_second = settings.scenetalk_second_model or settings.scenetalk_second_url or settings.scenetalk_second_key
    second = client(_second_provider(settings), second_slots) if has_second and not only else None
    speaker = judge = client(_provider(settings, settings.scenetalk_model, "SCENETALK_MODEL"), slots, second)
    if settings.scenetalk_judge_model not in (None, speaker.name):  # one breaker for each model
        judge = client(_provider(settings, settings.scenetalk_judge_model, "SCENETALK_JUDGE_MODEL"), slots, second)
    return ModelEngine(speaker, judge)


def model_client(settings: Settings, model: str, slots: asyncio.Semaphore) -> "ModelClient":
    """For any model of the first provider."""
    from tutor.engines.model.client import ModelClient
    from tutor.engines.model.endpoint import Endpoint

    setting = "SCENETALK_MODEL" if model == settings.scenetalk_model else "the judge model"
    return ModelClient(Endpoint(_provider(settings, model, setting), settings.scenetalk_model_timeout, None), slots)


def _provider(settings: Settings, model: str | None, setting: str) -> "Provider":
    from tutor.engines.model.endpoint import Provider

    url, key = settings.openai_base_url, settings.openai_api_key
    if not model:
        raise SetupError(f"Set {setting} to the model's name.")
    if not (url or key):
        raise SetupError(f"To use the model {model}, set OPENAI_API_KEY, or OPENAI_BASE_URL for a local server.")
    return Provider(model, url, key, SettingNames(model=setting))


def _second_provider(settings: Settings) -> "Provider":
    """The first provider's key is never sent to it, nor its key to the first."""
    from tutor.engines.model.endpoint import Provider

    names = SettingNames(model="SCENETALK_SECOND_MODEL", url="SCENETALK_SECOND_URL", key="SCENETALK_SECOND_KEY")
    if not (settings.scenetalk_second_model and settings.scenetalk_second_url):
        raise SetupError(f"A second provider needs both {names.model} and {names.url}.")
    return Provider(
        settings.scenetalk_second_model, settings.scenetalk_second_url, settings.scenetalk_second_key, names
    )


def build_speech(settings: Settings) -> Speech:
    own_server = settings.scenetalk_speech_url is not None
    given = {
        "recogniser": settings.scenetalk_recogniser,
        "whisper_model": settings.scenetalk_whisper_model,
        "synthesiser": settings.scenetalk_synthesiser,
        "api_url": settings.scenetalk_speech_url or settings.openai_base_url,
        # The chat model's key is never sent to another server.
        "api_key": settings.scenetalk_speech_key or (None if own_server else settings.openai_api_key),
        "transcription_model": settings.scenetalk_transcription_model,
        "speech_model": settings.scenetalk_speech_model,
    }
    return Speech(SpeechSettings.model_validate({name: value for name, value in given.items() if value}))


def build_bucket(settings: Settings) -> "Bucket | None":
    from storage.bucket import Bucket

    url, key_id, secret = (
        settings.scenetalk_bucket_url,
        settings.scenetalk_bucket_key_id,
        settings.scenetalk_bucket_secret,
    )
    if not (url or key_id or secret):
        return None
    if not (url and key_id and secret):
        raise SetupError("A bucket needs SCENETALK_BUCKET_URL, SCENETALK_BUCKET_KEY_ID and SCENETALK_BUCKET_SECRET.")
    return Bucket(url, settings.scenetalk_bucket_region, key_id.get_secret_value(), secret.get_secret_value())


def build_toolbox(settings: Settings) -> Toolbox:
    if not (path := settings.scenetalk_mcp_config):
        return Toolbox()
    try:
        listed = read_server_list(path)
    except ServerListError as error:
        raise SetupError(f"SCENETALK_MCP_CONFIG: {path}: {error}") from None
    if not settings.scenetalk_model:
        log.warning("the MCP servers are not started, because only a model can use them; set SCENETALK_MODEL")
        return Toolbox()
    from tutor.questions.mcp_server import McpServer

    return Toolbox([McpServer(name, address) for name, address in listed.items()])


async def warm_up(engines: Engines) -> None:
    log.info("loading the local models")
    try:
        await engines.warm_up()
    except ModelFileError as error:
        raise SetupError(f"The local models could not be loaded. {error}") from error
    except Exception as error:  # the hub's client has no one base class for its failures
        raise SetupError(
            f"The local models could not be loaded ({error}). "
            "The first start downloads them from huggingface.co; set HF_ENDPOINT to use a mirror."
        ) from error


def download(settings: Settings, *, postgres: bool) -> None:
    from bots.features.classroom.members.name_fields import open_name_tables

    if postgres and not settings.database_url:
        typer.echo(f"Postgres is ready, in {binaries_for(settings.scenetalk_home, settings.scenetalk_conda_mirror)}")
    # With the grammar checker even where a model plays the roles, as the offline engine is its understudy.
    asyncio.run(warm_up(Engines(OfflineEngine())))
    chinese_for("dictionary")  # builds its index
    build_catalogue(settings)  # and this, its compiled scenes
    open_name_tables()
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
