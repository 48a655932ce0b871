"""A learner's checkpoint bytes as their turns add up: `python -m benchmarks.load.checkpoints`."""

from statistics import mean

import typer
import uvloop

from benchmarks.load.deployment import deployment, model_settings, working
from benchmarks.load.players import InstantChannel, Player
from benchmarks.load.scripted_model import scripted_model
from benchmarks.scratch import scratch_database
from storage.personal_data import OPEN_SCENE

_BYTES = "SELECT " + " + ".join(f"(SELECT coalesce(sum(pg_column_size(t)), 0) FROM {name} t)" for name in OPEN_SCENE)


async def measure(url: str, model_url: str, turns: int) -> None:
    channel, sizes = InstantChannel(), []
    async with deployment(model_settings(model_url), url, channel) as jobs, working(jobs):
        player = Player(jobs, channel, seed=0, strays=0.1)
        for _ in range(turns):
            await player.take_turn()
            sizes.append(await jobs.services.database.pool.fetchval(_BYTES))
    quarter = turns // 4
    for name, part in (("first", sizes[:quarter]), ("last", sizes[-quarter:])):
        print(f"in the {name} {quarter} of {turns} turns: {mean(part):,.0f} bytes on average, at most {max(part):,}")


def main(turns: int = 240) -> None:
    with scratch_database() as (_, url), scripted_model(delay=0) as model_url:
        uvloop.run(measure(url, model_url, turns))


if __name__ == "__main__":
    typer.run(main)
