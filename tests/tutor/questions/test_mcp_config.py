import json

import pytest

from bots.base.settings import Settings, SetupError
from bots.ops.parts import build_toolbox
from tutor.questions.mcp_config import read_server_list

WORDS = {"command": "uvx", "args": ["words", "--port", "80"], "env": {"KEY": "s3cret"}}


def listing(**servers):
    return json.dumps({"mcpServers": servers})


@pytest.mark.parametrize(
    "content",
    [
        listing(words=WORDS).encode("utf-8-sig"),
        listing(words=WORDS).encode("utf-16"),
        json.dumps({"servers": {"words": WORDS}, "inputs": []}, indent="\t").replace("\n", "\r\n").encode(),
        listing(words={name.title(): value for name, value in WORDS.items()}).encode(),
        listing(words=WORDS | {"command": " uvx ", "args": ["words", "--port", 80], "cwd": None}).encode(),
        listing(words=WORDS | {"env": {"KEY": "${WORDS_KEY}"}, "autoApprove": []}, old={"disabled": True}).encode(),
    ],
)
def test_the_file_is_read_as_other_clients_and_editors_write_it(tmp_path, monkeypatch, content):
    monkeypatch.setenv("WORDS_KEY", "s3cret")
    (file := tmp_path / "mcp.json").write_bytes(content)
    [(name, server)] = read_server_list(file).items()
    assert (name, server.model_dump(mode="json", exclude_defaults=True)) == ("words", WORDS)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        ('{\n"mcpServers": {},\n}', "is not valid JSON"),
        (json.dumps({"words": WORDS}), "mcpServers"),
        ('{"mcpServers": {"words": {}, "words": {}}}', "twice"),
        (listing(words={"env": WORDS["env"]}), "words: a server needs either"),
        (listing(words=WORDS | {"args": "words s3cret"}), "words.args: it must be a list"),
        (listing(words={"url": "https://words.example", "headers": {"Key": "s3cret”"}}), "words.headers.Key"),
        (listing(words={"url": "localhost/s3cret"}), "https://"),
        (listing(words=WORDS | {"env": {"KEY": "${NOT_SET_ANYWHERE}"}}), "NOT_SET_ANYWHERE"),
        (listing(**{f"s{number}": WORDS for number in range(17)}), "more than 16"),
    ],
)
def test_a_fault_is_named_without_quoting_a_secret(tmp_path, content, cause):
    file = tmp_path / "mcp.json"
    if content:
        file.write_text(content)
    with pytest.raises(SetupError, match="SCENETALK_MCP_CONFIG") as raised:
        build_toolbox(Settings(scenetalk_mcp_config=file))
    assert cause in str(raised.value)
    assert "s3cret" not in str(raised.value)
