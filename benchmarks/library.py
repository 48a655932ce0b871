"""What the library's size costs, and whether each scene can be finished: `python -m benchmarks.library cost|finish`."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import mean
from tempfile import mkdtemp
from time import process_time
from unittest.mock import patch

import typer
from langgraph.checkpoint.memory import InMemorySaver

from benchmarks.load.deployment import model_settings
from benchmarks.scratch import scratch_database
from bots.base.logs import configure_logging, only_log_problems
from bots.base.settings import Settings
from bots.ops.parts import build_engines, warm_up
from bots.wiring import open_services
from scenarios.catalogue import Catalogue, load_catalogue
from scenarios.schema import Scene
from scenarios.terms import Level
from tests.fakes.model_api import CRITIQUE, fake_model_api, meets
from tests.support.clock import Clock
from tests.support.library import small_catalogue
from tests.support.people import Learner, RecordingChannel, background_work
from tutor.engines.fallback import Engines
from tutor.lesson.actions import Begin, Preferences, Say
from tutor.lesson.state import Credit
from tutor.tutor import Bookmark, Tutor

app = typer.Typer()

TURNS = {
    "starting a scene": ["/scene coffee_shop"],
    "an answer": ["I'd like a latte with {n} shots, please.", "Can I have a large one, {n}00 ml?"],
    "a word": ["/word receipt"],
    "a summary": ["/end"],
    "a search": ["/scenes buy {n} tickets"],
    "plain words": ["how am I doing after {n} days"],
    "/play": ["/play"],
}
_MOST_TURNS = 60


@app.command()
def cost(rounds: int = 12) -> None:
    """Processor time with the whole library, over that with 16 scenes. The two take turns at going first."""
    with scratch_database() as (home, url):
        asyncio.run(_cost(home, url, rounds))


@app.command()
def finish(every: int = 1) -> None:
    """Plays each scene's model answers at each of its levels, on the real offline engine and on a scripted model."""
    configure_logging()
    only_log_problems()
    asyncio.run(_finish(every))


async def _cost(home: Path, url: str, rounds: int) -> None:
    settings = Settings(_env_file=None, scenetalk_messages_per_minute=0)
    compiling = _timed(load_catalogue)
    async with open_services(settings, url, [RecordingChannel()]) as opened:
        services = replace(opened, now=Clock())
        await warm_up(services.tutor.engines)
        start_up = process_time() - compiling
        print(f"{len(services.catalogue.listings)} scenes, against 16; start-up took {start_up:.1f} s")
        rest = start_up - _timed(load_catalogue)
        _report("start-up", rest + _timed(small_catalogue), rest + _timed(load_catalogue))
        with patch("scenarios.compiled.cache_folder", lambda: Path(mkdtemp(dir=home))):
            _report("start-up, with no scene compiled", rest + _timed(small_catalogue), rest + _timed(load_catalogue))

        sizes = [replace(services, catalogue=small_catalogue()), services]
        seconds: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
        for each in sizes:
            started = process_time()
            await background_work(each)
        print(f"indexing every role-play, in the background after start-up: {process_time() - started:.1f} s")
        for number in range(rounds):
            for size in (number % 2, 1 - number % 2):
                learner = Learner(sizes[size], f"{number}-{size}")
                await learner.says("/level A2")
                for name, messages in TURNS.items():
                    started = process_time()
                    for message in messages:
                        await learner.says(message.format(n=number + 2))
                    seconds[name][size].append(process_time() - started)
        for name, (few, many) in seconds.items():  # the first two rounds warm up
            _report(name, mean(few[2:]), mean(many[2:]))
        _report("all these turns", *(sum(mean(each[size][2:]) for each in seconds.values()) for size in (0, 1)))


def _timed(load: Callable[[], Catalogue]) -> float:
    started = process_time()
    load()
    return process_time() - started


def _report(name: str, few: float, many: float) -> None:
    print(f"{name}: {1000 * few:.0f} ms, {1000 * many:.0f} ms, ratio {many / few:.2f}")


async def _finish(every: int) -> None:
    catalogue, plays, failures = load_catalogue(), 0, 0
    async with fake_model_api() as api:
        api.agree_with_everything()
        api.will_always("critique", CRITIQUE)
        api.will_always("listen", meets(points=list(range(12))))
        with_model = build_engines(model_settings(api.url))
        await warm_up(Engines(with_model.offline))
        for scene in [catalogue.scenes[name] for name in catalogue.course_of][::every]:
            for level in {level for task in scene.tasks for level in task.lines}:
                for name, engines in (("offline", Engines(with_model.offline)), ("model", with_model)):
                    plays += 1
                    if not await _is_finished(Tutor(engines), scene, level):
                        failures += 1
                        print(f"{scene.scene_id} at {level}, {name}: not finished with every goal met")
        print(f"{plays - failures} of {plays} plays were finished")


async def _is_finished(tutor: Tutor, scene: Scene, level: Level) -> bool:
    bookmark, preferences = Bookmark(InMemorySaver(), scene.scene_id), Preferences()
    result = await tutor.begin(bookmark, scene, Begin(level=level, seed=level.rank), preferences)
    for _ in range(_MOST_TURNS):
        if summary := result.summary:
            missed = [goal for goal in summary.progress.goals if goal.credit is Credit.SKIPPED]
            return summary.completed and summary.passed is not False and not missed
        said = Say(text=result.lesson.task(scene).model_answer.en)
        result = await tutor.play(
            replace(bookmark, checkpoint=result.checkpoint), scene, result.lesson, said, preferences
        )
    return False


if __name__ == "__main__":
    app()
