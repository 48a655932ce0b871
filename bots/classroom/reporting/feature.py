from bots.classroom.reporting.actions import REPORT
from bots.classroom.reporting.digest import queue_digests
from bots.classroom.reporting.recording import record_turn
from bots.classroom.reporting.roster_commands import ROSTER, UNSPACED
from bots.classroom.reporting.routes import routes
from bots.commands.command import Command, Reads, Takes
from bots.feature import Duty, Feature

FEATURE = Feature(
    commands=(
        Command("report", REPORT, words=("班级报告", "报告"), takes=Takes.WORD),
        Command("roster", ROSTER, words=("花名册",), takes=Takes.SENTENCE, reads=Reads.VERBATIM, unspaced=UNSPACED),
    ),
    after_turn=record_turn,
    duties=(Duty(queue_digests, pause_seconds=10),),
    routes=routes,
)
