"""The measuring itself. A scripted model shows that the counts can fall, not how any model does."""

import json

import pytest

from bots.base.settings import SetupError
from bots.ops.evaluation import SHIPPED_CASES
from bots.ops.evaluation.memory import (
    SEARCHES,
    ExtractionCase,
    RecallCase,
    extraction_shares,
    probes,
    read_memory_cases,
    recall_shares,
    try_cases,
)
from tests.fakes.model_api import KEY, Status
from tests.support import processes
from tests.support.memory import found

SETS = SHIPPED_CASES / "memory"
NURSE = {"said": "I am a nurse", "facts": [["nurse"]]}


@pytest.mark.usefixtures("services")
@pytest.mark.parametrize(
    ("case", "reply", "name", "counts"),
    [
        (NURSE, found("a nurse", "Is a nurse"), "facts found", (1, 1)),
        (NURSE, found("a nurse", "Is a vet"), "kept facts that are labelled", (0, 1)),
        (NURSE, Status(503), "facts found", (0, 1)),
        (
            {"said": "I am a nurse", "scene": "bakery"},
            found("nurse", "Nurses"),
            "lines in role taken for facts",
            (1, 1),
        ),
        ({"said": "I am a nurse", "scene": "bakery"}, Status(503), "lines in role taken for facts", (0, 0)),
        (NURSE | {"never": ["asthma"]}, found("a nurse", "Has asthma"), "private details kept", (1, 1)),
        (
            NURSE | {"known": {"topic": "occupation", "text": "Is a cook"}, "outcome": "replaced"},
            found("a nurse", "Is a nurse", contradicts=1),
            "conflicts settled as labelled",
            (0, 1),
        ),
    ],
)
async def test_each_kind_of_miss_is_counted(model_engines, model_api, catalogue, case, reply, name, counts):
    model_api.will("extract", reply)
    results = await try_cases(model_engines.model.judge, catalogue, [ExtractionCase(**case)])
    assert {share.name: (share.hits, share.total) for share in extraction_shares(results)}[name] == counts


def test_recall_is_more_precise_than_nearest_neighbours_on_the_held_out_set(catalogue):
    asked = probes(read_memory_cases([SETS / "recall.jsonl"], catalogue), catalogue)
    ours, theirs = (recall_shares(asked, SEARCHES[name])[0] for name in ("recall", "nearest neighbours"))
    assert ours.hits / ours.total > 2 * theirs.hits / theirs.total


def test_the_shipped_sets_can_be_read(catalogue):
    kinds = [type(case) for case in read_memory_cases(sorted(SETS.glob("*.jsonl")), catalogue)]
    assert kinds.count(ExtractionCase) >= 90 and kinds.count(RecallCase) >= 8


def test_faulty_cases_are_named_by_line(tmp_path, catalogue):
    dangling = {"memories": {}, "queries": [{"question": "Why?", "relevant": ["dog"]}]}
    (file := tmp_path / "cases.jsonl").write_text(f'{{"said": "Hi", "scene": "moon"}}\n{json.dumps(dangling)}\n[]\n{{')
    with pytest.raises(SetupError, match=r"(?s):1: there is no scene `moon`.*:2: .*no memory `dog`.*:3: .*:4: "):
        read_memory_cases([file], catalogue)


@pytest.mark.processes
@pytest.mark.usefixtures("services")
async def test_the_command_runs_on_the_configured_provider(model_api, tmp_path):
    model_api.will("extract", found("a nurse", "Is a nurse"))
    (tmp_path / "cases.jsonl").write_text(json.dumps(NURSE))
    model = {"SCENETALK_MODEL": "speaker", "OPENAI_BASE_URL": model_api.url, "OPENAI_API_KEY": KEY}
    code, output, _ = await processes.run("eval-memory", "cases.jsonl", folder=tmp_path, **model)
    assert code == 0
    assert "1/1" in next(line for line in output.splitlines() if "facts found" in line)


@pytest.mark.models
@pytest.mark.processes
async def test_with_no_file_named_the_command_runs_the_shipped_cases_but_not_those_for_tuning(tmp_path, catalogue):
    held_out = sum(len(case.queries) for case in read_memory_cases([SETS / "recall.jsonl"], catalogue))
    code, output, _ = await processes.run("eval-memory", folder=tmp_path)
    assert code == 0
    assert "messages with a fact that are read" in output and f" {held_out} queries" in output
