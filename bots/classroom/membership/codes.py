"""The codes of classes and invitations, which links, buttons and QR codes carry too, and teachers' recovery codes."""

import re
import secrets

from scenarios.terms import bare, fold
from tutor.text.words import plain

# Without vowels no code is a word, so one can be typed mid-scene; without digits none is masked as a number.
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CLASS_LENGTH = 8
INVITATION_LENGTH = 9
RECOVERY_LENGTH = 16
MIN_DISTINCT = 5
"""Tells a code from “hmmmmmmm”."""

_SHAPES = "x{8,9}|x{4}[ -]x{4,5}|x{3}[ -]x{3}[ -]x{2,3}".replace("x", f"[{LETTERS}]")
_LEADING = re.compile(rf"\W*({_SHAPES})(?![A-Z])\W*(.*)", re.IGNORECASE | re.DOTALL)
_RECOVERY = re.compile(
    "(?<![A-Z])x{4}(?:(?P<gap>[-–—_ ]{1,3})?x{4}){3}(?![A-Z])".replace("x", f"[{LETTERS}]"), re.IGNORECASE
)


def new_code(length: int) -> str:
    while len(set(code := "".join(secrets.choice(LETTERS) for _ in range(length)))) < MIN_DISTINCT:
        pass
    return code


def split_code(text: str) -> tuple[str, str] | None:
    """The code that the text begins with, and what follows it."""
    match = _LEADING.fullmatch(text)
    code = re.sub("[ -]", "", fold(match[1])).upper() if match else ""
    return (code, match[2]) if match and len(set(code)) >= MIN_DISTINCT else None


def recovery_code_in(text: str, *, is_asked_for: bool = False) -> str | None:
    """Wherever it stands, so the saved message can be pasted. Unasked, it must not look like a hand on the keyboard."""
    match = _RECOVERY.search(plain(text))
    code = bare(match[0]).upper() if match and (is_asked_for or match["gap"] or match[0].isupper()) else ""
    return code if len(set(code)) >= MIN_DISTINCT else None
