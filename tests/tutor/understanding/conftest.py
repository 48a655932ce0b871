from pathlib import Path

import pytest

from scenarios.checker import load_scene
from tutor.lesson.plain_intents import screen
from tutor.understanding import Judge


@pytest.fixture(scope="session")
def diner():
    return load_scene(Path(__file__).with_name("diner.yaml"))


@pytest.fixture(scope="session")
def judge():
    return Judge()


@pytest.fixture(scope="session")
def read(judge, diner):
    """Screens and judges a message at one step of the diner, as a turn does."""

    def read(step_id, text, *, scene=diner, done=(), half=None):
        step = scene.steps[step_id]
        intent = screen(text, step.line(scene.level).en, step)
        return judge.read(scene, step, step, text, intent=intent, done=done, half=half)

    return read
