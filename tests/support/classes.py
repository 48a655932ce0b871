"""Classes for tests, made the way a teacher makes them."""

import re

from storage.classroom import class_people, classes, invitations
from storage.classroom.rosters import Line
from tests.support.people import Learner, background_work
from tutor.text.words import has_chinese


def lines(*names):
    return [Line(name) for name in names]


def code_in(replies):
    return re.search(r"/join ([A-Z]{8,9})\b", replies.text)[1]


class Class:
    def __init__(self, teacher, code, class_id):
        self.teacher, self.code, self.id = teacher, code, class_id
        self.services = teacher.services
        self.db = teacher.services.database.pool

    async def joined_by(self, name, language="en"):
        learner = Learner(self.services, name, language)
        if language == "en" and has_chinese(name):  # or the name would bring Chinese menus
            await learner.says("/language en")
        await learner.says(f"/join {self.code} {name}")
        return learner

    async def names(self):
        return [member.name for member in await class_people.members(self.db, self.id)]

    async def stored(self):
        return await classes.get(self.db, self.id)

    async def invitations(self):
        return await invitations.since(self.db, self.id, (await self.stored()).created_at.date().min)

    async def invites(self, scene=""):
        """The code of today's invitation, sent now."""
        return code_in(await self.teacher.says(f"/class #{self.id} send {scene}"))

    async def lives(self, days, hours_apart=6):
        """Lets time pass, with the workers looking in now and then."""
        for _ in range(days * 24 // hours_apart):
            self.services.now.advance(hours=hours_apart)
            await background_work(self.services)


async def new_class(teacher, name="Class 3B", schedule=None):
    code = code_in(await teacher.says(f"/class new {name}"))
    await teacher.says(f"/class time {schedule}" if schedule else "/class")
    return Class(teacher, code, (await classes.by_code(teacher.services.database.pool, code)).id)
