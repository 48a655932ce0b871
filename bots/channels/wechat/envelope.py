"""Signatures, encryption and XML: what stands between a request and the fields of its message."""

import hmac
import re
import struct
from collections.abc import Mapping
from datetime import datetime, timedelta
from xml.parsers.expat import ExpatError

import xmltodict
from wechatpy.crypto import WeChatCrypto
from wechatpy.exceptions import WeChatException
from wechatpy.replies import TextReply
from wechatpy.utils import WeChatSigner

from bots.channels.wechat.settings import Account

MAX_SKEW = timedelta(minutes=5)
MAX_TAGS = 1000

Fields = dict[str, str]

# A DTD can only stand before the root, so nothing that matches this can declare an entity.
_OPENING = re.compile(r"\s*(?:<\?xml[\w\s=\"'.-]{0,80}\?>\s*)?(<xml>)")
# WeChat passes these on from a learner's text, although XML forbids them.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class ForgedError(Exception):
    """The request cannot be shown to come from WeChat, now. The message is safe to log."""


class StaleError(ForgedError):
    """It is signed, so either our clock is wrong or it is being replayed."""


class MalformedError(Exception):
    pass


class Envelope:
    def __init__(self, account: Account) -> None:
        self._token = account.token
        self._crypto = WeChatCrypto(account.token, account.aes_key, account.app_id) if account.aes_key else None

    @property
    def signs_body(self) -> bool:
        return self._crypto is not None

    def check_address(self, query: Mapping[str, str], now: datetime) -> None:
        timestamp = query.get("timestamp", "")
        self._check(query.get("signature", ""), timestamp, query.get("nonce", ""))
        if not re.fullmatch("[0-9]{1,12}", timestamp):
            raise ForgedError("it has no timestamp")
        if (skew := abs(now.timestamp() - int(timestamp))) > MAX_SKEW.seconds:
            raise StaleError(f"its timestamp is {skew / 60:.0f} minutes from this server's clock; is the clock right?")

    def open(self, query: Mapping[str, str], body: bytes) -> Fields:
        """With a key, only what was encrypted is believed: compatible mode's plain fields are not signed."""
        try:
            fields = _parse(body.decode())
            encrypted = fields.pop("Encrypt", None)
            if self._crypto is None:
                if encrypted and "MsgType" not in fields:
                    raise ForgedError("it is encrypted, but WECHAT_AES_KEY is not set")
                return fields
            if not encrypted:
                raise ForgedError("it is plaintext, but WECHAT_AES_KEY is set")
            signature, stamps = query.get("msg_signature", ""), (query["timestamp"], query.get("nonce", ""))
            self._check(signature, *stamps, encrypted)
            return _parse(self._crypto.decrypt_message({"Encrypt": encrypted}, signature, *stamps))
        except (ValueError, IndexError, struct.error, ExpatError, WeChatException) as error:
            raise MalformedError(f"{type(error).__name__}; if WeChat sent it, check WECHAT_AES_KEY") from None

    def seal(self, text: str, answering: Fields, nonce: str, now: datetime) -> str:
        """A passive reply."""
        content, seconds = _NOT_XML.sub("", text).replace("]]>", "]]]]><![CDATA[>"), int(now.timestamp())
        ends = {"source": answering["ToUserName"], "target": answering["FromUserName"]}
        xml = TextReply(content=content, time=seconds, **ends).render()
        return str(self._crypto.encrypt_message(xml, nonce, str(seconds)) if self._crypto else xml)

    def _check(self, signature: str, *signed: str) -> None:
        """wechatpy's own check does not compare in constant time."""
        signer = WeChatSigner()
        signer.add_data(self._token, *(each.encode(errors="replace") for each in signed))
        if not hmac.compare_digest(signer.signature.encode(), signature.encode(errors="replace")):
            raise ForgedError("its signature is wrong; if WeChat sent it, check WECHAT_TOKEN")


def _parse(xml: str) -> Fields:
    """The raw fields, by wechatpy's parser: its message classes leave out `MediaId16K` and `bizmsgmenuid`."""
    opening = _OPENING.match(xml)
    if not opening or xml.count("</") + xml.count("/>") > MAX_TAGS:
        raise MalformedError("it is not WeChat's XML")
    root = xmltodict.parse(_NOT_XML.sub("", xml[opening.start(1) :]))["xml"]
    if not isinstance(root, dict):
        raise MalformedError("it has no fields")
    return {name: value or "" for name, value in root.items() if isinstance(value, str | None)}
