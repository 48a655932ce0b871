"""Plays whole scenes against the model at a URL, each as a new learner. It runs under the first release too."""

import asyncio
import json
import sys

from benchmarks.load.deployment import deployment, model_settings, working
from benchmarks.load.players import InstantChannel, Player
from benchmarks.scratch import scratch_database

STRAYS = 0.15


async def play(url: str, model_url: str, scenes: int) -> list[int]:
    """How many answers each scene took."""
    channel, answers = InstantChannel(), [0] * scenes
    async with deployment(model_settings(model_url), url, channel) as jobs, working(jobs):
        for seed in range(scenes):
            player = Player(jobs, channel, seed, STRAYS)
            await player.take_turn()
            while not (words := player.next_words()).startswith("/scene"):
                await player.send(text=words)
                answers[seed] += 1
    return answers


if __name__ == "__main__":
    with scratch_database() as (_, database_url):
        print(json.dumps(asyncio.run(play(database_url, sys.argv[1], int(sys.argv[2])))))
