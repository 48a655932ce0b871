"""A command can ask a question, and take the next message as the rest of its argument."""

from functools import partial

import pytest

from bots.chat.command import Command, Reads
from bots.wiring import FEATURES
from tests.support.wechat import on_wechat

PHONE = "13812345678"


@pytest.fixture(autouse=True)
def _echo_commands(monkeypatch):
    async def echo(name, chat, argument):
        chat.tell(f"<{argument}>")
        if not argument:
            chat.expect(name, "got")

    for reads in Reads:
        name = reads.name.lower()
        monkeypatch.setitem(FEATURES.commands, name, Command(name, partial(echo, name), reads=reads))


@pytest.mark.models
async def test_the_next_message_answers_it_and_the_scene_is_undisturbed(learner):
    stage = (await learner.says("/scene coffee_shop")).stage
    await learner.says("/short")
    replies = await learner.says("A latte, please")
    assert (replies.text, replies.stage) == ("<got A latte, please>", stage)
    assert (await learner.says("A latte, please")).stage != stage


async def test_another_command_drops_the_question(learner):
    await learner.says("/short")
    await learner.says("/scenes")
    assert "<got" not in (await learner.says("hello")).text


@pytest.mark.models
async def test_after_a_long_pause_an_open_scene_comes_first(learner):
    await learner.says("/scene coffee_shop")
    await learner.says("/short")
    assert "<got" not in (await learner.says("A latte, please", after=3600)).text


async def test_a_number_answers_the_question_and_not_an_older_list(services):
    async with on_wechat(services) as follower:
        await follower.says("/scenes")
        await follower.says("/short")
        assert "<got 2>" in await follower.says("2")


@pytest.mark.parametrize(("name", "kept"), [("short", False), ("long", False), ("verbatim", True)])
async def test_only_a_verbatim_command_reads_numbers(learner, name, kept):
    assert (PHONE in (await learner.says(f"/{name} {PHONE}")).text) is kept
    await learner.says(f"/{name}")
    assert (PHONE in (await learner.says(PHONE)).text) is kept


@pytest.mark.parametrize(("name", "read"), [("short", False), ("long", True), ("verbatim", True)])
async def test_a_pasted_text_may_be_long_where_one_is_wanted(learner, name, read):
    await learner.says(f"/{name}")
    assert ("ending>" in (await learner.says("word " * 400 + "ending")).text) is read


async def test_a_number_kept_for_one_question_never_reaches_what_follows(learner):
    await learner.says("/verbatim")
    await learner.sends("/long")
    await learner.sends(f"Call {PHONE}")
    replies = await learner.waits()
    assert "<got Call" in replies.text
    assert PHONE not in replies.text
