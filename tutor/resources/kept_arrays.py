"""Arrays that are slow to work out, kept in the user's cache under the hash of what they were made from."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

A = TypeVar("A", bound=NDArray[Any])

_DIGEST_BYTES = 32


def kept(sources: Sequence[str], make: Callable[[], A]) -> A:
    """`sources` are all that it depends on, and never a user's words. A damaged or read-only cache costs only time."""
    file = user_cache_path("scenetalk") / "arrays" / sha256(json.dumps(sources).encode()).hexdigest()[:32]
    with suppress(OSError):
        content = file.read_bytes()
        if sha256(content[_DIGEST_BYTES:]).digest() == content[:_DIGEST_BYTES]:
            known: A = np.load(BytesIO(content[_DIGEST_BYTES:]))
            return known
    np.save(saved := BytesIO(), made := make())
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=file.parent, delete=False) as draft:
            draft.write(sha256(saved.getvalue()).digest() + saved.getvalue())
        Path(draft.name).replace(file)
    return made
