import os
import subprocess

import pytest

from bots.base.settings import SetupError
from bots.platforms import read_settings, settings_type
from tests.support.checkout import CHECKOUT
from tests.support.processes import COMMAND, environment

EXAMPLE = (CHECKOUT / ".env.example").read_text("utf-8")


@pytest.fixture
def from_file(tmp_path):
    def load(text, name=".env", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_settings()

    return load


@pytest.mark.parametrize(
    ("name", "typed", "read"),
    [
        ("SCENETALK_RECOGNISER", " API ", "api"),
        ("SCENETALK_SCENES", " ", None),
        ("PORT", " ", 8080),
        ("PUBLIC_URL", " HTTPS://bot.example/ ", "https://bot.example"),
        ("TELEGRAM_API_URL", "https://tg.example/bot", "https://tg.example"),
        ("TELEGRAM_API_URL", "http://bot", "http://bot"),
        ("WECHAT_API_URL", "https://wx.example/cgi-bin/", "https://wx.example"),
    ],
)
def test_a_setting_is_read_as_it_was_meant(monkeypatch, name, typed, read):
    monkeypatch.setenv(name, typed)
    assert getattr(read_settings(), name.lower()) == read


@pytest.mark.parametrize("typed", ["bot.example", "https://"])
def test_what_is_no_address_is_refused_by_name(monkeypatch, typed):
    monkeypatch.setenv("PUBLIC_URL", typed)
    with pytest.raises(SetupError, match="PUBLIC_URL: it must begin"):
        read_settings()


def test_a_blank_setting_is_unset_for_libraries_too(monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", "")
    read_settings()
    assert "HF_ENDPOINT" not in os.environ


SLIPS = [
    ("SCENETALK_TEACHER", "SCENETALK_TEACHERS"),
    ("scenetalk_teacher", "SCENETALK_TEACHERS"),
    ("SCENETALK_CLASS_ONLY", "SCENETALK_CLASSES_ONLY"),
    ("SCENETALK_ONLY_CLASSES", "SCENETALK_CLASSES_ONLY"),
    ("SCENETALK_TEACHER_IDS", "SCENETALK_TEACHERS"),
    ("SCENTALK_TEACHERS", "SCENETALK_TEACHERS"),
    ("SCENE_TALK_CLASS_ONLY", "SCENETALK_CLASSES_ONLY"),
    ("CLASSES_ONLY", "SCENETALK_CLASSES_ONLY"),
    ("SCENETALK_RECOGNIZER", "SCENETALK_RECOGNISER"),
    ("SCENETALK_MODEL_NAME", "SCENETALK_MODEL"),
    ("SCENETALK_PUBLIC_URL", "PUBLIC_URL"),
    ("TELEGRAM_BOT_TOKN", "TELEGRAM_BOT_TOKEN"),
    ("WECHAT_APPID", "WECHAT_APP_ID"),
]
SLIPS_IN_A_FILE = [
    ("TELEGRAM_TOKEN", "TELEGRAM_BOT_TOKEN"),
    ("WECHAT_ENCODING_AES_KEY", "WECHAT_AES_KEY"),
    ("DATABASE_URI", "DATABASE_URL"),
    ("SCENETALK_PORT", "PORT"),
]
OTHERS = {
    "SCENETALK_SERVICE_HOST": "10.0.0.11",
    "SCENETALK_SERVICE_PORT_HTTP": "80",
    "SCENETALK_PORT": "tcp://10.0.0.11:80",
    "SCENETALK_WEB_PORT_80_TCP_ADDR": "10.0.0.11",
    "SCENETALK_METRICS_PORT": "tcp://10.0.0.12:9090",
    "SCENETALK_IMAGE": "scenetalk:1",
    **dict.fromkeys(["POSTGRES_PASSWORD", "PGPASSWORD", "HOSTNAME", "HOSTS", "PUBLIC_IP", "DATABASE_PUBLIC_URL"], "x"),
    **dict.fromkeys(["OPENAI_ORG_ID", "OPENAI_API_TYPE", "OPENAI_API_BASE", "HF_TOKEN", "LOG_LEVEL", "MODEL"], "x"),
    **dict.fromkeys(["TELEGRAM_API_ID", "TELEGRAM_API_HASH", "TELEGRAM_CHAT_ID", "WECHAT_MCH_ID", "SCENE_PATH"], "x"),
}


@pytest.mark.parametrize(("typed", "meant"), SLIPS + SLIPS_IN_A_FILE)
def test_a_misspelt_name_in_the_file_stops_the_start(from_file, typed, meant):
    with pytest.raises(SetupError, match=rf"line 3: {typed.upper()} is not a setting. Did you mean {meant}\?"):
        from_file(f"# School\n\nexport {typed}=1\n")


@pytest.mark.parametrize(("typed", "meant"), SLIPS)
def test_a_misspelt_name_in_the_environment_stops_the_start(monkeypatch, typed, meant):
    monkeypatch.setenv(typed, "1")
    with pytest.raises(SetupError, match=rf"Did you mean {meant}\?"):
        read_settings()


def test_no_school_rule_is_lost_to_one_missing_letter(from_file):
    for name in ("SCENETALK_TEACHERS", "SCENETALK_CLASSES_ONLY"):
        for place in range(len(name)):
            with pytest.raises(SetupError, match=rf"Did you mean {name}\?"):
                from_file(f"{name[:place]}{name[place + 1 :]}=1")


def test_other_programs_variables_stop_nothing(from_file, monkeypatch):
    assert (
        from_file("\n".join(f"{name}={value}" for name, value in OTHERS.items())).model_dump()
        == settings_type()().model_dump()
    )
    for name, value in OTHERS.items():
        monkeypatch.setenv(name, value)
    assert from_file("").scenetalk_metrics_port is None


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffSCENETALK_TEACHERS=telegram:1\r\n",
        "export scenetalk_teachers = 'telegram:1'",
        "＃ 老师\nＳＣＥＮＥＴＡＬＫ＿ＴＥＡＣＨＥＲＳ＝telegram:1",
        "SCENETALK_TEACHERS=telegram:1  # Ms Wang\nPORT=8080 #default\nWECHAT_TOKEN=abc #令牌",
        "SCENETALK_TEACHERS=telegram:1\nSCENETALK_TEACHERS=telegram:1",
        f"SCENETALK_TEACHERS=telegram:1\n{EXAMPLE}",
        "SCENETALK_HEAD=1\nSCENETALK_TEACHERS=telegram:${SCENETALK_HEAD}",
    ],
)
def test_a_line_is_read_as_it_was_meant(from_file, text):
    assert from_file(text).scenetalk_teachers == "telegram:1"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ('"Call 400-161-9995 #2" # the counsellor', "Call 400-161-9995 #2"),
        ("'Call ${ME} #2'", "Call ${ME} #2"),
        ("Call 12356#2, $0 a minute", "Call 12356#2, $0 a minute"),
        ("拨打１２３５６，分机＝２", "拨打１２３５６，分机＝２"),
        (" # to fill in", None),
    ],
)
def test_a_helpline_is_kept_whole(from_file, typed, read):
    assert from_file(f"SCENETALK_HELPLINE={typed}").scenetalk_helpline == read


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("SCENETALK_HELPLINE=Call 400-161-9995 #2", "line 1: SCENETALK_HELPLINE would lose"),
        ("SCENETALK_HELPLINE=Call 400-161-9995 # 2", "line 1: SCENETALK_HELPLINE would lose"),
        ("SCENETALK_TEACHERS=telegram:1 # Wang, telegram:2 # Li", "SCENETALK_TEACHERS would lose"),
        ("WECHAT_APP_SECRET=hunter2 #hunter2", "WECHAT_APP_SECRET would lose"),
        ("WECHAT_APP_SECRET=ab${hunter2}", "WECHAT_APP_SECRET would lose"),
        ("PORT=1\n\nPORT=2", "line 3: PORT has another value on line 1"),
        ("\nSCENETALK_TEACHERS: hunter2", "line 2: it is not NAME=value"),
        ("SCENETALK_TEACHERS=\nhunter2", "line 2: it is not NAME=value"),
        ('SCENETALK_TEACHERS="hunter2', "line 1: it is not NAME=value"),
        ("SCENETALK_SCENES=SCENETALK_TEACHERS=hunter2", "SCENETALK_TEACHERS is inside the value of SCENETALK_SCENES"),
    ],
)
def test_a_line_that_would_be_lost_or_changed_is_named_but_not_quoted(from_file, text, fault):
    with pytest.raises(SetupError, match=fault) as refusal:
        from_file(text)
    assert "hunter2" not in str(refusal.value)


def test_the_environment_wins_over_the_file(from_file, monkeypatch):
    monkeypatch.setenv("PORT", "1")
    assert from_file("PORT=2").port == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_notepad_misnamed_is_noticed(from_file, encoding):
    with pytest.raises(SetupError, match=r"\.env\.txt sets SCENETALK_TEACHERS"):
        from_file("SCENETALK_TEACHERS=1", ".env.txt", encoding)
    assert from_file("SCENETALK_TEACHERS=1").scenetalk_teachers == "1"


@pytest.mark.processes
@pytest.mark.parametrize("command", ["serve", "doctor"])
def test_the_commands_say_the_same(tmp_path, command):
    (tmp_path / ".env").write_text("SCENETALK_CLASS_ONLY=true")
    done = subprocess.run([COMMAND, command], cwd=tmp_path, env=environment(), capture_output=True, text=True)
    assert done.returncode == 1
    assert "Did you mean SCENETALK_CLASSES_ONLY?" in done.stderr
