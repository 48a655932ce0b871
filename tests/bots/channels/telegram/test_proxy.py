import pytest

from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import rich
from bots.base.settings import SetupError
from bots.channels.telegram.channel import configured_channel
from bots.channels.telegram.settings import TelegramSettings, proxy_url
from tests.fakes.proxy import fake_proxy
from tests.fakes.telegram import TOKEN


@pytest.mark.parametrize("scheme", ["http", "SOCKS5", "socks5h"])
async def test_messages_and_files_go_through_the_proxy(telegram, scheme):
    media = telegram.voice(7, b"sound")["message"]["voice"]["file_id"]
    async with fake_proxy(telegram.url) as proxy:
        settings = TelegramSettings(
            telegram_bot_token=TOKEN, telegram_api_url=telegram.url, telegram_proxy=proxy.url(scheme)
        )
        channel = configured_channel(settings)
        await channel.send("7", Outgoing(kind=Kind.NOTICE, body=rich("Hello")))
        assert await channel.fetch_audio(media) == b"sound"
        await channel.close()
    assert telegram.texts(7) == ["Hello"]
    assert proxy.connections >= 1


def test_a_bare_address_is_an_http_proxy():
    assert proxy_url("127.0.0.1:7890") == "http://127.0.0.1:7890"


@pytest.mark.parametrize("shape", ["ftp://{}@h:1", "http://{}@h:port", "socks5://{}@", "http://{}@[::1", "h:99999#{}"])
def test_what_is_no_proxy_is_refused_without_quoting_it(shape):
    with pytest.raises(SetupError, match="TELEGRAM_PROXY") as refusal:
        proxy_url(shape.format("me:hunter22"))
    assert "hunter22" not in str(refusal.value)
