"""The codes of classes, invitations and recovery: their shape, what each opens, and the limit on wrong ones."""

import re
import secrets
from dataclasses import dataclass
from datetime import date, timedelta

from bots.base.locales import N_
from bots.chat.conversation import Conversation
from scenarios.terms import bare, fold
from storage.classroom import class_people, classes, invitations, reserved_days
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation, Piece
from storage.db.database import Queries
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
_QUOTED = re.compile(rf"(?:邀请码|班级码|\bcode|/join)\W*([{LETTERS}]{{8,9}})(?![A-Z])", re.IGNORECASE)
_RECOVERY = re.compile(
    "(?<![A-Z])x{4}(?:(?P<gap>[-–—_ ]{1,3})?x{4}){3}(?![A-Z])".replace("x", f"[{LETTERS}]"), re.IGNORECASE
)

MAX_WRONG_CODES = 10
LOCKED_FOR = timedelta(hours=1)
TOO_MANY_CODES = N_("That's too many wrong codes. Please check yours with your teacher, and try again in an hour.")


@dataclass(frozen=True)
class Door:
    code: str
    classroom: Classroom
    piece: Piece | None = None
    reserved_for: date | None = None
    """For a poster that was handed out before its invitation was sent."""

    @property
    def is_for_work(self) -> bool:
        return bool(self.piece or self.reserved_for)

    @property
    def admits_newcomers(self) -> bool:
        """Renewing a leaked code would be of no use if the invitations that leaked with it still let people in."""
        renewed_at = self.classroom.code_renewed_at
        if self.piece and self.piece.terms.pupils is not None:
            return False
        return not (isinstance(self.piece, Invitation) and renewed_at and self.piece.sent_at < renewed_at)


def new_code(length: int) -> str:
    while len(set(code := "".join(secrets.choice(LETTERS) for _ in range(length)))) < MIN_DISTINCT:
        pass
    return code


def split_code(text: str) -> tuple[str, str] | None:
    """The code that the text begins with, and what follows it."""
    match = _LEADING.fullmatch(text)
    code = re.sub("[ -]", "", fold(match[1])).upper() if match else ""
    return (code, match[2]) if match and len(set(code)) >= MIN_DISTINCT else None


def quoted_code(text: str) -> str | None:
    """The code in a pasted invitation, or after a word that announces it."""
    found = split_code(match[1]) if (match := _QUOTED.search(text)) else None
    return found[0] if found else None


def recovery_code_in(text: str, *, is_asked_for: bool = False) -> str | None:
    """Wherever it stands, so the saved message can be pasted. Unasked, it must not look like a hand on the keyboard."""
    match = _RECOVERY.search(plain(text))
    code = bare(match[0]).upper() if match and (is_asked_for or match["gap"] or match[0].isupper()) else ""
    return code if len(set(code)) >= MIN_DISTINCT else None


async def find_door(chat: Conversation, code: str) -> Door | None:
    """None, having said why, if the code opens nothing."""
    found = await try_code(chat, code)
    if isinstance(found, Door):
        return found
    chat.tell(found)
    return None


async def try_code(chat: Conversation, code: str) -> Door | str:
    """What it opens, or why it opens nothing."""
    _, db = chat.gettext, chat.services.database.pool
    door = await _look_up(db, code)
    if await is_locked_out(chat):
        if door and door.classroom in await classes.joined_by(db, chat.learner.id):
            return door
        return _(TOO_MANY_CODES)
    if door is None:
        await count_wrong_code(chat)
        return _("I don't know that code. Please check each letter, or ask your teacher whether it has changed.")
    return door


async def is_locked_out(chat: Conversation) -> bool:
    return await _wrong_codes(chat) >= MAX_WRONG_CODES


async def count_wrong_code(chat: Conversation) -> None:
    tries, until = await _wrong_codes(chat) + 1, chat.services.now() + LOCKED_FOR
    chat.on_commit(lambda db: class_people.set_wrong_codes(db, chat.learner.id, tries, until))


async def _wrong_codes(chat: Conversation) -> int:
    return await class_people.wrong_codes(chat.services.database.pool, chat.learner.id, chat.services.now())


async def _look_up(db: Queries, code: str) -> Door | None:
    if len(code) == CLASS_LENGTH:
        classroom = await classes.by_code(db, code)
        return Door(code, classroom) if classroom else None
    # In this order, as sending turns a reserved day into an invitation.
    reserved, piece = await reserved_days.by_code(db, code), await invitations.by_code(db, code)
    found = piece or reserved
    classroom = await classes.get(db, found.class_id) if found else None
    day = reserved.day if reserved and not piece else None
    return Door(code, classroom, piece, day) if classroom else None
