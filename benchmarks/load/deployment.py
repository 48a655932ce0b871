"""One process that receives and works, as `scenetalk serve` does, on a private Postgres that really syncs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from pydantic import SecretStr

from benchmarks.load.players import SCENES
from bots.base.channel import Channel
from bots.base.settings import Settings
from bots.ops.parts import warm_up
from bots.pipeline.jobs import Jobs, open_jobs
from bots.server import tune_interpreter
from bots.wiring import open_services
from tests.fakes.model_api import KEY


def model_settings(model_url: str) -> Settings:
    return Settings(
        _env_file=None,
        scenetalk_model="speaker",
        openai_base_url=model_url,
        openai_api_key=SecretStr(KEY),
        scenetalk_messages_per_minute=0,  # a scripted learner may write faster than a person is allowed to
    )


@asynccontextmanager
async def deployment(settings: Settings, url: str, channel: Channel) -> AsyncIterator[Jobs]:
    """Warmed up, but not yet working."""
    async with open_services(settings, url, [channel]) as services, open_jobs(services) as jobs:
        await warm_up(services.tutor.engines)
        await services.tutor.engines.offline.study_ahead(services.catalogue.scenes[name] for name in SCENES)
        tune_interpreter()
        yield jobs


@asynccontextmanager
async def working(jobs: Jobs) -> AsyncIterator[None]:
    worker = asyncio.create_task(jobs.work())
    try:
        yield
    finally:
        worker.cancel()
        with suppress(asyncio.CancelledError):
            await worker
