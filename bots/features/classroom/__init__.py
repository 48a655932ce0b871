"""A teacher sets work for a class, and sees who practised.

The gate sees each message first: it takes a code however it comes, and keeps strangers out of a closed bot.
"""

import asyncio

from bots.base.locales import N_
from bots.base.messages import Form
from bots.chat import dialogue
from bots.chat.command import Command, Reads, Takes, meant_call, parse
from bots.chat.conversation import Conversation
from bots.chat.events import Answered, ErasureAgreed, SceneFinished, TurnEnded, TurnUndone
from bots.chat.feature import Duty, Feature, on
from bots.chat.requests import requests_of
from bots.chat.services import Services
from bots.features.classroom.commands import (
    UNSPACED,
    assign,
    feedback_words,
    membership,
    questions,
    recovery,
    run_class_command,
)
from bots.features.classroom.commands.arguments import READERS
from bots.features.classroom.commands.cards import check_in, show_card, show_week
from bots.features.classroom.commands.changes import take_bare_undo
from bots.features.classroom.commands.comments import show_comments
from bots.features.classroom.commands.groups import POSTER, poster_in_a_word
from bots.features.classroom.commands.listening import own_recordings
from bots.features.classroom.commands.membership import join
from bots.features.classroom.commands.recovery import claim
from bots.features.classroom.commands.reports import REPORT
from bots.features.classroom.commands.roster import ROSTER, ROSTER_UNSPACED
from bots.features.classroom.commands.roster_upload import take_roster_file
from bots.features.classroom.commands.settings import create
from bots.features.classroom.commands.today import today
from bots.features.classroom.feedback import keeping
from bots.features.classroom.invitations import send_due_invitations
from bots.features.classroom.invitations.delivery import post_by_channel, post_by_robot
from bots.features.classroom.invitations.digest import queue_digests
from bots.features.classroom.invitations.group_events import tidy_groups
from bots.features.classroom.invitations.posters import hand_over
from bots.features.classroom.invitations.posts import HAND_OVER
from bots.features.classroom.members import is_listed, succession
from bots.features.classroom.members.codes import (
    CLASS_LENGTH,
    Door,
    quoted_code,
    recovery_code_in,
    split_code,
    try_code,
)
from bots.features.classroom.members.name_fields import open_name_tables
from bots.features.classroom.page import routes
from bots.features.classroom.reports.coursework import WorkFinished, record_finish, record_turn
from storage.classroom import class_people
from tutor.text.words import plain

OPEN_TO_ALL = (
    "id",
    "join",
    "class",
    "newclass",
    "cancel",
    "confirm",
    "language",
    "chinese",
    "memory",
    "export",
    "forget",
    "child",
    "swap",
)


async def gate(chat: Conversation) -> bool:
    incoming = chat.incoming
    text = incoming.text if incoming.form in (Form.TEXT, Form.TAP) else ""
    if recovery_code_in(text):  # first, as its first half is a class's code in shape
        await claim(chat, text)
        return True
    if carried := await _code_in(chat, text):
        await join(chat, carried)
        return True
    if chat.services.settings.scenetalk_classes_only and not (_is_open_to_all(chat, text) or await _belongs(chat)):
        chat.tell(chat.gettext("👋 This tutor is for class members. To join, send the code from your teacher."))
        chat.renew_question()
        return True
    return await take_roster_file(chat) or await take_bare_undo(chat)


async def _code_in(chat: Conversation, text: str) -> str | None:
    """The code and what follows it, from a link or a scan, or typed with no command."""
    text = plain(text).strip()
    if call := parse(text, (), in_scene=True):
        return call.argument if call.name == "start" and split_code(call.argument) else None
    if not (typed := split_code(text)):
        return None if parse(text, chat.commands.values(), in_scene=True) else quoted_code(text)
    may_be_talk = chat.open and not (text[:CLASS_LENGTH].isalpha() or text.isupper())  # as “pls thx brb” is
    return text if not may_be_talk or isinstance(await try_code(chat, typed[0]), Door) else None


def _is_open_to_all(chat: Conversation, text: str) -> bool:
    picked = dialogue.picked(chat, text)
    call = (
        meant_call(picked or text, chat.commands.values(), chat.asked, in_scene=chat.open is not None) if text else None
    )
    return call is not None and call.name in OPEN_TO_ALL


async def _belongs(chat: Conversation) -> bool:
    is_approved = is_listed(chat.services.settings, chat.thread.channel, chat.thread.address)
    return is_approved or await class_people.is_in_a_class(chat.services.database.pool, chat.learner.id)


async def prepare_names(services: Services) -> None:
    await asyncio.to_thread(open_name_tables)


FEATURE = Feature(
    commands=(
        Command(
            "today",
            today,
            N_("Your class's work for today"),
            ("今日场景", "今日练习", "今日作业", "作业", "打卡"),
        ),
        Command("join", membership.join, N_("Join a class with its code"), ("加入", "加入班级"), Takes.SENTENCE),
        Command(
            "class",
            run_class_command,
            N_("Your classes, and tools for teachers"),
            ("班级", "我的班级", "我是老师"),
            Takes.SENTENCE,
            Reads.VERBATIM,
            unspaced=UNSPACED,
        ),
        Command(
            "newclass", create, None, ("新建班级", "创建班级"), Takes.SENTENCE, Reads.VERBATIM, unspaced="[创新]建班级"
        ),
        Command("comments", show_comments, N_("What your teacher has said"), ("老师评语",)),
        Command("card", show_card, None, ("打卡图", "打卡卡片")),
        Command("week", show_week, N_("Your week of class work, for a parent"), ("周报", "我的周报"), Takes.WORD),
        Command("recordings", own_recordings, None, ("我的录音",), Takes.WORD),
        Command("assign", assign.ASSIGN, None, ("布置作业",), Takes.SENTENCE, Reads.VERBATIM),
        Command("switch", membership.switch, None, ("切换",), Takes.WORD),
        Command("name", membership.rename, None, ("改名",), Takes.WORD),
        Command("leave", membership.leave, None, ("退出班级", "退班"), Takes.SENTENCE),
        Command("poster", poster_in_a_word, words=POSTER.words, takes=Takes.WORD),
        Command("report", REPORT, words=("班级报告", "报告"), takes=Takes.WORD),
        Command("roster", ROSTER, None, ("花名册",), Takes.SENTENCE, Reads.VERBATIM, unspaced=ROSTER_UNSPACED),
    ),
    gate=gate,
    intercept=assign.take_message,
    listeners=(
        on(ErasureAgreed, succession.before_erasure),
        on(Answered, keeping.keep),
        on(TurnEnded, keeping.tell_if_untold),
        on(TurnUndone, keeping.forget_undone),
        on(SceneFinished, record_finish),
        on(WorkFinished, check_in),
        on(TurnEnded, record_turn),
    ),
    errands={questions.WRITE: questions.write, HAND_OVER: hand_over, recovery.GIVE_CODE: recovery.give_code},
    duties=(
        Duty(send_due_invitations, pause_seconds=2),
        Duty(post_by_channel, pause_seconds=1),
        Duty(post_by_robot, pause_seconds=1),
        Duty(queue_digests, pause_seconds=10),
        Duty(keeping.tidy, pause_seconds=60),
        Duty(tidy_groups, pause_seconds=3600),
        Duty(prepare_names, pause_seconds=3600),
    ),
    routes=routes,
    requests=requests_of(__name__),
    readers=READERS | feedback_words.READERS,
    spotters=feedback_words.SPOTTERS,
)
