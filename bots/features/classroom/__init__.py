"""A teacher sends a scene a day to a class, and sees who practised."""

from bots.base.locales import N_
from bots.chat.command import Command, Reads, Takes
from bots.chat.events import ErasureAgreed, SceneFinished, TurnEnded
from bots.chat.feature import Duty, Feature, on
from bots.features.classroom.commands import UNSPACED, membership, recovery, run_class_command
from bots.features.classroom.commands.gate import gate
from bots.features.classroom.commands.groups import POSTER, poster_in_a_word
from bots.features.classroom.commands.results import REPORT
from bots.features.classroom.commands.roster import ROSTER, ROSTER_UNSPACED
from bots.features.classroom.commands.settings import create
from bots.features.classroom.invitations import send_due_invitations
from bots.features.classroom.invitations.delivery import post_by_channel, post_by_robot
from bots.features.classroom.invitations.digest import queue_digests
from bots.features.classroom.invitations.groups import tidy_groups
from bots.features.classroom.invitations.posters import hand_over
from bots.features.classroom.invitations.posts import HAND_OVER
from bots.features.classroom.members import succession
from bots.features.classroom.page import routes
from bots.features.classroom.reports.coursework import record_finish, record_turn

FEATURE = Feature(
    commands=(
        Command(
            "today",
            membership.today,
            N_("Your class's scene for today"),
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
        Command("switch", membership.switch, None, ("切换",), Takes.WORD),
        Command("name", membership.rename, None, ("改名",), Takes.WORD),
        Command("leave", membership.leave, None, ("退出班级", "退班"), Takes.SENTENCE),
        Command("poster", poster_in_a_word, words=POSTER.words, takes=Takes.WORD),
        Command("report", REPORT, words=("班级报告", "报告"), takes=Takes.WORD),
        Command("roster", ROSTER, None, ("花名册",), Takes.SENTENCE, Reads.VERBATIM, unspaced=ROSTER_UNSPACED),
    ),
    gate=gate,
    listeners=(
        on(ErasureAgreed, succession.before_erasure),
        on(SceneFinished, record_finish),
        on(TurnEnded, record_turn),
    ),
    errands={HAND_OVER: hand_over, recovery.GIVE_CODE: recovery.give_code},
    duties=(
        Duty(send_due_invitations, pause_seconds=2),
        Duty(post_by_channel, pause_seconds=1),
        Duty(post_by_robot, pause_seconds=1),
        Duty(queue_digests, pause_seconds=10),
        Duty(tidy_groups, pause_seconds=3600),
    ),
    routes=routes,
)
