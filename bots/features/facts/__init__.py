from bots.base.locales import N_
from bots.chat.command import Command, Takes
from bots.chat.conversation import Conversation
from bots.chat.feature import Duty, Feature
from bots.chat.services import Services
from bots.features import privacy
from bots.features.facts import memory
from bots.features.facts import remarks as noticing
from bots.features.facts import remarks as reading
from storage.learner import remarks

TIDY_SECONDS = 600


async def _intercept(chat: Conversation) -> bool:
    noticing.notice_idle_talk(chat)
    return False


async def _after_turn(chat: Conversation) -> None:
    await noticing.notice_turn(chat)
    privacy.drop_other_writes(chat)


async def delete_expired_remarks(services: Services) -> None:
    await remarks.delete_expired(services.database.pool, services.now())


FEATURE = Feature(
    commands=(
        Command("memory", memory.memory, N_("See what I remember, or remove it"), ("记忆",), Takes.SENTENCE),
        Command("export", privacy.export, N_("Download all your data"), ("导出", "导出数据")),
        Command("forget", privacy.forget, N_("Erase all your data"), ("忘记我", "注销"), Takes.WORD),
    ),
    intercept=_intercept,
    after_turn=_after_turn,
    errands={
        reading.READ_REMARKS: reading.read_remarks,
        reading.NOTE_SCENE: reading.note_scene,
        privacy.LET_GO: privacy.let_go,
    },
    duties=(Duty(delete_expired_remarks, TIDY_SECONDS),),
)
