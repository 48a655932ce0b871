"""Tells a whole file or folder from one that a copy, a crash or a full disk has cut short."""

import errno
import hashlib
import json
import re
import zlib
from pathlib import Path
from typing import IO

MANIFEST = "manifest.json"

_SHA256 = re.compile("[0-9a-f]{64}")
_PROTOBUF_FIELDS = {".onnx": {7, 8}, ".model": {1, 2, 3}}
"""Those that a whole file has: ONNX's graph and operator sets; SentencePiece's pieces, trainer and normaliser."""
_LENGTH_FOLLOWS = 2


def is_whole(file: Path) -> bool:
    """By its checksum where that is its name, as for a large file in the hub's cache, and else by its format."""
    if _SHA256.fullmatch(name := file.resolve().name):
        with file.open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest() == name
    size = file.stat().st_size
    try:
        with file.open("rb") as content:
            match file.suffix:
                case ".json":
                    json.load(content)
                case ".safetensors":
                    return _safetensors_end(content, size) == size
                case suffix if suffix in _PROTOBUF_FIELDS:
                    return _protobuf_end(content, size, _PROTOBUF_FIELDS[suffix]) == size
    except ValueError:
        return False
    return size > 0


def seal(folder: Path) -> None:
    """Lists the folder's files with their checksums, as the last step of making it."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    (folder / MANIFEST).write_text(json.dumps({str(path.relative_to(folder)): _checksum(path) for path in files}))


def is_as_sealed(folder: Path) -> bool:
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())
        return all(_checksum(folder / name) == checksum for name, checksum in listed.items())
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return False


def in_plain_words(error: OSError) -> str:
    """Why a file could not be written or read."""
    is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    return f"the disk is full ({error.strerror})" if is_full else error.strerror or type(error).__name__


def _checksum(file: Path) -> int:
    checksum = 0
    with file.open("rb") as content:
        while block := content.read(2**20):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _safetensors_end(content: IO[bytes], size: int) -> int:
    length = int.from_bytes(content.read(8), "little")
    tensors = json.loads(content.read(min(length, size)))
    ends: list[int] = [each["data_offsets"][1] for name, each in tensors.items() if name != "__metadata__"]
    return 8 + length + max(ends, default=0)


def _protobuf_end(content: IO[bytes], size: int, fields: set[int]) -> int:
    """Steps over the outermost protobuf fields, without reading the weights."""
    missing = set(fields)
    while content.tell() < size:
        field, kind = divmod(_varint(content), 8)
        if not field:
            raise ValueError("no field has that number")
        missing.discard(field)
        number = _varint(content)
        content.seek(min(number, size) if kind == _LENGTH_FOLLOWS else 0, 1)
    if missing:
        raise ValueError("a part of the model is missing")
    return content.tell()


def _varint(content: IO[bytes]) -> int:
    number = 0
    for shift in range(0, 64, 7):
        [byte] = content.read(1)
        number |= (byte & 0x7F) << shift
        if byte < 0x80:
            break
    return number
