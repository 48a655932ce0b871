"""Listening and answering in plain words. A pupil's name is evidence here, but blurs the likeness to a phrasing."""

import re

from bots.chat.conversation import Conversation, Spotter
from bots.features.classroom.commands.feedback import just_heard
from bots.features.classroom.members import lookup
from storage.classroom import classes

_BEFORE_A_COMMENT = re.compile(
    r"^\s*(?:[写发留]?一?[个条句]?(?:语音)?(?:评语|点评|留言)|留个?言|说(?=\W|$)"
    r"|(?:some |a )?(?:feedback|comment)\b|that\b)?\W*"
)
_NOTICE = re.compile(
    r"(?:全班|大家|同学们|学生们|所有[人学生]+)(?:同学)?(?:说一?[下声]?|发[一个条]*(?:通知|消息))?\W*(.*)"
    r"|\b(?:class|everyone|everybody|students|pupils)(?: know)?(?: that)?\b\W*(.*)"
    r"|(?:通知|公告|notice|announcement)\s*[:：]\s*(.*)",
    re.IGNORECASE | re.DOTALL,
)
_NEXT = re.compile(r"(?:next(?: one)?|下一?个|下一位)\W*", re.IGNORECASE)


async def _around_pupil(chat: Conversation, text: str) -> tuple[str, str]:
    """The name of a pupil of theirs, wherever it stands, and what follows it."""
    db = chat.services.database.pool
    pupils = await lookup.pupils_of(db, await classes.taught_by(db, chat.learner.id))
    names = "|".join(map(re.escape, sorted({each.member.name for each in pupils}, key=len, reverse=True)))
    found = re.search(rf"(?<![a-z])({names})(?![a-z])(.*)", text, re.IGNORECASE | re.DOTALL) if names else None
    return (found[1], found[2]) if found else ("", "")


def _whole(chat: Conversation, argument: str) -> str:
    """Without a model, an argument has had words trimmed off it, which a message for a pupil cannot spare."""
    return argument if chat.is_read_by_model else chat.incoming.text or argument


async def _pupil_in(chat: Conversation, text: str) -> str:
    return (await _around_pupil(chat, text))[0]


async def _mark_in(chat: Conversation, text: str) -> str:
    name, rest = await _around_pupil(chat, text)
    return " ".join([name, *re.findall(r"\d+(?:\.\d+)?(?:/\d+)?", rest)[-1:]])


async def _comment_in(chat: Conversation, text: str) -> str:
    name, rest = await _around_pupil(chat, _whole(chat, text))
    return f"{name} {_BEFORE_A_COMMENT.sub('', rest)}".strip()


async def _notice_in(chat: Conversation, text: str) -> str:
    if chat.is_read_by_model and text != chat.incoming.text:
        return text
    found = _NOTICE.search(_whole(chat, text))
    return "".join(found.groups("")) if found else ""


def _naming_a_pupil(cue: str) -> Spotter:
    """Outside a scene, where such words could be for the role."""
    pattern = re.compile(cue, re.IGNORECASE)

    async def spots(chat: Conversation, text: str) -> bool:
        return chat.open is None and bool(pattern.search(text)) and bool(await _pupil_in(chat, text))

    return spots


_asks_to_hear = _naming_a_pupil(r"^.{0,12}(?:\b(?:play|hear|listen)\b|听(?![写力])|播放)")


async def _listens(chat: Conversation, text: str) -> bool:
    is_next = chat.open is None and just_heard(chat) and _NEXT.fullmatch(text)
    return bool(is_next) or await _asks_to_hear(chat, text)


READERS = {
    "class listen": _pupil_in,
    "class again": _pupil_in,
    "class parent": _pupil_in,
    "class mark": _mark_in,
    "class comment": _comment_in,
    "class notice": _notice_in,
}
# Tried in this order, since a comment may say anything.
SPOTTERS: dict[str, Spotter] = {
    "class comment": _naming_a_pupil(r"^(?:please |请|帮我)*(?:tell\b|let \S+ know|告诉|转告|[跟对和].{1,8}说)"),
    "class mark": _naming_a_pupil(r"\d\s*分\W*$|\b(?:give|gets|deserves)\b.*\b\d+\W*$"),
    "class again": _naming_a_pupil(r"\bredo\b|重[做读录]|打回"),
    "class parent": _naming_a_pupil(r"周报|\b(?:weekly|parents?'?s?) (?:card|report)\b"),
    "class listen": _listens,
}
