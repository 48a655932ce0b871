"""What is remembered about a learner, and their right to see and remove it."""

from bots.base.locales import N_
from bots.chat.command import Command, Takes
from bots.chat.events import IdleTalk, SceneFinished, TurnEnded, TurnUndone
from bots.chat.feature import Duty, Feature, on
from bots.chat.requests import requests_of
from bots.features.facts import memory, remarks

FEATURE = Feature(
    commands=(Command("memory", memory.memory, N_("See what I remember, or remove it"), ("记忆",), Takes.SENTENCE),),
    listeners=(
        on(IdleTalk, remarks.notice_idle_talk),
        on(TurnUndone, remarks.forget_undone),
        on(SceneFinished, remarks.notice_scene),
        on(TurnEnded, remarks.notice_turn),
    ),
    errands={remarks.READ_REMARKS: remarks.read_remarks, remarks.NOTE_SCENE: remarks.note_scene},
    duties=(Duty(remarks.delete_expired, pause_seconds=600),),
    requests=requests_of(__name__),
)
