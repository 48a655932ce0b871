"""Text turns while a class's voice notes arrive all at once: `python -m benchmarks.load.voice`.

The notes are synthesised answers, heard by the real recogniser and answered by voice too. The model answers at once,
so that its delay hides nothing; with `--offline`, the local engine plays instead.
"""

import asyncio
from itertools import cycle
from statistics import median
from time import perf_counter

import typer
import uvloop

from benchmarks.load.deployment import deployment, model_settings, working
from benchmarks.load.players import InstantChannel, Player, p95, spread, turn_times
from benchmarks.load.scripted_model import scripted_model
from benchmarks.scratch import scratch_database
from bots.base.logs import configure_logging
from bots.base.messages import Form
from bots.base.settings import Settings
from tests.support.recordings import note

TYPISTS = 5
USUAL_SECONDS = 15


async def measure(settings: Settings, url: str, notes: int) -> None:
    channel = InstantChannel()
    async with deployment(settings, url, channel) as jobs, working(jobs):
        players = [Player(jobs, channel, seed) for seed in range(notes + TYPISTS)]
        speakers, typists = players[:notes], players[notes:]
        await asyncio.gather(*(player.take_turn() for player in players))
        for speaker in speakers:
            channel.recordings[speaker.address] = await asyncio.to_thread(note, speaker.next_words())
        await jobs.services.speech.hear(channel.recordings[speakers[0].address])  # loads the recogniser
        usual = await turn_times(cycle(typists), asyncio.sleep(USUAL_SECONDS))
        started = perf_counter()
        burst = asyncio.gather(
            *(speaker.send(form=Form.VOICE, media=speaker.address) for speaker in speakers), return_exceptions=True
        )
        meanwhile = await turn_times(cycle(typists), burst)
        answered = [seconds for seconds in await burst if isinstance(seconds, float)]
        print(f"{len(answered)} of {notes} notes answered in {perf_counter() - started:.0f} s: {spread(answered)}")
        configure_logging(level="error")  # the scores and spoken replies that are still to come are given up
        await jobs.services.speech.close()
    print(f"text, as usual: {spread(usual)}\ntext, meanwhile: {spread(meanwhile)}")
    print(f"meanwhile / usual: median {median(meanwhile) / median(usual):.2f}, p95 {p95(meanwhile) / p95(usual):.2f}")


def main(notes: int = 40, offline: bool = False) -> None:
    with scratch_database() as (_, url), scripted_model(delay=0) as model_url:
        settings = model_settings(model_url)
        uvloop.run(measure(settings.model_copy(update={"scenetalk_model": None}) if offline else settings, url, notes))


if __name__ == "__main__":
    typer.run(main)
