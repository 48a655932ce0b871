import asyncio
import json

import pytest

from bots.base.settings import SetupError
from bots.ops.set_aside import list_messages, retry
from storage.queue import set_aside
from tests.support.bakery import ANSWERS


async def listed(services, capsys, with_text=False):
    capsys.readouterr()
    await list_messages(services, with_text=with_text, as_json=True)
    return json.loads(capsys.readouterr().out)


async def test_a_message_is_listed_under_its_turn_and_its_text_is_shown_only_on_request(
    let_down, services, capsys, log
):
    [row] = await listed(services, capsys)
    assert (row["form"], row["moved_on"]) == ("text", False)
    assert ANSWERS[0] not in str(row)
    assert any("failed" in line and f"turn={row['turn']}" in line for line in log.getvalue().splitlines())
    assert (await listed(services, capsys, with_text=True))[0]["text"] == ANSWERS[0]


async def test_a_retried_message_is_answered_once_however_many_retry_it(let_down, services, capsys):
    await asyncio.gather(*(retry(services, [], anyway=False) for _ in range(3)))
    assert [reply.stage for reply in await let_down.waits()] == ["slicing"]
    assert await listed(services, capsys) == []
    assert await services.database.pool.fetchval("SELECT count(message) FROM inbox") == 0


async def test_a_message_is_not_played_into_a_chat_that_has_moved_on_unless_asked(let_down, services, capsys):
    await let_down.says("/help")
    [row] = await listed(services, capsys)
    assert not await retry(services, [row["turn"]], anyway=False)
    assert await let_down.waits(seconds=10) == []
    assert await retry(services, [row["turn"]], anyway=True)
    assert (await let_down.waits()).stage == "slicing"


async def test_one_unknown_turn_queues_nothing(let_down, services):
    [aside] = await set_aside.every(services.database.pool)
    with pytest.raises(SetupError, match="987"):
        await retry(services, [aside.id, 987], anyway=False)
    assert await let_down.waits() == []


async def test_a_learners_text_cannot_steer_the_operators_terminal(let_down, services, capsys):
    message = {"form": "text", "text": "[red]\x1b[2J\u202e你好"}
    await services.database.pool.execute("UPDATE inbox SET message = $1 WHERE state = 'set_aside'", message)
    await list_messages(services, with_text=True, as_json=False)
    shown = capsys.readouterr().out
    assert "[red]" in shown and "你好" in shown
    assert not {"\x1b", "\u202e"} & set(shown)
