"""What the checker, the writer and the warnings know of each kind of stage."""

import pytest

from scenarios.checker import SceneError, parse_scene
from scenarios.schema import StageKind
from scenarios.writer import TEMPLATE, as_data, as_yaml
from tests.support.drills import SOURCE, drill
from tutor.authoring.doubts import doubts
from tutor.text.words import has_chinese


def with_stage(stage, more=""):
    return parse_scene((SOURCE.replace("closing:", f"  - {{id: new, {stage}}}\nclosing:") + more).encode(), "a.yaml")


@pytest.mark.parametrize(
    ("stage", "field", "told"),
    [
        ("kind: read", "passage", "needs the `passage` to read aloud"),
        ("kind: Read, pasage: Hello.", "pasage", "did you mean `passage`"),
        (f"kind: read, passage: {'word ' * 130}", "passage[0].en", "list of paragraphs"),
        ("kind: read, passage: Hello., examples: [Hi.]", "examples", "no effect"),
        ("kind: answer, examples: [Four.]", "lines", "needs its question in `lines`"),
        ("kind: ask, examples: [Hello.]", "goal", "needs its cue in `goal`"),
        ("kind: ask, goal: Greet., examples: [Hello.], passage: Hi.", "passage", "`kind: read / answer / talk`"),
        ("kind: ask, goal: Greet., examples: [Hello.], points: [{about: Hi}]", "points", "`kind: answer / talk`"),
        ("kind: talk, goal: A book", "examples", "needs a model answer"),
        ("goal: Greet., lines: {A1: Hi.}, starter: Hi, examples: [Hi.], speak: 30", "speak", "no effect"),
    ],
)
def test_a_missing_or_misplaced_field_is_explained_once_in_both_languages(stage, field, told):
    with pytest.raises(SceneError) as raised:
        with_stage(stage)
    (fault,) = raised.value.faults
    assert (fault.path, fault.line) == (f"stages[4].{field}", SOURCE.count("\n"))
    assert told in fault.cause.en
    assert has_chinese(fault.cause.zh)


def test_no_event_follows_a_drill():
    event = "{id: e, after: train, chance: 1, goal: Go., lines: {A1: Go.}, starter: I, examples: [OK.]}"
    with pytest.raises(SceneError, match="cannot follow a stage with `kind: answer`"):
        with_stage("kind: read, passage: Hi.", f"events: [{event}]")


def test_what_a_kind_implies_is_not_written_out():
    scene = drill()
    assert [sorted(stage) for stage in as_data(scene)["stages"]][::3] == [
        ["id", "kind", "passage"],
        ["examples", "goal", "id", "kind"],
    ]
    assert parse_scene(as_yaml(scene, "drill"), "a.yaml").digest == scene.digest
    assert not doubts(scene)


def test_the_template_shows_every_kind_of_exercise():
    scene = parse_scene(TEMPLATE.replace(b"# - ", b"- "), "a.yaml")
    assert {stage.kind for stage in scene.stages} == set(StageKind) - {StageKind.OPEN}


def test_an_author_is_warned_of_a_model_answer_that_would_be_refused():
    scene = with_stage("kind: answer, lines: {A1: Who}, points: [{about: who, facts: Tom}], examples: [Ann.]")
    assert [(steps, "`facts`" in doubt.en) for doubt, steps in doubts(scene).items()] == [(["new"], True)]


@pytest.mark.parametrize("text", ["Yes, we open at 9:00, on Mondays.", "Take bus #4 to town."])
def test_a_lone_passage_needs_no_more_quotes_than_any_other_text(text):
    assert with_stage(f"kind: read, passage: {text}").stages[-1].passage_text == text
