"""The class page's speed with a year of work against a month, for 60 pupils: `python -m benchmarks.class_page`.

Both classes are in one real Postgres, with a piece a day. Pages are fetched over HTTP, by turns.
The best time counts.
"""

import asyncio
from dataclasses import replace
from time import perf_counter

import typer

from benchmarks.scratch import scratch_database
from bots.base.settings import Settings
from bots.chat.feature import Runtime
from bots.server import tune_interpreter
from bots.wiring import open_services
from tests.fakes.server import serving
from tests.support.clock import Clock
from tests.support.coursework import open_course
from tests.support.desk import Desk, days_of_work
from tests.support.people import RecordingChannel

PUPILS, MONTH, YEAR = 60, 35, 365
SCENES = ("coffee_shop", "taxi", "airport_checkin", "doctor", "restaurant")
PATHS = (
    *("", "assign", "calendar", "work/{piece}", "work/{piece}/{pupil}", "pupils", "results", "results?period=month"),
    *("pupils/{pupil}?period=year", "results?period=year"),
)


async def measure(url: str, rounds: int) -> None:
    async with open_services(Settings(public_url="https://bot.example"), url, [RecordingChannel()]) as opened:
        services = replace(opened, now=Clock())
        async with serving(services.features.routes(services)) as server:
            young, old = [await _with_history(services, server, days) for days in (MONTH, YEAR)]
            tune_interpreter()
            for path in PATHS:
                times = [[await _timed(*each, path) for each in (young, old)] for _ in range(rounds)]
                month, year = (1000 * min(each) for each in zip(*times, strict=True))
                print(f"/{path:28} best {month:5.0f} ms against {year:5.0f}: {year / month:4.1f} times")


async def _with_history(services: Runtime, server: str, days: int) -> tuple[Desk, dict[str, int]]:
    """It ends today."""
    services.now.advance(days=1 - days)
    course = await open_course(services, f"{days} days")
    pupils = [await course.enrols(f"Pupil {days} {number}") for number in range(PUPILS)]
    pieces = await days_of_work(course, pupils, days, SCENES)
    await services.database.pool.execute("ANALYZE")
    return await Desk.of(course.teacher, server), {"piece": pieces[-1].id, "pupil": pupils[0].id}


async def _timed(desk: Desk, ids: dict[str, int], path: str) -> float:
    started = perf_counter()
    assert (await desk.opens(path.format(**ids))).status == 200
    return perf_counter() - started


def main(rounds: int = 5) -> None:
    with scratch_database() as (_home, url):
        asyncio.run(measure(url, rounds))


if __name__ == "__main__":
    typer.run(main)
