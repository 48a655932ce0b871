"""Asks a chat's open question, reads its answer, and comes back to it after an aside."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import ceil
from typing import Generic, TypeVar

from bots.base.messages import Choice, Form
from bots.base.rich_text import Rich, fill, paragraphs, rich, unstyled
from bots.chat.command import parse
from bots.chat.conversation import Conversation
from bots.chat.courses import is_choosing_a_course, is_choosing_a_level
from bots.chat.events import CommandCalled
from bots.chat.presenting.talk import aside
from bots.chat.question import Confirmation, Entry, Menu, Offer, Question, YesOrNo
from bots.chat.replies import EndOfAside
from scenarios.terms import bare
from tutor.lesson.messages import Aside, Topic
from tutor.text.clauses import Clause
from tutor.text.words import has_chinese
from tutor.understanding.requests.replies import LAST, place_in
from tutor.understanding.requests.wording import tidy

CONFIRM, CANCEL = "/confirm", "/cancel"
_TAKE_ANY_WORD = ("word", "review")
"""Asked for a word or a card's answer, someone may well mean “cancel” as one."""

PAGE_SIZE = 6
LONGEST_LABEL = 60

T = TypeVar("T")


def _words(listed: str) -> frozenset[str]:
    return frozenset(map(bare, listed.split(",")))


_CONFIRMS = _words("confirm, 确认, 確認, 确定, 確定")
_PLAIN_YES = _CONFIRMS | _words("yes, 是, 是的")
_YES = _PLAIN_YES | _words("y, yes please, yeah, yep, ok, okay, sure, 好, 好的, 好啊, 对, 对的, 要, 可以, 行, 嗯")
_NO = _words("no, n, no thanks, nope, 不, 不是, 不对, 不要, 不用, 不了, 否, 取消, 算了")
_NEVER_MIND = _words(
    "cancel, never mind, forget it, not now, quit, exit, thanks, thank you, that's all, no more, wait, "
    "退出, 不用了, 以后再说, 谢谢, 谢谢你, 没有了, 没了, 就这些, 等一下, 等等"
)

_SHORTEST_ECHO = 4
_CLAUSE_END = re.compile(r"[,.!;，。！；]")
_AGREEING = re.compile(
    r"\b(?:yes|yeah|yep|yup|ok|okay|sure|of course|(?:that's )?right|exactly|go (?:on|ahead)|do it|confirm)\b"
    r"|没错|确[认定]|可以|[是对好行嗯]的?"
)
_DECLINING = re.compile(r"\b(?:no|nope|nah|never mind|not (?:now|yet|that))\b|不[是对要用]?|算了|取消")
_SOFTENING = re.compile(
    r"\b(?:please|pls|then|thanks|thank you|let's|just|oh|h+m+|it(?<!do it))\b|那就?|先|[吧啊呀啦呗哦]|(?<!算)了"
)


def confirm(
    chat: Conversation,
    question: Rich | str,
    yes: Choice,
    no: Choice,
    subject: str = "",
    *,
    is_grave: bool = False,
    others: Sequence[Choice] = (),
) -> None:
    """The next message may answer by word, number or button, even in a scene. The buttons answer nothing else."""
    _ = chat.gettext
    asking = Confirmation(id=chat.claim.id, yes=yes.command, no=no.command, subject=subject, is_grave=is_grave)
    was_spoken = chat.heard is not None and isinstance(chat.asked, Confirmation)
    in_writing = _("I could mishear, so please tap or type your answer.") if was_spoken else None
    buttons = (yes.but(command=CONFIRM, moment=asking.moment), no.but(command=CANCEL, moment=asking.moment))
    if is_grave and not chat.abilities.buttons:  # written out, the choices would let a stray “1” agree
        chat.tell(paragraphs(question, in_writing, _("To go ahead, send /confirm")))
    else:
        more = ((each.but(moment=asking.moment),) for each in others)
        chat.tell(paragraphs(question, in_writing), (buttons, *more))
    chat.question = asking


def agreed(
    chat: Conversation,
    question: Rich | str,
    yes: Choice,
    no: Choice,
    *,
    is_grave: bool = False,
    others: Sequence[Choice] = (),
) -> bool:
    """Whether this message is a yes to this very question. If not, it is asked, and a yes runs `yes.command` again.

    Whatever deletes or replaces stands behind this, so no command, however it comes, can do that by itself.
    """
    subject = sha256(f"{yes.command} {unstyled(rich(question))}".encode()).hexdigest()
    if confirmed(chat) == subject:
        return True
    confirm(chat, question, yes, no, subject, is_grave=is_grave, others=others)
    return False


def confirmed(chat: Conversation) -> str | None:
    """The subject of the confirmation that this message says yes to. Speech has no text here, and so never does."""
    asked, incoming = chat.asked, chat.incoming
    if not isinstance(asked, Confirmation):
        return None
    is_answer = incoming.form is Form.TEXT or (incoming.form is Form.TAP and incoming.moment == asked.moment)
    ends_in_yes = not _PLAIN_YES.isdisjoint(map(bare, incoming.text.split()[1:][-1:]))  # as “/forget confirm” does
    is_yes = ends_in_yes or _says_yes(chat, asked, _listed(chat, incoming.text))
    return asked.subject if is_answer and is_yes else None


def picked(chat: Conversation, text: str) -> str | None:
    """The command behind a yes or a no, a number or a label from the last list, or a change of mind."""
    asked, listed = chat.asked, _listed(chat, text)
    if isinstance(asked, YesOrNo) and _says_yes(chat, asked, listed):
        return asked.yes
    if isinstance(asked, YesOrNo) and bare(listed) in _NO | _NEVER_MIND:
        return asked.no
    if listed != text:
        return listed
    if isinstance(asked, Entry) and not takes_any_word(asked):
        return CANCEL if bare(text) in _NEVER_MIND else CONFIRM if bare(text) in _YES else None
    return None


def turns_down(chat: Conversation, command: str) -> bool:
    """Whether the message begins with a no to just that command."""
    was_proposed = isinstance(chat.asked, Confirmation) and chat.asked.yes == command
    return was_proposed and _DECLINING.match(chat.incoming.text.casefold()) is not None


def is_yes(text: str) -> bool:
    return bare(text) in _YES


def numbers_are_picks(chat: Conversation, question: Question | None) -> bool:
    """In a scene, a number is an answer to the role, unless the tutor has asked something itself."""
    return chat.open is None or chat.open.scene.is_free or isinstance(question, Entry | Offer)


def is_deliberate(chat: Conversation) -> bool:
    """False for a tap on an older list, and for an answer to a question that they may have forgotten."""
    if chat.incoming.form is Form.TAP:
        return chat.asked is not None and chat.incoming.text in chat.asked.picks.values()
    return not (chat.is_returning and chat.is_answering)


async def run(chat: Conversation, name: str, argument: str, *, way_back: str | None = None) -> None:
    """A command takes the place of the open question, unless it is only an aside, or has a `way_back` to tell."""
    _, command = chat.gettext, chat.commands[name]
    if command.helps and is_testing(chat):
        refuse_help(chat)
        return
    chat.is_answering = isinstance(chat.asked, Entry) and not (
        chat.wish or parse(chat.incoming.text, chat.commands.values(), in_scene=True)
    )
    interrupted = chat.question = _interrupted(chat) if command.is_aside or way_back else None
    await chat.emit(CommandCalled(name))
    await command.run(chat, argument)
    if chat.wish and not (chat.open or chat.question) and isinstance(chat.asked, Menu | Offer):
        chat.question = Menu(id=chat.claim.id, picks=chat.asked.picks)  # unless a newer list takes its place
    if way_back:
        chat.tell(fill(_("To change it back, send /{command}"), command=way_back))
    if isinstance(interrupted, Entry) and not chat.has_more_to_do:
        await _come_back(chat, interrupted)


def is_testing(chat: Conversation) -> bool:
    return chat.open is not None and chat.open.scene.test


def refuse_help(chat: Conversation) -> None:
    chat.tell(aside(Aside(topic=Topic.NO_HELP), chat.language))


def takes_any_word(asked: Entry) -> bool:
    return asked.takes_anything or asked.command in _TAKE_ANY_WORD


def is_aside(question: Question | None) -> bool:
    return isinstance(question, Entry) and question.interrupted is not None


def _listed(chat: Conversation, text: str) -> str:
    """The command of the choice that this number or label picks, or else the text itself."""
    asked, word = chat.asked, bare(text)
    if isinstance(asked, Confirmation) and not asked.is_grave and (meant := _in_own_words(asked, text)):
        return meant
    if asked is None or not (numbers_are_picks(chat, asked) or _is_plainly_a_pick(asked, text)):
        return text
    if isinstance(asked, Menu | Offer) and (command := _by_place(chat, asked, text) or _by_label(chat, asked, text)):
        return command
    if chat.abilities.buttons and (word.isdecimal() or isinstance(asked, Entry)):  # buttons show no numbers
        return text
    return asked.picks.get(word, text)


def _is_plainly_a_pick(asked: Question, text: str) -> bool:
    """A menu's own label, or a place on it in Chinese, is no answer to the role."""
    word = bare(text)
    return isinstance(asked, Menu) and not word.isdecimal() and (word in asked.picks or "第" in text)


def _by_place(chat: Conversation, asked: Menu | Offer, text: str) -> str | None:
    """Buttons show no numbers, though one of them is still “the first”."""
    if (found := place_in(text)) is None or (chat.abilities.buttons and any(map(str.isdecimal, text))):
        return None
    place, rest = found
    if not all(Clause(each, 0).is_courtesy for each in rest) and _is_for_a_reader(chat, text, rest):
        return None
    listed = [command for name, command in asked.picks.items() if name.isdecimal()]
    if place == LAST:  # of the things offered, which a way to see more is not
        return next((each for each in reversed(listed) if each.split()[0] == listed[0].split()[0]), None)
    return asked.picks.get(str(place))


def _by_label(chat: Conversation, asked: Menu | Offer, text: str) -> str | None:
    """A label among courtesies, as in “More please” or “Sure, let's begin”."""
    clauses = filter(bare, _CLAUSE_END.split(text.casefold()))
    said = " ".join(each for each in clauses if not (is_yes(each) or Clause(each, 0).is_courtesy))
    names = (bare(said), bare(_SOFTENING.sub(" ", said))) if not (chat.open or re.search("[?？]", text)) else ()
    return next((asked.picks[name] for name in names if name in asked.picks and not name.isdecimal()), None)


def _is_for_a_reader(chat: Conversation, text: str, remarks: Sequence[str]) -> bool:
    """In a scene English may be an answer. Before a pick, or in the welcome, a model may make more of remarks."""
    if chat.open and not all(has_chinese(each) or is_yes(each) for each in remarks):
        return True
    is_welcome = is_choosing_a_course(chat) or is_choosing_a_level(chat)
    return chat.is_read_by_model and (bool(chat.open) or is_welcome or not tidy(text).endswith(remarks[-1]))


def _in_own_words(asked: Confirmation, text: str) -> str | None:
    """A yes or a no with nothing else but words of its own button, as in “yeah, switch then”. Even in a scene."""
    if bare(text) in _YES:  # 是 is also a word of the button 不是
        return None
    for command, pattern in ((CANCEL, _DECLINING), (CONFIRM, _AGREEING)):
        labels = " ".join(label for label, each in asked.picks.items() if each == command)
        rest, found = pattern.subn(" ", _SOFTENING.sub(" ", text.casefold()))
        left = re.findall(r"[a-z']+|\w", rest)
        if (found or len("".join(left)) >= _SHORTEST_ECHO or has_chinese(rest)) and all(w in labels for w in left):
            return command
    return None


def _says_yes(chat: Conversation, asked: YesOrNo, text: str) -> bool:
    is_grave = isinstance(asked, Confirmation) and asked.is_grave
    return bare(text) in (_YES if not is_grave else _CONFIRMS if chat.open else _PLAIN_YES)


def _interrupted(chat: Conversation) -> Entry | Menu | None:
    asked = chat.asked
    if chat.is_returning or not isinstance(asked, Entry | Menu):
        return None
    return asked.interrupted if isinstance(asked, Entry) and chat.commands[asked.command].is_aside else asked


async def _come_back(chat: Conversation, interrupted: Entry) -> None:
    _ = chat.gettext
    if isinstance(chat.question, Entry) and chat.question != interrupted:  # the aside has a question of its own
        chat.question = chat.question.but(interrupted=interrupted)
        return
    chat.reply(EndOfAside())
    if ask_again := chat.commands[interrupted.command].ask_again:
        await ask_again(chat)
    else:
        chat.tell(_("↩️ Now back to my question above. Answer it, or send /cancel."))


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int
    count: int
    arrows: tuple[Choice, ...]


def page_of(chat: Conversation, items: Sequence[T], typed: str, command: str) -> Page[T]:
    """The page nearest to the number that was typed, if any. Its arrows send `command` and a number."""
    _, count = chat.gettext, ceil(len(items) / PAGE_SIZE)
    number = min(max(int(typed[:6] or 1), 1), count)
    turning = {number - 1: _("⬅️ Back"), number + 1: _("More ➡️")}
    arrows = tuple(Choice(label=label, command=f"{command} {to}") for to, label in turning.items() if 1 <= to <= count)
    return Page(items[(number - 1) * PAGE_SIZE : number * PAGE_SIZE], number, count, arrows)
