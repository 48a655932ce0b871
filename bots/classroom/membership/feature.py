from bots.classroom.membership import invited, joining, recovery
from bots.classroom.membership.gate import intercept
from bots.classroom.membership.set_up import create
from bots.classroom.membership.table import UNSPACED, run_class_command
from bots.classroom.scheduling.sending import send_due_invitations
from bots.commands.command import Command, Reads, Takes
from bots.feature import Duty, Feature
from bots.locales import N_

FEATURE = Feature(
    commands=(
        Command(
            "today",
            invited.today,
            N_("Your class's scene for today"),
            ("今日场景", "今日练习", "今日作业", "作业", "打卡"),
        ),
        Command("join", joining.join, N_("Join a class with its code"), ("加入", "加入班级"), Takes.SENTENCE),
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
        Command("switch", joining.switch, None, ("切换",), Takes.WORD),
        Command("name", joining.rename, None, ("改名",), Takes.WORD),
        Command("leave", joining.leave, None, ("退出班级", "退班"), Takes.SENTENCE),
    ),
    intercept=intercept,
    errands={recovery.GIVE_CODE: recovery.give_code},
    duties=(Duty(send_due_invitations, pause_seconds=2),),
)
