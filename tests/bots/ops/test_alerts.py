"""The operator hears of a lasting trouble once, however many processes see it, and once of its end."""

import asyncio
from dataclasses import replace

import pytest
import structlog

from bots.base.settings import Settings
from bots.base.troubles import Troubles
from bots.ops.alerts import alert_the_operator
from bots.ops.parts import build_engines
from storage.db import troubles
from storage.db.troubles import Trouble
from tests.fakes.model_api import KEY, Status
from tests.support.people import Learner
from tutor.engines.model.breaker import DOUBT_SECONDS, MAX_STRIKES
from tutor.tutor import Tutor


@pytest.fixture
def process(services, model_api, offline, clock):
    model_api.agree_with_everything()

    def start(operator="Recording： Boss", **more):
        given = {"scenetalk_model": "speaker", "openai_base_url": model_api.url, "openai_api_key": KEY}
        settings = Settings(**given, scenetalk_model_timeout=120, scenetalk_operator=operator, **more)
        engines = replace(build_engines(settings), offline=offline)
        engines.model.speaker.breaker.clock = lambda: clock().timestamp()
        troubles = Troubles(lambda: clock().timestamp())
        return replace(services, tutor=Tutor(engines), settings=settings, troubles=troubles)

    return start


@pytest.fixture
async def boss(services):
    boss = Learner(services, "Boss")
    assert "recording:Boss" in (await boss.says("/id")).text
    return boss


async def heard(boss, *processes, seconds=120):
    for _ in range(seconds // 10):
        boss.services.now.advance(seconds=10)
        await asyncio.gather(*map(alert_the_operator, processes))
    return [reply.text for reply in await boss.waits()]


async def plays(process, times=MAX_STRIKES):
    for _ in range(times):
        await Learner(process).says("/scene bakery")


async def test_no_credit_is_told_once_and_so_is_the_recovery(boss, process, model_api):
    both = process(), process()
    model_api.outage = Status(402)
    for each in both:
        await plays(each, times=1)
    [alert] = await heard(boss, *both)
    assert "the model is out" in alert and "top up" in alert
    restarted = process()
    assert await heard(boss, restarted) == []
    model_api.outage = None
    [relief] = await heard(boss, restarted, *both, seconds=int(DOUBT_SECONDS) + 120)
    assert "is over" in relief


async def test_a_server_that_answers_only_probes_is_out(boss, process, model_api):
    model_api.will_always("speak", Status(500))
    await plays(worker := process())
    assert len(await heard(boss, worker)) == 1


async def test_a_brief_trouble_is_not_told(boss, process):
    (worker := process()).troubles.report(Trouble(part="recording", what="a hiccup"), seconds=15)
    assert await heard(boss, worker) == []


async def test_the_days_budget_in_chinese(boss, process):
    await boss.says("/language 中文")
    await plays(worker := process("Boss", scenetalk_daily_tokens=100), times=1)
    [alert] = await heard(boss, worker)
    assert "已用完" in alert and "SCENETALK_DAILY_TOKENS" in alert
    boss.services.now.advance(days=1)
    [relief] = await heard(boss, worker)
    assert "已恢复" in relief


async def test_a_platforms_refusal_is_told_from_any_process_and_without_secrets(boss, process, database):
    await troubles.publish(database.pool, "receiver", [Trouble(part="recording", what="it cannot be polled")])
    with (worker := process()).troubles.reading_the_log():
        worker.troubles.report(Trouble(part="recording", what="the account is refused", cause=f"{KEY} is wrong"))
        structlog.get_logger().error("a turn failed")
    told = await heard(boss, worker, seconds=40)
    assert len(told) == 2 and "is wrong" in told[1] and KEY not in told[1]


async def test_an_operator_who_cannot_be_found_is_itself_a_trouble(boss, process):
    await alert_the_operator(worker := process("@boss"))
    assert "/id" in worker.troubles.current()[0].cause
