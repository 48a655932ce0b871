"""`scenetalk usage`: the model's tokens by day and purpose."""

import json
from datetime import timedelta

import typer
from rich.console import Console
from rich.table import Column, Table

from bots.chat.budget import day_of
from bots.chat.services import Services
from storage.learner import usage


async def show_usage(services: Services, days: int, *, as_json: bool) -> None:
    today = day_of(services.now())
    rows = await usage.since(services.database.pool, today - timedelta(days=days - 1))
    if as_json:
        typer.echo(json.dumps([row.model_dump(mode="json") for row in rows]))
        return
    counts = (Column(name, justify="right") for name in ("calls", "input", "cached", "output", "estimated"))
    table = Table("day", "purpose", "model", *counts, box=None)
    for row in rows:
        figures = (row.calls, row.input_tokens, row.cached_tokens, row.output_tokens, row.estimated_tokens)
        table.add_row(str(row.day), row.purpose, row.model, *(f"{figure:,}" for figure in figures))
    Console(markup=False).print(table if rows else "No model has been called in these days.")
    spent = sum(row.counted for row in rows if row.day == today)
    budget = services.settings.scenetalk_daily_tokens
    typer.echo(f"Today: {spent:,} of {budget:,} tokens." if budget else f"Today: {spent:,} tokens, with no limit.")
