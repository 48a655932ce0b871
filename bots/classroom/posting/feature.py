from bots.classroom.posting.actions import POSTER, poster_in_a_word
from bots.classroom.posting.delivery import post_by_channel, post_by_robot
from bots.classroom.posting.forwarding import hand_over
from bots.classroom.posting.groups import tidy_groups
from bots.classroom.posting.queueing import HAND_OVER
from bots.commands.command import Command, Takes
from bots.feature import Duty, Feature

FEATURE = Feature(
    commands=(Command("poster", poster_in_a_word, words=POSTER.words, takes=Takes.WORD),),
    errands={HAND_OVER: hand_over},
    duties=(
        Duty(post_by_channel, pause_seconds=1),
        Duty(post_by_robot, pause_seconds=1),
        Duty(tidy_groups, pause_seconds=3600),
    ),
)
