"""Plays a round of text turns for each line of standard input, and prints what it cost. `cost.py` runs it.

It runs under the first release too, so it imports only what both have.
"""

import asyncio
import json
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from time import process_time

import psutil
import typer
import uvloop

from benchmarks.load.deployment import deployment, model_settings, working
from benchmarks.load.players import InstantChannel, Player
from benchmarks.load.scripted_model import scripted_model
from benchmarks.scratch import scratch_database
from bots.pipeline.jobs import Jobs

STRAYS = 0.1
_ERRANDS_DUE = "SELECT EXISTS (SELECT FROM errands WHERE due_at <= now())"
_OPENINGS = ("", "Well, ", "Um, ", "Oh, ", "So, ", "Hmm, ", "Right, ", "Er, ", "Ah, ", "Let me see. ", "You know, ")
_ENDINGS = ("", " Yes.", " Really.", " That's it.", " I think so.")


class Reworder(Player):
    """Real learners seldom write a scene's example, or each other's words, so a cache of texts must not flatter us."""

    def __init__(self, jobs: Jobs, channel: InstantChannel, seed: int, strays: float = STRAYS) -> None:
        super().__init__(jobs, channel, seed, strays)
        self._choose = Random(f"wording {seed}").choice

    def next_words(self) -> str:
        words = super().next_words()
        return words if words.startswith("/") else f"{self._choose(_OPENINGS)}{words}{self._choose(_ENDINGS)}"


def postgres_seconds(home: Path) -> float:
    """The processor time of a private Postgres, with that of its processes which have ended."""
    pid_file = home / "postgres" / "data" / "postmaster.pid"
    server = psutil.Process(int(pid_file.read_text().split()[0]))
    while True:
        with suppress(psutil.NoSuchProcess):  # one ended meanwhile, and its time is now the server's
            living = sum(sum(each.cpu_times()[:2]) for each in server.children())
            return float(living + sum(server.cpu_times()[:4]))


async def play(players: list[Player], turns: int) -> None:
    """All at once, each writing again as soon as they are answered."""

    async def keep_playing(player: Player) -> None:
        for _ in range(turns):
            await player.take_turn()

    await asyncio.gather(*map(keep_playing, players))


async def _serve(home: Path, url: str, model_url: str, learners: int, turns: int, kind: type[Player]) -> None:
    channel = InstantChannel()
    async with deployment(model_settings(model_url), url, channel) as jobs:
        players = [kind(jobs, channel, seed, STRAYS) for seed in range(learners)]
        while await asyncio.to_thread(sys.stdin.readline):
            ours, theirs = process_time(), postgres_seconds(home)
            async with working(jobs):
                await play(players, turns)
                while await jobs.services.database.pool.fetchval(_ERRANDS_DUE):  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
            spent = {"SceneTalk": process_time() - ours, "Postgres": postgres_seconds(home) - theirs}
            print(json.dumps({part: seconds / (learners * turns) for part, seconds in spent.items()}), flush=True)


def main(learners: int, turns: int, reworded: bool = True) -> None:
    with scratch_database() as (home, url), scripted_model(delay=0) as model_url:
        uvloop.run(_serve(home, url, model_url, learners, turns, Reworder if reworded else Player))


if __name__ == "__main__":
    typer.run(main)
