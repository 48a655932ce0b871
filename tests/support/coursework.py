"""A class whose invitations a test sends itself, and whose results it can write without playing them."""

import csv
import io
import itertools
from datetime import timedelta

from bots.features.classroom.members.codes import CLASS_LENGTH, INVITATION_LENGTH, new_code
from bots.features.classroom.reports import load_report
from bots.features.classroom.reports.periods import Period
from storage.classroom import attempts, class_people, classes, invitations
from storage.classroom.class_people import Person
from tests.support.people import Learner
from tutor.lesson.state import Lesson

_seeds = itertools.count()


class Course:
    def __init__(self, services, classroom, teacher):
        self.services = services
        self.classroom = classroom
        self.teacher = teacher

    async def enrols(self, name, learner=None):
        learner = learner or await someone(self.services, name)
        person = Person(learner_id=learner.id, name=name)
        await class_people.add_member(self.services.database.pool, self.classroom.id, person, self.services.now())
        return learner

    async def assigns(self, scene_id="bakery", **terms):
        now, scene = self.services.now(), self.services.catalogue.find(scene_id)
        day, code, pool = self.classroom.day_at(now), new_code(INVITATION_LENGTH), self.services.database.pool
        piece = await invitations.add(pool, self.classroom.id, code, scene, invitations.Terms(**terms))
        return await invitations.mark_sent(pool, piece.id, day, now, now + timedelta(hours=23))

    async def credits(self, learner, work, scene_id="bakery", spoken_seconds=0):
        lesson = Lesson(scene_id=scene_id, scene_digest="", level="A2", seed=next(_seeds), step="")
        await attempts.record(
            self.services.database.pool, learner.id, lesson, work, spoken_seconds, self.services.now()
        )

    async def report(self):
        week = Period.up_to(self.classroom.day_at(self.services.now()), 7)
        return await load_report(self.services, self.classroom, week)

    async def entries(self, name):
        return list(next(row for row in (await self.report()).rows if row.name == name).entries.values())


async def someone(services, name, language="en"):
    learner = Learner(services, name, language)
    await learner.says("/goals")
    learner.id = await services.database.pool.fetchval(
        "SELECT learner_id FROM threads WHERE id = $1", learner.thread_id
    )
    return learner


async def open_course(services, name="7B", language="en"):
    pool, now = services.database.pool, services.now()
    teacher = await someone(services, f"teacher of {name}", language)
    classroom = await classes.create(pool, name, new_code(CLASS_LENGTH), language, "Asia/Shanghai", now)
    await class_people.add_teacher(pool, classroom.id, Person(learner_id=teacher.id, name=""), now)
    return Course(services, classroom, teacher)


async def plays(learner, *messages):
    for message in messages:
        replies = await learner.says(message)
    return replies


def csv_rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


async def page_of(teacher):
    [reply] = await teacher.says("/class page")
    return next(span.text for span in reply.body if span.style == "link")
