from bots.chat.command import Command, Reads, Takes
from bots.chat.feature import Duty, Feature
from bots.classroom.reporting.digest import queue_digests
from bots.features.classroom.commands.results import REPORT
from bots.features.classroom.commands.roster import ROSTER, UNSPACED
from bots.features.classroom.page import routes
from bots.features.classroom.reports.attempts import record_turn

FEATURE = Feature(
    commands=(
        Command("report", REPORT, words=("班级报告", "报告"), takes=Takes.WORD),
        Command("roster", ROSTER, words=("花名册",), takes=Takes.SENTENCE, reads=Reads.VERBATIM, unspaced=UNSPACED),
    ),
    after_turn=record_turn,
    duties=(Duty(queue_digests, pause_seconds=10),),
    routes=routes,
)
