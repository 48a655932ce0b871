"""`/ask` with a real MCP server in a process of its own."""

import asyncio
import json
import sys
from contextlib import aclosing
from dataclasses import replace

import pytest

from bots.base.settings import Settings
from bots.ops.parts import build_toolbox
from tests.fakes import dictionary_server
from tests.fakes.model_api import Calls
from tests.fakes.server import PATIENCE
from tests.support.people import Learner
from tests.support.processes import free_port
from tutor.questions.model_answers import MAX_CALLS_PER_ROUND, MAX_TOOL_ROUNDS
from tutor.questions.toolbox import MAX_RESULT_CHARACTERS, MAX_TOOLS, Tool, Toolbox

pytestmark = pytest.mark.processes

SERVER = dictionary_server.__file__
DICTIONARY = {"command": sys.executable, "args": [SERVER], "env": {"EDITION": 2}}
DEFINE = ("words_define", {"word": "petrichor"})
MEANING = "the smell of rain on dry ground"


def configured(folder, **servers):
    (file := folder / "mcp.json").write_text(json.dumps({"mcpServers": servers}))
    return aclosing(build_toolbox(Settings(scenetalk_model="speaker", scenetalk_mcp_config=file)))


@pytest.fixture(scope="module")
async def toolbox(tmp_path_factory):
    async with configured(tmp_path_factory.mktemp("mcp"), words=DICTIONARY) as toolbox:
        yield toolbox


@pytest.fixture
def asker(with_model, toolbox):
    return Learner(replace(with_model, toolbox=toolbox))


def results(model_api):
    return [each["content"] for each in model_api.requests["ask"][-1]["messages"] if each["role"] == "tool"]


async def test_the_model_looks_a_word_up_and_answers(asker, model_api, log, capfd):
    model_api.will("ask", Calls(DEFINE), "It is how rain smells.")
    assert (await asker.says("/ask What is petrichor?")).text == "It is how rain smells."
    offered = {each["function"]["name"]: each["function"] for each in model_api.requests["ask"][0]["tools"]}
    assert offered["words_define"]["parameters"]["required"] == ["word"]
    assert "words_erase" not in offered
    assert results(model_api) == [MEANING]
    assert "petrichor" not in log.getvalue() + capfd.readouterr().err


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (("words_define", {"word": "blorp"}), "no entry for blorp"),
        (("words_define", {"word": ["unsent"]}), "wrong arguments at $.word"),
        (("words_define", {}), "'word' is a required"),
        (("words_define", '{"word": "unsent'), "JSON"),
        (("words_define", '["unsent"]'), "JSON"),
        (("words_define", {"word": "unsent" * 500}), "longer"),
        (("words_erase", {}), "no such tool"),
    ],
)
async def test_a_failure_goes_back_to_the_model_and_bad_arguments_never_reach_the_server(asker, model_api, call, cause):
    model_api.will("ask", Calls(call), Calls(("words_history", "")), "I am not sure.")
    assert (await asker.says("/ask What is it?")).text == "I am not sure."
    failure, history = results(model_api)
    assert failure.startswith("Error")
    assert cause in failure
    assert not history.startswith("Error")
    assert "unsent" not in history


async def test_a_result_s_size_and_a_round_s_calls_are_limited(asker, model_api):
    model_api.will("ask", Calls(("words_everything", {}), *[DEFINE] * MAX_CALLS_PER_ROUND), "Done.")
    await asker.says("/ask What is it?")
    long, *answered, refused = results(model_api)
    assert MAX_RESULT_CHARACTERS <= len(long) < MAX_RESULT_CHARACTERS + 20
    assert answered == [MEANING] * (MAX_CALLS_PER_ROUND - 1)
    assert refused.startswith("Error")


async def test_a_model_that_never_stops_calling_is_cut_off(asker, model_api):
    model_api.will_always("ask", Calls(DEFINE))
    assert "get back later" in (await asker.says("/ask What does deposit mean?")).text
    assert [body["tool_choice"] for body in model_api.requests["ask"]] == ["auto"] * MAX_TOOL_ROUNDS + ["none"]


async def test_a_tool_that_hangs_is_given_up_and_the_server_still_serves(toolbox):
    offer = await toolbox.offer()
    assert "did not answer" in await replace(offer, call_seconds=0.05).call("words_ponder", "{}")
    assert await offer.call(DEFINE[0], json.dumps(DEFINE[1])) == MEANING


async def test_a_server_that_dies_is_started_again_with_its_own_settings_and_none_of_ours(toolbox, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "ours")
    assert (await (await toolbox.offer()).call("words_crash", "{}")).startswith("Error")
    assert await (await toolbox.offer()).call("words_settings", "{}") == "2 None"


async def test_the_operator_chooses_tools_and_a_broken_server_costs_only_its_own(tmp_path, log):
    chosen = DICTIONARY | {"tools": ["erase", "defnie"]}
    async with configured(tmp_path, gone={"command": str(tmp_path / "missing")}, 词典=chosen) as toolbox:
        assert [tool.name for tool in (await toolbox.offer()).tools.values()] == ["erase"]
        await toolbox.offer()
        assert log.getvalue().count("FileNotFoundError") == 1
        await toolbox.offer(try_again=True)
        assert log.getvalue().count("FileNotFoundError") == 2
    assert "defnie" in log.getvalue()


@pytest.mark.parametrize(("kind", "path"), [("streamable-http", "mcp"), ("sse", "sse")])
async def test_a_server_can_be_reached_by_url(tmp_path, kind, path):
    port = free_port()
    process = await asyncio.create_subprocess_exec(
        sys.executable, SERVER, kind, str(port), stderr=asyncio.subprocess.PIPE, stdout=asyncio.subprocess.DEVNULL
    )
    try:
        await asyncio.wait_for(process.stderr.readuntil(b"running on"), PATIENCE)
        async with configured(tmp_path, words={"type": kind, "url": f"http://127.0.0.1:{port}/{path}"}) as toolbox:
            offer = await toolbox.offer()
            assert await offer.call(DEFINE[0], json.dumps(DEFINE[1])) == MEANING
            assert (await offer.call("words_crash", "{}")).startswith("Error")
            assert (await toolbox.offer()).tools == {}
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def test_only_so_many_tools_are_offered_each_under_a_name_of_its_own(log):
    class Crowded:
        name = "词典"

        async def tools(self, *, try_again):
            return [Tool(name, "", {}, None) for name in "一二三四五六七八九十" * 2]

    assert len((await Toolbox([Crowded()]).offer()).tools) == MAX_TOOLS
    assert "too many" in log.getvalue()
