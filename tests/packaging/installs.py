"""Installs the last commit as a wheel and from a git URL, and plays a scene with each, away from the checkout.

    python -m tests.packaging.installs python3.11 python3.13

It needs uv, a package index and some minutes, so pytest leaves it out. Like a user, it gets the newest
dependencies that are allowed, not the pinned ones.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scenarios.catalogue import load_catalogue
from storage.db.scratch import temporary_home
from tests.support.checkout import CHECKOUT
from tests.support.processes import environment

PACKAGES = ("bots", "scenarios", "storage", "tutor")
DIALOGUE = [
    "/scene taxi",
    "Please take me to the train station.",
    "Not really.",
    "I'm from China.",
    "Here is fine.",
    "How much is it?",
    "I'll pay by card.",
    "Yes, it's mine. Thank you!",  # the driver sometimes finds an umbrella
]
LOADS_EVERYTHING = """
import asyncio, importlib, pkgutil, sys
import bots, scenarios, storage, tutor
for package in (bots, scenarios, storage, tutor):
    assert package.__file__.startswith(sys.prefix), package.__file__
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        if not module.name.endswith(("__main__", "reference_whisper")):
            importlib.import_module(module.name)
from bots.features.classroom.page.rendering import page
assert "Open the class page" in asyncio.run(page("door.html", "en", "/class/", name="7B")).text
"""


def run(*command, folder, typed="", **settings):
    away = {name: value for name, value in environment(**settings).items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=folder, env=away, input=typed, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        sys.exit(f"{command} failed:\n{done.stderr}")
    return done.stdout


def use(programs, folder):
    (packages,) = programs.parent.glob("lib/python*/site-packages")
    committed = run("git", "ls-tree", "-r", "--name-only", "HEAD", *PACKAGES, folder=CHECKOUT).splitlines()
    assert [name for name in committed if not (packages / name).exists()] == []
    run(programs / "python", "-c", LOADS_EVERYTHING, folder=folder)
    listed = json.loads(run(programs / "scenetalk", "scenes", "list", "--json", folder=folder))
    assert {scene["scene_id"] for scene in listed} == load_catalogue(None).scenes.keys()
    with temporary_home(folder / "home") as home:
        typed = "\n".join(["/language zh", *DIALOGUE, "/progress"])
        output = run(programs / "scenetalk", "chat", "--json", folder=folder, typed=typed, SCENETALK_HOME=home)
    replies = [json.loads(line) for line in output.splitlines()]
    assert {"destination", "hurry", "chat", "stop", "fare", "pay"} <= {reply["stage"] for reply in replies}, output
    (summary,) = [reply["text"] for reply in replies if reply["kind"] == "summary"]
    assert "完成" in summary, summary


def main(pythons):
    with TemporaryDirectory() as scratch:
        run("git", "clone", CHECKOUT, "source", folder=scratch)
        run("uv", "build", "source", "--out-dir", "dist", folder=scratch)
        (wheel,) = Path(scratch).glob("dist/*.whl")
        for python in pythons:
            for way, source in {"wheel": wheel, "git URL": f"git+{Path(scratch, 'source').as_uri()}"}.items():
                with TemporaryDirectory() as folder:
                    programs = Path(folder, "venv", "bin")
                    run("uv", "venv", "--python", python, "venv", folder=folder)
                    run("uv", "pip", "install", "--python", programs / "python", source, folder=folder)
                    use(programs, Path(folder))
                    print(f"{run(programs / 'python', '-V', folder=folder).strip()}, {way}: played", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or [sys.executable])
