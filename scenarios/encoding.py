"""The text of a file that a person saved, whichever editor they used."""

from charset_normalizer import from_bytes

# Left to choose among all that it knows, the library takes a few Chinese words in an English file for Polish or Korean.
_PLAUSIBLE = ["utf_8", "gb18030", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def decoded(content: bytes) -> str | None:
    """None if the bytes are not text in any of those."""
    best = from_bytes(content, cp_isolation=_PLAUSIBLE, preemptive_behaviour=False, threshold=1).best()
    return None if best is None else str(best)
