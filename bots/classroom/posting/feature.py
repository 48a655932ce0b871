from bots.chat.command import Command, Takes
from bots.chat.feature import Duty, Feature
from bots.features.classroom.commands.groups import POSTER, poster_in_a_word
from bots.features.classroom.invitations.delivery import post_by_channel, post_by_robot
from bots.features.classroom.invitations.groups import tidy_groups
from bots.features.classroom.invitations.posters import hand_over
from bots.features.classroom.invitations.posts import HAND_OVER

FEATURE = Feature(
    commands=(Command("poster", poster_in_a_word, words=POSTER.words, takes=Takes.WORD),),
    errands={HAND_OVER: hand_over},
    duties=(
        Duty(post_by_channel, pause_seconds=1),
        Duty(post_by_robot, pause_seconds=1),
        Duty(tidy_groups, pause_seconds=3600),
    ),
)
