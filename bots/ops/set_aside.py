"""`scenetalk set-aside`: lists the messages that kept failing, and gives them another turn."""

import json
from collections.abc import Sequence
from typing import Any

import typer
from rich.console import Console
from rich.table import Table

from bots.base.settings import SetupError
from bots.chat.services import Services
from storage.queue import set_aside
from storage.queue.set_aside import SetAside


async def list_messages(services: Services, *, with_text: bool, as_json: bool) -> None:
    rows = [_described(each, with_text) for each in await set_aside.every(services.database.pool)]
    if as_json:
        typer.echo(json.dumps(rows, ensure_ascii=False).encode())
    elif not rows:
        typer.echo("No message is set aside.")
    else:
        table = Table(*(column.replace("_", " ") for column in rows[0]), box=None)
        for row in rows:
            table.add_row(*map(_cell, row.values()))
        Console(markup=False, emoji=False).print(table)


async def retry(services: Services, turns: Sequence[int], *, anyway: bool) -> bool:
    """The given turns, or with none all of them. Returns whether every one that was named has been queued."""
    waiting = {each.id: each for each in await set_aside.every(services.database.pool)}
    if unknown := ", ".join(str(turn) for turn in turns if turn not in waiting):
        raise SetupError(f"Not set aside: {unknown}. Nothing was queued; see `scenetalk set-aside list`.")
    if not waiting:
        typer.echo("No message is set aside.")
    queued = [await _retry(services, waiting[turn], anyway) for turn in sorted(set(turns) or waiting)]
    return all(queued) or not turns


async def _retry(services: Services, aside: SetAside, anyway: bool) -> bool:
    if aside.moved_on and not anyway:
        typer.echo(
            f"{aside.id}: left, as the learner has written since. With --anyway it is played where they are now."
        )
        return False
    async with services.database.transaction() as db:
        turn = await set_aside.requeue(db, aside, services.now())
    typer.echo(f"{aside.id}: queued as turn {turn}" if turn else f"{aside.id}: no longer set aside")
    return turn is not None


def _described(aside: SetAside, with_text: bool) -> dict[str, Any]:
    return {
        "turn": aside.id,
        "thread": aside.thread_id,
        "channel": aside.channel,
        "form": aside.message.get("form"),
        "received": aside.received_at.isoformat(" ", "seconds"),
        "moved_on": aside.moved_on,
    } | ({"text": aside.message.get("text")} if with_text else {})


def _cell(value: object) -> str:
    """A learner's text must not be able to steer the operator's terminal."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "".join(character if character.isprintable() else " " for character in str(value))
