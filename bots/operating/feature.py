from datetime import timedelta

import structlog

from bots.chat.feature import Duty, Feature
from bots.chat.services import Services
from storage import retention

log = structlog.get_logger()


async def expire_old_rows(services: Services) -> None:
    database, now = services.database, services.now()
    await retention.delete_lapsed(database.pool, now)
    if days := services.settings.scenetalk_keep_days:
        cutoff = now - timedelta(days=days)
        class_days = await retention.delete_class_days(database.pool, cutoff)
        learners = await retention.erase_idle_learners(database, cutoff)
        if class_days or learners:
            log.info("erased what is older than SCENETALK_KEEP_DAYS", learners=learners, class_days=class_days)


FEATURE = Feature(duties=(Duty(expire_old_rows, pause_seconds=3600),))
