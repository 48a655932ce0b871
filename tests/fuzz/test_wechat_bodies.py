from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from bots.base.messages import Incoming
from bots.channels.wechat.envelope import Envelope, ForgedError, MalformedError
from bots.channels.wechat.pushes import translate
from bots.channels.wechat.settings import Account
from tests.fakes import wechat_wire as wire
from tests.fuzz.strategies import damaged, fuzzed, jumbles, spliced
from tests.support.clock import Clock

PLAIN, SAFE = (Envelope(Account(wire.APP_ID, wire.APP_SECRET, wire.TOKEN, key, "")) for key in (None, wire.AES_KEY))
FROM = {"ToUserName": "gh_1", "FromUserName": "oFollower", "CreateTime": "1900000000"}
PUSHES = [
    FROM | {"MsgType": "text", "MsgId": "7", "Content": "/hint%20x [微笑]", "bizmsgmenuid": "101"},
    FROM | {"MsgType": "voice", "MsgId": "7", "MediaId": "media-1", "MediaId16K": "media-2"},
    FROM | {"MsgType": "event", "Event": "subscribe", "EventKey": "qrscene_ABCDEFGH"},
]
MARKUP = [b"<a>", b"</xml>", b"<![CDATA[", b"]]>", b"&#0;", b"&#xD800;", b"&e;", b"<!--", b"<?x?>", b' a="1"', b"\xff"]
bodies = st.one_of(
    *(damaged(push).map(lambda fields: wire.to_xml(fields).encode()) for push in PUSHES),
    *(spliced(wire.to_xml(push).encode(), MARKUP) for push in PUSHES),
)


def opened_in_safe_mode(encrypted):
    query = {"timestamp": "1", "nonce": "2", "msg_signature": wire.signature("1", "2", encrypted)}
    return SAFE.open(query, wire.to_xml({"Encrypt": encrypted}).encode())


@fuzzed
@given(bodies)
def test_a_body_is_refused_or_becomes_a_valid_message_from_its_sender(body):
    with suppress(MalformedError):
        push = translate(PLAIN.open({}, body))
        assert push.sender.encode() in body
        assert push.incoming is None or Incoming.model_validate_json(push.incoming.model_dump_json()) == push.incoming


@fuzzed
@given(spliced(wire.encrypt(wire.to_xml(PUSHES[0])).encode(), [b"", b"=", b"A" * 16]), st.integers(0, 400))
def test_a_signed_but_damaged_ciphertext_is_refused_or_gives_fields(encrypted, length):
    for each in (encrypted, encrypted[:length]):
        with suppress(MalformedError, ForgedError):
            fields = opened_in_safe_mode(each.decode(errors="ignore"))
            assert all(isinstance(value, str) for value in fields.values())


@fuzzed
@given(
    jumbles(["Hello", "你好", "<xml>", "<![CDATA[", "]]", ">"]).filter(lambda text: text.isprintable() and text.strip())
)
def test_any_text_comes_through_the_envelope_in_both_directions(text):
    assert opened_in_safe_mode(wire.encrypt(wire.to_xml(FROM | {"Content": text})))["Content"] == text.strip()
    sealed = wire.from_xml(SAFE.seal(text, FROM, "2", Clock()()))
    assert wire.from_xml(wire.decrypt(sealed["Encrypt"]))["Content"] == text
