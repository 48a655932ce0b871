"""Translates what WeChat pushes into neutral messages, less the codes that stand for its emoji."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.resources import files
from urllib.parse import unquote

from bots.base.messages import Form, Incoming
from bots.channels.wechat.envelope import Fields, MalformedError
from bots.channels.wechat.markup import read_moment
from bots.channels.wechat.settings import NAME

MEDIA_SEPARATOR = " "

_ID = re.compile(r"[\w@.=+/-]{1,128}", re.ASCII)
_QUOTATION = re.compile(r'\s*[「"“](.*)[」"”]\s*\n(?:[-—–] ?){4,}[ \t\r]*(?:\n|\Z)', re.DOTALL)
"""How a reply begins that quotes another message."""
_NOT_QUOTED_WORDS = re.compile(r"\A[^:：\n]{1,64}[:：](?:\s*\[\w+\][\d\s\"”]*\Z)?|<a href=[^<>]*>|</a>")
"""Its sender's name, what stands for a picture or a voice note, and the markup of our links."""
_REQUIRED = {
    "ToUserName": _ID,
    "FromUserName": _ID,
    "CreateTime": re.compile("[0-9]{1,12}"),
    "MsgType": re.compile(r"\w{1,40}"),
}

STICKERS = ("【收到不支持的消息类型，暂无法显示】", "[收到不支持的消息类型，暂无法显示]", "[Unsupported Message]")
# Symbols, with the skin tones, variation marks and joiners that emoji are built from, and spaces.
_PICTORIAL = {"So", "Sk", "Mn", "Cf", "Zs"}


@dataclass(frozen=True)
class Push:
    fields: Fields
    sender: str
    written_at: int
    key: str
    """The same for every resend."""
    is_unfollow: bool
    incoming: Incoming | None
    """None for whatever is not a person speaking to us: locations reported, pages opened, receipts."""


def translate(fields: Fields) -> Push:
    is_event = fields.get("MsgType") == "event"
    for name, shape in (_REQUIRED | {"Event" if is_event else "MsgId": _ID}).items():
        if not shape.fullmatch(fields.get(name, "")):
            raise MalformedError(f"its {name} is missing or wrong")
    sender, event = fields["FromUserName"], fields["Event"].lower() if is_event else None
    identity = (fields["CreateTime"], event, fields.get("EventKey", "")) if event else fields["MsgId"]
    key = sha256(repr((sender, identity)).encode()).hexdigest()[:32]
    blank = Incoming(channel=NAME, address=sender, key=key, language="zh")
    incoming = _from_event(blank, event, fields.get("EventKey", "")) if event else _from_message(blank, fields)
    return Push(fields, sender, int(fields["CreateTime"]), key, event == "unsubscribe", incoming)


def _from_event(incoming: Incoming, event: str, key: str) -> Incoming | None:
    """Following, scanning and the menu count as taps, which is also the quota that they earn."""
    match event:
        case "subscribe":
            text = f"/start {key.removeprefix('qrscene_')}" if key.startswith("qrscene_") else "/start"
        case "scan":
            text = f"/start {key}"
        case "click":
            text = key
        case _:
            return None
    return incoming.but(form=Form.TAP, text=text)


def _from_message(incoming: Incoming, fields: Fields) -> Incoming:
    text = fields.get("Content", "")
    match fields["MsgType"]:
        case "text" if "bizmsgmenuid" in fields and text.startswith("/"):
            # Clients differ in whether they decode a link's text before sending it.
            return incoming.but(form=Form.TAP, text=unquote(text), moment=read_moment(fields["bizmsgmenuid"]))
        case "text" if quotation := _QUOTATION.match(text):
            quoted = _run_of_codes().sub(" ", _NOT_QUOTED_WORDS.sub("", quotation[1])).strip()
            return incoming.but(text=without_emoji(text[quotation.end() :]), quoted=quoted)
        case "text":
            return incoming.but(text=without_emoji(text))
        case "voice":
            best_first = [media for name in ("MediaId16K", "MediaId") if _ID.fullmatch(media := fields.get(name, ""))]
            return incoming.but(form=Form.VOICE, media=MEDIA_SEPARATOR.join(best_first))
        case _:
            return incoming.but(form=Form.UNSUPPORTED, unread=text)


def without_emoji(text: str) -> str:
    """Empty for a message that is nothing but emoji, WeChat's or Unicode's."""
    text = _run_of_codes().sub(" ", text).strip()
    return "" if all(unicodedata.category(each) in _PICTORIAL for each in text) else text


@cache
def _run_of_codes() -> re.Pattern[str]:
    listed = (files(__package__) / "emoji.txt").read_text(encoding="utf-8").splitlines()
    names = [name for line in listed if not line.startswith("#") for name in line.split("  ")]
    codes = [name if name.startswith("/:") else f"[{name}]" for name in names if name]
    any_code = "|".join(map(re.escape, sorted((*codes, *STICKERS), key=len, reverse=True)))
    return re.compile(rf" ?(?:(?:{any_code}) ?)+")
