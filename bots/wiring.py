"""Joins the features and the parts into a bot. Nothing below imports this: it is handed down."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from bots.base.channel import Channel
from bots.base.settings import Settings
from bots.chat import distress, downloads
from bots.chat.feature import Features, Runtime
from bots.features import (
    authoring,
    children,
    classroom,
    courses,
    exams,
    facts,
    feelings,
    help,
    mistakes,
    pace,
    preferences,
    privacy,
    progress,
    questions,
    remarks,
    reminders,
    review,
    scenes,
    talk,
    voice,
)
from bots.ops import alerts
from bots.ops.parts import build_bucket, build_catalogue, build_engines, build_speech, build_toolbox
from storage.db.database import open_database
from storage.db.habits import StoredHabits
from tutor.tutor import Tutor

FEATURES = Features(
    scenes.FEATURE,
    courses.FEATURE,
    talk.FEATURE,
    voice.FEATURE,
    pace.FEATURE,
    feelings.FEATURE,
    remarks.FEATURE,
    questions.FEATURE,
    mistakes.FEATURE,
    review.FEATURE,
    exams.FEATURE,
    progress.FEATURE,
    reminders.FEATURE,
    preferences.FEATURE,
    facts.FEATURE,
    privacy.FEATURE,
    children.FEATURE,
    authoring.FEATURE,
    classroom.FEATURE,
    help.FEATURE,
    distress.FEATURE,
    downloads.FEATURE,
    alerts.FEATURE,
)


@asynccontextmanager
async def open_services(settings: Settings, url: str, channels: list[Channel]) -> AsyncIterator[Runtime]:
    catalogue = await asyncio.to_thread(build_catalogue, settings)
    toolbox = await asyncio.to_thread(build_toolbox, settings)
    async with open_database(url) as database, aclosing(toolbox):
        engines = await asyncio.to_thread(build_engines, settings, StoredHabits(database.pool), catalogue)
        by_name = {channel.name: channel for channel in channels}
        speech = build_speech(settings)
        services = Runtime(
            database,
            Tutor(engines),
            speech,
            catalogue,
            by_name,
            settings=settings,
            toolbox=toolbox,
            bucket=build_bucket(settings),
            features=FEATURES,
        )
        try:
            yield services
            await services.background.finish()
        finally:
            await services.speech.close()
