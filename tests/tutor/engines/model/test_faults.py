"""Each failure is given its cause, and a second provider takes over from the first."""

import asyncio
from dataclasses import replace

import pytest
from aiohttp import web

from bots.base.settings import Settings
from bots.ops.model_trial import try_model
from bots.ops.parts import build_engines
from tests.fakes.model_api import KEY, Body, Held, Refusal, Status, fake_model_api
from tests.fakes.server import serving
from tests.support.bakery import ANSWERS
from tests.support.people import Learner
from tutor.engines.model.breaker import MAX_STRIKES
from tutor.resources.api_faults import Diagnosis, Fault
from tutor.tutor import Tutor

FLAGS = [
    Status(403, message='This model requires moderation. Your input was flagged: "insufficient balance"'),
    Status(403, message="Blocked."),
    Status(400, "data_inspection_failed", message="Input data may contain inappropriate content."),
    Status(400, message="Content Exists Risk"),
    Status(400, "1301", message="系统检测到输入或生成内容可能包含不安全或敏感内容"),
    Refusal(),
]


def configured(model_api, **changes):
    given = {"scenetalk_model": "school-prod", "openai_base_url": model_api.url, "openai_api_key": KEY}
    return Settings(**given | {"scenetalk_model_timeout": 120} | changes)


@pytest.mark.parametrize(
    ("outage", "fault"),
    [
        (Status(400, message="API key not valid. Please pass a valid API key."), Fault.WRONG_KEY),
        (
            Status(400, "Arrearage", message="Access denied, make sure your account is in good standing."),
            Fault.NO_CREDIT,
        ),
        (Status(402), Fault.NO_CREDIT),
        (Status(429, "insufficient_quota"), Fault.NO_CREDIT),
        (Status(429, "1113", message="余额不足或无可用资源包,请充值。"), Fault.NO_CREDIT),
        (Status(429, message="You exceeded your current quota, check your plan and billing."), Fault.RATE_LIMIT),
        (Status(400, message="Model Not Exist"), Fault.UNKNOWN_MODEL),
        (Status(400, message="The model `k2-thinking` has been decommissioned."), Fault.UNKNOWN_MODEL),
        (Status(403, message="Country, region, or territory not supported"), Fault.FORBIDDEN),
        (Status(403), Fault.FORBIDDEN),
        (Status(400), Fault.FAILING),
        (Status(503), Fault.FAILING),
        (Body('{"error": "Unexpected endpoint or method. (POST /chat/completions)"}'), Fault.WRONG_ADDRESS),
        (Body("[]"), Fault.UNREADABLE),
    ],
)
async def test_an_outage_is_named_whatever_its_status(model_api, outage, fault):
    model_api.outage = outage
    found = await try_model(configured(model_api))
    assert (found.fault, found.is_outage) == (fault, True)


async def test_a_wrong_setting_is_named(model_api, dead_address):
    async def welcome(request):
        return web.Response(text="<!doctype html>", content_type="text/html")

    async with serving([web.post("/{path:.*}", welcome)]) as site:
        for setting, value, fault in [
            ("openai_api_key", "another", Fault.WRONG_KEY),
            ("openai_api_key", f"{KEY}。", Fault.WRONG_KEY),
            ("scenetalk_model", "misspelt", Fault.UNKNOWN_MODEL),
            ("openai_base_url", model_api.url.removesuffix("/v1"), Fault.WRONG_ADDRESS),
            ("openai_base_url", site, Fault.WRONG_ADDRESS),
            ("openai_base_url", f"http://{dead_address}/v1", Fault.UNREACHABLE),
        ]:
            found = await try_model(configured(model_api, **{setting: value}))
            assert (found.fault, found.setting) == (fault, setting.upper())
            assert found.setting in found.say("en") and found.setting in found.say("zh")


async def test_a_timeout_is_named(model_api):
    model_api.will("speak", Held("Too late.", asyncio.Event()))
    assert (await try_model(configured(model_api, scenetalk_model_timeout=0.05))).fault is Fault.TIMEOUT


@pytest.mark.parametrize("fault", Fault)
def test_every_cause_is_worded_in_both_languages(fault):
    assert Diagnosis(fault=fault).say("en").isascii() and not Diagnosis(fault=fault).say("zh").isascii()


@pytest.mark.parametrize("flag", FLAGS)
async def test_flagged_messages_take_the_model_from_nobody_else(with_model, model_api, log, flag):
    model_api.will("speak", *[flag] * (MAX_STRIKES + 1))
    for _ in range(MAX_STRIKES + 1):
        assert not (await Learner(with_model).says("/scene bakery"))[-1].by_model
    assert (await Learner(with_model, "second").says("/scene bakery"))[-1].by_model
    assert "content filter" in log.getvalue() and "is out" not in log.getvalue()


@pytest.fixture
async def spare():
    async with fake_model_api() as api:
        api.agree_with_everything()
        yield api


@pytest.fixture
def with_two(services, model_api, spare, offline):
    model_api.agree_with_everything()
    second = {"scenetalk_second_model": "speaker", "scenetalk_second_url": spare.url, "scenetalk_second_key": KEY}
    engines = replace(build_engines(configured(model_api, **second)), offline=offline)
    return Learner(replace(services, tutor=Tutor(engines)))


async def test_the_second_provider_comes_before_the_offline_engine(with_two, model_api, spare):
    assert (await with_two.says("/scene bakery"))[-1].by_model and not spare.requests
    model_api.outage = Status(402)
    for text in [ANSWERS[0], *["/scene bakery"] * MAX_STRIKES, ANSWERS[0]]:
        assert (await with_two.says(text))[-1].by_model
    spare.outage = Status(500)
    assert not (await with_two.says(ANSWERS[1]))[-1].by_model


async def test_the_second_provider_has_time_of_its_own_when_the_first_hangs(with_two, model_api):
    engines = with_two.services.tutor.engines
    assert engines.deadline == 2 * engines.model.speaker.endpoint.timeout
    engines.model.speaker.endpoint.timeout = 0.05
    model_api.will_always("speak", Held("Too late.", asyncio.Event()))
    assert (await with_two.says("/scene bakery"))[-1].by_model


async def test_a_flagged_message_goes_to_no_other_provider(with_two, model_api, spare):
    model_api.will("speak", FLAGS[0])
    assert not (await with_two.says("/scene bakery"))[-1].by_model
    assert not spare.requests
