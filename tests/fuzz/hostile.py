"""Inputs that are built to cost time or memory, each within the size that its door lets through."""

import io
import json
import struct
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import av
import numpy as np

from bots.channels.wechat.envelope import Envelope, MalformedError
from bots.channels.wechat.pushes import translate
from bots.channels.wechat.receiving import MAX_REQUEST_BYTES
from bots.channels.wechat.settings import Account
from scenarios.checker import SceneError, parse_scene
from scenarios.document import MAX_BYTES as MAX_SCENE_BYTES
from tests.fakes import wechat_wire as wire
from tests.support import bakery
from tests.support.recordings import hiss, packed
from tutor.speech import audio
from tutor.speech.values import MAX_BYTES as MAX_AUDIO_BYTES
from tutor.speech.values import MAX_SECONDS, AudioRefusedError


@dataclass(frozen=True)
class Door:
    read: Callable[[bytes], object]
    refusal: type[Exception]
    ordinary: Callable[[], bytes]
    """A large input of the kind that people really bring."""
    hostile: dict[str, Callable[[], bytes]]


def _filled(size, start, piece, end=b""):
    return start + piece * ((size - len(start) - len(end)) // len(piece)) + end


_scene = partial(_filled, MAX_SCENE_BYTES)
_body = partial(_filled, MAX_REQUEST_BYTES)
_sound = partial(_filled, MAX_AUDIO_BYTES)


def _long_scene():
    stage = {
        "goal": "Say which bread you would like.",
        "lines": {"A2": "Which bread would you like today?"},
        "starter": "I'd like ...",
        "examples": [f"I'd like {count} white loaves, please." for count in range(2, 12)],
    }
    stages = "".join(f"  - {json.dumps({'id': f'more_{number}'} | stage)}\n" for number in range(20))
    return bakery.FILE.read_bytes().replace(b"events:", stages.encode() + b"events:")


def _laughs():
    levels = (f"a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]\n" for level in range(1, 12))
    return ("a0: &a0 ha\n" + "".join(levels)).encode()


def _long_text_repeated(use):
    return f"title: &long {'é' * 2900}\npatterns: [{', '.join([use] * 9000)}]".encode()


def _read_push(body):
    return translate(Envelope(Account(wire.APP_ID, wire.APP_SECRET, wire.TOKEN, None, "")).open({}, body))


def _long_push():
    fields = {"ToUserName": "gh_1", "FromUserName": "o1", "CreateTime": 1, "MsgType": "text", "MsgId": 1}
    return wire.to_xml(fields | {"Content": "我想要一条白面包。" * 500}).encode()


def _entities():
    levels = "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 10}">' for level in range(1, 10))
    return f'<!DOCTYPE xml [<!ENTITY e0 "ha">{levels}]><xml><Content>&e9;</Content></xml>'.encode()


def _wave(channels, rate, data):
    layout = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, channels, rate, 0, channels, 8)
    return b"RIFF\xff\xff\xff\xffWAVE" + layout + b"data\xff\xff\xff\xff" + data


def _dense_silence():
    """A few kilobytes that unpack to eight channels at 384 kHz."""
    file = io.BytesIO()
    with av.open(file, "w", format="flac") as container:
        stream = container.add_stream("flac", rate=384_000, layout="7.1", options={"compression_level": "0"})
        second = av.AudioFrame.from_ndarray(np.zeros((1, 8 * 384_000), np.int16), format="s16", layout="7.1")
        second.sample_rate = 384_000
        container.mux([*stream.encode(second), *stream.encode(None)])
    head, start, frames = file.getvalue().partition(b"\xff\xf8")
    return head + (start + frames) * 2 * MAX_SECONDS


def _box(name, content):
    return struct.pack(">I4s", 8 + len(content), name) + content


def _zipped_header():
    """QuickTime lets a file's header be compressed."""
    zipper, size = zlib.compressobj(1), 128 * 2**20
    zipped = b"".join(zipper.compress(bytes(2**20)) for _ in range(size // 2**20)) + zipper.flush()
    header = _box(b"cmov", _box(b"dcom", b"zlib") + _box(b"cmvd", struct.pack(">I", size) + zipped))
    return _box(b"ftyp", b"qt  \0\0\0\0") + _box(b"moov", header)


def _claimed_samples():
    """Its tables promise forty million samples, and an index is made for them all."""
    file, count = bytearray(packed(hiss(0.2), "m4a")), 40_000_000
    struct.pack_into(">II", file, file.rfind(b"stsz") + 8, 1, count)
    struct.pack_into(">I", file, file.rfind(b"stsc") + 16, count)
    struct.pack_into(">I", file, file.rfind(b"stts") + 12, count)
    return bytes(file)


DOORS = {
    "YAML": Door(
        partial(parse_scene, name="scene.yaml"),
        SceneError,
        _long_scene,
        {
            "aliases of aliases": _laughs,
            "an alias of itself": lambda: b"stages: &all [*all]",
            "aliases of a long text": partial(_long_text_repeated, "*long"),
            "aliases of a long name": partial(_long_text_repeated, "{*long : a}"),
            "nested lists": lambda: _scene(b"", b"["),
            "nested blocks": lambda: _scene(b"", b"- "),
            "a flood of values": lambda: _scene(b"stages: [", b"a,", b"]"),
            "a flood of empty stages": lambda: b"stages: [" + b"{}," * 19_000 + b"]",
            "a flood of unknown fields": lambda: b"".join(b"examples%d: a\n" % number for number in range(15_000)),
            "one endless name": lambda: _scene(b"? ", b"ea", b"\n: a"),
            "spaces": lambda: _scene(b"a: b\n", b" ", b"-"),
            "combining marks": lambda: _scene(b"title: a", "\u0301\u0316".encode()),
            "many runs of marks": lambda: _scene(b"patterns:\n", ("- a" + "\u0301\u0316" * 1400 + "\n").encode()),
            "a Python object": lambda: b"title: !!python/object/apply:builtins.int ['1']",
        },
    ),
    "JSON": Door(
        partial(parse_scene, name="scene.json"),
        SceneError,
        lambda: parse_scene(_long_scene(), "scene.yaml").model_dump_json(exclude_defaults=True).encode(),
        {
            "nested lists": lambda: _scene(b"", b"["),
            "a flood of empty stages": lambda: _scene(b'{"stages": [', b"{},", b"{}]}"),
            "a flood of unknown fields": lambda: json.dumps({f"examples{n}": 1 for n in range(12_000)}).encode(),
            "an endless number": lambda: _scene(b'{"minutes": ', b"9", b"}"),
        },
    ),
    "XML": Door(
        _read_push,
        MalformedError,
        _long_push,
        {
            "entities of entities": _entities,
            "an external entity": lambda: b'<!DOCTYPE xml [<!ENTITY e SYSTEM "absent.txt">]><xml><a>&e;</a></xml>',
            "nested tags": lambda: _body(b"<xml>", b"<a>"),
            "a flood of tags": lambda: _body(b"<xml>", b"<a/>", b"</xml>"),
            "a flood of attributes": lambda: b"<xml><a" + b"".join(b' a%d=""' % n for n in range(7000)) + b"/></xml>",
            "a flood of references": lambda: _body(b"<xml><a>", b"&#10;", b"</a></xml>"),
            "spaces": lambda: _body(b"", b" "),
        },
    ),
    "audio": Door(
        audio.decode,
        AudioRefusedError,
        lambda: packed(hiss(MAX_SECONDS)),
        {
            "hours of silence frames": lambda: _sound(b"#!AMR\n", b"\x7c"),
            "one sample a second": lambda: _wave(1, 1, bytes(2**20)),
            "a billion samples a second": lambda: _wave(1, 2**30 + 1, bytes(2**20)),
            "a crowd of channels": lambda: _wave(60_000, 8000, bytes(2**20)),
            "dense silence": _dense_silence,
            "a zipped header": _zipped_header,
            "a huge index": _claimed_samples,
            "pages without sound": lambda: _sound(b"", b"OggS" + bytes(23)),
            "a flood of tracks": lambda: _sound(_box(b"ftyp", b"M4A \0\0\0\0") + b"\0\0\0\0moov", _box(b"trak", b"")),
            "a flood of tags": lambda: _sound(b"", b"ID3\3" + bytes(6)),
        },
    ),
}
