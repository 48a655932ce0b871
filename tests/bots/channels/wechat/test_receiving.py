"""Who is believed, and what a repeat does."""

import asyncio
from dataclasses import replace

import pytest

from bots.channels.wechat.passive import Pace
from storage import personal_data
from tests.fakes import wechat_wire as wire
from tests.fakes.model_api import Held, meets
from tests.support.bakery import ANSWERS
from tests.support.memory import filled_tables
from tests.support.wechat import USER, on_wechat
from tutor.tutor import Tutor

pytestmark = pytest.mark.core

LAUGHS = '<!DOCTYPE xml [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><xml><Content>&b;</Content></xml>'


async def tables_in_use(db):
    """Those with rows, other than the ones that say nothing about any person."""
    return await filled_tables(db) - ({*personal_data.IMPERSONAL, "scene_copies"} - {"wechat_marks"})


async def test_the_address_check_is_echoed_only_when_signed_and_fresh(wechat):
    echo = {"echostr": "4375"}
    assert await wechat.post(wechat.signed() | echo, None, "GET") == (200, "4375")
    for query in (wechat.signed(age=301), wechat.signed(age=-301), wechat.signed() | {"signature": "签名"}, {}):
        assert await wechat.post(query | echo, None, "GET") == (403, "")


@pytest.mark.parametrize("mode", ["plain", "compatible", "safe"])
async def test_four_deliveries_of_one_message_make_one_turn(services, db, mode):
    async with on_wechat(services, mode=mode) as follower:
        wechat = follower.wechat
        for fields in (wechat.event(USER, "subscribe"), follower.writes("/scene bakery")):
            wechat.grant(fields)
            same_bytes, signed_anew = wechat.request(fields), wechat.request(fields)
            answers = await asyncio.gather(*(wechat.post(*each) for each in [same_bytes, signed_anew] * 2))
            assert answers == [(200, "success")] * 4
            await follower.worker.finish()
        assert len(wechat.texts(USER)) == await db.fetchval("SELECT count(*) FROM inbox") == 2


async def test_with_a_key_only_what_wechat_encrypted_is_accepted(follower, wechat, db):
    fields = follower.writes("hello")
    query, body = wechat.request(fields)

    def carrying(encrypted):
        signature = wire.signature(query["timestamp"], query["nonce"], encrypted)
        return query | {"msg_signature": signature}, wire.to_xml({"Encrypt": encrypted})

    refusals = [
        (403, wechat.request(fields, mode="plain")),
        (403, wechat.request(fields, age=301)),
        (403, (query | {"signature": "0" * 40}, body)),
        (403, (query, wechat.request(follower.writes("another body"))[1])),
        (400, carrying(wire.encrypt(wire.to_xml(fields), app_id="wxSomebodyElse"))),
        (400, carrying("not base64")),
        (400, carrying("A" * 64)),
        (400, carrying(wire.encrypt(LAUGHS))),
    ]
    assert [(await wechat.post(*request))[0] for _, request in refusals] == [status for status, _ in refusals]
    assert not await tables_in_use(db)


async def test_compatible_modes_unsigned_fields_are_ignored(follower, wechat):
    wechat.grant(fields := follower.writes("/scene bakery"))
    query, body = wechat.request(fields, mode="compatible")
    await wechat.post(query, body.replace("/scene bakery", "/scene taxi"))
    await follower.worker.finish()
    assert "面包店" in follower.reads()


async def test_malformed_and_oversized_bodies_change_nothing(services, db):
    async with on_wechat(services, mode="plain") as follower:
        wechat, good = follower.wechat, follower.writes("hello")
        malformed = [
            *("", "{}", "<xml>", "<xml>text</xml>", "<xml></xml>", b"<xml>\xff</xml>", LAUGHS),
            "<xml>" + "<a>" * 5000 + "</a>" * 5000 + "</xml>",
            wire.to_xml(good | {"CreateTime": "soon"}),
            wire.to_xml(good | {"FromUserName": "]]><x>"}),
            wire.to_xml(good | {"MsgId": ""}),
        ]
        assert {(await wechat.post(wechat.signed(), body))[0] for body in malformed} == {400}
        assert (await wechat.post(*wechat.request(follower.writes("a" * 70_000))))[0] == 413
        assert (await wechat.post(*wechat.request(good, mode="safe")))[0] == 403
        assert not await tables_in_use(db)


async def test_in_plaintext_a_signature_is_good_for_one_body(services, db):
    async with on_wechat(services, mode="plain") as follower:
        wechat = follower.wechat
        query, body = wechat.request(follower.writes("hello"))
        check, unfollow = wechat.signed(), wire.to_xml(wechat.event(USER, "unsubscribe"))
        wechat.grant(follower.writes("hello"))
        await wechat.post(check, None, "GET")
        assert await wechat.post(query, body) == (200, "success")
        assert (await wechat.post(query, unfollow))[0] == (await wechat.post(check, unfollow))[0] == 403
        assert await wechat.post(query, body) == (200, "success")
        assert await db.fetchval("SELECT count(*) FROM inbox") == 1


async def test_a_message_that_cannot_be_stored_is_not_acknowledged(services, db):
    async with on_wechat(services, Pace(hung_up_by=0)) as follower:
        await follower.follows()
        message = follower.writes("/scene bakery")
        await db.execute("ALTER TABLE inbox RENAME TO away")
        with pytest.raises(AssertionError, match="fault notice"):
            await follower.sends(message)
        await db.execute("ALTER TABLE away RENAME TO inbox")
        assert "面包店" in await follower.sends(message)


async def test_unfollowing_erases_everything_and_no_repeat_undoes_or_redoes_it(follower, wechat, db, clock):
    for text in ("/scene bakery", ANSWERS[0], "/end"):
        await follower.says(text)
    await follower.sends(repeated := follower.writes("/scene bakery"))
    delayed = follower.writes("hello")
    assert {"results", "checkpoints", "quotas"} <= await tables_in_use(db)
    clock.advance(seconds=5)
    await follower.sends(unfollow := wechat.event(USER, "unsubscribe"))
    await follower.sends(repeated)
    await follower.sends(delayed)
    assert await tables_in_use(db) == {"wechat_marks"}
    assert "欢迎" in await follower.follows()
    await follower.sends(unfollow)
    assert await follower.thread_id()


async def test_unfollowing_beats_a_turn_in_flight(services, model_engines, model_api, db):
    model_api.agree_with_everything()
    async with on_wechat(replace(services, tutor=Tutor(model_engines))) as follower:
        wechat, release = follower.wechat, asyncio.Event()
        await follower.says("/scene bakery")
        model_api.will("assess", Held(meets(), release))
        await wechat.push(follower.writes(ANSWERS[0]))
        await model_api.changes.until(lambda: model_api.requests["assess"])
        await wechat.push(wechat.event(USER, "unsubscribe"))
        release.set()
        await follower.worker.finish()
        assert follower.reads() == ""
        assert await tables_in_use(db) == {"wechat_marks"}


@pytest.mark.parametrize("emoji", ["😀", "👍🏻 ❤️", "[微笑]🤷‍♀️"])
async def test_unicode_emoji_alone_are_not_graded_either(follower, emoji):
    await follower.says("/scene bakery")
    assert "看不懂表情" in await follower.says(emoji)
