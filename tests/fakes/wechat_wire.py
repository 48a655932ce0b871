"""WeChat's side of the signatures, cipher and XML, written without wechatpy so that each checks the other."""

import base64
import os
from hashlib import sha1
from xml.etree import ElementTree

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

APP_ID = "wx0123456789abcdef"
APP_SECRET = "fake-secret-for-tests"
TOKEN = "faketokenfortests"
AES_KEY = "FakeKeyForTests0123456789abcdefghijklmnopqA"

_KEY = base64.b64decode(AES_KEY + "=")
_CIPHER = Cipher(algorithms.AES(_KEY), modes.CBC(_KEY[:16]))


def signature(*parts, token=TOKEN):
    return sha1("".join(sorted((token, *parts))).encode()).hexdigest()


def encrypt(text, app_id=APP_ID):
    plain = os.urandom(16) + len(text.encode()).to_bytes(4) + text.encode() + app_id.encode()
    padding = 32 - len(plain) % 32
    return base64.b64encode(_CIPHER.encryptor().update(plain + bytes([padding]) * padding)).decode()


def decrypt(text):
    plain = _CIPHER.decryptor().update(base64.b64decode(text))
    end = 20 + int.from_bytes(plain[16:20])
    assert plain[end : -plain[-1]].decode() == APP_ID
    return plain[20:end].decode()


def to_xml(fields):
    quoted = {name: str(value).replace("]]>", "]]]]><![CDATA[>") for name, value in fields.items()}
    return "<xml>" + "".join(f"<{name}><![CDATA[{value}]]></{name}>" for name, value in quoted.items()) + "</xml>"


def from_xml(text):
    return {field.tag: field.text for field in ElementTree.fromstring(text)}
