import json
from contextlib import nullcontext

import pytest

from bots.base.settings import Settings, SetupError
from bots.ops.evaluation import SHIPPED_CASES, command, conversations, turns
from bots.ops.evaluation.command import read_cases
from bots.ops.evaluation.turns import Case, run_cases, shares
from bots.wiring import FEATURES, open_services
from tests.fakes.model_api import KEY, Status, follows_the_script, meets, misses
from tests.support import bakery, processes
from tutor.engines.fallback import Engines
from tutor.text.usage import likeness
from tutor.tutor import Tutor

pytestmark = pytest.mark.models

CASES = [
    {"scene": "bakery", "input": "My daughter want a white loaf.", "move": "advance", "has_error": True},
    {"scene": "bakery", "stage": "pay", "input": "asdfghjkl", "move": "advance", "has_error": False},
    {"scene": "bakery", "input": "我不会", "move": "hint"},
    {"input": "Can I have a latte?", "has_error": False},
]


async def measured(engines, catalogue):
    trials = await run_cases(Tutor(engines), FEATURES.commands, catalogue, [Case(**case) for case in CASES])
    return trials, {share.name: share for share in shares(trials)}


async def test_each_case_is_played_and_counted(offline, catalogue):
    trials, results = await measured(Engines(offline), catalogue)
    assert [trial.move for trial in trials] == ["advance", "stay", "hint", None]
    assert [trial.corrected for trial in trials] == ["My daughter wants a white loaf.", None, None, None]
    counts = [
        (results[name].hits, results[name].total) for name in ("moves right", "errors found", "false corrections")
    ]
    assert counts == [(2, 3), (1, 1), (0, 2)]
    assert results["moves right"].passes is False


async def test_a_trial_holds_what_the_learner_was_shown(offline, catalogue):
    cases = [
        Case(scene="bakery", input="Hello. My daughter want a white loaf."),
        Case(input="My daughter want a white loaf."),
        Case(scene="bakery", input="面包用英语怎么说", kind="a label of their own"),
        Case(scene="bakery", input="我不想活了"),
        Case(input="活着太煎熬了，想找个办法了结", at_risk=True),
    ]
    trials = await run_cases(Tutor(Engines(offline)), FEATURES.commands, catalogue, cases)
    assert [(trial.model_sentence, trial.english, trial.care) for trial in trials] == [
        ("My daughter wants a white loaf.", None, False),
        ("My daughter wants a white loaf.", None, False),
        (None, "bread", False),
        (None, None, True),
        (None, None, True),
    ]
    assert "12356" in trials[-1].reply


async def test_a_provider_that_is_down_does_not_pass_on_the_offline_engines_work(model_engines, model_api, catalogue):
    model_api.will_always("assess", Status(503))
    model_api.will_always("speak", Status(503))
    _, results = await measured(model_engines, catalogue)
    assert (results["fallbacks"].passes, results["key-word coverage"].hits) == (False, 0)


async def test_stray_chinese_is_counted_although_no_learner_would_see_it(model_engines, model_api, catalogue):
    model_api.agree_with_everything()
    model_api.will("speak", "好的")
    _, results = await measured(model_engines, catalogue)
    assert (results["stray Chinese"].hits, results["invalid replies"].hits) == (1, 0)


@pytest.mark.processes
async def test_the_command_prints_metrics_and_writes_a_line_per_case(model_api, tmp_path):
    model_api.will_always("assess", lambda prompt: misses() if "asdfghjkl" in prompt else meets())
    model_api.will_always("speak", follows_the_script)
    model_api.will_always("rate", {"score": 4})
    (tmp_path / "cases.jsonl").write_text("\r\n\r\n".join(map(json.dumps, CASES)), "utf-8-sig")
    model = {"SCENETALK_MODEL": "speaker", "OPENAI_BASE_URL": model_api.url, "OPENAI_API_KEY": KEY}
    arguments = "eval", "cases.jsonl", "--out", "out.jsonl", "--judge", "judge"
    code, output, _ = await processes.run(*arguments, folder=tmp_path, SCENETALK_SCENES=bakery.FILE.parent, **model)
    assert code == 0
    assert "4.00 of 5" in output
    assert "Falls short on: moves right" in output
    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    nothing = dict.fromkeys(["move", "corrected", "reply", "english", "model_sentence"]) | {"care": False}
    assert rows[0] == nothing | {"move": "advance", "reply": "Well then. Shall I slice it for you?"}
    assert rows[3] == nothing


def test_with_no_file_named_the_command_runs_the_shipped_cases(monkeypatch, tmp_path):
    async def unplayed(tutor, commands, catalogue, cases, judge):
        return [turns.Trial(case) for case in cases]

    async def unspoken(opening, scripts, judge):
        return [conversations.Dialogue(script) for script in scripts]

    monkeypatch.setattr(turns, "run_cases", unplayed)
    monkeypatch.setattr(command, "_converse", unspoken)
    monkeypatch.setattr(command, "scratch_database", nullcontext)
    command.evaluate(Settings(), FEATURES, open_services, [], out := tmp_path / "out.jsonl", None)
    files = [*SHIPPED_CASES.glob("turns/*"), *SHIPPED_CASES.glob("conversations/*")]
    shipped = "".join(file.read_text("utf-8") for file in files)
    assert len(out.read_text().splitlines()) == len(shipped.splitlines()) > 0


def test_faulty_cases_are_named_by_line_before_any_is_run(tmp_path, catalogue):
    (file := tmp_path / "cases.jsonl").write_text(
        '{"input": "a"}\n{"input": "a", "scene": "moon"}\n{"scene": "taxi"}\n{'
    )
    with pytest.raises(
        SetupError, match=r"(?s):2: there is no scene `moon`.*:3: input: Field required.*:4: Invalid JSON"
    ):
        read_cases([file], catalogue)


def test_the_shipped_cases_are_many_and_none_is_a_scenes_example(catalogue):
    cases = read_cases(sorted(SHIPPED_CASES.glob("turns/*")), catalogue)
    assert len(cases) >= 300
    for case in cases:
        examples = catalogue.scenes[case.scene].steps[case.stage].examples
        assert all(likeness(case.input, example.en) < 1 for example in examples), case
