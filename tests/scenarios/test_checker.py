import json
from contextlib import suppress

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from bots.cli import app
from scenarios.checker import SceneError, parse_scene
from scenarios.writer import TEMPLATE
from tests.support import bakery
from tests.support.library import small_catalogue

SOURCE = bakery.FILE.read_text()


def faults(old, new):
    assert old in SOURCE
    with pytest.raises(SceneError) as raised:
        parse_scene(SOURCE.replace(old, new, 1).encode(), "shop.yaml")
    return str(raised.value)


def line_of(text):
    return SOURCE[: SOURCE.index(text)].count("\n") + 1


def test_an_unknown_field_is_named_with_its_place_and_a_suggestion():
    expected = f"shop.yaml:{line_of('cues:')}: stages[1].cuess: unknown field `cuess`; did you mean `cues`?"
    assert faults("cues:", "cuess:") == expected


def test_a_dangling_next_is_named():
    assert f"shop.yaml:{line_of('next: pay')}: stages[2].next: `next` names `pai`" in faults("next: pay", "next: pai")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("next: flavour", "next: pay", "stage `flavour` is unreachable"),
        ("  - id: pay\n", "  - id: pay\n    next: cake\n", "cannot end from stage `pay`"),
        ("id: slicing", "id: bread", "`bread` is used twice"),
        ("after: bread", "after: end", "`after` names `end`"),
        ("    when: The customer mentions an allergy.\n", "", "needs `chance`"),
        ("minutes: 3", "minutes: 3\nminutes: 4", "`minutes` is given twice"),
        ("level: A2", "level: C2", "'A1', 'A2', 'B1', 'B2' or 'C1'"),
        ("    starter: Yes, ...\n", "", "stages[1].starter: this field is required"),
        ("  user:", "\tuser:", "has a tab"),
        ("minutes: 3", "minutes: three", "whole number"),
        ("minutes: 3", "minutes: 500", "at most 120"),
        ("minutes: 3", "minutes: [3", "not closed"),
        ("  user:", " user:", "not valid YAML"),
        ("minutes: 3", "minutes: " + "[" * 5000 + "]" * 5000, "nested more than"),
        ("minutes: 3", "minutes: &loop [*loop]", "nested more than"),
        ("minutes: 3", "#" * 300_000, "larger than 256 KB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_reported_with_its_cause(old, new, cause):
    assert cause in faults(old, new)


def test_aliases_cannot_blow_a_small_file_up():
    bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 8}]\n" for n in range(9))
    assert "more than 20000 values" in faults("minutes: 3", bomb)


def test_unquoted_yes_no_and_times_stay_text():
    source = SOURCE.replace("[I need ten candles., None., Just one.]", "[Yes, No, 8:15, 007, off, 2030-01-02]")
    examples = parse_scene(source.encode(), "shop.yaml").stage("flavour").follow_ups[2].examples
    assert [example.en for example in examples] == ["Yes", "No", "8:15", "007", "off", "2030-01-02"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("shop.yaml", SOURCE.replace("\n", "\r\n").encode("utf-8-sig")),
        ("shop.yaml", SOURCE.encode("utf-16")),
        ("shop.yaml", SOURCE.replace("level: A2", "Level: ａ２").replace("next: pay", "next: Pay").encode()),
        ("shop.yaml", SOURCE.replace("      - Four rolls.\n", "      - Four rolls.\n      -\n\n").encode()),
        ("SHOP.JSON", json.dumps(yaml.load(SOURCE, yaml.BaseLoader), indent="\t").encode("utf-8-sig")),
        ("shop.yaml", SOURCE.replace("reply: Lovely.", "reply: |\n          Lovely.\n").encode()),
        ("shop.yaml", SOURCE.replace("title: ", "title：").replace("- id: ", "- id：").encode()),
        ("shop.yaml", SOURCE.replace("\n    ", "\n\u00a0 \u3000").replace("\n", " \t\n").encode()),
        ("shop.yaml", SOURCE.replace("minutes: 3", "minutes: ３").encode()),
        ("shop.yaml", f"```yaml\n{SOURCE}```\n".encode()),
        ("shop.yaml", SOURCE.replace("  ", "\t").encode()),
    ],
    ids=[
        "windows",
        "utf-16",
        "case and width",
        "empty rows",
        "json",
        "wrapped",
        "colons",
        "spaces",
        "digits",
        "fenced",
        "tabs",
    ],
)
def test_a_file_as_people_save_it_is_the_same_scene(name, content):
    assert parse_scene(content, name).digest == bakery.BAKERY.digest


def test_a_json_field_given_twice_is_not_silently_dropped():
    with pytest.raises(SceneError, match="`Level` is given twice"):
        parse_scene(b'{"level": "A1", "Level": "B2"}', "shop.json")


@given(st.integers(0, len(SOURCE)), st.integers(0, 60), st.text(":-[]{}&*!|>'\"#, \n\tab1，：｛｝“", max_size=8))
def test_a_damaged_file_loads_or_is_refused_but_never_crashes(start, length, inserted):
    with suppress(SceneError):
        scene = parse_scene((SOURCE[:start] + inserted + SOURCE[start + length :]).encode(), "shop.yaml")
        assert scene.stages[0].id in scene.distances_to_end()


def test_a_bad_extra_scene_is_left_out_and_the_rest_are_kept(tmp_path):
    (tmp_path / "good.yml").write_text(SOURCE)
    (tmp_path / "bad.yaml").write_text("scene_id: [")
    catalogue = small_catalogue(tmp_path)
    assert {"bakery", "coffee_shop"} <= set(catalogue.scenes)
    assert [fault.file for fault in catalogue.faults] == [str(tmp_path / "bad.yaml")]


def test_the_check_command_fails_only_on_a_fault(tmp_path):
    assert CliRunner().invoke(app, ["scenes", "check", str(bakery.FILE)]).exit_code == 0
    checked = CliRunner().invoke(app, ["scenes", "check", str(bakery.FILE), str(tmp_path / "gone.yaml")])
    assert checked.exit_code == 1
    assert "gone.yaml: cannot be read" in checked.output


def test_the_list_command_writes_json():
    listed = json.loads(CliRunner().invoke(app, ["scenes", "list", "--json"]).stdout)
    coffee = next(each for each in listed if each["scene_id"] == "coffee_shop")
    assert coffee.keys() == {"scene_id", "title", "level", "course", "kinds"}
    assert (coffee["title"], coffee["level"], coffee["kinds"]) == ("At the coffee shop", "A1", ["role_play"])


@pytest.mark.parametrize(
    ("departure", "fault"),
    [
        ("{kind: refusal, at: requst, reply: Fine.}", "did you mean `request`"),
        ("{kind: refusal, next: nowhere, reply: Fine.}", "no such stage"),
        ("{kind: remark, reply: Fine.}", "needs `examples`"),
    ],
)
def test_a_faulty_departure_is_named(departure, fault):
    with pytest.raises(SceneError, match=fault):
        parse_scene(TEMPLATE.replace(b"  - kind: leaving", f"  - {departure}\n  - kind: leaving".encode()), "my.yaml")
