"""The processor time of a start, against that of the main imports: `python -m benchmarks.load.start_up [--rounds N]`.

`scenetalk chat` opens a scene and plays one answer, with the offline engine and then with a scripted model. Models
and vectors are already on disk, as after a first start. Postgres is already running, and is not counted.
"""

import json
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import typer

from benchmarks.load.scripted_model import scripted_model
from benchmarks.scratch import scratch_database
from tests.fakes.model_api import KEY
from tests.support.processes import environment

AIM = 3
IMPORTS = "import asyncpg, langgraph.graph, onnxruntime"
TYPED = "/scene coffee_shop\nHello! Could I get a latte, please?\n"


def _seconds(arguments: list[str], **settings: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with TemporaryDirectory() as folder:  # which has no .env
        env = environment(PYTHONPATH=Path(__file__).parents[2], **settings)
        ran = subprocess.run(
            [sys.executable, *arguments], input=TYPED, env=env, cwd=folder, capture_output=True, text=True
        )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if ran.returncode or ("chat" in arguments and json.loads(ran.stdout.splitlines()[-1])["stage"] in (None, "drink")):
        sys.exit(f"It did not play to the end:\n{ran.stdout}{ran.stderr}")
    if "engine=fallback" in ran.stderr:
        sys.exit(f"The offline engine stood in for the model:\n{ran.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(rounds: int = 5) -> None:
    with scratch_database() as (_, url), scripted_model(0) as api:
        model = {"SCENETALK_MODEL": "speaker", "OPENAI_BASE_URL": api, "OPENAI_API_KEY": KEY}

        def one_round(number: int) -> dict[str, float]:
            chat = ["-m", "bots", "chat", "--json", "--learner"]
            return {
                "the imports": _seconds(["-c", IMPORTS]),
                "--help": _seconds(["-m", "bots", "--help"]),
                "chat, offline": _seconds([*chat, f"offline {number}"], DATABASE_URL=url),
                "chat, with a model": _seconds([*chat, f"hosted {number}"], DATABASE_URL=url, **model),
            }

        _, *measured = map(one_round, range(1 + rounds))  # the first fills the caches
    for name in measured[0]:
        ratio = median(each[name] / each["the imports"] for each in measured)
        aim = f" (aim {AIM})" * name.startswith("chat")
        print(f"{name}: {median(each[name] for each in measured):.2f} s, {ratio:.1f} times the imports{aim}")


if __name__ == "__main__":
    typer.run(main)
