import logging
from dataclasses import replace

import asyncpg
import pytest
import structlog

from bots.base.channel import TryLaterError
from bots.base.checkup import fetch
from bots.base.settings import Settings
from bots.ops import monitoring
from bots.ops.monitoring import Health
from bots.pipeline.jobs import open_jobs
from bots.server import public_routes
from tests.bots.ops.scraping import scrape, total
from tests.fakes.model_api import Status
from tests.fakes.server import serving
from tests.support.bakery import ANSWERS
from tests.support.people import Learner
from tutor.tutor import Tutor

TOKEN = "a-token-for-prometheus"


@pytest.fixture
async def url(services):
    async with serving([*Health(services.database).routes(), monitoring.metrics_route(services)]) as url:
        yield url


async def test_a_dialogue_shows_in_the_counters(learner, url):
    await learner.says("/scene bakery")
    before = await scrape(url)
    learner.channel.failures.append(TryLaterError("busy"))
    await learner.says(ANSWERS[0])
    await learner.says(ANSWERS[1])
    await learner.sends(ANSWERS[1], key=learner.last_message_id)
    after = await scrape(url)

    def rise(name, **labels):
        return total(after, name, **labels) - total(before, name, **labels)

    assert rise("messages_total") == rise("turns_total", outcome="done") == rise("turn_seconds_count") == 2
    assert rise("moves_total", move="advance", engine="offline") == rise("sends_total", outcome="sent") == 2
    assert rise("repeated_deliveries_total") == rise("sends_total", outcome="postponed") == 1


async def test_the_backlog_shows_what_waits_and_for_how_long(let_down, url, clock):
    await let_down.sends("/help")
    clock.advance(seconds=90)
    samples = await scrape(url)
    assert total(samples, "messages_waiting") == total(samples, "messages_set_aside") == 1
    assert total(samples, "oldest_message_seconds") == 90
    assert total(samples, "turns_total", outcome="set_aside") >= 1


async def test_problems_are_counted_without_a_librarys_words(url):
    logging.getLogger().addHandler(monitoring.ProblemCounter())
    structlog.get_logger().warning("a fixed phrase", detail="anything")
    logging.getLogger("library.part").error("job 17 of somebody failed")
    samples = await scrape(url)
    assert total(samples, "problems_total", event="a fixed phrase") == 1
    assert total(samples, "problems_total", event="library", level="error") == 1


async def test_without_its_database_a_process_is_alive_but_not_ready(url, postgres, services):
    name = await services.database.pool.fetchval("SELECT current_database()")
    admin = await asyncpg.connect(postgres.replace("/postgres?", "/template1?"))
    await admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    await admin.execute("SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = $1", name)
    assert [(await fetch(f"{url}/{page}"))[0] for page in ("healthz", "readyz")] == [200, 503]
    assert total(await scrape(url), "database_up") == 0
    await admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    await admin.close()
    assert await fetch(f"{url}/readyz") == (200, "ok")
    assert total(await scrape(url), "database_up") == 1


@pytest.mark.parametrize("state", ["loading", "stopping"])
async def test_a_process_that_is_starting_or_stopping_is_not_ready(database, state):
    async with serving(Health(database, **{state: True}).routes()) as url:
        status, text = await fetch(f"{url}/readyz")
    assert status == 503 and state in text


async def test_the_public_port_has_metrics_only_for_the_bearer_of_a_token(services):
    async with open_jobs(services) as jobs, serving(public_routes(jobs, [])) as url:
        assert await scrape(url) == 404
    guarded = replace(services, settings=Settings(scenetalk_metrics_token=TOKEN))
    async with open_jobs(guarded) as jobs, serving(public_routes(jobs, [])) as url:
        assert await scrape(url) == await scrape(url, Authorization="Bearer 密码") == 401
        assert total(await scrape(url, Authorization=f"Bearer {TOKEN}"), "database_up") == 1


async def test_the_models_tokens_and_its_outage_show(services, model_engines, model_api):
    services = replace(services, tutor=Tutor(model_engines))
    learner = Learner(services)
    model_api.agree_with_everything()
    async with serving([monitoring.metrics_route(services)]) as url:
        await learner.says("/scene bakery")
        before = await scrape(url)
        await learner.says(ANSWERS[0])
        working = await scrape(url)
        for purpose in ("assess", "speak", "probe"):
            model_api.will_always(purpose, Status(503))
        for _ in range(6):
            await learner.says("/scene bakery")
            await learner.says(ANSWERS[0])
        out = await scrape(url)
    assert total(working, "model_tokens_total", purpose="assess") > total(
        before, "model_tokens_total", purpose="assess"
    )
    assert (total(working, "model_up"), total(out, "model_up")) == (1, 0)
    assert total(out, "moves_total", engine="fallback") > total(working, "moves_total", engine="fallback")
