"""The scripted server reports 90 tokens in and 10 out for every call."""

import asyncio
import json
from datetime import date

import pytest

from bots.ops.usage import show_usage
from storage.learner import learners, usage
from tests.fakes.model_api import Body, Held, Pieces, Status
from tests.support.authoring import drafted, hears_later
from tests.support.memory import facts, found
from tests.support.people import Learner, background_work
from tutor.engines.model.breaker import MAX_STRIKES

TOLD = "🔋"
NURSE = "I work as a nurse", "Works as a nurse"


async def counted(services):
    return {row.purpose: row for row in await usage.since(services.database.pool, date.min)}


async def test_every_call_is_counted_by_purpose_whether_streamed_or_in_the_background(with_model, model_api):
    model_api.will("ask", "Use it for a starting point.")
    model_api.will("word", {"known": False})
    model_api.will("draft", drafted())
    model_api.will("extract", found(*NURSE))
    learner = Learner(with_model)
    for text in (NURSE[0], "/scene bakery", "Four rolls please", "/ask When is since used?", "/word rye"):
        await learner.says(text)
    await learner.says("/create joining a library")
    await background_work(with_model)
    calls = {"speak": 2, "assess": 1, "ask": 1, "word": 1, "draft": 1, "extract": 1, "understand": 1}
    rows = await counted(with_model)
    assert {purpose: row.calls for purpose, row in rows.items()} == calls
    assert all((it.input_tokens, it.output_tokens) == (90 * it.calls, 10 * it.calls) for it in rows.values())
    assert not any(row.estimated_tokens for row in rows.values())
    assert await with_model.database.pool.fetchval("SELECT tokens FROM allowances") == 800


@pytest.mark.parametrize("cached", [{"prompt_tokens_details": {"cached_tokens": 80}}, {"prompt_cache_hit_tokens": 80}])
async def test_cached_tokens_are_recorded_and_count_a_quarter_against_the_budgets(with_model, model_api, cached):
    model_api.usage = model_api.usage | cached
    await Learner(with_model).says("/scene bakery")
    row, pool = (await counted(with_model))["speak"], with_model.database.pool
    assert (row.input_tokens, row.cached_tokens, row.counted) == (90, 80, 40)
    spent = await usage.spent(pool, await pool.fetchval("SELECT id FROM learners"), row.day)
    assert (spent.by_learner, spent.by_everyone) == (40, 40)


@pytest.mark.parametrize("reported", [None, {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}])
async def test_tokens_are_estimated_where_the_provider_gives_none(with_model, model_api, reported):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello! Which bread?"}}
    model_api.will("speak", Body(json.dumps({"choices": [choice], "usage": reported})))
    await Learner(with_model).says("/scene bakery")
    row, words = (await counted(with_model))["speak"], len(model_api.prompts("speak")[0].split())
    assert words < row.input_tokens < 2 * words
    assert row.estimated_tokens == row.input_tokens + row.output_tokens > row.input_tokens


async def test_a_broken_stream_is_counted_but_not_a_call_that_the_server_turned_down(with_model, model_api):
    model_api.will("speak", Status(500))
    model_api.will("ask", Pieces("Use it for ", None))
    await Learner(with_model).says("/scene bakery")
    await Learner(with_model).says("/ask When is since used?")
    assert {name: row.estimated_tokens > 0 for name, row in (await counted(with_model)).items()} == {"ask": True}


@pytest.mark.models
async def test_past_their_budget_a_learner_is_told_once_and_plays_on_until_it_renews(limited, model_api):
    services = limited(learner_daily_tokens=250)
    learner = Learner(services)
    await learner.says("/scene bakery")
    assert (await learner.says("Four rolls please"))[-1].by_model
    model_api.requests.clear()
    notice, line = await learner.says("Thin slices, please")
    assert TOLD in notice.text
    assert "7" in notice.text  # hours from 17:00 until midnight in China
    assert (line.kind, line.by_model) == ("line", False)
    assert line.stage != "slicing"
    assert TOLD not in (await learner.says("/scene bakery")).text
    assert not model_api.requests
    assert (await Learner(services, "other").says("/scene bakery"))[-1].by_model
    assert (await learner.says("/scene bakery", after=7 * 3600))[-1].by_model
    await learner.says("Four rolls please")
    assert TOLD in (await learner.says("Thin slices, please")).text


async def test_the_total_budget_holds_for_a_newcomer_and_outlasts_erasure(limited, log):
    services = limited(daily_tokens=100)
    await (spender := Learner(services)).says("/scene bakery")
    await spender.confirms("/forget")
    replies = await Learner(services, "other", language="zh").says("/scene bakery")
    assert "额度" in replies[0].text
    assert not replies[-1].by_model
    assert "SCENETALK_DAILY_TOKENS" in log.getvalue()


async def test_zero_means_no_limit(limited):
    learner = Learner(limited(daily_tokens=0, learner_daily_tokens=0))
    await learner.says("/scene bakery")
    assert (await learner.says("Four rolls please"))[-1].by_model


async def test_past_the_budget_nothing_else_calls_the_model_and_remarks_wait(limited, model_api):
    learner = Learner(services := limited(learner_daily_tokens=200))
    await learner.says(NURSE[0])
    await learner.says("/create joining a library")
    await learner.says("/scene bakery")
    model_api.requests.clear()
    assert "/template" in (await hears_later(learner)).text
    assert "📖 bread" in (await learner.says("/word bread")).text
    assert "allowance" in (await learner.says("/ask Why do people say that?")).text
    assert "allowance" in (await learner.says("/create a picnic")).text
    assert not await hears_later(learner, seconds=3600)
    assert not model_api.requests
    model_api.will("extract", found(*NURSE))
    await hears_later(learner, seconds=7 * 3600)
    assert await facts(services) == [NURSE[1]]


async def test_remarks_outwait_a_long_outage(with_model, model_api, model_engines, clock):
    model_engines.model.judge.breaker.clock = lambda: clock().timestamp()
    for purpose in ("extract", "probe"):
        model_api.will_always(purpose, Status(503))
    await (learner := Learner(with_model)).says(NURSE[0])
    for _ in range(12):
        await hears_later(learner, seconds=3600)
    assert len(model_api.requests["extract"]) == MAX_STRIKES
    model_api.will("probe", "OK")
    model_api.will("extract", found(*NURSE))
    await hears_later(learner, seconds=3600)
    assert await facts(with_model) == [NURSE[1]]


async def test_a_turn_whose_learner_is_erased_meanwhile_counts_only_in_the_total(with_model, model_api):
    model_api.will("ask", Held("For a starting point.", answered := asyncio.Event()))
    turn = asyncio.create_task(Learner(with_model).says("/ask When is since used?"))
    await model_api.changes.until(lambda: model_api.requests["ask"])
    async with with_model.database.transaction() as db:
        await learners.erase(db, "recording", "first")
    answered.set()
    await turn
    assert (await counted(with_model))["ask"].calls == 1
    assert not await with_model.database.pool.fetch("TABLE allowances")


async def test_turns_at_once_lose_no_count_and_the_operator_can_read_it(with_model, capsys):
    await asyncio.gather(*(Learner(with_model, str(number)).says("/scene bakery") for number in range(12)))
    await show_usage(with_model, 1, as_json=True)
    assert [(row["purpose"], row["calls"]) for row in json.loads(capsys.readouterr().out)] == [("speak", 12)]
    await show_usage(with_model, 1, as_json=False)
    assert "1,200 of 50,000,000" in capsys.readouterr().out


@pytest.mark.models
async def test_distress_is_answered_when_the_allowance_is_spent(limited):
    learner = Learner(limited(learner_daily_tokens=1))
    await learner.says("/scene bakery")
    assert TOLD in (await learner.says("Four rolls please")).text
    assert "12356" in (await learner.says("I am only trouble for my family, they are better if I am gone")).text
