"""Tokens, error codes and media."""

from dataclasses import replace
from unittest.mock import AsyncMock, Mock

import pytest

from bots.base.channel import CannotPushError, MediaGoneError, TryLaterError
from bots.base.messages import Kind, Outgoing, VoiceReply
from bots.base.rich_text import rich
from bots.base.settings import SetupError
from bots.channels.wechat import menu
from bots.channels.wechat.channel import WeChatChannel
from bots.channels.wechat.pushes import translate
from bots.platforms import configured_channels, settings_type
from bots.wiring import FEATURES
from tests.fakes.wechat import fake_wechat
from tests.support.recordings import tone
from tests.support.wechat import SEND, USER, account_of, on_wechat
from tutor.speech.audio import encode
from tutor.speech.values import SAMPLE_RATE

HELLO = Outgoing(kind=Kind.NOTICE, body=rich("你好"))


@pytest.fixture
async def wechat(clock):
    async with fake_wechat(clock) as wechat:
        wechat.grant(wechat.message(USER))
        yield wechat


@pytest.fixture
async def channel(wechat, clock):
    yield (channel := WeChatChannel(account_of(wechat), clock))
    await channel.close()


async def test_two_processes_share_a_token_and_renew_it_before_it_expires(wechat, channel, clock):
    other = WeChatChannel(account_of(wechat), clock)
    for each in (channel, other, channel):
        await each.send(USER, HELLO)
    assert wechat.calls["stable_token"] == 2
    clock.advance(hours=2)
    for each in (channel, other):
        await each.send(USER, HELLO)
    await other.close()
    assert wechat.calls == {"stable_token": 4, SEND: 5}


@pytest.mark.parametrize("code", [40001, 40014, 42001])
async def test_a_bad_token_is_fetched_again_once(wechat, channel, code):
    wechat.failures[SEND] += [code] * 3
    with pytest.raises(TryLaterError):
        await channel.send(USER, HELLO)
    assert wechat.calls == {"stable_token": 2, SEND: 2}
    await channel.send(USER, HELLO)
    assert wechat.texts(USER) == ["你好"]


async def test_48001_is_not_taken_for_a_bad_token(wechat, channel):
    wechat.can_push = False
    with pytest.raises(CannotPushError):
        await channel.send(USER, HELLO)
    assert wechat.calls == {"stable_token": 1, SEND: 1}


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (40013, "WECHAT_APP_ID"),
        (40125, "WECHAT_APP_SECRET"),
        (40164, "203.0.113.7"),
        (61004, "allowlist"),
        (40243, "frozen"),
        (89503, "administrator"),
        (45009, "today's calls"),
        (48004, "blocked"),
        (50002, "restricted"),
    ],
)
async def test_a_refusal_names_its_cause_and_keeps_the_message(wechat, channel, code, cause):
    wechat.failures["stable_token"].append(code)
    with pytest.raises(TryLaterError, match=cause):
        await channel.send(USER, HELLO)


async def test_refused_replies_are_one_trouble_until_they_go(services, log):
    async with on_wechat(services) as follower:
        await follower.says("/start")
        follower.wechat.failures[SEND] += [89503] * 2
        assert await follower.says("/help") == await follower.waits(minutes=1) == ""
        [trouble] = services.troubles.current()
        assert trouble.part == "wechat" and "administrator" in trouble.cause
        assert log.getvalue().count(trouble.what) == 1
        assert await follower.waits(minutes=1)
        assert services.troubles.current() == []


async def test_a_refused_token_is_a_trouble_before_anyone_writes(services, wechat, channel):
    wechat.failures["stable_token"].append(40243)
    await channel.look(services)
    assert ["frozen" in trouble.cause for trouble in services.troubles.current()] == [True]
    await channel.look(services)
    assert services.troubles.current() == []


async def test_past_the_days_downloads_the_learner_is_asked_to_type_and_the_chat_goes_on(services):
    async with on_wechat(services) as follower:
        await follower.says("/scene bakery")
        follower.wechat.use_up("media/get")
        assert "打字" in await follower.sends(follower.wechat.voice(USER, b"#!AMR\n"))
        assert "slice" in await follower.says("Four rolls.")
    assert ["1,000 on a test account" in trouble.cause for trouble in services.troubles.current()] == [True]


async def test_past_the_days_uploads_text_goes_alone_and_voice_is_back_the_next_day(services, clock):
    speech = Mock(say=AsyncMock(return_value=encode(tone(1), SAMPLE_RATE, "mp3")))
    async with on_wechat(replace(services, speech=speech)) as follower:
        await follower.says("/scene bakery")
        follower.wechat.use_up("media/upload")
        assert "Which bread" in await follower.says("/repeat")
        await follower.waits(minutes=2)
        assert (follower.wechat.voices(USER), follower.wechat.calls["media/upload"]) == ([], 1)
        assert ["500 on a test account" in trouble.cause for trouble in services.troubles.current()] == [True]
        clock.advance(days=1)
        await follower.says("/repeat")
        assert len(follower.wechat.voices(USER)) == 1


async def test_voice_is_uploaded_whole_after_a_new_token_and_reused_while_it_lives(wechat, channel, clock):
    line, sound = VoiceReply(text="Hello.", level="A1", authored=True), encode(tone(1), SAMPLE_RATE, "mp3")
    await channel.send(USER, HELLO)
    wechat.evict_token()
    for days in (0, 1.5, 1.6):
        clock.advance(days=days)
        wechat.grant(wechat.message(USER))
        await channel.send_voice(USER, line, sound)
    assert wechat.voices(USER) == [sound] * 3
    assert len(wechat.media) == 2


@pytest.mark.parametrize(
    ("wideband", "heard"), [(b"#!AMR-WB\n", b"#!AMR-WB\n"), (b"speex", b"#!AMR\n"), (None, b"#!AMR\n")]
)
async def test_the_better_recording_is_used_if_it_can_be_decoded(wechat, channel, clock, wideband, heard):
    media = translate(
        {name: str(value) for name, value in wechat.voice(USER, b"#!AMR\n", wideband).items()}
    ).incoming.media
    assert await channel.fetch_audio(media) == heard
    clock.advance(days=3)
    with pytest.raises(MediaGoneError):
        await channel.fetch_audio(media)


async def test_every_menu_item_is_a_command(wechat):
    await menu.install(account_of(wechat))
    assert {"/hint", "/today", "/review", "/progress"} <= set(wechat.menu.values())
    assert {key.removeprefix("/") for key in wechat.menu.values()} <= FEATURES.commands.keys()


async def test_a_menu_that_is_refused_says_why(wechat):
    with pytest.raises(SetupError, match="WECHAT_APP_SECRET"):
        await menu.install(replace(account_of(wechat), app_secret="wrong"))
    wechat.can_push = False
    with pytest.raises(SetupError, match="48001"):
        await menu.install(account_of(wechat))


def test_partial_settings_name_what_is_missing():
    with pytest.raises(SetupError, match="set WECHAT_APP_SECRET and WECHAT_TOKEN"):
        configured_channels(settings_type()(wechat_app_id="wx1"))
    with pytest.raises(SetupError, match="WECHAT_AES_KEY"):
        configured_channels(
            settings_type()(wechat_app_id="wx1", wechat_app_secret="s", wechat_token="t", wechat_aes_key="k")
        )
