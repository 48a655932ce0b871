"""A class with its teacher, made in the chat, whose invitations the test sends."""

from dataclasses import dataclass
from datetime import timedelta

from bots.base.rich_text import rich
from bots.features.classroom.invitations.posts import queue_digest, queue_invitation
from bots.features.classroom.members.codes import INVITATION_LENGTH, new_code
from storage.classroom import class_groups, classes, invitations
from storage.classroom.classes import Classroom


@dataclass
class Taught:
    teacher: object
    classroom: Classroom
    group: int | None = None

    @property
    def services(self):
        return self.teacher.school.services

    async def invite(self):
        """To today's scene."""
        now, code, scene = self.services.now(), new_code(INVITATION_LENGTH), self.services.catalogue.scenes["taxi"]
        day, closes_at = self.classroom.day_at(now), now + timedelta(days=1)
        async with self.services.database.transaction() as db:
            piece = await invitations.add(db, self.classroom.id, code, scene, invitations.Terms())
            invitation = await invitations.mark_sent(db, piece.id, day, now, closes_at)
            await queue_invitation(db, invitation, now)
        return invitation

    async def digest(self, invitation, text):
        await queue_digest(self.services.database.pool, invitation, rich(text), self.services.now())

    async def groups(self):
        return await class_groups.of_class(self.services.database.pool, self.classroom.id)


async def new_class(teacher, name="Evening"):
    await teacher.says(f"/class new {name}")
    await teacher.says("/class")  # leaves the guided set-up
    return Taught(teacher, (await classes.every(teacher.school.services.database.pool))[-1])


async def linked_class(school, name="Evening", topic=None, **group):
    """With its greeting and the teacher's confirmation out of the way."""
    taught = await new_class(school.on_telegram(), name)
    taught.group = school.telegram.group(topics=[topic] if topic else [], **group)
    await taught.teacher.says_in(taught.group, "/link", topic=topic)
    await school.works()
    assert taught.teacher.reads()
    school.telegram.sent[taught.group].clear()
    return taught
