from bots.base.locales import N_
from bots.chat.command import Command, Reads, Takes
from bots.chat.feature import Duty, Feature
from bots.classroom.membership import invited
from bots.classroom.membership.set_up import create
from bots.features.classroom.commands import UNSPACED, membership, recovery, run_class_command
from bots.features.classroom.commands.gate import intercept
from bots.features.classroom.invitations import send_due_invitations

FEATURE = Feature(
    commands=(
        Command(
            "today",
            invited.today,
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
    ),
    intercept=intercept,
    errands={recovery.GIVE_CODE: recovery.give_code},
    duties=(Duty(send_due_invitations, pause_seconds=2),),
)
