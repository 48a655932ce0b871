"""The real `scenetalk` command in a terminal."""

import json

import pytest

from tests.support import bakery, recordings
from tests.support.processes import run

pytestmark = pytest.mark.processes


async def test_a_scene_is_resumed_in_a_second_run(home, tmp_path):
    async def chat(*lines, learner="Mei"):
        settings = {"SCENETALK_HOME": home, "SCENETALK_SCENES": bakery.FILE.parent, "PYTHONIOENCODING": "gbk"}
        code, output, log = await run(
            "chat", "--json", "--learner", learner, folder=tmp_path, typed="\n".join(lines), **settings
        )
        assert code == 0, log
        assert "offline engine" in log
        return [json.loads(line) for line in output.splitlines()]

    first = await chat("/scene bakery", "", "Four rolls.")
    line = {"kind": "line", "text": "Good choice. Shall I slice it for you?", "scene": "bakery", "stage": "slicing"}
    assert first[-1] == line
    second = await chat(*bakery.ANSWERS[1:])
    assert [each["stage"] for each in second if each["kind"] == "line"] == ["cake", "pay", None]
    assert [each["kind"] for each in second].count("summary") == 1


async def test_listen_reports_on_every_file(tmp_path):
    (tmp_path / "speech.ogg").write_bytes(recordings.note("Can I pay by card?"))
    (tmp_path / "hiss.ogg").write_bytes(recordings.packed(recordings.hiss(2)))
    arguments = "listen", "speech.ogg", "gone.ogg", "hiss.ogg", "--json", "--text", "CAN I PAY BY CARD"
    code, output, _ = await run(*arguments, folder=tmp_path)
    speech, gone, hiss = map(json.loads, output.splitlines())
    assert [word["text"].upper() for word in speech["words"]] == ["CAN", "I", "PAY", "BY", "CARD"]
    assert 6 < speech["score"] <= 10
    assert (hiss["transcript"], hiss["score"]) == ("", None)
    assert (code, gone["error"]) == (1, "No such file or directory")


@pytest.mark.parametrize(
    ("command", "settings", "advice"),
    [
        ("serve", {}, "Set TELEGRAM_BOT_TOKEN"),
        ("serve", {"PORT": "eighty"}, "PORT: "),
        ("migrate", {"DATABASE_URL": "mysql://db"}, "must begin with postgresql://"),
        ("migrate", {"DATABASE_URL": "postgresql://127.0.0.1:1/db?sslmod=require"}, "has sslmod"),
        ("migrate", {"DATABASE_URL": "postgresql://me:hunter2@/db?host=/nowhere"}, "check DATABASE_URL"),
    ],
)
async def test_a_bad_set_up_ends_in_advice_rather_than_a_traceback(tmp_path, command, settings, advice):
    code, _, log = await run(command, folder=tmp_path, **settings)
    assert (code, advice in log) == (1, True)
    assert "Traceback" not in log
    assert "hunter2" not in log
