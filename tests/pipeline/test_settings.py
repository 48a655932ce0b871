import openai
import pytest

from bots.settings import SetupError, load_settings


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
    assert getattr(load_settings(), name.lower()) == read


@pytest.mark.parametrize("typed", ["bot.example", "https://"])
def test_what_is_no_address_is_refused_by_name(monkeypatch, typed):
    monkeypatch.setenv("PUBLIC_URL", typed)
    with pytest.raises(SetupError, match="PUBLIC_URL: it must begin"):
        load_settings()


def test_a_blank_setting_is_unset_for_libraries_too(monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "")
    load_settings()
    assert openai.AsyncOpenAI(api_key="key").base_url.host
