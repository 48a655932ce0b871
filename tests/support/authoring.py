"""Scenes to upload and to script a model with, and a class to give them to."""

import yaml

from scenarios.writer import TEMPLATE
from tests.support.classes import new_class
from tests.support.people import background_work

TITLE = "Joining a library"
ANSWERS = ["Could I have a library card, please?", "I like detective stories."]
"""They play the template, and are none of its examples."""


def edited(old, new):
    assert old.encode() in TEMPLATE
    return TEMPLATE.replace(old.encode(), new.encode())


def stage(name, goal, line, *examples):
    return {
        "id": name,
        "goal": {"en": goal, "zh": "回答问题。"},
        "lines": {"A2": line},
        "starter": "I ...",
        "examples": list(examples),
    }


def drafted(**changes):
    """A scene as a model is asked to write it."""
    scene = yaml.safe_load(TEMPLATE)
    del scene["scene_id"]
    times = ["I moved here last week.", "A month ago.", "In May.", "I came here yesterday.", "Two years ago."]
    scene["stages"].append(stage("arrival", "Say when you moved here.", "When did you move here?", *times))
    return scene | changes


async def start_class(teacher, *pupils, name="Class 3"):
    code = (await new_class(teacher, name)).code
    for pupil in pupils:
        await pupil.says(f"/join {code} {pupil.name}")


async def hears_later(person, seconds=0):
    person.services.now.advance(seconds=seconds)
    await background_work(person.services)
    return person.reads()


def labels(replies):
    return " ".join(each.label for reply in replies for row in reply.choices for each in row)


async def opening_line(person, name="library_card"):
    """None if they are not allowed the scene."""
    return (await person.says(f"/scene {name}")).of("line").text or None
