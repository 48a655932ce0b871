import json

import yaml
from hypothesis import given

from scenarios.checker import SceneError, parse_scene
from scenarios.writer import as_data, as_yaml
from tests.fuzz.strategies import damaged, fuzzed, spliced
from tests.support import bakery

DATA = json.loads(json.dumps(as_data(bakery.BAKERY)))
SYNTAX = [
    each.encode()
    for each in (
        *("&a ", "*a", "<<: ", "? ", "- ", "!!binary ", "! ", "|+9\n", ">-\n", "\n---\n", "\n...\n", "%YAML 9.9\n"),
        *('"\\ud800"', '"\\U99999999"', '"\\x00"', "!%ff ", "[", "{", "}", '"', "'", "\t", "\r", "：", "\ufeff", "```"),
    )
]


def is_sound_or_explained(content, name):
    """A scene that is accepted can be stored and written out again. A refusal can be sent in either language."""
    try:
        scene = parse_scene(content, name)
    except SceneError as error:
        return error.faults and all(str(fault).encode() and fault.cause.zh.encode() for fault in error.faults)
    return parse_scene(as_yaml(scene, scene.scene_id), "again.yaml").digest == scene.digest


@fuzzed
@given(damaged(DATA))
def test_json_with_wrong_values(data):
    assert is_sound_or_explained(json.dumps(data).encode(), "scene.json")


@fuzzed
@given(damaged(DATA))
def test_yaml_with_wrong_values(data):
    assert is_sound_or_explained(yaml.safe_dump(data).encode(), "scene.yaml")


@fuzzed
@given(spliced(b"scene_id: a\ntitle: {en: A}\nstages:\n  - id: a\n    goal: A\n", SYNTAX))
def test_yaml_with_broken_syntax(content):
    assert is_sound_or_explained(content, "scene.yaml")
