import pytest

from bots.base.settings import SetupError
from bots.ops.evaluation.command import read_cases
from bots.ops.evaluation.conversations import Script, faults, play_all, shares
from tests.support import bakery


async def played(services, *turns, judge=None):
    script = Script(name="a try", scene="bakery", turns=turns)
    return await play_all(services, [script], judge, advance=lambda: None)


async def test_each_turn_is_checked_against_what_it_did(services):
    dialogues = await played(
        services,
        {"say": "/hint", "command": "hint", "met": False, "missed": False},
        {"say": bakery.ANSWERS[0], "met": True, "ends": False, "has": ["SLICE"]},
        {"say": "qwerqwer zxcvzxcv", "met": True, "missed": False, "command": "end"},
        {"say": "/end", "ends": True, "met": False, "lacks": ["bakery"]},
    )
    assert list(faults(dialogues)) == [
        "a try: “qwerqwer zxcvzxcv”: met is false; missed is true; /end was not run",
        "a try: “/end”: has “bakery”",
    ]
    assert [(share.hits, share.total) for share in shares(dialogues)] == [(2, 4), (0, 1), (0, 0)]


@pytest.mark.models
async def test_a_request_in_plain_words_counts_as_its_command_once_it_is_agreed_to(services):
    dialogues = await played(
        services, {"say": "give me a hint", "command": "hint"}, {"say": "end the scene", "command": "end", "ends": True}
    )
    assert list(faults(dialogues)) == []


async def test_the_learner_finds_their_own_way_to_a_stage_but_not_back(services):
    [dialogue] = await played(services, {"at": "pay", "say": "/hint"}, {"at": "bread", "say": "Brown, please."})
    assert dialogue.scripted[0].lesson.step == "pay"
    assert [exchange.faults for exchange in dialogue.scripted] == [[], ["`bread` was not reached"]]


async def test_a_judge_labels_every_reply_of_a_conversation_in_one_call(services, model_engines, model_api):
    model_api.recognise("label", "You label")
    model_api.will("label", {"labels": ["fine"]}, {"labels": ["fine", "unnatural", "fine"]})
    dialogues = await played(services, {"say": "/hint"}, {"say": "/end"}, judge=model_engines.model.judge)
    assert [turn["label"] for turn in dialogues[0].as_row()["turns"]] == ["fine", "unnatural", "fine"]
    assert (shares(dialogues)[-1].hits, shares(dialogues)[-1].total) == (1, 2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"scene": "moon", "turns": [{"say": "Hi"}]}', "there is no scene `moon`"),
        ('{"scene": "bakery", "turns": [{"say": "Hi", "at": "moon"}]}', "has no stage `moon`"),
        ('{"turns": [{"say": "Hi", "at": "pay"}]}', "`at` needs a `scene`"),
        ('{"turns": [{"say": "Hi", "meet": true}]}', "turns.*meet"),
    ],
)
def test_a_faulty_conversation_is_named_before_any_is_played(tmp_path, catalogue, line, cause):
    (file := tmp_path / "cases.jsonl").write_text(line)
    with pytest.raises(SetupError, match=f":1: .*{cause}"):
        read_cases([file], catalogue)
